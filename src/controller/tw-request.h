#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* What a command line asks to have on screen. The window and the terminal take the same options. */
typedef struct
{
  char *file;         /* a path, or NULL */
  const TwGame *game; /* NULL for the one last shown */
  TwSize size;        /* 0×0 where not given */
  TwGrid grid;        /* likewise */
  gboolean has_seed;
  guint64 seed;
  gboolean has_goal;
  TwArrangement goal;
  gboolean has_target;
  guint8 target;
} TwRequest;

/* These have no arg_data, as GApplication wants them; the values arrive in a dictionary. */
#define TW_N_REQUEST_OPTIONS 7
extern const GOptionEntry tw_request_options[TW_N_REQUEST_OPTIONS + 1];

/* A relative file name is taken from @directory, or from the current one if that is NULL. */
gboolean tw_request_parse (TwRequest *request, GVariantDict *options, const char *directory,
                           GError **error);
/* Leaves *@goal alone where @text is NULL. */
gboolean tw_request_parse_goal (const TwGame *game, const char *text, TwArrangement *goal,
                                GError **error);
void tw_request_clear (TwRequest *request);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwRequest, tw_request_clear)

G_END_DECLS
