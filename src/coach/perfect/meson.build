coach_perfect_sources = files(
  'tw-oracle.c',
  'tw-perfect-tables.c',
  'tw-small-board.c',
  'tw-worth-map.c',
)
