model_sources = files(
  'tw-board.c',
  'tw-crop.c',
  'tw-day.c',
  'tw-details.c',
  'tw-dilemma.c',
  'tw-history.c',
  'tw-result.c',
  'tw-scheme.c',
  'tw-skill.c',
  'tw-splits.c',
  'tw-theme.c',
  'tw-training.c',
)

model_deps = [rules_dep, gobject_dep, math_dep]
model_dep = declare_dependency(
  link_with: static_library('tw-model', model_sources,
    include_directories: includes,
    dependencies: model_deps,
  ),
  include_directories: includes,
  dependencies: model_deps,
)
