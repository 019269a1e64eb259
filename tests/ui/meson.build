# ui_resources[1] is the header, which the library keeps to itself.
ui_test_deps = [ui_dep, test_support_dep, declare_dependency(sources: ui_resources[1])]
ui_test_lib = static_library('tw-test-ui',
  'tw-test-color.c', 'tw-test-layout.c', 'tw-test-window.c',
  dependencies: ui_test_deps,
)

# test-NAME.c. Those that open the window start an X server of their own.
ui_tests = [
  'board-view',
  'game-page',
  'gpu',
  'draft',
  'pages',
  'palette',
  'picture',
]

foreach name : ui_tests + 'layout'
  program = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: ui_test_lib,
    dependencies: ui_test_deps,
  )
  # The layout test is long, so its sizes run side by side, and first.
  foreach part : name == 'layout' ? ['checker', 'smallest', 'default', 'wide'] : ['']
    test(part == '' ? name : name + '-' + part, program,
      args: part == '' ? [] : ['--run-prefix', '/layout/' + part],
      depends: [catalogs, compiled_schemas, copied_weights],
      env: test_env,
      protocol: 'tap',
      suite: 'ui',
      timeout: 300,
      priority: part == '' ? 0 : 2,
    )
  endforeach
endforeach
