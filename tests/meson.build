test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'TILEWISE_BUILD_DIR': meson.project_build_root(),
}

# Helpers for any test: include "tw-test.h", or "tw-test-session.h" for a whole controller.
subdir('unit/support')
subdir('fuzz')
subdir('unit')
subdir('ui')
subdir('e2e')
subdir('bench')

desktop_validator = find_program('desktop-file-validate', required: false, disabler: true)
test('desktop-file', desktop_validator, args: desktop_file, suite: 'data')

appstreamcli = find_program('appstreamcli', required: false, disabler: true)
# The project has no home page. Older versions do not ask for one, and refuse this option.
overrides = []
if appstreamcli.found() and appstreamcli.version().version_compare('>= 1.0')
  overrides = '--override=url-homepage-missing=info'
endif
test('appstream', appstreamcli,
  args: ['validate', '--no-net', overrides, metainfo_file],
  suite: 'data',
)

test('release-notes', find_program('grep'),
  args: ['<release version="@0@"'.format(meson.project_version()), metainfo_file],
  suite: 'data',
)

test('schema', compile_schemas,
  args: ['--strict', '--dry-run', meson.project_build_root() / 'data'],
  suite: 'data',
)

test('translations', find_program('check-translations'), protocol: 'tap', suite: 'data')

test('layers', find_program('check-layers'), protocol: 'tap', suite: 'data')
