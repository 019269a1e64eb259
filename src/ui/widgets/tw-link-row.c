#include "ui/widgets/tw-link-row.h"

#include <glib/gi18n.h>

struct _TwLinkRow
{
  AdwActionRow parent_instance;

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
  self->tick = add_icon (self, "object-select-symbolic");
  gtk_widget_add_css_class (self->tick, "success");
  gtk_widget_set_visible (self->tick, FALSE);
  add_icon (self, "go-next-symbolic");
}

GtkWidget *
tw_link_row_new (const char *title, const char *subtitle, const char *action, const char *target)
{
  return g_object_new (TW_TYPE_LINK_ROW, "title", title, "subtitle", subtitle, "activatable", TRUE,
                       "action-target", g_variant_new_string (target), "action-name", action, NULL);
}

void
tw_link_row_set_done (TwLinkRow *self, gboolean done)
{
  gtk_widget_set_visible (self->tick, done);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), done ? C_ ("lesson", "Finished") : "");
}
