cli_sources = files(
  'main.c',
  'tw-cli.c',
  'tw-game-commands.c',
)
