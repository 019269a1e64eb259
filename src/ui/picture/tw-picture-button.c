#include "config.h"

#include "ui/picture/tw-picture-button.h"

#include "ui/images/tw-picture-cut.h"
#include "ui/picture/tw-picture-choices.h"

#define THUMBNAIL_SIZE 44
#define PREVIEW_SIZE 220

struct _TwPictureButton
{
  AdwBin parent_instance;

  TwRecentPhotos *photos; /* borrowed, or NULL */
  TwSettings *settings;   /* likewise */

  GtkImage *thumbnail;
  GtkPopover *popover;
  GtkPicture *preview;
  GtkWidget *faint;
  GtkWidget *numbers;
  AdwBin *choices;
};

G_DEFINE_FINAL_TYPE (TwPictureButton, tw_picture_button, ADW_TYPE_BIN)

/* Drawing the thumbnails waits until somebody wants them. */
static void
on_popover_shown (TwPictureButton *self)
{
  GtkWidget *choices;

  if (self->photos == NULL || adw_bin_get_child (self->choices) != NULL)
    return;

  choices = tw_picture_choices_new (self->photos);
  tw_settings_bind_flag (self->settings, TW_FLAG_FAINT_PICTURE, self->faint, "active");
  tw_settings_bind_flag (self->settings, TW_FLAG_NUMBER_BADGES, self->numbers, "active");
  g_signal_connect_swapped (choices, "chosen", G_CALLBACK (gtk_popover_popdown), self->popover);
  adw_bin_set_child (self->choices, choices);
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
  gtk_widget_class_bind_template_child (widget_class, TwPictureButton, faint);
  gtk_widget_class_bind_template_child (widget_class, TwPictureButton, numbers);
  gtk_widget_class_bind_template_child (widget_class, TwPictureButton, choices);
  gtk_widget_class_bind_template_callback (widget_class, close_popover);
  gtk_widget_class_bind_template_callback (widget_class, on_popover_shown);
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

void
tw_picture_button_offer_choices (TwPictureButton *self, TwRecentPhotos *photos,
                                 TwSettings *settings)
{
  self->photos = photos;
  self->settings = settings;
  gtk_widget_set_visible (GTK_WIDGET (self->choices), TRUE);
}
