#include "config.h"

#include "ui/saved-games/tw-saved-games-page.h"

#include "controller/tw-saved-games.h"
#include "ui/compat/tw-compat.h"
#include "ui/compat/tw-dialog.h"
#include "ui/compat/tw-popover-guard.h"
#include "ui/saved-games/tw-saved-game-row.h"

#include <glib/gi18n.h>

/* A list view builds rows for up to 200 items at once, which takes longer than all else together.
 * So a few come first, and more whenever the end is near. */
#define BATCH_SIZE 8

struct _TwSavedGamesPage
{
  AdwBin parent_instance;

  TwController *controller;
  TwToasts *toasts;
  GCancellable *listing;
  GListStore *summaries;
  GtkSliceListModel *shown;
  guint show_more_id;
  AdwToast *undo_toast; /* weak */

  GtkStack *stack;
  GtkWidget *empty;
  GtkWidget *scroller;
  GtkListView *list;
};

G_DEFINE_FINAL_TYPE (TwSavedGamesPage, tw_saved_games_page, ADW_TYPE_BIN)

/* So that Enter resumes the latest game. */
static void
focus_first (TwSavedGamesPage *self)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->list));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL ||
      tw_dialog_is_open (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    return;

  if (first != NULL)
    gtk_widget_grab_focus (first);
  else
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

static void
on_listed (GObject *open_games, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GPtrArray) summaries =
      tw_open_games_list_finish (TW_OPEN_GAMES (open_games), result, NULL);
  TwSavedGamesPage *self = user_data;

  if (summaries == NULL)
    return;

  g_list_store_splice (self->summaries, 0,
                       g_list_model_get_n_items (G_LIST_MODEL (self->summaries)), summaries->pdata,
                       summaries->len);
  gtk_stack_set_visible_child (self->stack, summaries->len > 0 ? self->scroller : self->empty);
  focus_first (self);
  tw_controller_tell_notices (self->controller);
}

static void
stop_listing (TwSavedGamesPage *self)
{
  g_cancellable_cancel (self->listing);
  g_clear_object (&self->listing);
}

static void
refresh (TwSavedGamesPage *self)
{
  if (self->controller == NULL)
    return;

  stop_listing (self);
  self->listing = g_cancellable_new ();
  tw_open_games_list_async (tw_controller_get_open_games (self->controller), self->listing,
                            on_listed, self);
}

static void
show_more (gpointer user_data)
{
  TwSavedGamesPage *self = user_data;

  self->show_more_id = 0;
  gtk_slice_list_model_set_size (
      self->shown, MAX (2 * g_list_model_get_n_items (G_LIST_MODEL (self->shown)), BATCH_SIZE));
}

/* The adjustment changes during layout, when the list must not. */
static void
show_more_near_end (TwSavedGamesPage *self, GtkAdjustment *adjustment)
{
  if (self->shown != NULL && self->show_more_id == 0 &&
      gtk_adjustment_get_value (adjustment) + 2 * gtk_adjustment_get_page_size (adjustment) >
          gtk_adjustment_get_upper (adjustment))
    self->show_more_id = g_idle_add_once (show_more, self);
}

static void
on_activate (TwSavedGamesPage *self, guint position)
{
  g_autoptr (TwSummary) summary = g_list_model_get_item (G_LIST_MODEL (self->summaries), position);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.resume", "s", summary->id);
}

static TwBoard *
find_game (TwSavedGamesPage *self, const char *id)
{
  g_autoptr (GError) error = NULL;
  TwBoard *board = tw_saved_games_find (self->controller, id, &error);

  if (board == NULL)
    tw_toasts_tell_failure (self->toasts, error->message);
  return board;
}

static void
on_renamed (GtkWidget *widget, const char *name, const char *id)
{
  TwSavedGamesPage *self = TW_SAVED_GAMES_PAGE (widget);
  TwBoard *board = find_game (self, id);

  if (board != NULL)
    tw_board_set_name (board, name);
  refresh (self);
}

static void
rename_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *id = g_variant_get_string (parameter, NULL);
  TwBoard *board = find_game (TW_SAVED_GAMES_PAGE (widget), id);
  g_autofree char *name = NULL;

  if (board == NULL)
    return;

  name = g_strdup (tw_board_get_details (board)->name);
  if (name == NULL)
    name = tw_saved_games_suggest_name (board);
  tw_dialog_ask (widget,
                 &(TwQuestion){ _ ("Rename Game"), _ ("A game with a name is kept for good."),
                                _ ("_Rename"), FALSE, name },
                 on_renamed, id);
}

typedef struct
{
  char *id;
  TwBoard *board;
  gboolean was_shown;
} Deletion;

static void
deletion_clear (gpointer data)
{
  Deletion *deletion = data;

  g_free (deletion->id);
  g_object_unref (deletion->board);
}

