#include "ui/set-up/tw-shape-chooser.h"

#include "ui/board/tw-game-style.h"

#include <glib/gi18n.h>

struct _TwShapeChooser
{
  GtkBox parent_instance;

  TwDraft *draft;
  GtkStringList *sides;
  gboolean is_following; /* the lists are being set from the draft, not by the player */

  GtkDropDown *game;
  GtkDropDown *columns;
  GtkDropDown *rows;
};

G_DEFINE_FINAL_TYPE (TwShapeChooser, tw_shape_chooser, GTK_TYPE_BOX)

static void
follow_draft (TwShapeChooser *self)
{
  const TwGame *game = tw_draft_get_game (self->draft);
  const TwGrid *grid = tw_draft_get_grid (self->draft);
  const guint n_wanted = game->max_side - TW_MIN_SIDE + 1U;
  guint n_sides = g_list_model_get_n_items (G_LIST_MODEL (self->sides));

  self->is_following = TRUE;
  for (; n_sides < n_wanted; n_sides++)
    gtk_string_list_take (self->sides, g_strdup_printf ("%u", TW_MIN_SIDE + n_sides));
  gtk_string_list_splice (self->sides, n_wanted, n_sides - n_wanted, NULL);

  gtk_drop_down_set_selected (self->game, game->id);
  gtk_drop_down_set_selected (self->columns, grid->width - TW_MIN_SIDE);
  gtk_drop_down_set_selected (self->rows, grid->height - TW_MIN_SIDE);
  self->is_following = FALSE;
}

static guint8
get_side (GtkDropDown *list)
{
  return (guint8) (TW_MIN_SIDE + gtk_drop_down_get_selected (list));
}

static void
on_selected (TwShapeChooser *self)
{
  if (!self->is_following)
    tw_draft_reshape (self->draft, tw_game_get (gtk_drop_down_get_selected (self->game)),
                      (TwSize){ get_side (self->columns), get_side (self->rows) });
}

static GtkDropDown *
add_list (TwShapeChooser *self, GtkStringList *choices, const char *name)
{
  GtkDropDown *list =
      g_object_new (GTK_TYPE_DROP_DOWN, "model", choices, "tooltip-text", name, NULL);

  /* A list that is named after its value would be just “4”. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped (list, "notify::selected", G_CALLBACK (on_selected), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (list));
  return list;
}

static void
tw_shape_chooser_dispose (GObject *object)
{
  TwShapeChooser *self = TW_SHAPE_CHOOSER (object);

  /* A list loses its selection as it is disposed of. */
  self->is_following = TRUE;
  g_clear_object (&self->draft);
  g_clear_object (&self->sides);

  G_OBJECT_CLASS (tw_shape_chooser_parent_class)->dispose (object);
}

static void
tw_shape_chooser_class_init (TwShapeChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tw_shape_chooser_dispose;
}

static void
tw_shape_chooser_init (TwShapeChooser *self)
{
  g_autoptr (GtkStringList) games = gtk_string_list_new (NULL);

  for (TwGameId id = 0; id < TW_N_GAMES; id++)
    gtk_string_list_append (games, _ (tw_game_style_get (tw_game_get (id))->short_title));
  self->sides = gtk_string_list_new (NULL);

  gtk_box_set_spacing (GTK_BOX (self), 6);
  self->game = add_list (self, games, _ ("Game"));
  gtk_widget_set_margin_end (GTK_WIDGET (self->game), 6);
  self->columns = add_list (self, self->sides, _ ("Columns"));
  gtk_box_append (GTK_BOX (self), gtk_label_new ("×"));
  self->rows = add_list (self, self->sides, _ ("Rows"));
}

GtkWidget *
tw_shape_chooser_new (TwDraft *draft)
{
  TwShapeChooser *self = g_object_new (TW_TYPE_SHAPE_CHOOSER, NULL);

  self->draft = g_object_ref (draft);
  g_signal_connect_object (draft, "changed", G_CALLBACK (follow_draft), self, G_CONNECT_SWAPPED);
  follow_draft (self);
  return GTK_WIDGET (self);
}
