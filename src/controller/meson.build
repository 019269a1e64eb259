controller_sources = files(
  'tw-advisor.c',
  'tw-attempts.c',
  'tw-autoplay.c',
  'tw-controller.c',
  'tw-drills.c',
  'tw-game-list.c',
  'tw-game-review.c',
  'tw-importing.c',
  'tw-open-games.c',
  'tw-play.c',
  'tw-quiz.c',
  'tw-recent-photos.c',
  'tw-record-book.c',
  'tw-recorder.c',
  'tw-request.c',
  'tw-saved-games.c',
  'tw-state-keeper.c',
  'tw-summary-text.c',
  'tw-teacher.c',
  'tw-training-keeper.c',
  'tw-user-coach.c',
  'tw-writer.c',
)

controller_deps = [coach_dep, store_dep, settings_dep]
controller_dep = declare_dependency(
  link_with: static_library('tw-controller', controller_sources,
    include_directories: includes,
    dependencies: controller_deps,
  ),
  include_directories: includes,
  dependencies: controller_deps,
)
