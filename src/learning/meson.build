learning_sources = files(
  'tw-drills.c',
  'tw-game-review.c',
  'tw-habit-finder.c',
  'tw-learning.c',
  'tw-quiz.c',
  'tw-training-keeper.c',
)

learning_deps = [play_dep, records_dep]
learning_dep = declare_dependency(
  link_with: static_library('tw-learning', learning_sources,
    include_directories: includes,
    dependencies: learning_deps,
  ),
  include_directories: includes,
  dependencies: learning_deps,
)
