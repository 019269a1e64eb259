#pragma once

#include "cli/tw-cli.h"
#include "coach/tw-coach.h"

G_BEGIN_DECLS

/* What the commands that use the coach share. */

#define TW_CLI_DEPTH_OPTION                                                                        \
  TW_CLI_OPTION ("depth", N_ ("Look this many moves ahead; 1 is greedy"), "D")
#define TW_CLI_TIME_OPTION                                                                         \
  TW_CLI_OPTION ("time", N_ ("Search for up to this many milliseconds a move, on average"),        \
                 N_ ("MS"))

#define TW_CLI_FOURS_OPTION                                                                        \
  TW_CLI_OPTION ("fours", N_ ("Make this many new tiles in a hundred a 4"), N_ ("PERCENT"))

/* How often a line of progress on a terminal is redrawn, and what wipes it. */
#define TW_CLI_PROGRESS_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)
#define TW_CLI_CLEAR_LINE "\r\033[K"

/* These leave their result alone where no option was given. */
gboolean tw_cli_get_time (const TwInvocation *invocation, gint64 *microseconds, GError **error);
gboolean tw_cli_get_effort (const TwInvocation *invocation, TwEffort *effort, GError **error);
gboolean tw_cli_get_fours (const TwInvocation *invocation, guint8 *percent, GError **error);

void tw_cli_tell_problem (TwCoach *coach);

G_END_DECLS
