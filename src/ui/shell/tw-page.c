#include "config.h"

#include "ui/shell/tw-page.h"

#include "ui/widgets/tw-announcer.h"
#include "ui/widgets/tw-shrink-bin.h"

struct _TwPage
{
  GtkBox parent_instance;

  GtkLabel *title;
  AdwBin *content;

  gboolean has_said_title;
};

G_DEFINE_FINAL_TYPE (TwPage, tw_page, GTK_TYPE_BOX)

static gboolean
tw_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *content = adw_bin_get_child (TW_PAGE (widget)->content);

  return gtk_widget_grab_focus (content) || gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD) ||
         gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

/* Not before the content has loaded and taken the focus, which would cut the title short. */
static void
on_content_entered (TwPage *self)
{
  if (!self->has_said_title)
    tw_announce (self, TW_TOPIC_PAGE, gtk_label_get_text (self->title));
  self->has_said_title = TRUE;
}

static void
tw_page_unmap (GtkWidget *widget)
{
  TW_PAGE (widget)->has_said_title = FALSE;

  GTK_WIDGET_CLASS (tw_page_parent_class)->unmap (widget);
}

static void
tw_page_class_init (TwPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = tw_page_unmap;
  widget_class->grab_focus = tw_page_grab_focus;

  g_type_ensure (TW_TYPE_SHRINK_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/shell/tw-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwPage, title);
  gtk_widget_class_bind_template_child (widget_class, TwPage, content);
}

static void
tw_page_init (TwPage *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_content_entered), self);
  gtk_widget_add_controller (GTK_WIDGET (self->content), focus);
}

GtkWidget *
tw_page_new (const char *title, GtkWidget *content)
{
  TwPage *self = g_object_new (TW_TYPE_PAGE, NULL);

  gtk_label_set_text (self->title, title);
  adw_bin_set_child (self->content, content);
  return GTK_WIDGET (self);
}
