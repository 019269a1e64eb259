project('tilewise', 'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

application_id = 'io.github.tilewise.Tilewise'
application_path = '/' + application_id.replace('.', '/')

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

bindir = get_option('prefix') / get_option('bindir')
datadir = get_option('prefix') / get_option('datadir')
pkgdatadir = datadir / meson.project_name()

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gobject_dep = dependency('gobject-2.0')
gio_dep = dependency('gio-2.0')
gio_unix_dep = dependency('gio-unix-2.0')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
pixbuf_dep = dependency('gdk-pixbuf-2.0')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
lcms_dep = dependency('lcms2')
math_dep = cc.find_library('m', required: false)

config = configuration_data()
config.set_quoted('APPLICATION_ID', application_id)
config.set_quoted('RESOURCE_PATH', application_path)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('DATADIR', datadir)
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Tilewise"',
  cc.get_supported_arguments(
    # Seeded games of the model player must come out the same on every processor.
    '-ffp-contract=off',
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # GLib mixes signs in its interfaces, and callbacks must take what they are given.
    '-Wno-sign-conversion',
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

includes = include_directories('.', 'src')

subdir('data')
subdir('po')
subdir('src')

# Defined here so that they land at the top of the build folder, beside the data they look for.
tilewise = executable('tilewise', ui_main, dependencies: ui_dep, install: true)
tilewise_cli = executable('tilewise-cli', cli_sources,
  dependencies: [controller_dep, gio_unix_dep],
  install: true,
)

if get_option('tests')
  subdir('build-aux/trainer')
  subdir('tests')
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
