#pragma once

#include "rules/tw-game.h"
#include "store/tw-folder.h"
#include "store/tw-save.h"

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* What the commands of tilewise-cli share. */

typedef struct
{
  GVariantDict *options; /* by long name, as GApplication would hand them over */
  const char *const *arguments;
  gboolean json;
} TwInvocation;

/* A G_OPTION_ERROR is a usage error; any other is bad input. */
typedef gboolean (*TwCommandFunc) (const TwInvocation *invocation, GError **error);

typedef struct
{
  const char *name;
  const char *arguments; /* for the usage line */
  const char *summary;
  guint min_arguments;
  guint max_arguments;
  const GOptionEntry *options;        /* strings and flags, without arg_data */
  const GOptionEntry *shared_options; /* likewise: those that the window takes too */
  TwCommandFunc run;
} TwCommand;

extern const TwCommand tw_move_command;
extern const TwCommand tw_deal_command;
extern const TwCommand tw_show_command;
extern const TwCommand tw_hint_command;
extern const TwCommand tw_autoplay_command;
extern const TwCommand tw_solve_command;
extern const TwCommand tw_lessons_command;
extern const TwCommand tw_habits_command;
extern const TwCommand tw_exercise_command;
extern const TwCommand tw_records_command;
extern const TwCommand tw_play_command;

#define TW_CLI_OPTION(name, description, value)                                                    \
  {                                                                                                \
    name, 0, 0, G_OPTION_ARG_STRING, NULL, description, value                                      \
  }

#define TW_CLI_GAME_OPTION TW_CLI_OPTION ("game", N_ ("Play 2048 or puzzle"), N_ ("GAME"))
#define TW_CLI_GOAL_OPTION                                                                         \
  TW_CLI_OPTION ("goal", N_ ("Solve the puzzle to gap-last, gap-first or snake"), N_ ("GOAL"))

/* Each of these leaves its result alone where the option was not given. */
const char *tw_cli_get_string (const TwInvocation *invocation, const char *name);
gboolean tw_cli_get_number (const TwInvocation *invocation, const char *name, guint64 min,
                            guint64 max, guint64 *number, GError **error);
gboolean tw_cli_get_size (const TwInvocation *invocation, const TwGame *game, TwSize *size,
                          GError **error);
gboolean tw_cli_get_goal (const TwInvocation *invocation, const TwGame *game, TwArrangement *goal,
                          GError **error);
const TwGame *tw_cli_get_game (const TwInvocation *invocation, GError **error);

/* The game in the file that is the first argument, or else the one that would be resumed. */
TwSave *tw_cli_load_game (const TwInvocation *invocation, GError **error);

typedef gboolean (*TwGridFunc) (const TwGrid *grid, gpointer user_data, GError **error);

/* Calls @func for the board in @text, or if that is NULL for each one on standard input: a board
 * of one line as soon as that has come, and one of several lines once it has ended. */
gboolean tw_cli_for_each_board (const TwInvocation *invocation, const TwGame *game,
                                const char *text, TwGridFunc func, gpointer user_data,
                                GError **error);

void tw_cli_set_board (JsonObject *object, const TwGame *game, const TwGrid *grid);
void tw_cli_print_json (JsonObject *object);
void tw_cli_print_board (const TwGame *game, const TwGrid *grid);
/* Where SIGPIPE is ignored, a failure here is the only sign that the reader has gone. */
gboolean tw_cli_flush (GError **error);
/* Prints on standard error what @folder has had to say so far. */
void tw_cli_print_notices (TwFolder *folder);

G_END_DECLS
