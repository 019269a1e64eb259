#include "config.h"

#include "ui/picture/tw-picture-choices.h"

#include "tw-choice-mark.h"
#include "ui/images/tw-picture.h"
#include "ui/picture/tw-photo-shelf.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIZE 44

struct _TwPictureChoices
{
  GtkBox parent_instance;

  GtkBox *row;
};

G_DEFINE_FINAL_TYPE (TwPictureChoices, tw_picture_choices, GTK_TYPE_BOX)

static guint chosen_signal;

static void
on_chosen (TwPictureChoices *self)
{
  g_signal_emit (self, chosen_signal, 0);
}

/* An open popover would keep the keyboard from the file chooser. */
static void
close_popover (TwPictureChoices *self)
{
  GtkWidget *popover = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_POPOVER);

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
}

/* A game holds its own copy of a picture, and no name. */
static void
on_imported (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) button = user_data;
  g_autoptr (GBytes) picture = tw_picture_import_finish (result, NULL);

  if (picture != NULL)
    tw_choice_mark_attach (button, picture);
}

static void
add_choice (TwPictureChoices *self, const TwBuiltInPicture *picture)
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
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_chosen), self);
  gtk_box_append (self->row, button);
  tw_picture_import_async (file, NULL, on_imported, g_object_ref (button));
}

static void
tw_picture_choices_class_init (TwPictureChoicesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", TW_TYPE_PICTURE_CHOICES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/picture/tw-picture-choices.ui");
  gtk_widget_class_bind_template_child (widget_class, TwPictureChoices, row);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, close_popover);
}

static void
tw_picture_choices_init (TwPictureChoices *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_choice_mark_attach (gtk_widget_get_first_child (GTK_WIDGET (self->row)), NULL);
  for (guint i = 0; i < TW_N_BUILT_IN_PICTURES; i++)
    add_choice (self, &tw_built_in_pictures[i]);
}

GtkWidget *
tw_picture_choices_new (TwRecentPhotos *photos)
{
  TwPictureChoices *self = g_object_new (TW_TYPE_PICTURE_CHOICES, NULL);
  GtkWidget *shelf = tw_photo_shelf_new (photos);

  g_signal_connect_swapped (shelf, "chosen", G_CALLBACK (on_chosen), self);
  gtk_box_insert_child_after (GTK_BOX (self), shelf, GTK_WIDGET (self->row));
  return GTK_WIDGET (self);
}
