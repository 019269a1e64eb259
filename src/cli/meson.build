cli_sources = files(
  'main.c',
  'tw-autoplay-command.c',
  'tw-cli-input.c',
  'tw-cli.c',
  'tw-coach-commands.c',
  'tw-coach-options.c',
  'tw-game-commands.c',
  'tw-play-command.c',
  'tw-records-command.c',
  'tw-screen.c',
  'tw-solve-command.c',
  'tw-terminal.c',
)
