#include "ui/picture/tw-photo-shelf.h"

#include "tw-choice-mark.h"
#include "ui/images/tw-picture-cut.h"
#include "ui/images/tw-picture.h"

#include <glib/gi18n.h>

#define N_COLUMNS 4
#define THUMBNAIL_SIZE 44

struct _TwPhotoShelf
{
  GtkGrid parent_instance;

  TwRecentPhotos *photos;
};

G_DEFINE_FINAL_TYPE (TwPhotoShelf, tw_photo_shelf, GTK_TYPE_GRID)

static guint chosen_signal;

static void
on_chosen (TwPhotoShelf *self)
{
  g_signal_emit (self, chosen_signal, 0);
}

static void
on_decoded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkImage) image = user_data;
  g_autoptr (GdkPixbuf) photo = tw_picture_decode_finish (result, NULL);
  g_autoptr (GdkTexture) thumbnail = NULL;

  if (photo == NULL)
    return;

  thumbnail = tw_picture_cut_whole (
      photo, (TwSize){ 1, 1 }, THUMBNAIL_SIZE * gtk_widget_get_scale_factor (GTK_WIDGET (image)));
  gtk_image_set_from_paintable (image, GDK_PAINTABLE (thumbnail));
}

static GtkWidget *
add_button (TwPhotoShelf *self, guint index, const char *name, GtkWidget *child)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", child, "tooltip-text", name, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_add_css_class (button, "choice");
  gtk_grid_attach (GTK_GRID (self), button, (int) index % N_COLUMNS, (int) index / N_COLUMNS, 1, 1);
  return button;
}

static void
add_photo (TwPhotoShelf *self, guint index, GBytes *picture)
{
  g_autofree char *name = g_strdup_printf (_ ("Recent Photo %u"), index + 1);
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "pixel-size", THUMBNAIL_SIZE, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = add_button (self, index, name, image);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.recent-photo");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_chosen), self);
  tw_choice_mark_attach (button, picture);
  tw_picture_decode_thumbnail_async (picture, NULL, on_decoded, g_object_ref (image));
}

static void
update (TwPhotoShelf *self)
{
  const GPtrArray *pictures = tw_recent_photos_get (self->photos);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_grid_remove (GTK_GRID (self), child);
  gtk_widget_set_visible (GTK_WIDGET (self), pictures != NULL && pictures->len > 0);
  if (pictures == NULL)
    return;
  for (guint i = 0; i < pictures->len; i++)
    add_photo (self, i, g_ptr_array_index (pictures, i));

  /* Empty places keep the columns in line with the other choices. */
  for (int column = (int) pictures->len; column < N_COLUMNS - 1; column++)
    gtk_grid_attach (GTK_GRID (self), gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0), column, 0, 1, 1);
  child =
      add_button (self, pictures->len / N_COLUMNS * N_COLUMNS + N_COLUMNS - 1,
                  _ ("Clear Recent Photos"), gtk_image_new_from_icon_name ("user-trash-symbolic"));
  gtk_widget_add_css_class (child, "flat");
  g_signal_connect_swapped (child, "clicked", G_CALLBACK (tw_recent_photos_clear), self->photos);
}

static void
tw_photo_shelf_finalize (GObject *object)
{
  g_object_unref (TW_PHOTO_SHELF (object)->photos);

  G_OBJECT_CLASS (tw_photo_shelf_parent_class)->finalize (object);
}

static void
tw_photo_shelf_class_init (TwPhotoShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_photo_shelf_finalize;

  chosen_signal = g_signal_new ("chosen", TW_TYPE_PHOTO_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
tw_photo_shelf_init (TwPhotoShelf *self)
{
  g_object_set (self, "column-homogeneous", TRUE, "column-spacing", 6, "row-spacing", 6, NULL);
}

GtkWidget *
tw_photo_shelf_new (TwRecentPhotos *photos)
{
  TwPhotoShelf *self = g_object_new (TW_TYPE_PHOTO_SHELF, NULL);

  self->photos = g_object_ref (photos);
  g_signal_connect_object (photos, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
