store_sources = files(
  'tw-details-json.c',
  'tw-disk.c',
  'tw-folder.c',
  'tw-game-files.c',
  'tw-json.c',
  'tw-picture-files.c',
  'tw-recent-files.c',
  'tw-record-files.c',
  'tw-records-csv.c',
  'tw-records.c',
  'tw-result-json.c',
  'tw-save.c',
  'tw-series.c',
  'tw-state.c',
  'tw-statistics.c',
  'tw-summary.c',
  'tw-text.c',
  'tw-training-file.c',
)

store_deps = [model_dep, json_dep]
store_dep = declare_dependency(
  link_with: static_library('tw-store', store_sources,
    include_directories: includes,
    dependencies: store_deps,
  ),
  include_directories: includes,
  dependencies: store_deps,
)
