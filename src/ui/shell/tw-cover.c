#include "config.h"

#include "ui/shell/tw-cover.h"

#include "ui/widgets/tw-announcer.h"

struct _TwCover
{
  AdwBin parent_instance;

  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (TwCover, tw_cover, ADW_TYPE_BIN)

static void
on_clicked (GtkWidget *self)
{
  gtk_widget_activate_action (self, "win.show", NULL);
}

static void
tw_cover_class_init (TwCoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/shell/tw-cover.ui");
  gtk_widget_class_bind_template_child (widget_class, TwCover, note);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
tw_cover_init (TwCover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_announce (self, TW_TOPIC_NOTICE, gtk_label_get_text (self->note));
}
