#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_GAME_SECTION (tw_game_section_get_type ())

/* A titled list of some of the saved games, hidden while it is empty. A long one shows its first
 * few and a button for the rest, so that the sections below it stay within reach. */
G_DECLARE_FINAL_TYPE (TwGameSection, tw_game_section, TW, GAME_SECTION, AdwPreferencesGroup)

/* Takes @games. */
void tw_game_section_bind (TwGameSection *self, GListModel *games,
                           GtkListBoxCreateWidgetFunc create_row, gpointer user_data);

/* Returns FALSE if there is no row. */
gboolean tw_game_section_focus_first (TwGameSection *self);

G_END_DECLS
