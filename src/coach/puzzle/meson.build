coach_puzzle_sources = files(
  'tw-beam-search.c',
  'tw-beam-stage.c',
  'tw-budget.c',
  'tw-exact-search.c',
  'tw-pattern-builder.c',
  'tw-pattern-cache.c',
  'tw-patterns.c',
  'tw-plan.c',
  'tw-puzzle-geometry.c',
  'tw-puzzle-solver.c',
  'tw-puzzle-tables.c',
  'tw-tile-placer.c',
)
