model_sources = files(
  'tw-board.c',
  'tw-crop.c',
  'tw-details.c',
  'tw-exercise.c',
  'tw-history.c',
  'tw-result.c',
  'tw-splits.c',
  'tw-training.c',
)

model_deps = [rules_dep, gobject_dep]
model_dep = declare_dependency(
  link_with: static_library('tw-model', model_sources,
    include_directories: includes,
    dependencies: model_deps,
  ),
  include_directories: includes,
  dependencies: model_deps,
)
