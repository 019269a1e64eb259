#include "ui/tw-window-private.h"

#include "ui/compat/tw-dialog.h"
#include "ui/dialogs/tw-help.h"
#include "ui/dialogs/tw-preferences.h"
#include "ui/input/tw-shortcuts.h"
#include "ui/records/tw-records-page.h"
#include "ui/saved-games/tw-saved-games-page.h"
#include "ui/set-up/tw-set-up-page.h"
#include "ui/widgets/tw-page.h"

#include <glib/gi18n.h>

/* Returns whether the coach was giving a hint, teaching or playing on the board that is shown, and
 * has now left. */
static gboolean
dismiss_coach (TwWindow *self)
{
  TwPlayArea *area = tw_play_area_find_shown (GTK_WIDGET (self));
  TwPlay *play = area != NULL ? tw_play_area_get_play (area) : NULL;
  gboolean was_there;

  if (play == NULL)
    return FALSE;

  was_there = tw_play_get_autoplaying (play) || tw_play_get_hints_on (play) ||
              tw_play_get_teaching (play) || tw_play_get_hint (play) != NULL;
  tw_play_set_autoplaying (play, FALSE);
  tw_play_dismiss_hint (play);
  tw_play_set_teaching (play, FALSE);
  return was_there && !tw_play_get_teaching (play);
}

static void
step_back (TwWindow *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);

  if (!TW_IS_PAGE (page) || !tw_page_step_back (TW_PAGE (page)))
    tw_window_pop_page (self);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  dismiss_coach (self);
  step_back (self);
}

/* One thing at a time, so that putting a hint away does not end a practice. */
static void
escape (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (dismiss_coach (self))
    return;

  if (gtk_widget_get_mapped (GTK_WIDGET (TW_WINDOW (self)->game_page)))
    gtk_window_unfullscreen (self);
  else
    step_back (self);
}

static void
show_saved_games (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwWindow *self = user_data;

  tw_window_show_game_page (self);
  tw_window_push_page (self,
                       tw_page_new (_ ("Saved Games"),
                                    g_object_new (TW_TYPE_SAVED_GAMES_PAGE, "controller",
                                                  self->controller, "toasts", self->toasts, NULL),
                                    self->toasts));
}

static void
show_records (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwWindow *self = user_data;

  tw_window_show_game_page (self);
  tw_window_push_page (
      self, tw_page_new (_ ("Records"),
                         g_object_new (TW_TYPE_RECORDS_PAGE, "controller", self->controller, NULL),
                         self->toasts));
}

static void
play_draft (TwWindow *self)
{
  g_autofree char *previous = tw_controller_dup_id_to_resume (self->controller);

  tw_controller_start_from_grid (self->controller, tw_draft_get_game (self->draft),
                                 tw_draft_get_grid (self->draft), tw_controller_make_seed ());
  tw_window_offer_game (self, previous);
}

static void
show_set_up (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwWindow *self = user_data;
  TwBoard *board = tw_controller_get_board (self->controller);
  GtkWidget *content;

  tw_window_show_game_page (self);
  if (self->draft == NULL)
    self->draft = tw_draft_new (tw_board_get_game (board), tw_board_get_grid (board));
  else
    tw_draft_follow (self->draft, tw_board_get_game (board), tw_board_get_grid (board));

  content = tw_set_up_page_new (self->draft, self->controller);
  g_signal_connect_swapped (content, "play", G_CALLBACK (play_draft), self);
  tw_window_push_page (self, tw_page_new (_ ("Set Up Board"), content, self->toasts));
}

static void
show_dialog (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  TwController *controller = TW_WINDOW (self)->controller;
  const char *name = g_action_get_name (G_ACTION (action));

  if (tw_dialog_is_open (self))
    return;

  if (g_str_equal (name, "preferences"))
    tw_preferences_show (self, controller);
  else if (g_str_equal (name, "shortcuts"))
    tw_shortcuts_show (self, tw_keys_get_layout (TW_WINDOW (self)->keys));
  else if (g_str_equal (name, "help"))
    tw_help_show (self, tw_board_get_game (tw_controller_get_board (controller)));
  else
    tw_help_show_about (self);
}

void
tw_window_add_page_actions (TwWindow *self)
{
  static const GActionEntry actions[] = {
    { "back", go_back },          { "escape", escape },      { "saved-games", show_saved_games },
    { "records", show_records },  { "set-up", show_set_up }, { "preferences", show_dialog },
    { "shortcuts", show_dialog }, { "help", show_dialog },   { "about", show_dialog },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
