id_config = {
  'application_id': application_id,
  'application_path': application_path,
  'bindir': bindir,
  'dbus_activation': get_option('dbus-activation').to_string(),
}

schema = configure_file(
  input: 'tilewise.gschema.xml.in',
  output: application_id + '.gschema.xml',
  configuration: id_config,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For running from the build folder.
compile_schemas = find_program('glib-compile-schemas')
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [compile_schemas, '--strict', meson.current_build_dir()],
  build_by_default: true,
)

desktop_file = i18n.merge_file(
  input: configure_file(input: 'tilewise.desktop.in', output: '@PLAINNAME@', configuration: id_config),
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

configure_file(
  input: 'tilewise.service.in',
  output: application_id + '.service',
  configuration: id_config,
  install_dir: datadir / 'dbus-1' / 'services',
)

metainfo_file = i18n.merge_file(
  input: configure_file(input: 'tilewise.metainfo.xml.in', output: '@PLAINNAME@', configuration: id_config),
  output: application_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

i18n.merge_file(
  input: configure_file(input: 'tilewise.mime.xml.in', output: '@PLAINNAME@', configuration: id_config),
  output: application_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

install_data('icons/tilewise.svg',
  rename: application_id + '.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps',
)
install_data('icons/tilewise-symbolic.svg',
  rename: application_id + '-symbolic.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps',
)

install_man('tilewise.6', 'tilewise-cli.6')

subdir('weights')
