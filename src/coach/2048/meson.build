coach_2048_sources = files(
  'tw-2048-engine.c',
  'tw-bitboard.c',
  'tw-general-search.c',
  'tw-heuristic.c',
  'tw-mover.c',
  'tw-network-search.c',
  'tw-network.c',
  'tw-risk-search.c',
  'tw-search.c',
)
