#include "config.h"

#include "ui/tw-window.h"

#include "controller/tw-saved-games.h"
#include "ui/board/tw-game-style.h"
#include "ui/compat/tw-compat.h"
#include "ui/dialogs/tw-help.h"
#include "ui/dialogs/tw-preferences.h"
#include "ui/dialogs/tw-toasts.h"
#include "ui/game/tw-game-page.h"
#include "ui/input/tw-keys.h"
#include "ui/input/tw-shortcuts.h"
#include "ui/records/tw-records-page.h"
#include "ui/saved-games/tw-saved-games-page.h"
#include "ui/tw-coach-actions.h"
#include "ui/tw-file-actions.h"
#include "ui/tw-picture-actions.h"
#include "ui/tw-play-actions.h"

#include <glib/gi18n.h>

struct _TwWindow
{
  AdwApplicationWindow parent_instance;

  TwController *controller;
  TwPlay *play;

  AdwToastOverlay *toasts;
  GtkStack *pages;
  GtkWidget *main_page;
  GtkBox *switcher;
  GtkMenuButton *menu_button;
  GtkLabel *problem;
  TwGamePage *game_page;
};

G_DEFINE_FINAL_TYPE (TwWindow, tw_window, ADW_TYPE_APPLICATION_WINDOW)

/* The coach plays on while nobody is looking. */
static void
pause_player (TwWindow *self)
{
  if (self->play != NULL && !tw_play_get_autoplaying (self->play))
    tw_board_pause (tw_window_get_board (self));
}

static void
pause_if_away (TwWindow *self)
{
  GtkWindow *window = GTK_WINDOW (self);
  GtkWidget *focus = gtk_window_get_focus (window);
  /* On X11 a popover takes the keyboard from its window, though the player has not left. */
  const gboolean in_popover = focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus));

  if ((!gtk_window_is_active (window) && !in_popover) || tw_compat_has_dialog (window))
    pause_player (self);
}

static void
update_problem (TwWindow *self)
{
  const char *problem = tw_writer_get_problem (tw_controller_get_writer (self->controller));
  g_autofree char *text =
      problem != NULL
          ? g_strdup_printf (
                _ ("Cannot save: %s. Your game is kept in memory, and saving will be tried again."),
                problem)
          : NULL;

  gtk_label_set_text (self->problem, text);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
}

static void
hide (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pause_player (self);
  gtk_window_minimize (self);
}

static void
show_page (TwWindow *self, GtkWidget *page)
{
  /* Or the stack would hand the focus back to where it was, which may be a closed menu. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_stack_set_visible_child (self->pages, page);

  if (page == self->main_page)
    gtk_widget_grab_focus (GTK_WIDGET (tw_window_get_view (self)));
  else if (!gtk_widget_child_focus (gtk_widget_get_last_child (page), GTK_DIR_TAB_FORWARD))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

/* The stack's children lie in the order in which they were opened. */
static void
pop_page (TwWindow *self)
{
  GtkWidget *top = gtk_widget_get_last_child (GTK_WIDGET (self->pages));

  show_page (self, gtk_widget_get_prev_sibling (top));
  gtk_stack_remove (self->pages, top);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwWindow *self = user_data;

  if (tw_window_is_on_game_page (self))
    {
      tw_play_set_autoplaying (self->play, FALSE);
      tw_play_dismiss_hint (self->play);
      tw_window_show_game_page (self);
    }
  else
    pop_page (self);
}

static void
tell (GSimpleAction *action, GVariant *text, gpointer self)
{
  tw_window_tell (self, g_variant_get_string (text, NULL));
}

static void
show_saved_games (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tw_window_show_game_page (self);
  tw_window_push_page (self, _ ("Saved Games"), tw_saved_games_page_new (self));
}

static void
show_records (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tw_window_show_game_page (self);
  tw_window_push_page (self, _ ("Records"), tw_records_page_new (tw_window_get_controller (self)));
}

static void
show_dialog (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *name = g_action_get_name (G_ACTION (action));

  if (tw_compat_has_dialog (self))
    return;

  if (g_str_equal (name, "preferences"))
    tw_compat_show_dialog (self, _ ("Preferences"),
                           tw_preferences_new (tw_window_get_controller (self)));
  else if (g_str_equal (name, "shortcuts"))
    tw_shortcuts_show (self);
  else if (g_str_equal (name, "help"))
    tw_help_show (self, tw_board_get_game (tw_window_get_board (self)));
  else
    tw_help_show_about (self);
}

static void
on_quit_confirmed (GtkWidget *self, const char *text, const char *data)
{
  g_application_quit (G_APPLICATION (gtk_window_get_application (GTK_WINDOW (self))));
}

static gboolean
tw_window_close_request (GtkWindow *window)
{
  TwWindow *self = TW_WINDOW (window);
  g_autofree char *body = NULL;

  tw_play_set_autoplaying (self->play, FALSE);
  if (tw_controller_flush (self->controller))
    {
      g_application_quit (G_APPLICATION (gtk_window_get_application (window)));
      return GDK_EVENT_STOP;
    }

  body = g_strdup_printf (_ ("Your latest moves could not be saved: %s. They will be lost unless "
                             "you make room, or export the game to another place."),
                          tw_writer_get_problem (tw_controller_get_writer (self->controller)));
  tw_compat_ask (GTK_WIDGET (self),
                 &(TwQuestion){ _ ("Quit Without Saving?"), body, _ ("_Quit"), TRUE },
                 on_quit_confirmed, NULL);
  return GDK_EVENT_STOP;
}

static void
tw_window_dispose (GObject *object)
{
  TwWindow *self = TW_WINDOW (object);

  g_clear_object (&self->play);
  g_clear_object (&self->controller);

  G_OBJECT_CLASS (tw_window_parent_class)->dispose (object);
}

static void
tw_window_class_init (TwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = tw_window_close_request;

  g_type_ensure (TW_TYPE_GAME_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/tw-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, TwWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, TwWindow, main_page);
  gtk_widget_class_bind_template_child (widget_class, TwWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, TwWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TwWindow, problem);
  gtk_widget_class_bind_template_child (widget_class, TwWindow, game_page);
  gtk_widget_class_bind_template_callback (widget_class, pause_if_away);
}

static void
tw_window_init (TwWindow *self)
{
  static const GActionEntry actions[] = {
    { "hide", hide },
    { "back", go_back },
    { "tell", tell, "s" },
    { "saved-games", show_saved_games },
    { "records", show_records },
    { "preferences", show_dialog },
    { "shortcuts", show_dialog },
    { "help", show_dialog },
    { "about", show_dialog },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  tw_compat_label_menu_items (self->menu_button);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  for (TwGameId id = 0; id < TW_N_GAMES; id++)
    {
      const TwGame *game = tw_game_get (id);
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (tw_game_style_get (game)->short_title),
                        "tooltip-text", _ (game->title), "focus-on-click", FALSE, "action-target",
                        g_variant_new_string (game->name), "action-name", "win.game", NULL);

      gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                               PANGO_ELLIPSIZE_END);
      gtk_box_append (self->switcher, button);
    }
}

