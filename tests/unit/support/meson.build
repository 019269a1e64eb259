test_support_dep = declare_dependency(
  link_with: static_library('tw-test', 'tw-test.c', 'tw-test-cli.c', 'tw-test-judge.c',
    'tw-test-quiz.c', 'tw-test-replays.c', 'tw-test-session.c',
    dependencies: controller_dep,
  ),
  include_directories: '.',
  dependencies: [controller_dep, math_dep],
)
