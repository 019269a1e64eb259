#include "tw-pages.h"

#include <sys/mman.h>

gpointer
tw_pages_new (gsize size)
{
  gpointer pages = mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  if (pages == MAP_FAILED)
    g_error ("Failed to allocate %" G_GSIZE_FORMAT " bytes", size);

#ifdef MADV_HUGEPAGE
  madvise (pages, size, MADV_HUGEPAGE);
#endif

  return pages;
}

void
tw_pages_free (gpointer pages, gsize size)
{
  munmap (pages, size);
}
