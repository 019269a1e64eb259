trainer_library = static_library(
  'tw-trainer',
  'tw-dealer.c',
  'tw-export.c',
  'tw-learner.c',
  'tw-pages.c',
  'tw-player.c',
  'tw-pruner.c',
  'tw-quantiser.c',
  'tw-self-play.c',
  'tw-study.c',
  'tw-style.c',
  c_args: cc.get_supported_arguments('-funroll-loops'),
  dependencies: [coach_dep, gio_dep, math_dep],
)

trainer_dep = declare_dependency(
  link_with: trainer_library,
  include_directories: '.',
  dependencies: [coach_dep, gio_dep, math_dep],
)

executable('tilewise-train', 'main.c', dependencies: trainer_dep)
executable('fit-players', 'fit-players.c', dependencies: [coach_dep, formats_dep])
