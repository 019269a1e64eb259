#include "config.h"

#include "ui/review/tw-moment-card.h"

#include "coach/lessons/tw-lesson-text.h"
#include "coach/lessons/tw-reason-text.h"
#include "rules/tw-format.h"
#include "ui/board/tw-comparison.h"

#include <glib/gi18n.h>

struct _TwMomentCard
{
  GtkBox parent_instance;

  GtkLabel *reason;
  TwComparison *comparison;
  GtkLabel *rule;
  GtkLabel *chances;
};

G_DEFINE_FINAL_TYPE (TwMomentCard, tw_moment_card, GTK_TYPE_BOX)

static void
tw_moment_card_class_init (TwMomentCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TW_TYPE_COMPARISON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/tw-moment-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TwMomentCard, reason);
  gtk_widget_class_bind_template_child (widget_class, TwMomentCard, comparison);
  gtk_widget_class_bind_template_child (widget_class, TwMomentCard, rule);
  gtk_widget_class_bind_template_child (widget_class, TwMomentCard, chances);
}

/* Text can be read while it scrolls by, but half a board says nothing. */
static void
arrange (TwMomentCard *self)
{
  gtk_box_reorder_child_after (
      GTK_BOX (self), GTK_WIDGET (self->comparison),
      tw_comparison_is_cramped (self->comparison) ? NULL : GTK_WIDGET (self->reason));
}

static void
tw_moment_card_init (TwMomentCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->comparison, "room-changed", G_CALLBACK (arrange), self);
}

void
tw_moment_card_show (TwMomentCard *self, TwSettings *settings, const TwMoment *moment)
{
  const TwReason *reason = &moment->reason;
  g_autofree char *why = tw_format_reason (reason);
  g_autofree char *chances = tw_format_moment_chances (moment);
  /* Translators: the caption of a board, as in “You: Down”. */
  g_autofree char *you = g_strdup_printf (_ ("You: %s"), tw_format_direction (reason->played));
  g_autofree char *coach = g_strdup_printf (_ ("Coach: %s"), tw_format_direction (reason->better));
  TwComparedBoard worse = { you, .marked = reason->cells_played };
  TwComparedBoard better = { coach, .marked = reason->cells_better };

  gtk_label_set_text (self->reason, why);
  gtk_label_set_text (self->chances, chances);
  gtk_widget_set_visible (GTK_WIDGET (self->chances), *chances != '\0');
  gtk_label_set_text (self->rule, tw_format_rule (reason->kind));
  tw_shape_slide (&moment->stance.grid, reason->played, &worse.grid);
  tw_shape_slide (&moment->stance.grid, reason->better, &better.grid);
  tw_comparison_show (self->comparison, settings, &worse, &better);
}
