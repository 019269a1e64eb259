learning_sources = files(
  'tw-chapter-programme.c',
  'tw-course.c',
  'tw-drills.c',
  'tw-game-review.c',
  'tw-habit-finder.c',
  'tw-learning.c',
  'tw-list-programme.c',
  'tw-quiz.c',
  'tw-rated-programmes.c',
  'tw-today.c',
  'tw-training-keeper.c',
)

course_resources = gnome.compile_resources('tw-course-resources', 'course.gresource.xml',
  source_dir: '../../data',
  c_name: 'tw_course',
  extra_args: '--manual-register',
)

learning_deps = [play_dep, records_dep]
learning_dep = declare_dependency(
  link_with: static_library('tw-learning', learning_sources, course_resources,
    include_directories: includes,
    dependencies: learning_deps,
  ),
  include_directories: includes,
  dependencies: learning_deps,
)
