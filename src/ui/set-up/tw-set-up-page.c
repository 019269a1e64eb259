#include "config.h"

#include "ui/set-up/tw-set-up-page.h"

#include "formats/tw-import.h"
#include "library/tw-saved-games.h"
#include "rules/tw-notation.h"
#include "ui/board/tw-board-layout.h"
#include "ui/compat/tw-compat.h"
#include "ui/input/tw-layout.h"
#include "ui/input/tw-paste.h"
#include "ui/set-up/tw-draft-view.h"
#include "ui/set-up/tw-shape-chooser.h"
#include "ui/set-up/tw-tile-tray.h"
#include "ui/widgets/tw-announcer.h"
#include "ui/widgets/tw-shrink-bin.h"

#include <glib/gi18n.h>

struct _TwSetUpPage
{
  AdwBin parent_instance;

  TwLibrary *library;
  TwPlay *main;
  TwDraft *draft;
  TwPlay *play;           /* of the draft as it was when a hint was asked for, or NULL */
  gboolean has_said_hint; /* of that play, which notifies again while it looks for a better one */

  AdwBin *shape;
  AdwBin *board;
  AdwBin *tray;
  GtkMenuButton *menu_button;
  GtkLabel *message;
};

G_DEFINE_FINAL_TYPE (TwSetUpPage, tw_set_up_page, ADW_TYPE_BIN)

static guint play_signal;

static TwDraftView *
get_view (TwSetUpPage *self)
{
  return TW_DRAFT_VIEW (adw_bin_get_child (self->board));
}

/* @style is a style class, or NULL. */
static void
say (TwSetUpPage *self, const char *text, const char *style)
{
  tw_announce (self, TW_TOPIC_ADVICE, text);
  gtk_label_set_text (self->message, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->message),
                              (const char *[]){ "toast-spot", style, NULL });
}

static void
show_hint (TwSetUpPage *self)
{
  const TwAdvice *hint = tw_play_get_hint (self->play);
  g_autofree char *text = tw_play_describe_hint (self->play);

  tw_draft_view_set_hint (get_view (self), hint);
  if (text != NULL &&
      !(self->has_said_hint && g_str_equal (text, gtk_label_get_text (self->message))))
    say (self, text, NULL);
  self->has_said_hint = text != NULL;
}

static void
drop_hint (TwSetUpPage *self)
{
  if (self->play != NULL)
    tw_play_dismiss_hint (self->play);
  g_clear_object (&self->play);
}

static void
on_changed (TwSetUpPage *self)
{
  static const char *const styles[] = {
    [TW_READINESS_FAULTY] = "error",
    [TW_READINESS_READY] = "success",
  };
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *reason = NULL;
  const TwReadiness readiness = tw_draft_judge (self->draft, &reason);

  drop_hint (self);
  /* Not the same verdict after every tile. */
  if (!g_str_equal (reason, gtk_label_get_text (self->message)))
    say (self, reason, styles[readiness]);
  gtk_widget_action_set_enabled (widget, "set-up.play", readiness == TW_READINESS_READY);
  gtk_widget_action_set_enabled (widget, "set-up.hint", readiness == TW_READINESS_READY);
  gtk_widget_action_set_enabled (widget, "set-up.undo", tw_draft_can_undo (self->draft));
  gtk_widget_action_set_enabled (widget, "set-up.solved",
                                 tw_draft_get_game (self->draft)->variants_per_goal != 0);
}

static void
ask_for_hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TwSetUpPage *self = TW_SET_UP_PAGE (widget);
  const TwGame *game = tw_draft_get_game (self->draft);
  const TwOptions options = tw_settings_get_options (tw_play_get_settings (self->main), game);
  g_autoptr (TwBoard) board =
      tw_board_new_for_grid (game, options.variant, tw_draft_get_grid (self->draft), 0);

  drop_hint (self);
  self->play = tw_practice_try (self->library, self->main, board);
  g_signal_connect_object (self->play, "notify::hint", G_CALLBACK (show_hint), self,
                           G_CONNECT_SWAPPED);
  tw_play_ask_for_hint (self->play);
}

static void
play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  /* The handler closes the page. */
  g_autoptr (GtkWidget) self = g_object_ref (widget);

  g_signal_emit (self, play_signal, 0);
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tw_draft_undo (TW_SET_UP_PAGE (widget)->draft);
}

static void
start_from_present (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TwSetUpPage *self = TW_SET_UP_PAGE (widget);
  TwBoard *board = tw_play_get_board (self->main);

  tw_draft_replace (self->draft, tw_board_get_game (board), tw_board_get_grid (board), NULL);
}

static void
start_from_empty (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TwDraft *draft = TW_SET_UP_PAGE (widget)->draft;
  const TwGrid empty = { tw_draft_get_grid (draft)->width, tw_draft_get_grid (draft)->height };

  tw_draft_replace (draft, tw_draft_get_game (draft), &empty, NULL);
}

static void
start_from_solved (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TwDraft *draft = TW_SET_UP_PAGE (widget)->draft;
  const TwGame *game = tw_draft_get_game (draft);
  const TwGrid goal = tw_grid_get_goal (tw_draft_get_grid (draft));

  tw_draft_replace (draft, game, &goal, NULL);
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TwDraft *draft = TW_SET_UP_PAGE (widget)->draft;
  g_autofree char *text = tw_grid_to_string (tw_draft_get_game (draft), tw_draft_get_grid (draft));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  say (TW_SET_UP_PAGE (widget), _ ("Board copied"), NULL);
}

