#include "tw-choice-mark.h"

#include "model/tw-crop.h"
#include "ui/shell/tw-feature.h"

static void
update (GtkWidget *button, GBytes *picture)
{
  const TwContext *context = tw_context_find (button);
  GBytes *shown = tw_board_get_details (tw_library_get_board (context->library))->picture;
  const gboolean is_chosen =
      shown != NULL && picture != NULL ? tw_crop_is_same_image (shown, picture) : shown == picture;

  (is_chosen ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (button, "chosen");
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_SELECTED, is_chosen,
                               -1);
}

static void
drop_picture (gpointer picture, GClosure *closure)
{
  g_bytes_unref (picture);
}

void
tw_choice_mark_attach (GtkWidget *button, GBytes *picture)
{
  g_signal_connect_data (button, "map", G_CALLBACK (update),
                         picture != NULL ? g_bytes_ref (picture) : NULL, drop_picture, 0);
  if (gtk_widget_get_mapped (button))
    update (button, picture);
}
