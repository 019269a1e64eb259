records_sources = files(
  'tw-record-book.c',
  'tw-recorder.c',
)

records_deps = [library_dep]
records_dep = declare_dependency(
  link_with: static_library('tw-records', records_sources,
    include_directories: includes,
    dependencies: records_deps,
  ),
  include_directories: includes,
  dependencies: records_deps,
)
