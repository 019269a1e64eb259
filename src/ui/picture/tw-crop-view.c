#include "ui/picture/tw-crop-view.h"

#include "ui/images/tw-picture-cut.h"
#include "ui/images/tw-picture.h"
#include "ui/widgets/tw-announcer.h"

#include <glib/gi18n.h>
#include <math.h>

/* For one key or notch: as a share of the frame's way across the photo, and as a factor. */
#define MOVE_STEP 0.05
#define ZOOM_STEP 1.1

/* In pixels. */
#define MIN_SIZE 48
#define USABLE_SIZE 160

struct _TwCropView
{
  GtkWidget parent_instance;

  GdkPixbuf *photo;
  GdkTexture *texture; /* at the size on screen, so that dragging scales nothing; or NULL */
  TwCrop crop;
  TwSize size;

  TwFrame grabbed; /* where the frame was when the drag began */
  double pinched;  /* the zoom when the pinch began */
};

G_DEFINE_FINAL_TYPE (TwCropView, tw_crop_view, GTK_TYPE_WIDGET)

typedef enum
{
  PROP_ZOOM = 1,
} Property;

static GParamSpec *properties[PROP_ZOOM + 1];

static TwFrame
locate_photo (TwCropView *self)
{
  const double width = gtk_widget_get_width (GTK_WIDGET (self));
  const double height = gtk_widget_get_height (GTK_WIDGET (self));
  const double aspect =
      (double) gdk_pixbuf_get_width (self->photo) / gdk_pixbuf_get_height (self->photo);
  TwFrame photo = { .width = ceil (MIN (width, height * aspect)),
                    .height = ceil (MIN (height, width / aspect)) };

  photo.x = floor ((width - photo.width) / 2);
  photo.y = floor ((height - photo.height) / 2);
  return photo;
}

static TwFrame
locate_frame (TwCropView *self)
{
  const TwFrame photo = locate_photo (self);
  const TwFrame frame = tw_crop_get_frame (self->crop, self->size, photo.width, photo.height);

  return (TwFrame){ photo.x + frame.x, photo.y + frame.y, frame.width, frame.height };
}

static void
set_crop (TwCropView *self, TwCrop crop)
{
  const double zoom = self->crop.zoom;

  self->crop = (TwCrop){ CLAMP (crop.x, 0, 1), CLAMP (crop.y, 0, 1),
                         CLAMP (crop.zoom, 1, TW_CROP_MAX_ZOOM) };
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->crop.zoom != zoom)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ZOOM]);
}

static void
set_zoom (TwCropView *self, double zoom)
{
  set_crop (self, (TwCrop){ self->crop.x, self->crop.y, zoom });
}

/* Along a side that the frame fills, the crop stays as it is, for boards of other shapes. */
static void
put_frame (TwCropView *self, double x, double y)
{
  const TwFrame photo = locate_photo (self);
  const TwFrame frame = locate_frame (self);
  TwCrop crop = self->crop;

  if (photo.width - frame.width >= 1)
    crop.x = (x - photo.x) / (photo.width - frame.width);
  if (photo.height - frame.height >= 1)
    crop.y = (y - photo.y) / (photo.height - frame.height);
  set_crop (self, crop);
}

static void
announce (TwCropView *self)
{
  g_autofree char *text = g_strdup_printf (_ ("%.0f%% to the right, %.0f%% down, zoom %.1f"),
                                           100 * self->crop.x, 100 * self->crop.y, self->crop.zoom);

  tw_announce (self, TW_TOPIC_POSITION, text);
}

static void
move (GtkWidget *widget, const char *action, GVariant *steps)
{
  TwCropView *self = TW_CROP_VIEW (widget);
  const TwFrame photo = locate_photo (self);
  const TwFrame frame = locate_frame (self);
  int right;
  int down;

  g_variant_get (steps, "(ii)", &right, &down);
  put_frame (self, frame.x + right * MOVE_STEP * (photo.width - frame.width),
             frame.y + down * MOVE_STEP * (photo.height - frame.height));
  announce (self);
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *steps)
{
  TwCropView *self = TW_CROP_VIEW (widget);

  set_zoom (self, self->crop.zoom * pow (ZOOM_STEP, g_variant_get_int32 (steps)));
  announce (self);
}

