#include "ui/widgets/tw-link-row.h"

#include <glib/gi18n.h>

struct _TwLinkRow
{
  AdwActionRow parent_instance;

  GtkWidget *bar;
  GtkWidget *tick;
};

G_DEFINE_FINAL_TYPE (TwLinkRow, tw_link_row, ADW_TYPE_ACTION_ROW)

static void
tw_link_row_class_init (TwLinkRowClass *klass)
{
}

static GtkWidget *
add_icon (TwLinkRow *self, const char *name)
{
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", name, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (self), icon);
  return icon;
}

static void
tw_link_row_init (TwLinkRow *self)
{
  self->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, "visible", FALSE,
                            "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), self->bar);
  self->tick = add_icon (self, "object-select-symbolic");
  gtk_widget_add_css_class (self->tick, "success");
  gtk_widget_set_visible (self->tick, FALSE);
  add_icon (self, "go-next-symbolic");
}

GtkWidget *
tw_link_row_new (const char *title, const char *subtitle, const char *action, const char *target)
{
  return g_object_new (TW_TYPE_LINK_ROW, "title", title, "subtitle", subtitle, "activatable", TRUE,
                       "action-target", target != NULL ? g_variant_new_string (target) : NULL,
                       "action-name", action, NULL);
}

void
tw_link_row_set_progress (TwLinkRow *self, gboolean done, guint count, guint length)
{
  g_autofree char *passed =
      count > 0 ? g_strdup_printf (_ ("%u of %u passed"), count, length) : g_strdup ("");

  gtk_widget_set_visible (self->tick, done);
  gtk_widget_set_visible (self->bar, !done && count > 0);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->bar), (double) count / length);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), done ? C_ ("lesson", "Finished") : passed);
}
