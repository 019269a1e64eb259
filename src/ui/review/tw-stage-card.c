#include "config.h"

#include "tw-stage-card.h"

#include "coach/puzzle/tw-stage-text.h"

struct _TwStageCard
{
  GtkBox parent_instance;

  GtkLabel *figures;
  GtkLabel *verdict;
  GtkLabel *line;
  GtkWidget *keep_button;
};

G_DEFINE_FINAL_TYPE (TwStageCard, tw_stage_card, GTK_TYPE_BOX)

static void
tw_stage_card_class_init (TwStageCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/tw-stage-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TwStageCard, figures);
  gtk_widget_class_bind_template_child (widget_class, TwStageCard, verdict);
  gtk_widget_class_bind_template_child (widget_class, TwStageCard, line);
  gtk_widget_class_bind_template_child (widget_class, TwStageCard, keep_button);
}

static void
tw_stage_card_init (TwStageCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

char *
tw_stage_card_show (TwStageCard *self, const TwStageReview *review, const TwLeg *leg)
{
  g_autofree char *figures = tw_format_split (&leg->split);
  g_autofree char *verdict =
      tw_format_leg (review, (guint) (leg - &g_array_index (review->legs, TwLeg, 0)));
  g_autofree char *line =
      tw_leg_count_extra_moves (leg) > 0 ? tw_format_line (leg->shortest) : NULL;

  gtk_label_set_text (self->figures, figures);
  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->line, line);
  gtk_widget_set_visible (GTK_WIDGET (self->line), line != NULL);
  gtk_widget_set_visible (self->keep_button, line != NULL);

  return g_strjoin ("\n", figures, verdict, NULL);
}