TwWindow *
tw_window_new (GtkApplication *application, TwController *controller)
{
  TwSettings *settings = tw_controller_get_settings (controller);
  TwWindow *self =
      g_object_new (TW_TYPE_WINDOW, "application", application, "default-width",
                    tw_settings_get_value (settings, TW_VALUE_WINDOW_WIDTH), "default-height",
                    tw_settings_get_value (settings, TW_VALUE_WINDOW_HEIGHT), "maximized",
                    tw_settings_get_flag (settings, TW_FLAG_WINDOW_MAXIMIZED), NULL);

  self->controller = g_object_ref (controller);
  self->play = g_object_ref (tw_controller_get_play (controller));
  tw_game_page_set_controller (self->game_page, controller);
  tw_game_page_set_play (self->game_page, self->play);
  tw_coach_actions_add (self);
  tw_play_actions_add (self);
  tw_file_actions_add (self);
  tw_picture_actions_add (self);
  tw_keys_attach (self);
  tw_window_show_game_page (self);

  g_signal_connect_object (controller, "notice", G_CALLBACK (tw_window_tell), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_controller_get_writer (controller), "notify::problem",
                           G_CALLBACK (update_problem), self, G_CONNECT_SWAPPED);
  return self;
}

TwController *
tw_window_get_controller (TwWindow *self)
{
  return self->controller;
}

TwPlay *
tw_window_get_play (TwWindow *self)
{
  return self->play;
}

TwBoard *
tw_window_get_board (TwWindow *self)
{
  return tw_controller_get_board (self->controller);
}

TwBoardView *
tw_window_get_view (TwWindow *self)
{
  return tw_game_page_get_view (self->game_page);
}

TwBoard *
tw_window_find_game (TwWindow *self, const char *id)
{
  g_autoptr (GError) error = NULL;
  TwBoard *board = tw_saved_games_find (self->controller, id, &error);

  if (board == NULL)
    tw_window_tell (self, error->message);
  return board;
}

void
tw_window_push_page (TwWindow *self, const char *title, GtkWidget *content)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *header =
      g_object_new (ADW_TYPE_HEADER_BAR, "title-widget", adw_window_title_new (title, NULL), NULL);
  GtkWidget *back = g_object_new (GTK_TYPE_BUTTON, "icon-name", "go-previous-symbolic",
                                  "tooltip-text", _ ("Back"), "action-name", "win.back", NULL);

  tw_play_set_autoplaying (self->play, FALSE);
  pause_player (self);

  gtk_accessible_update_property (GTK_ACCESSIBLE (back), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Back"),
                                  -1);
  adw_header_bar_pack_start (ADW_HEADER_BAR (header), back);
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (page), header);
  gtk_box_append (GTK_BOX (page), content);
  gtk_stack_add_child (self->pages, page);
  show_page (self, page);
}

void
tw_window_show_game_page (TwWindow *self)
{
  while (!tw_window_is_on_game_page (self))
    pop_page (self);
  gtk_widget_grab_focus (GTK_WIDGET (tw_window_get_view (self)));
}

gboolean
tw_window_is_on_game_page (TwWindow *self)
{
  return gtk_stack_get_visible_child (self->pages) == self->main_page;
}

void
tw_window_tell (TwWindow *self, const char *text)
{
  tw_toasts_show (self->toasts, text, NULL);
}

AdwToast *
tw_window_offer (TwWindow *self, const char *text, const char *button_label)
{
  return tw_toasts_show (self->toasts, text, button_label);
}

void
tw_window_enable_action (TwWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
tw_window_close_now (TwWindow *self)
{
  TwSettings *settings = tw_controller_get_settings (self->controller);
  int width;
  int height;

  tw_play_set_autoplaying (self->play, FALSE);
  tw_play_dismiss_hint (self->play);
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  tw_settings_set_value (settings, TW_VALUE_WINDOW_WIDTH, CLAMP (width, 1, G_MAXINT16));
  tw_settings_set_value (settings, TW_VALUE_WINDOW_HEIGHT, CLAMP (height, 1, G_MAXINT16));
  tw_settings_set_flag (settings, TW_FLAG_WINDOW_MAXIMIZED,
                        gtk_window_is_maximized (GTK_WINDOW (self)));
  gtk_window_destroy (GTK_WINDOW (self));
}
