play_sources = files(
  'tw-advisor.c',
  'tw-autoplay.c',
  'tw-play.c',
  'tw-practice.c',
  'tw-teacher.c',
  'tw-watcher.c',
)

play_deps = [coach_dep, library_dep]
play_dep = declare_dependency(
  link_with: static_library('tw-play', play_sources,
    include_directories: includes,
    dependencies: play_deps,
  ),
  include_directories: includes,
  dependencies: play_deps,
)