/* The toast holds the deleted games, and may outlive the page. */
static void
on_undo_delete (AdwToast *toast, TwController *controller)
{
  GArray *deletions = g_object_get_data (G_OBJECT (toast), "tw-deletions");

  for (guint i = 0; i < deletions->len; i++)
    {
      const Deletion *deletion = &g_array_index (deletions, Deletion, i);

      tw_open_games_restore (tw_controller_get_open_games (controller), deletion->board,
                             deletion->id);
      if (deletion->was_shown)
        tw_saved_games_resume (controller, deletion->id, NULL);
    }
  g_array_set_size (deletions, 0);
}

static void
on_undo_toast_dismissed (TwSavedGamesPage *self, AdwToast *toast)
{
  if (toast == self->undo_toast)
    g_clear_weak_pointer (&self->undo_toast);
}

/* Deletions that follow each other are undone together, so the second cannot cost the first. */
static void
offer_undo (TwSavedGamesPage *self, Deletion deletion)
{
  GArray *deletions;
  g_autofree char *text = NULL;
  AdwToast *toast;

  if (self->undo_toast != NULL)
    deletions = g_array_ref (g_object_get_data (G_OBJECT (self->undo_toast), "tw-deletions"));
  else
    {
      deletions = g_array_new (FALSE, FALSE, sizeof (Deletion));
      g_array_set_clear_func (deletions, deletion_clear);
    }
  g_array_append_val (deletions, deletion);

  text = deletions->len == 1
             ? g_strdup (_ ("Game deleted"))
             : g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", deletions->len),
                                deletions->len);
  toast = tw_toasts_offer (self->toasts, text, _ ("_Undo"));
  g_set_weak_pointer (&self->undo_toast, toast);
  g_object_set_data_full (G_OBJECT (toast), "tw-deletions", deletions,
                          (GDestroyNotify) g_array_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo_delete), self->controller,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_undo_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
}

static void
delete_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TwSavedGamesPage *self = TW_SAVED_GAMES_PAGE (widget);
  const char *id = g_variant_get_string (parameter, NULL);
  const gboolean was_shown =
      g_strcmp0 (id, tw_open_games_get_id (tw_controller_get_open_games (self->controller),
                                           tw_controller_get_board (self->controller))) == 0;
  g_autoptr (GError) error = NULL;
  TwBoard *board = tw_saved_games_delete (self->controller, id, &error);

  if (board != NULL)
    offer_undo (self, (Deletion){ g_strdup (id), board, was_shown });
  else
    tw_toasts_tell_failure (self->toasts, error->message);
  refresh (self);
}

static void
set_up_item (TwSavedGamesPage *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (TW_TYPE_SAVED_GAME_ROW, NULL));
}

static void
bind_item (TwSavedGamesPage *self, GtkListItem *item)
{
  TwSavedGameRow *row = TW_SAVED_GAME_ROW (gtk_list_item_get_child (item));
  g_autofree char *label = NULL;

  tw_saved_game_row_show (row, self->controller, gtk_list_item_get_item (item));
  label = tw_saved_game_row_speak (row);
  tw_compat_label_list_item (item, label);
}

static void
tw_saved_games_page_dispose (GObject *object)
{
  TwSavedGamesPage *self = TW_SAVED_GAMES_PAGE (object);

  stop_listing (self);
  g_clear_weak_pointer (&self->undo_toast);
  g_clear_handle_id (&self->show_more_id, g_source_remove);
  g_clear_object (&self->shown);
  g_clear_object (&self->summaries);
  g_clear_object (&self->controller);
  g_clear_object (&self->toasts);

  G_OBJECT_CLASS (tw_saved_games_page_parent_class)->dispose (object);
}

static void
tw_saved_games_page_class_init (TwSavedGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_saved_games_page_dispose;

  gtk_widget_class_install_action (widget_class, "games.rename", "s", rename_game);
  gtk_widget_class_install_action (widget_class, "games.delete", "s", delete_game);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/saved-games/tw-saved-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwSavedGamesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, TwSavedGamesPage, empty);
  gtk_widget_class_bind_template_child (widget_class, TwSavedGamesPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, TwSavedGamesPage, list);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
tw_saved_games_page_init (TwSavedGamesPage *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) selection = NULL;
  GtkAdjustment *adjustment;

  gtk_widget_init_template (GTK_WIDGET (self));
  tw_popover_guard_attach (GTK_WIDGET (self->list));

  self->summaries = g_list_store_new (TW_TYPE_SUMMARY);
  self->shown =
      gtk_slice_list_model_new (G_LIST_MODEL (g_object_ref (self->summaries)), 0, BATCH_SIZE);
  selection = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->shown)));
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_item), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_item), self);
  adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller));
  g_signal_connect_object (adjustment, "changed", G_CALLBACK (show_more_near_end), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (show_more_near_end), self,
                           G_CONNECT_SWAPPED);
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
}

GtkWidget *
tw_saved_games_page_new (TwController *controller, TwToasts *toasts)
{
  TwSavedGamesPage *self = g_object_new (TW_TYPE_SAVED_GAMES_PAGE, NULL);

  self->controller = g_object_ref (controller);
  self->toasts = g_object_ref (toasts);
  refresh (self);
  return GTK_WIDGET (self);
}
