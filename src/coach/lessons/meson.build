coach_lessons_sources = files(
  'tw-appraisal.c',
  'tw-feedback.c',
  'tw-habit-text.c',
  'tw-habits.c',
  'tw-lesson-text.c',
  'tw-lessons.c',
  'tw-moments.c',
  'tw-prover.c',
  'tw-reason.c',
  'tw-sure-tile.c',
  'tw-trial.c',
)
