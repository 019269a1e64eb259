#include "config.h"

#include "ui/picture/tw-crop-page.h"

#include "rules/tw-format.h"
#include "ui/board/tw-board-layout.h"
#include "ui/picture/tw-crop-view.h"
#include "ui/widgets/tw-shrink-bin.h"

#include <glib/gi18n.h>

struct _TwCropPage
{
  AdwBin parent_instance;

  GBytes *picture;
  TwSize present;
  TwSize suggested;

  TwCropView *view;
  GtkAdjustment *zoom;
  GtkWidget *shapes;
  GtkButton *present_button;
  GtkButton *suggested_button;
};

G_DEFINE_FINAL_TYPE (TwCropPage, tw_crop_page, ADW_TYPE_BIN)

static guint done_signal;

static void
update_shape (TwCropPage *self)
{
  tw_crop_view_set_size (self->view,
                         gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->suggested_button))
                             ? self->suggested
                             : self->present);
}

static void
finish (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_signal_emit (self, done_signal, 0);
}

static gboolean
tw_crop_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TW_CROP_PAGE (widget)->view));
}

static void
tw_crop_page_finalize (GObject *object)
{
  g_bytes_unref (TW_CROP_PAGE (object)->picture);

  G_OBJECT_CLASS (tw_crop_page_parent_class)->finalize (object);
}

static void
tw_crop_page_class_init (TwCropPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tw_crop_page_finalize;
  widget_class->grab_focus = tw_crop_page_grab_focus;

  done_signal = g_signal_new ("done", TW_TYPE_CROP_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "crop.done", NULL, finish);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "crop.done", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Enter, 0, "crop.done", NULL);

  g_type_ensure (TW_TYPE_BOARD_LAYOUT);
  g_type_ensure (TW_TYPE_CROP_VIEW);
  g_type_ensure (TW_TYPE_SHRINK_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/picture/tw-crop-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwCropPage, view);
  gtk_widget_class_bind_template_child (widget_class, TwCropPage, zoom);
  gtk_widget_class_bind_template_child (widget_class, TwCropPage, shapes);
  gtk_widget_class_bind_template_child (widget_class, TwCropPage, present_button);
  gtk_widget_class_bind_template_child (widget_class, TwCropPage, suggested_button);
  gtk_widget_class_bind_template_callback (widget_class, update_shape);
}

static void
tw_crop_page_init (TwCropPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_set_upper (self->zoom, TW_CROP_MAX_ZOOM);
  g_object_bind_property (self->view, "zoom", self->zoom, "value", G_BINDING_BIDIRECTIONAL);
}

static void
name_shape (GtkButton *button, TwSize size)
{
  g_autofree char *cells = tw_format_size (size);
  /* Translators: the shape of a board, as in “Portrait 3×4”. */
  g_autofree char *name = size.width < size.height   ? g_strdup_printf (_ ("Portrait %s"), cells)
                          : size.width > size.height ? g_strdup_printf (_ ("Landscape %s"), cells)
                                                     : g_strdup_printf (_ ("Square %s"), cells);

  gtk_button_set_label (button, name);
}

GtkWidget *
tw_crop_page_new (GBytes *picture, GdkPixbuf *photo, TwSize size, gboolean keep_size)
{
  TwCropPage *self = g_object_new (TW_TYPE_CROP_PAGE, NULL);

  self->picture = g_bytes_ref (picture);
  self->present = size;
  self->suggested =
      tw_crop_suggest_size (size, gdk_pixbuf_get_width (photo), gdk_pixbuf_get_height (photo));
  name_shape (self->present_button, self->present);
  name_shape (self->suggested_button, self->suggested);
  gtk_widget_set_visible (self->shapes, !tw_size_equal (self->present, self->suggested));
  gtk_toggle_button_set_active (
      GTK_TOGGLE_BUTTON (keep_size ? self->present_button : self->suggested_button), TRUE);
  tw_crop_view_set_photo (self->view, photo);
  update_shape (self);
  return GTK_WIDGET (self);
}

GBytes *
tw_crop_page_dup_picture (TwCropPage *self)
{
  return tw_crop_attach (self->picture, tw_crop_view_get_crop (self->view));
}

TwSize
tw_crop_page_get_size (TwCropPage *self)
{
  return tw_crop_view_get_size (self->view);
}
