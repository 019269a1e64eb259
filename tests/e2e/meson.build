# test_NAME.py. Each gets a desktop of its own, so they can run side by side.
e2e_tests = [
  '2048',
  'accessibility',
  'actions',
  'coach',
  'exchange',
  'keys',
  'learn',
  'persistence',
  'pictures',
  'puzzle',
  'records',
  'saved_games',
  'set_up',
  'training',
  'tutor',
  'speed_solving',
  'window',
]

e2e_runner = find_program('run')

foreach name : e2e_tests
  test(name, e2e_runner,
    args: [meson.project_build_root(), 'test_' + name],
    depends: [tilewise, tilewise_cli],
    protocol: 'tap',
    suite: 'e2e',
    timeout: 900,
    # They take longer than the other tests, so they start first.
    priority: 1,
  )
endforeach
