#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The keyboard shortcuts: one table that both the key handler and the help are made from. */

typedef enum
{
  TW_SHORTCUT_GAME_PAGE = 0,
  TW_SHORTCUT_ANY_PAGE = 1 << 0,
  TW_SHORTCUT_REPEATS = 1 << 1,
} TwShortcutFlags;

typedef struct
{
  const char *section;      /* to be translated; set where a new one begins */
  const char *title;        /* to be translated */
  const char *accelerators; /* separated by spaces */
  const char *action;       /* NULL for keys that are handled elsewhere */
  TwShortcutFlags flags;
} TwShortcut;

/* @keyval must be in lower case. Returns NULL if there is none. */
const TwShortcut *tw_shortcuts_find (guint keyval, GdkModifierType modifiers);

void tw_shortcuts_show (GtkWidget *parent);

G_END_DECLS
