#include "config.h"

#include "ui/saved-games/tw-saved-game-row.h"

#include "rules/tw-format.h"
#include "ui/board/tw-miniature.h"
#include "ui/compat/tw-compat.h"

#include <glib/gi18n.h>

struct _TwSavedGameRow
{
  GtkBox parent_instance;

  TwSummary *summary;

  TwMiniature *miniature;
  GtkLabel *title;
  GtkLabel *progress;
  GtkLabel *played;
  GtkMenuButton *menu_button;
};

G_DEFINE_FINAL_TYPE (TwSavedGameRow, tw_saved_game_row, GTK_TYPE_BOX)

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

static char *
describe_circumstances (const TwSummary *summary)
{
  const TwStatus status = summary->kind.game->status (&summary->position.grid);
  g_autofree char *date = tw_format_date (summary->played, TRUE);
  g_autofree char *marks =
      tw_marks_describe (summary->marks | (summary->imported ? TW_MARK_IMPORTED : TW_MARK_NONE));
  GString *text = g_string_new (date);

  if (summary->checkpoint)
    g_string_append_printf (text, " · %s", _ ("Checkpoint"));
  if (status != TW_STATUS_PLAYING)
    g_string_append_printf (text, " · %s", tw_format_status (status));
  if (*marks != '\0')
    g_string_append_printf (text, " · %s", marks);
  return g_string_free (text, FALSE);
}

/* Pictures are too large for a summary, so this opens the game. */
static GBytes *
find_picture (TwController *controller, const TwSummary *summary)
{
  TwBoard *board =
      summary->has_picture
          ? tw_open_games_open (tw_controller_get_open_games (controller), summary->id, NULL)
          : NULL;

  return board != NULL ? tw_board_get_details (board)->picture : NULL;
}

static void
show_game (TwSavedGameRow *self, TwController *controller, const TwSummary *summary)
{
  const TwGame *game = summary->kind.game;
  g_autofree char *size = tw_format_size (summary->kind.options.size);
  g_autofree char *progress = tw_format_progress (game, &summary->position, summary->elapsed);
  g_autofree char *line = g_strjoin (" · ", size, progress, NULL);
  g_autofree char *circumstances = describe_circumstances (summary);

  tw_miniature_show (self->miniature, tw_controller_get_settings (controller), game,
                     &summary->position.grid, find_picture (controller, summary));
  gtk_label_set_text (self->title, summary->name != NULL ? summary->name : _ (game->title));
  gtk_label_set_text (self->progress, line);
  gtk_label_set_text (self->played, circumstances);
}

char *
tw_saved_game_row_speak (TwSavedGameRow *self)
{
  return g_strjoin (", ", gtk_label_get_text (self->title), gtk_label_get_text (self->progress),
                    gtk_label_get_text (self->played), NULL);
}

void
tw_saved_game_row_show (TwSavedGameRow *self, TwController *controller, TwSummary *summary)
{
  g_set_object (&self->summary, summary);
  gtk_widget_set_visible (GTK_WIDGET (self->menu_button), summary->problem == NULL);
  if (summary->problem == NULL)
    {
      show_game (self, controller, summary);
      return;
    }

  gtk_widget_set_visible (GTK_WIDGET (self->miniature), FALSE);
  gtk_label_set_text (self->title, _ ("Unreadable Game"));
  gtk_label_set_text (self->progress, summary->problem);
  gtk_label_set_text (self->played, "");
}
