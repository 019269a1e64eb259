coach_players_sources = files(
  'tw-facts.c',
  'tw-fit.c',
  'tw-ladder.c',
  'tw-person.c',
  'tw-shape.c',
)
