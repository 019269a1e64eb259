coach_exercises_sources = files(
  'tw-2048-exercise.c',
  'tw-brief.c',
  'tw-exercise-text.c',
  'tw-exercise.c',
  'tw-panel.c',
  'tw-puzzle-exercise.c',
)
