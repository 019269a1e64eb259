library_sources = files(
  'tw-attempts.c',
  'tw-document.c',
  'tw-game-list.c',
  'tw-library.c',
  'tw-open-games.c',
  'tw-recent-photos.c',
  'tw-saved-games.c',
  'tw-state-keeper.c',
  'tw-summary-text.c',
  'tw-writer.c',
)

library_deps = [formats_dep, settings_dep]
library_dep = declare_dependency(
  link_with: static_library('tw-library', library_sources,
    include_directories: includes,
    dependencies: library_deps,
  ),
  include_directories: includes,
  dependencies: library_deps,
)
