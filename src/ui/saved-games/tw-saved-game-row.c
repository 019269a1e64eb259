#include "config.h"

#include "ui/saved-games/tw-saved-game-row.h"

#include "rules/tw-error.h"
#include "rules/tw-format.h"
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

/* What has been reached tells games apart, where "2048" would not. */
static char *
describe_achievement (const TwSummary *summary)
{
  const gboolean solved = tw_summary_has_ended (summary);
  g_autofree char *time = tw_format_duration (summary->elapsed, solved);

  if (!summary->kind.game->is_timed)
    return tw_format_points (summary->position.score);
  /* Translators: the title of a puzzle, with the time on its clock. */
  return g_strdup_printf (solved ? _ ("Solved in %s") : _ ("Unsolved after %s"), time);
}

static char *
describe_game (const TwSummary *summary)
{
  const TwKind *kind = &summary->kind;
  const gboolean was_dealt =
      summary->origin == TW_ORIGIN_DEALT || summary->origin == TW_ORIGIN_SEED;
  g_autofree char *size = tw_format_size (kind->options.size);
  g_autofree char *progress =
      summary->name != NULL ? tw_format_progress (kind->game, &summary->position, summary->elapsed)
                            : tw_format_moves (summary->position.moves);
  g_autofree char *variant = was_dealt && kind->options.variant != kind->game->default_variant
                                 ? kind->game->describe_variant (kind->options.variant)
                                 : NULL;

  return g_strjoin (" · ", _ (kind->game->title), size, progress, variant, NULL);
}

static char *
describe_circumstances (const TwSummary *summary)
{
  const TwMarks told = summary->source != NULL ? TW_MARK_CHECKPOINT : TW_MARK_NONE;
  g_autofree char *date =
      tw_format_relative_date (summary->played, g_get_real_time () / G_TIME_SPAN_MILLISECOND);
  g_autofree char *marks = tw_marks_describe (
      (summary->marks & ~told) | (summary->imported ? TW_MARK_IMPORTED : TW_MARK_NONE));
  GString *text = g_string_new (date);

  if (summary->source != NULL)
    {
      g_autofree char *source = tw_excerpt (summary->source);

      g_string_append (text, " · ");
      /* Translators: a game that was copied from the checkpoint with this name. */
      g_string_append_printf (text, _ ("From “%s”"), source);
    }
  if (summary->origin == TW_ORIGIN_PRACTICE)
    g_string_append_printf (text, " · %s", _ ("Practice"));
  if (*marks != '\0')
    g_string_append_printf (text, " · %s", marks);
  return g_string_free (text, FALSE);
}

static void
show_game (TwSavedGameRow *self, TwSettings *settings, TwThumbnailer *thumbnailer)
{
  TwSummary *summary = self->summary;
  const TwGame *game = summary->kind.game;
  /* All solved puzzles look alike, but their shuffles do not. */
  const gboolean solved = game->status (&summary->position.grid) == TW_STATUS_SOLVED;
  g_autofree char *title =
      summary->name != NULL ? tw_plain_text (summary->name) : describe_achievement (summary);
  g_autofree char *progress = describe_game (summary);
  g_autofree char *circumstances = describe_circumstances (summary);

  tw_miniature_show (self->miniature, settings, game,
                     solved ? &summary->start : &summary->position.grid);
  if (summary->has_picture && game->takes_pictures)
    tw_thumbnailer_request (thumbnailer, summary, self->miniature);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->progress, progress);
  gtk_label_set_text (self->played, circumstances);
}

GtkWidget *
tw_saved_game_row_new (TwSummary *summary, gboolean is_current, TwSettings *settings,
                       TwThumbnailer *thumbnailer)
{
  TwSavedGameRow *self =
      g_object_new (TW_TYPE_SAVED_GAME_ROW, "action-target", g_variant_new_string (summary->id),
                    "action-name", "win.resume", NULL);
  g_autofree char *spoken = NULL;

  self->summary = g_object_ref (summary);
  gtk_widget_set_visible (GTK_WIDGET (self->current), is_current);
  gtk_widget_set_visible (GTK_WIDGET (self->menu_button), summary->problem == NULL);
  if (summary->problem == NULL)
    show_game (self, settings, thumbnailer);
  else
    {
      gtk_label_set_text (self->title, _ ("Unreadable Game"));
      gtk_label_set_text (self->progress, summary->problem);
    }

  spoken = g_strjoin (", ", gtk_label_get_text (self->title), gtk_label_get_text (self->progress),
                      gtk_label_get_text (self->played),
                      is_current ? gtk_label_get_text (self->current) : NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  return GTK_WIDGET (self);
}
