#include "config.h"

#include "ui/records/tw-records-page.h"

#include "rules/tw-format.h"
#include "store/tw-leaderboard.h"
#include "ui/compat/tw-dialog.h"
#include "ui/compat/tw-popover-guard.h"
#include "ui/records/tw-records-sections.h"

#include <glib/gi18n.h>

struct _TwRecordsPage
{
  AdwPreferencesPage parent_instance;

  TwController *controller;
  GArray *kinds;

  AdwComboRow *kind_row;
  GtkSwitch *unaided;
  GtkBox *sections;
  GtkWidget *clear_button;
};

G_DEFINE_FINAL_TYPE (TwRecordsPage, tw_records_page, ADW_TYPE_PREFERENCES_PAGE)

static const TwKind *
get_kind (TwRecordsPage *self)
{
  return &g_array_index (self->kinds, TwKind, adw_combo_row_get_selected (self->kind_row));
}

static char *
describe_kind (const TwKind *kind)
{
  g_autofree char *size = tw_format_size (kind->options.size);
  g_autofree char *variant = kind->game->describe_variant (kind->options.variant);

  return g_strjoin (" · ", _ (kind->game->title), size, variant, NULL);
}

static void
update (TwRecordsPage *self)
{
  g_autoptr (TwRecords) records = NULL;
  g_autoptr (GArray) results = NULL;
  GtkWidget *old;

  if (self->controller == NULL)
    return;

  records =
      tw_recorder_load_records (tw_controller_get_recorder (self->controller), get_kind (self));
  results = tw_leaderboard_select (records, gtk_switch_get_active (self->unaided));
  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->sections))) != NULL)
    gtk_box_remove (self->sections, old);
  tw_records_sections_add (self->sections, get_kind (self)->game, results);
  gtk_widget_set_visible (self->clear_button, records->results->len > 0);
  tw_controller_tell_notices (self->controller);
}

static void
on_clear_confirmed (GtkWidget *widget, const char *text, const char *data)
{
  TwRecordsPage *self = TW_RECORDS_PAGE (widget);

  tw_recorder_clear (tw_controller_get_recorder (self->controller), get_kind (self));
  update (self);
}

static void
on_clear_clicked (TwRecordsPage *self)
{
  g_autofree char *kind = describe_kind (get_kind (self));
  g_autofree char *body = g_strdup_printf (
      _ ("The results and the Best of “%s” will be gone for good. Saved games stay."), kind);

  tw_dialog_ask (GTK_WIDGET (self), &(TwQuestion){ _ ("Clear Records?"), body, _ ("C_lear"), TRUE },
                 on_clear_confirmed, NULL);
}

static void
tw_records_page_dispose (GObject *object)
{
  TwRecordsPage *self = TW_RECORDS_PAGE (object);

  g_clear_object (&self->controller);
  g_clear_pointer (&self->kinds, g_array_unref);

  G_OBJECT_CLASS (tw_records_page_parent_class)->dispose (object);
}

static void
tw_records_page_class_init (TwRecordsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_records_page_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/records/tw-records-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwRecordsPage, kind_row);
  gtk_widget_class_bind_template_child (widget_class, TwRecordsPage, unaided);
  gtk_widget_class_bind_template_child (widget_class, TwRecordsPage, sections);
  gtk_widget_class_bind_template_child (widget_class, TwRecordsPage, clear_button);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_clicked);
}

static void
tw_records_page_init (TwRecordsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_popover_guard_attach (GTK_WIDGET (self->kind_row));
}

GtkWidget *
tw_records_page_new (TwController *controller)
{
  TwRecordsPage *self = g_object_new (TW_TYPE_RECORDS_PAGE, NULL);
  TwRecorder *recorder = tw_controller_get_recorder (controller);
  const TwKind current = tw_board_get_kind (tw_controller_get_board (controller));
  g_autofree char *current_name = describe_kind (&current);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  /* Best already counts the game in progress, so the list must too. */
  tw_recorder_record (recorder, tw_controller_get_board (controller));

  self->kinds = tw_recorder_list_kinds (recorder, &current);
  adw_combo_row_set_model (self->kind_row, G_LIST_MODEL (names));
  for (guint i = 0; i < self->kinds->len; i++)
    {
      g_autofree char *name = describe_kind (&g_array_index (self->kinds, TwKind, i));

      gtk_string_list_append (names, name);
      if (g_str_equal (name, current_name))
        adw_combo_row_set_selected (self->kind_row, i);
    }

  self->controller = g_object_ref (controller);
  update (self);
  return GTK_WIDGET (self);
}
