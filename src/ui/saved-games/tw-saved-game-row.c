#include "config.h"

#include "ui/saved-games/tw-saved-game-row.h"

#include "library/tw-summary-text.h"
#include "ui/compat/tw-compat.h"

#include <glib/gi18n.h>

struct _TwSavedGameRow
{
  GtkListBoxRow parent_instance;

  TwSummary *summary;

  TwMiniature *miniature;
  GtkLabel *current;
  GtkLabel *title;
  GtkLabel *progress;
  GtkLabel *played;
  GtkMenuButton *menu_button;
};

G_DEFINE_FINAL_TYPE (TwSavedGameRow, tw_saved_game_row, GTK_TYPE_LIST_BOX_ROW)

static void
add_item (GMenu *menu, const char *label, const char *action, const char *id)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "s", id);
  g_menu_append_item (menu, item);
}

/* Made on demand: a menu for every row would slow the list down. */
static void
create_menu (GtkMenuButton *button, gpointer user_data)
{
  const TwSavedGameRow *self = user_data;
  g_autoptr (GMenu) menu = g_menu_new ();

  add_item (menu, _ ("_Rename…"), "games.rename", self->summary->id);
  add_item (menu, _ ("Re_view"), "win.review-game", self->summary->id);
  add_item (menu, _ ("_Export…"), "win.export-game", self->summary->id);
  add_item (menu, _ ("_Delete"), "games.delete", self->summary->id);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
tw_saved_game_row_finalize (GObject *object)
{
  g_clear_object (&TW_SAVED_GAME_ROW (object)->summary);

  G_OBJECT_CLASS (tw_saved_game_row_parent_class)->finalize (object);
}

static void
tw_saved_game_row_class_init (TwSavedGameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tw_saved_game_row_finalize;

  g_type_ensure (TW_TYPE_MINIATURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/saved-games/tw-saved-game-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TwSavedGameRow, miniature);
  gtk_widget_class_bind_template_child (widget_class, TwSavedGameRow, current);
  gtk_widget_class_bind_template_child (widget_class, TwSavedGameRow, title);
  gtk_widget_class_bind_template_child (widget_class, TwSavedGameRow, progress);
  gtk_widget_class_bind_template_child (widget_class, TwSavedGameRow, played);
  gtk_widget_class_bind_template_child (widget_class, TwSavedGameRow, menu_button);
}

static void
tw_saved_game_row_init (TwSavedGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);
  tw_compat_label_menu_items (self->menu_button);
}

static void
show_game (TwSavedGameRow *self, TwSettings *settings, TwThumbnailer *thumbnailer)
{
  TwSummary *summary = self->summary;
  const TwGame *game = summary->kind.game;
  /* All solved puzzles look alike, but their shuffles do not. */
  const gboolean solved = game->status (&summary->position.grid) == TW_STATUS_SOLVED;
  g_autofree char *circumstances = tw_summary_format_circumstances (summary);

  tw_miniature_show (self->miniature, settings, game,
                     solved ? &summary->start : &summary->position.grid);
  if (summary->has_picture && game->takes_pictures)
    tw_thumbnailer_request (thumbnailer, summary, self->miniature);
  gtk_label_set_text (self->played, circumstances);
}

GtkWidget *
tw_saved_game_row_new (TwSummary *summary, gboolean is_current, TwSettings *settings,
                       TwThumbnailer *thumbnailer)
{
  TwSavedGameRow *self =
      g_object_new (TW_TYPE_SAVED_GAME_ROW, "action-target", g_variant_new_string (summary->id),
                    "action-name", "win.resume", NULL);
  g_autofree char *title = tw_summary_format_title (summary);
  g_autofree char *progress = tw_summary_format_game (summary);
  g_autofree char *spoken = NULL;

  self->summary = g_object_ref (summary);
  gtk_widget_set_visible (GTK_WIDGET (self->current), is_current);
  gtk_widget_set_visible (GTK_WIDGET (self->menu_button), summary->problem == NULL);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->progress, progress);
  if (summary->problem == NULL)
    show_game (self, settings, thumbnailer);

  spoken = g_strjoin (", ", gtk_label_get_text (self->title), gtk_label_get_text (self->progress),
                      gtk_label_get_text (self->played),
                      is_current ? gtk_label_get_text (self->current) : NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  return GTK_WIDGET (self);
}
