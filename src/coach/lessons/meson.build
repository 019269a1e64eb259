coach_lessons_sources = files(
  'tw-appraisal.c',
  'tw-course.c',
  'tw-feedback.c',
  'tw-lesson-text.c',
  'tw-lessons.c',
  'tw-moments.c',
  'tw-reason.c',
  'tw-reference-player.c',
  'tw-shape.c',
  'tw-study.c',
)