/* A press beside the frame fetches it. */
static void
on_drag_begun (TwCropView *self, double x, double y)
{
  const TwFrame frame = locate_frame (self);

  if (x < frame.x || x > frame.x + frame.width || y < frame.y || y > frame.y + frame.height)
    put_frame (self, x - frame.width / 2, y - frame.height / 2);
  self->grabbed = locate_frame (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_dragged (TwCropView *self, double right, double down)
{
  put_frame (self, self->grabbed.x + right, self->grabbed.y + down);
}

static void
on_pinch_begun (TwCropView *self)
{
  self->pinched = self->crop.zoom;
}

/* The fingers are on the frame, and a wider frame is less zoom. */
static void
on_pinched (TwCropView *self, double scale)
{
  set_zoom (self, self->pinched / scale);
}

static gboolean
on_scrolled (TwCropView *self, double right, double down)
{
  set_zoom (self, self->crop.zoom * pow (ZOOM_STEP, -down));
  return GDK_EVENT_STOP;
}

static void
fill (GtkSnapshot *snapshot, GdkRGBA color, double x, double y, double width, double height)
{
  gtk_snapshot_append_color (
      snapshot, &color, &GRAPHENE_RECT_INIT ((float) x, (float) y, (float) width, (float) height));
}

static void
draw_grid (GtkSnapshot *snapshot, TwFrame frame, TwSize size, GdkRGBA color, double half_width)
{
  for (guint column = 0; column <= size.width; column++)
    fill (snapshot, color, round (frame.x + frame.width * column / size.width) - half_width,
          frame.y - half_width, 2 * half_width, frame.height + 2 * half_width);
  for (guint row = 0; row <= size.height; row++)
    fill (snapshot, color, frame.x - half_width,
          round (frame.y + frame.height * row / size.height) - half_width,
          frame.width + 2 * half_width, 2 * half_width);
}

static void
draw_photo (TwCropView *self, GtkSnapshot *snapshot, TwFrame photo)
{
  const int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  const int width = (int) photo.width * scale;
  const int height = (int) photo.height * scale;

  if (self->texture == NULL || gdk_texture_get_width (self->texture) != width ||
      gdk_texture_get_height (self->texture) != height)
    {
      g_clear_object (&self->texture);
      self->texture = tw_picture_scale (self->photo, width, height);
    }
  gtk_snapshot_append_texture (snapshot, self->texture,
                               &GRAPHENE_RECT_INIT ((float) photo.x, (float) photo.y,
                                                    (float) photo.width, (float) photo.height));
}

static void
tw_crop_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA shade = { 0, 0, 0, 0.55F };
  TwCropView *self = TW_CROP_VIEW (widget);
  const TwFrame photo = locate_photo (self);
  const TwFrame frame = locate_frame (self);
  const double left = round (frame.x);
  const double top = round (frame.y);
  const double right = round (frame.x + frame.width);
  const double bottom = round (frame.y + frame.height);

  if (photo.width < 1 || photo.height < 1)
    return;

  draw_photo (self, snapshot, photo);
  fill (snapshot, shade, photo.x, photo.y, photo.width, top - photo.y);
  fill (snapshot, shade, photo.x, bottom, photo.width, photo.y + photo.height - bottom);
  fill (snapshot, shade, photo.x, top, left - photo.x, bottom - top);
  fill (snapshot, shade, right, top, photo.x + photo.width - right, bottom - top);

  /* Light on dark, to show on any photo. */
  draw_grid (snapshot, frame, self->size, (GdkRGBA){ 0, 0, 0, 0.25F }, 2);
  draw_grid (snapshot, frame, self->size, (GdkRGBA){ 1, 1, 1, 1 }, 1);
}

static GtkSizeRequestMode
tw_crop_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_WIDTH_FOR_HEIGHT;
}