/* A board that breaks the rules comes in too, so that it can be put right here. */
static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TwSetUpPage) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (TwSave) save = NULL;
  g_autoptr (GError) error = NULL;
  const TwGame *game;
  TwGrid grid;

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  if (text == NULL)
    {
      say (self, _ ("The clipboard holds no text"), "error");
      return;
    }

  game = tw_import_read_pasted (text, tw_draft_get_game (self->draft),
                                tw_grid_get_size (tw_draft_get_grid (self->draft)), &grid, &save,
                                &error);
  if (game == tw_draft_get_game (self->draft) && save == NULL)
    grid.arrangement = tw_draft_get_grid (self->draft)->arrangement;
  if (game == NULL || !tw_draft_replace (self->draft, game, &grid, &error))
    {
      g_prefix_error (&error, "%s", _ ("Cannot paste: "));
      say (self, error->message, "error");
    }
}

static void
read_clipboard (GtkWidget *page, GdkClipboard *clipboard)
{
  gdk_clipboard_read_text_async (clipboard, NULL, on_clipboard_read, g_object_ref (page));
}

static void
paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tw_paste_when_ready (widget, read_clipboard);
}

static const struct
{
  const char *name;
  GtkWidgetActionActivateFunc activate;
  guint keyval; /* with Ctrl, or 0 */
} actions[] = {
  { "set-up.play", play, GDK_KEY_Return }, { "set-up.hint", ask_for_hint, GDK_KEY_h },
  { "set-up.undo", undo, GDK_KEY_z },      { "set-up.copy", copy, GDK_KEY_c },
  { "set-up.paste", paste, GDK_KEY_v },    { "set-up.present", start_from_present },
  { "set-up.empty", start_from_empty },    { "set-up.solved", start_from_solved },
};

static gboolean
on_key_pressed (TwSetUpPage *self, guint typed, guint keycode, GdkModifierType modifiers,
                GtkEventControllerKey *keys)
{
  const TwLayout layout = { gtk_widget_get_display (GTK_WIDGET (self)),
                            gtk_event_controller_key_get_group (keys) };
  const guint keyval = tw_layout_normalise (&layout, keycode, typed);

  /* GTK finds the Latin letter of a key only if a Latin layout is set up as well. */
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (keyval == actions[i].keyval &&
        (modifiers & gtk_accelerator_get_default_mod_mask ()) == GDK_CONTROL_MASK)
      return gtk_widget_activate_action (GTK_WIDGET (self), actions[i].name, NULL);

  /* A number is meant for the board, even if a list was used last. */
  return (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0 &&
         tw_draft_view_type (get_view (self), typed);
}

static gboolean
tw_set_up_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (get_view (TW_SET_UP_PAGE (widget))));
}

static void
tw_set_up_page_dispose (GObject *object)
{
  TwSetUpPage *self = TW_SET_UP_PAGE (object);

  g_clear_object (&self->play);
  g_clear_object (&self->draft);
  g_clear_object (&self->library);
  g_clear_object (&self->main);

  G_OBJECT_CLASS (tw_set_up_page_parent_class)->dispose (object);
}

static void
tw_set_up_page_class_init (TwSetUpPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_set_up_page_dispose;
  widget_class->grab_focus = tw_set_up_page_grab_focus;

  play_signal = g_signal_new ("play", TW_TYPE_SET_UP_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
      if (actions[i].keyval != 0)
        gtk_widget_class_add_binding_action (widget_class, actions[i].keyval, GDK_CONTROL_MASK,
                                             actions[i].name, NULL);
    }

  g_type_ensure (TW_TYPE_BOARD_LAYOUT);
  g_type_ensure (TW_TYPE_SHRINK_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/set-up/tw-set-up-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwSetUpPage, shape);
  gtk_widget_class_bind_template_child (widget_class, TwSetUpPage, board);
  gtk_widget_class_bind_template_child (widget_class, TwSetUpPage, tray);
  gtk_widget_class_bind_template_child (widget_class, TwSetUpPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TwSetUpPage, message);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
tw_set_up_page_init (TwSetUpPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_compat_label_menu_items (self->menu_button);
}

GtkWidget *
tw_set_up_page_new (TwDraft *draft, TwLibrary *library, TwPlay *main)
{
  TwSetUpPage *self = g_object_new (TW_TYPE_SET_UP_PAGE, NULL);
  TwSettings *settings = tw_play_get_settings (main);

  self->library = g_object_ref (library);
  self->main = g_object_ref (main);
  self->draft = g_object_ref (draft);
  adw_bin_set_child (self->shape, tw_shape_chooser_new (self->draft));
  adw_bin_set_child (self->board, tw_draft_view_new (self->draft, settings));
  adw_bin_set_child (self->tray, tw_tile_tray_new (self->draft, settings));

  g_signal_connect_object (self->draft, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  on_changed (self);
  if (!gtk_widget_has_css_class (GTK_WIDGET (self->message), "error"))
    say (self, _ ("Select a cell, then type a number or pick a tile"), "dim-label");
  return GTK_WIDGET (self);
}
