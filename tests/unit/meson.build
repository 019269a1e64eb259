# test-NAME.c, and what it needs besides test_support_dep.
unit_tests = {
  '2048-engine': [],
  '2048-rules': [],
  'advisor': [],
  'board': [],
  'cli': [],
  'coach-cli': [],
  'contract': [],
  'controller': [],
  'faults': [],
  'folder': [],
  'import': [],
  'library': [],
  'mutation': [fuzz_dep],
  'notation': [],
  'play': [],
  'processes': [],
  'puzzle-rules': [],
  'records': [],
  'review': [],
  'save': [],
  'saved-games': [],
  'settings': [],
  'version-1': [],
}

foreach name, dependencies : unit_tests
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      dependencies: [test_support_dep, dependencies],
    ),
    depends: [compiled_schemas, tilewise_cli],
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach
