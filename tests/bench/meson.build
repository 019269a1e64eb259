# bench-NAME.c, and what it needs. Run them with “meson test --benchmark --verbose”.
benchmarks = {
  '2048-engine': [coach_dep],
  '2048-hints': [coach_dep],
  '2048-small': [coach_dep],
  'advisor': [test_support_dep],
  'learn': [controller_dep, math_dep],
  'lessons': [test_support_dep],
  'puzzle-course': [controller_dep, math_dep],
  'puzzle-solver': [test_support_dep],
  'replays': [test_support_dep],
  'store': [test_support_dep],
  'tutor': [coach_dep],
}

foreach name, dependencies : benchmarks
  benchmark(name,
    executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: dependencies),
    depends: [compiled_schemas, copied_weights],
    env: { 'GSETTINGS_BACKEND': 'memory', 'TILEWISE_BUILD_DIR': meson.project_build_root() },
    timeout: 600,
  )
endforeach
