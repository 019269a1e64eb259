#include "config.h"

#include "ui/records/tw-records-page.h"

#include "library/tw-game-list.h"
#include "rules/tw-format.h"
#include "rules/tw-notation.h"
#include "ui/compat/tw-dialog.h"
#include "ui/compat/tw-popover-guard.h"
#include "ui/records/tw-records-sections.h"

#include <glib/gi18n.h>

struct _TwRecordsPage
{
  AdwBin parent_instance;

  TwRecorder *recorder;
  TwTrainingKeeper *training;
  TwGameList *games;
  GArray *kinds; /* NULL while the chooser is being filled */
  guint update_id;

  GtkStack *stack;
  GtkWidget *empty;
  GtkWidget *content;
  AdwComboRow *kind_row;
  GtkSwitch *unaided;
  GtkBox *sections;
  GtkLabel *none_match;
  GtkActionable *export_button;
  GtkWidget *clear_button;
};

G_DEFINE_FINAL_TYPE (TwRecordsPage, tw_records_page, ADW_TYPE_BIN)

static const TwKind *
get_kind (TwRecordsPage *self)
{
  return &g_array_index (self->kinds, TwKind, adw_combo_row_get_selected (self->kind_row));
}

static void
show_training (TwRecordsPage *self, const TwRecords *records)
{
  const TwTraining *training = tw_training_keeper_get (self->training);
  g_autoptr (GArray) accuracy = NULL;

  if (training == NULL)
    return;

  accuracy =
      tw_statistics_trace_accuracy (records, training, gtk_switch_get_active (self->unaided));
  tw_records_sections_add_accuracy (self->sections, accuracy);
}

static void
show_records (TwRecordsPage *self, const TwRecords *records)
{
  const gboolean has_results = records->results->len > 0;
  g_autoptr (TwStatistics) statistics =
      tw_statistics_new (records, gtk_switch_get_active (self->unaided));
  g_autofree char *key = tw_kind_to_string (&records->kind);
  GtkWidget *page = has_results || self->kinds->len > 1 ? self->content : self->empty;

  if (statistics->n_played > 0)
    tw_records_sections_add (self->sections, records->kind.game, statistics, self->games);
  if (tw_lessons_suit (records->kind.game))
    show_training (self, records);
  gtk_label_set_text (self->none_match, has_results ? _ ("No unaided results yet")
                                                    : _ ("No results of this kind yet"));
  gtk_widget_set_visible (GTK_WIDGET (self->none_match), statistics->n_played == 0);
  gtk_widget_set_visible (self->clear_button, has_results);
  gtk_actionable_set_action_target (self->export_button, "s", key);

  if (gtk_stack_get_visible_child (self->stack) != page)
    {
      gtk_stack_set_visible_child (self->stack, page);
      gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
    }
}

static void
update (gpointer user_data)
{
  TwRecordsPage *self = user_data;
  const TwRecords *records = tw_recorder_get_records (self->recorder, get_kind (self));
  GtkWidget *old;

  self->update_id = 0;
  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->sections))) != NULL)
    gtk_box_remove (self->sections, old);
  if (records != NULL && tw_game_list_is_loaded (self->games))
    show_records (self, records);
  else
    {
      gtk_widget_set_visible (GTK_WIDGET (self->none_match), FALSE);
      gtk_widget_set_visible (self->clear_button, FALSE);
    }
}

/* The records and the list of games arrive in either order, and often together. */
static void
queue_update (TwRecordsPage *self)
{
  if (self->kinds != NULL && self->update_id == 0)
    self->update_id = g_idle_add_once (update, self);
}

static void
on_clear_confirmed (GtkWidget *widget, const char *text, const char *data)
{
  TwRecordsPage *self = TW_RECORDS_PAGE (widget);

  tw_recorder_clear (self->recorder, get_kind (self));
}

static void
on_clear_clicked (TwRecordsPage *self)
{
  g_autofree char *kind = tw_format_kind (get_kind (self));
  g_autofree char *body = g_strdup_printf (
      _ ("The results and the Best of “%s” will be gone for good. Saved games stay."), kind);

  tw_dialog_ask (GTK_WIDGET (self), &(TwQuestion){ _ ("Clear Records?"), body, _ ("C_lear"), TRUE },
                 on_clear_confirmed, NULL);
}

static void
on_kind_selected (TwRecordsPage *self)
{
  if (self->kinds == NULL)
    return;

  tw_recorder_refresh (self->recorder, get_kind (self));
  queue_update (self);
}

static void
list_kinds (TwRecordsPage *self, TwKind current)
{
  GArray *kinds = tw_recorder_list_kinds (self->recorder, &current);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  adw_combo_row_set_model (self->kind_row, G_LIST_MODEL (names));
  for (guint i = 0; i < kinds->len; i++)
    {
      const TwKind *kind = &g_array_index (kinds, TwKind, i);

      gtk_string_list_take (names, tw_format_kind (kind));
      if (tw_kind_compare (kind, &current) == 0)
        adw_combo_row_set_selected (self->kind_row, i);
    }
  self->kinds = kinds;
}

GtkWidget *
tw_records_page_new (TwRecorder *recorder, TwLibrary *library, TwTrainingKeeper *training)
{
  TwRecordsPage *self = g_object_new (TW_TYPE_RECORDS_PAGE, NULL);

  self->recorder = g_object_ref (recorder);
  self->training = g_object_ref (training);
  self->games = tw_game_list_new (tw_library_get_open_games (library));
  g_signal_connect_object (self->games, "notify::loaded", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->recorder, "changed", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->training, "changed", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  list_kinds (self, tw_board_get_kind (tw_library_get_board (library)));
  on_kind_selected (self);
  return GTK_WIDGET (self);
}

static void
tw_records_page_dispose (GObject *object)
{
  TwRecordsPage *self = TW_RECORDS_PAGE (object);

  g_clear_handle_id (&self->update_id, g_source_remove);
  g_clear_pointer (&self->kinds, g_array_unref);
  g_clear_object (&self->games);
  g_clear_object (&self->recorder);
  g_clear_object (&self->training);

  G_OBJECT_CLASS (tw_records_page_parent_class)->dispose (object);
}

static void
tw_records_page_class_init (TwRecordsPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = tw_records_page_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/records/tw-records-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwRecordsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, TwRecordsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, TwRecordsPage, content);
  gtk_widget_class_bind_template_child (widget_class, TwRecordsPage, kind_row);
  gtk_widget_class_bind_template_child (widget_class, TwRecordsPage, unaided);
  gtk_widget_class_bind_template_child (widget_class, TwRecordsPage, sections);
  gtk_widget_class_bind_template_child (widget_class, TwRecordsPage, none_match);
  gtk_widget_class_bind_template_child (widget_class, TwRecordsPage, clear_button);
  gtk_widget_class_bind_template_child (widget_class, TwRecordsPage, export_button);
  gtk_widget_class_bind_template_callback (widget_class, queue_update);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_clicked);
}

static void
tw_records_page_init (TwRecordsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_popover_guard_attach (GTK_WIDGET (self->kind_row));
}
