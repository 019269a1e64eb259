coach_cache_sources = files('tw-cache-file.c')
