#include "config.h"

#include "ui/picture/tw-picture-button.h"

#include "ui/picture/tw-picture-cut.h"
#include "ui/picture/tw-picture.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIZE 44
#define PREVIEW_SIZE 240

struct _TwPictureButton
{
  AdwBin parent_instance;

  GtkImage *thumbnail;
  GtkPopover *popover;
  GtkPicture *preview;
  GtkBox *choices;
  gboolean has_choices;
};

G_DEFINE_FINAL_TYPE (TwPictureButton, tw_picture_button, ADW_TYPE_BIN)

static void
add_choice (TwPictureButton *self, const TwBuiltInPicture *picture)
{
  g_autoptr (GFile) file = tw_picture_get_built_in (picture->name);
  g_autoptr (GIcon) icon = g_file_icon_new (file);
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "gicon", icon, "pixel-size", THUMBNAIL_SIZE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "child", image, "tooltip-text", _ (picture->title), "action-target",
      g_variant_new_string (picture->name), "action-name", "win.picture", NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (picture->title), -1);
  gtk_widget_add_css_class (button, "choice");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_popover_popdown), self->popover);
  gtk_box_append (self->choices, button);
}

/* Drawing the thumbnails waits until somebody wants them. */
static void
on_popover_shown (TwPictureButton *self)
{
  for (guint i = 0; !self->has_choices && i < TW_N_BUILT_IN_PICTURES; i++)
    add_choice (self, &tw_built_in_pictures[i]);
  self->has_choices = TRUE;
}

static void
close_popover (TwPictureButton *self)
{
  gtk_popover_popdown (self->popover);
}

static void
tw_picture_button_class_init (TwPictureButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/picture/tw-picture-button.ui");
  gtk_widget_class_bind_template_child (widget_class, TwPictureButton, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, TwPictureButton, popover);
  gtk_widget_class_bind_template_child (widget_class, TwPictureButton, preview);
  gtk_widget_class_bind_template_child (widget_class, TwPictureButton, choices);
  gtk_widget_class_bind_template_callback (widget_class, on_popover_shown);
  gtk_widget_class_bind_template_callback (widget_class, close_popover);
}

static void
tw_picture_button_init (TwPictureButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tw_picture_button_set_picture (TwPictureButton *self, GdkPixbuf *picture, TwSize size)
{
  g_autoptr (GdkTexture) whole =
      picture != NULL
          ? tw_picture_cut_whole (picture, size, PREVIEW_SIZE / MAX (size.width, size.height))
          : NULL;

  gtk_picture_set_paintable (self->preview, GDK_PAINTABLE (whole));
  gtk_widget_set_visible (GTK_WIDGET (self->preview), whole != NULL);
  gtk_image_set_pixel_size (self->thumbnail, whole != NULL ? THUMBNAIL_SIZE : -1);
  if (whole != NULL)
    gtk_image_set_from_paintable (self->thumbnail, GDK_PAINTABLE (whole));
  else
    gtk_image_set_from_icon_name (self->thumbnail, "tw-picture-symbolic");
}