/* For a given height, the natural width is that of the photo's shape. */
static void
tw_crop_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  GdkPixbuf *photo = TW_CROP_VIEW (widget)->photo;

  *minimum = MIN_SIZE;
  *natural = USABLE_SIZE;
  if (orientation == GTK_ORIENTATION_HORIZONTAL && for_size > 0)
    *natural =
        MAX (for_size * gdk_pixbuf_get_width (photo) / gdk_pixbuf_get_height (photo), USABLE_SIZE);
}

static void
tw_crop_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_double (value, TW_CROP_VIEW (object)->crop.zoom);
}

static void
tw_crop_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_zoom (TW_CROP_VIEW (object), g_value_get_double (value));
}

static void
tw_crop_view_finalize (GObject *object)
{
  g_clear_object (&TW_CROP_VIEW (object)->photo);
  g_clear_object (&TW_CROP_VIEW (object)->texture);

  G_OBJECT_CLASS (tw_crop_view_parent_class)->finalize (object);
}

static void
add_keys (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint keyval;
    int right;
    int down;
  } arrows[] = { { GDK_KEY_Up, 0, -1 },     { GDK_KEY_KP_Up, 0, -1 },  { GDK_KEY_Down, 0, 1 },
                 { GDK_KEY_KP_Down, 0, 1 }, { GDK_KEY_Left, -1, 0 },   { GDK_KEY_KP_Left, -1, 0 },
                 { GDK_KEY_Right, 1, 0 },   { GDK_KEY_KP_Right, 1, 0 } };
  static const struct
  {
    guint keyval;
    int steps;
  } signs[] = { { GDK_KEY_plus, 1 },
                { GDK_KEY_equal, 1 },
                { GDK_KEY_KP_Add, 1 },
                { GDK_KEY_minus, -1 },
                { GDK_KEY_KP_Subtract, -1 } };

  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    gtk_widget_class_add_binding_action (widget_class, arrows[i].keyval, 0, "frame.move", "(ii)",
                                         arrows[i].right, arrows[i].down);
  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    gtk_widget_class_add_binding_action (widget_class, signs[i].keyval, 0, "frame.zoom", "i",
                                         signs[i].steps);
}

static void
tw_crop_view_class_init (TwCropViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = tw_crop_view_get_request_mode;
  widget_class->measure = tw_crop_view_measure;
  widget_class->snapshot = tw_crop_view_snapshot;
  object_class->get_property = tw_crop_view_get_property;
  object_class->set_property = tw_crop_view_set_property;
  object_class->finalize = tw_crop_view_finalize;

  properties[PROP_ZOOM] =
      g_param_spec_double ("zoom", NULL, NULL, 1, TW_CROP_MAX_ZOOM, 1,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  gtk_widget_class_install_action (widget_class, "frame.move", "(ii)", move);
  gtk_widget_class_install_action (widget_class, "frame.zoom", "i", zoom);
  add_keys (widget_class);
  gtk_widget_class_set_css_name (widget_class, "cropview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
tw_crop_view_init (TwCropView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *wheel = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  self->crop = TW_CROP_MIDDLE;
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begun), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (announce), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begun), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinched), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scrolled), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (widget, wheel);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_cursor_from_name (widget, "move");
}

void
tw_crop_view_set_photo (TwCropView *self, GdkPixbuf *photo)
{
  g_set_object (&self->photo, photo);
  g_clear_object (&self->texture);
  set_crop (self, tw_picture_get_crop (photo));
}

TwCrop
tw_crop_view_get_crop (TwCropView *self)
{
  return self->crop;
}

TwSize
tw_crop_view_get_size (TwCropView *self)
{
  return self->size;
}

void
tw_crop_view_set_size (TwCropView *self, TwSize size)
{
  self->size = size;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
