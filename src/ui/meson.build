ui_resources = gnome.compile_resources('tw-resources',
  configure_file(input: 'tilewise.gresource.xml.in', output: '@BASENAME@', configuration: id_config),
  source_dir: ['.', '../../data'],
  c_name: 'tw',
  extra_args: '--manual-register',
)

ui_main = files('main.c')

ui_sources = files(
  'tw-application.c',
  'tw-board-frame.c',
  'tw-board-view.c',
  'tw-chart.c',
  'tw-compat.c',
  'tw-file-actions.c',
  'tw-game-page.c',
  'tw-help.c',
  'tw-keys.c',
  'tw-miniature.c',
  'tw-motion.c',
  'tw-outcome.c',
  'tw-painter.c',
  'tw-palette.c',
  'tw-picture-actions.c',
  'tw-picture-button.c',
  'tw-picture.c',
  'tw-play-actions.c',
  'tw-pointer.c',
  'tw-preferences.c',
  'tw-presentation.c',
  'tw-records-page.c',
  'tw-records-sections.c',
  'tw-renderer.c',
  'tw-saved-game-row.c',
  'tw-saved-games-page.c',
  'tw-scoreboard.c',
  'tw-shortcuts.c',
  'tw-speech.c',
  'tw-stat.c',
  'tw-tile.c',
  'tw-window.c',
)

ui_deps = [controller_dep, gtk_dep, adwaita_dep, math_dep]
ui_dep = declare_dependency(
  link_with: static_library('tw-ui', ui_sources, ui_resources,
    include_directories: includes,
    dependencies: ui_deps,
  ),
  include_directories: includes,
  dependencies: ui_deps,
)
