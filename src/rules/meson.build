rules_sources = files(
  'tw-2048-rules.c',
  'tw-arrangement.c',
  'tw-error.c',
  'tw-format.c',
  'tw-game-list.c',
  'tw-game.c',
  'tw-grid.c',
  'tw-notation.c',
  'tw-puzzle-lines.c',
  'tw-puzzle-rules.c',
  'tw-symmetry.c',
)

rules_deps = [glib_dep]
rules_dep = declare_dependency(
  link_with: static_library('tw-rules', rules_sources,
    include_directories: includes,
    dependencies: rules_deps,
  ),
  include_directories: includes,
  dependencies: rules_deps,
)
