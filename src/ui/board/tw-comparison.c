#include "ui/board/tw-comparison.h"

#include "rules/tw-2048-rules.h"
#include "ui/board/tw-speech.h"
#include "ui/widgets/tw-widget-utils.h"

typedef struct
{
  GtkWidget *box;
  TwMiniature *miniature;
  GtkLabel *caption;
} Side;

struct _TwComparison
{
  GtkBox parent_instance;

  Side worse;
  Side better;
};

G_DEFINE_FINAL_TYPE (TwComparison, tw_comparison, GTK_TYPE_BOX)

static void
tw_comparison_class_init (TwComparisonClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "comparison");
}

static Side
add_side (TwComparison *self, const char *css_class)
{
  const Side side = {
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL),
    g_object_new (TW_TYPE_MINIATURE, NULL),
    g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL),
  };

  gtk_widget_add_css_class (side.box, css_class);
  tw_make_readable (side.box);
  /* The caption comes first, since a small window cuts off the bottom. */
  gtk_box_append (GTK_BOX (side.box), GTK_WIDGET (side.caption));
  gtk_box_append (GTK_BOX (side.box), GTK_WIDGET (side.miniature));
  gtk_box_append (GTK_BOX (self), side.box);
  return side;
}

static void
tw_comparison_init (TwComparison *self)
{
  g_object_set (self, "homogeneous", TRUE, "spacing", 18, "halign", GTK_ALIGN_CENTER, NULL);
  self->worse = add_side (self, "worse");
  self->better = add_side (self, "better");
}

static void
show_side (const Side *side, TwSettings *settings, const TwComparedBoard *board)
{
  g_autofree char *tiles = tw_speak_grid (&tw_2048_game, &board->grid);
  g_autofree char *name = g_strjoin ("\n", board->caption, tiles, NULL);

  tw_miniature_show (side->miniature, settings, &tw_2048_game, &board->grid);
  tw_miniature_mark (side->miniature, board->marked);
  gtk_label_set_text (side->caption, board->caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (side->box), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
}

void
tw_comparison_show (TwComparison *self, TwSettings *settings, const TwComparedBoard *worse,
                    const TwComparedBoard *better)
{
  show_side (&self->worse, settings, worse);
  show_side (&self->better, settings, better);
}
