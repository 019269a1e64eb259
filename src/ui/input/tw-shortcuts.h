#pragma once

#include "ui/input/tw-layout.h"

G_BEGIN_DECLS

/* The keyboard shortcuts: one table that both the key handling and the help are made from. */

/* The pages on which a shortcut works. Each includes the next. */
typedef enum
{
  TW_SCOPE_ANY_PAGE,
  TW_SCOPE_ANY_VIEW, /* a board is shown, even if it cannot be played */
  TW_SCOPE_ANY_BOARD,
  TW_SCOPE_OWN_GAME,
} TwScope;

typedef struct
{
  const char *section;      /* to be translated; set where a new one begins */
  const char *title;        /* to be translated */
  const char *accelerators; /* separated by spaces */
  const char *action;       /* NULL for keys that are handled elsewhere */
  TwScope scope;
  gboolean repeats; /* while its key is held */
} TwShortcut;

/* Ends with one that has no title. */
extern const TwShortcut tw_shortcuts[];

/* Shows the keys as they are on @layout. */
void tw_shortcuts_show (GtkWidget *parent, TwLayout layout);

G_END_DECLS
