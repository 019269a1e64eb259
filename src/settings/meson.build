settings_sources = files(
  'tw-paths.c',
  'tw-settings.c',
)

settings_deps = [rules_dep, gio_dep]
settings_dep = declare_dependency(
  link_with: static_library('tw-settings', settings_sources,
    include_directories: includes,
    dependencies: settings_deps,
  ),
  include_directories: includes,
  dependencies: settings_deps,
)
