subdir('2048')
subdir('cache')
subdir('exercises')
subdir('lessons')
subdir('perfect')
subdir('players')
subdir('puzzle')

coach_sources = files(
  'tw-advice-format.c',
  'tw-coach.c',
)

coach_deps = [model_dep, gio_dep, math_dep]
coach_dep = declare_dependency(
  link_with: static_library('tw-coach', coach_sources, coach_2048_sources, coach_cache_sources,
    coach_exercises_sources, coach_lessons_sources, coach_perfect_sources, coach_players_sources,
    coach_puzzle_sources,
    include_directories: includes,
    dependencies: coach_deps,
  ),
  include_directories: includes,
  dependencies: coach_deps,
)
