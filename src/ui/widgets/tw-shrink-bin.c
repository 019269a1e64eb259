#include "ui/widgets/tw-shrink-bin.h"

struct _TwShrinkBin
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (TwShrinkBin, tw_shrink_bin, ADW_TYPE_BIN)

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, -1, NULL, natural, NULL,
                      NULL);
  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? *natural : 0;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  const int room = MAX (width, 1);
  GskTransform *transform;
  int needed;
  float scale;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &needed, NULL, NULL);
  needed = MAX (needed, room);
  scale = (float) room / (float) needed;
  transform =
      gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (0, (float) height * (1 - scale) / 2));
  gtk_widget_allocate (child, needed, height, -1, gsk_transform_scale (transform, scale, scale));
}

static void
tw_shrink_bin_class_init (TwShrinkBinClass *klass)
{
}

static void
tw_shrink_bin_init (TwShrinkBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
}
