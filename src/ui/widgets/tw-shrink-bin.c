#include "ui/widgets/tw-shrink-bin.h"

#include "ui/widgets/tw-widget-utils.h"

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
  tw_allocate_shrunk (adw_bin_get_child (ADW_BIN (widget)), width, 0, height);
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
