#include "config.h"

#include "ui/saved-games/tw-game-section.h"

#include <glib/gi18n.h>

/* Rows are made this many at a time, which keeps each step well under a frame or two. */
#define BATCH_SIZE 5
/* So many come with a click. Tens of thousands at once would take all of the memory. */
#define PAGE_SIZE 200

struct _TwGameSection
{
  AdwPreferencesGroup parent_instance;

  GtkSliceListModel *shown;
  guint n_wanted;
  guint grow_id;

  GtkListBox *list;
  GtkButton *show_all_button;
};

G_DEFINE_FINAL_TYPE (TwGameSection, tw_game_section, ADW_TYPE_PREFERENCES_GROUP)

static void update (TwGameSection *self);

static void
grow (gpointer user_data)
{
  TwGameSection *self = user_data;

  self->grow_id = 0;
  gtk_slice_list_model_set_size (self->shown,
                                 gtk_slice_list_model_get_size (self->shown) + BATCH_SIZE);
  update (self);
}

static void
update (TwGameSection *self)
{
  const guint n_games = g_list_model_get_n_items (gtk_slice_list_model_get_model (self->shown));
  const gboolean has_more = n_games > gtk_slice_list_model_get_size (self->shown);
  const gboolean grows = self->n_wanted > gtk_slice_list_model_get_size (self->shown);
  g_autofree char *label = n_games > self->n_wanted + PAGE_SIZE
                               ? g_strdup (_ ("Show More"))
                               /* Translators: a button under the first few of this many games. */
                               : g_strdup_printf (_ ("Show All (%u)"), n_games);

  gtk_widget_set_visible (GTK_WIDGET (self), n_games > 0);
  gtk_button_set_label (self->show_all_button, label);
  gtk_widget_set_visible (GTK_WIDGET (self->show_all_button), has_more && !grows);
  if (has_more && grows && self->grow_id == 0)
    self->grow_id = g_idle_add_once (grow, self);
}

static void
show_all (TwGameSection *self)
{
  /* The button is about to go, and Down then leads to the first of the new rows. */
  gtk_widget_grab_focus (gtk_widget_get_last_child (GTK_WIDGET (self->list)));
  self->n_wanted += PAGE_SIZE;
  update (self);
}

/* Left to itself, GTK may enter a row at its menu. */
static gboolean
enter (GtkWidget *widget, GtkDirectionType direction)
{
  TwGameSection *self;
  int n_rows;

  if (!TW_IS_GAME_SECTION (widget) || !gtk_widget_get_visible (widget))
    return gtk_widget_child_focus (widget, direction);

  self = TW_GAME_SECTION (widget);
  if (direction == GTK_DIR_DOWN)
    return tw_game_section_focus_first (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->show_all_button)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->show_all_button));

  n_rows = (int) g_list_model_get_n_items (G_LIST_MODEL (self->shown));
  return gtk_widget_grab_focus (
      GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, n_rows - 1)));
}

/* The arrow keys lead on to the button and to the other sections, past the rows' own menus. */
static gboolean
on_keynav_failed (TwGameSection *self, GtkDirectionType direction)
{
  GtkWidget *(*get_next) (GtkWidget *) =
      direction == GTK_DIR_UP ? gtk_widget_get_prev_sibling : gtk_widget_get_next_sibling;

  if (direction != GTK_DIR_UP && direction != GTK_DIR_DOWN)
    return FALSE;
  if (direction == GTK_DIR_DOWN && gtk_widget_get_visible (GTK_WIDGET (self->show_all_button)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->show_all_button));

  for (GtkWidget *next = get_next (GTK_WIDGET (self)); next != NULL; next = get_next (next))
    if (enter (next, direction))
      break;
  return TRUE;
}

static void
tw_game_section_dispose (GObject *object)
{
  TwGameSection *self = TW_GAME_SECTION (object);

  g_clear_handle_id (&self->grow_id, g_source_remove);
  if (self->shown != NULL)
    g_signal_handlers_disconnect_by_data (gtk_slice_list_model_get_model (self->shown), self);
  g_clear_object (&self->shown);

  G_OBJECT_CLASS (tw_game_section_parent_class)->dispose (object);
}

static void
tw_game_section_class_init (TwGameSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_game_section_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/saved-games/tw-game-section.ui");
  gtk_widget_class_bind_template_child (widget_class, TwGameSection, list);
  gtk_widget_class_bind_template_child (widget_class, TwGameSection, show_all_button);
  gtk_widget_class_bind_template_callback (widget_class, show_all);
  gtk_widget_class_bind_template_callback (widget_class, on_keynav_failed);
}

static void
tw_game_section_init (TwGameSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tw_game_section_bind (TwGameSection *self, GListModel *games, GtkListBoxCreateWidgetFunc create_row,
                      gpointer user_data)
{
  g_return_if_fail (self->shown == NULL);

  self->shown = gtk_slice_list_model_new (games, 0, BATCH_SIZE);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->shown), create_row, user_data, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  adw_preferences_group_get_title (ADW_PREFERENCES_GROUP (self)),
                                  -1);
  g_signal_connect_swapped (games, "items-changed", G_CALLBACK (update), self);
  update (self);
}

gboolean
tw_game_section_focus_first (TwGameSection *self)
{
  GtkListBoxRow *first = gtk_list_box_get_row_at_index (self->list, 0);

  return first != NULL && gtk_widget_grab_focus (GTK_WIDGET (first));
}
