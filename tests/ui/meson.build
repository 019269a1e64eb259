# The parts of the window that work without a display.
color_test_lib = static_library('tw-test-color', 'tw-test-color.c', dependencies: gtk_dep)

foreach name : ['palette', 'picture']
  test(name,
    # ui_resources[1] is the header, which the library keeps to itself.
    executable('test-' + name, 'test-@0@.c'.format(name), ui_resources[1],
      link_with: color_test_lib,
      dependencies: [ui_dep, test_support_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'ui',
    timeout: 300,
  )
endforeach
