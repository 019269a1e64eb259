#include "config.h"

#include "ui/game/tw-game-page.h"

#include "model/tw-day.h"
#include "ui/board/tw-game-style.h"
#include "ui/compat/tw-compat.h"
#include "ui/game/tw-new-game-options.h"
#include "ui/widgets/tw-shrink-bin.h"

#include <glib/gi18n.h>

struct _TwGamePage
{
  GtkBox parent_instance;

  TwLibrary *library;
  TwPlay *play;
  GSignalGroup *board_signals;

  GtkWidget *learn_button;
  GtkBox *switcher;
  GtkMenuButton *menu_button;
  TwPlayPanel *panel;
  GtkWidget *new_button;
  GtkPopover *options;
};

G_DEFINE_FINAL_TYPE (TwGamePage, tw_game_page, GTK_TYPE_BOX)

/* Made when it is wanted, so that it adds nothing to start-up. */
static void
fill_options (TwGamePage *self)
{
  gtk_popover_set_child (self->options, tw_new_game_options_new (self->library));
}

/* After a loss, the card suggests the review. */
static void
update_new_button (TwGamePage *self)
{
  if (tw_board_get_status (tw_library_get_board (self->library)) == TW_STATUS_SOLVED)
    gtk_widget_add_css_class (self->new_button, "suggested-action");
  else
    gtk_widget_remove_css_class (self->new_button, "suggested-action");
}

static void
update_tip (TwGamePage *self)
{
  TwBoard *board = tw_library_get_board (self->library);
  const TwGame *game = tw_board_get_game (board);
  TwSettings *settings = tw_library_get_settings (self->library);
  const gboolean needed = tw_history_get_length (tw_board_get_history (board)) == 0 &&
                          tw_board_get_status (board) == TW_STATUS_PLAYING &&
                          !tw_settings_has_played (settings, game);

  tw_play_panel_set_tip (self->panel, needed ? _ (tw_game_style_get (game)->tip) : NULL);
}

/* The first move on a board is the one that gives it something to undo. */
static void
on_can_undo_changed (TwGamePage *self, GParamSpec *pspec, TwBoard *board)
{
  if (!tw_play_get_autoplaying (self->play))
    tw_settings_note_played (tw_library_get_settings (self->library), tw_board_get_game (board));
  update_tip (self);
}

/* It needs no timer: a new day is noticed on coming back to the window, or with the next game. */
static void
update_dot (TwGamePage *self)
{
  const TwDate visit =
      tw_settings_get_value (tw_library_get_settings (self->library), TW_VALUE_LEARN_VISIT);
  const gboolean has_news = visit != 0 && visit != tw_date_today ();

  gtk_widget_set_css_classes (self->learn_button,
                              (const char *[]){ "image-button", has_news ? "news" : NULL, NULL });
  gtk_widget_set_tooltip_text (self->learn_button, has_news ? _ ("Learn: a New Day") : _ ("Learn"));
}

static void
on_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  if (before & ~gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_BACKDROP)
    update_dot (TW_GAME_PAGE (widget));
}

static void
on_board_changed (TwGamePage *self)
{
  TwBoard *board = tw_library_get_board (self->library);

  g_signal_group_set_target (self->board_signals, board);
  update_new_button (self);
  update_tip (self);
  update_dot (self);
}

static void
retry (GtkWidget *self, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (self, "win.retry", NULL);
}

static void
review (GtkWidget *self, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (self, "win.review", NULL);
}

static gboolean
tw_game_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TW_GAME_PAGE (widget)->panel));
}

/* Play goes on at the board. On the button, Orca 43 would add its tooltip to all that it says. */
static void
on_menu_closed (TwGamePage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->menu_button)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_menu_made (TwGamePage *self)
{
  GtkPopover *menu = gtk_menu_button_get_popover (self->menu_button);

  gtk_menu_button_set_create_popup_func (self->menu_button, NULL, NULL, NULL);
  if (menu != NULL)
    g_signal_connect_object (menu, "closed", G_CALLBACK (on_menu_closed), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
tw_game_page_dispose (GObject *object)
{
  TwGamePage *self = TW_GAME_PAGE (object);

  g_clear_object (&self->board_signals);
  g_clear_object (&self->library);
  g_clear_object (&self->play);

  G_OBJECT_CLASS (tw_game_page_parent_class)->dispose (object);
}

static void
tw_game_page_class_init (TwGamePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = tw_game_page_grab_focus;
  object_class->dispose = tw_game_page_dispose;

  gtk_widget_class_install_action (widget_class, "page.retry", NULL, retry);
  gtk_widget_class_install_action (widget_class, "page.review", NULL, review);

  g_type_ensure (TW_TYPE_PLAY_PANEL);
  g_type_ensure (TW_TYPE_SHRINK_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/game/tw-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, switcher);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, learn_button);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, panel);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, new_button);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, options);
  gtk_widget_class_bind_template_callback (widget_class, fill_options);
}

static void
tw_game_page_init (TwGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_compat_label_menu_items (self->menu_button);
  g_signal_connect_object (self->menu_button, "notify::popover", G_CALLBACK (on_menu_made), self,
                           G_CONNECT_SWAPPED);
  tw_compat_set_up_split_button (ADW_SPLIT_BUTTON (self->new_button), _ ("New Game"));

  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "notify::status",
                                  G_CALLBACK (update_new_button), self);
  g_signal_group_connect_swapped (self->board_signals, "notify::status", G_CALLBACK (update_tip),
                                  self);
  g_signal_group_connect_swapped (self->board_signals, "notify::can-undo",
                                  G_CALLBACK (on_can_undo_changed), self);

  for (TwGameId id = 0; id < TW_N_GAMES; id++)
    {
      const TwGame *game = tw_game_get (id);

      gtk_box_append (
          self->switcher,
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (tw_game_style_get (game)->short_title),
                        "tooltip-text", _ (game->title), "focus-on-click", FALSE, "action-target",
                        g_variant_new_string (game->name), "action-name", "win.game", NULL));
    }
}

GtkWidget *
tw_game_page_new (TwLibrary *library, TwRecorder *recorder, TwPlay *play,
                  GtkMenuButtonCreatePopupFunc fill_menu, gpointer user_data)
{
  TwGamePage *self = g_object_new (TW_TYPE_GAME_PAGE, NULL);

  self->library = g_object_ref (library);
  self->play = g_object_ref (play);
  tw_play_panel_set_up (self->panel, play, recorder, tw_library_get_recent_photos (library),
                        self->new_button);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play",
                                  tw_play_area_get_actions (tw_game_page_get_area (self)));
  gtk_menu_button_set_create_popup_func (self->menu_button, fill_menu, user_data, NULL);
  tw_settings_watch_value (tw_library_get_settings (library), TW_VALUE_LEARN_VISIT,
                           G_CALLBACK (update_dot), self);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (on_state_flags_changed), NULL);
  g_signal_connect_object (library, "notify::board", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  on_board_changed (self);
  return GTK_WIDGET (self);
}

TwPlayArea *
tw_game_page_get_area (TwGamePage *self)
{
  return tw_play_panel_get_area (self->panel);
}
