#include "config.h"

#include "ui/review/tw-moment-card.h"

#include "coach/lessons/tw-lesson-text.h"
#include "rules/tw-format.h"
#include "ui/board/tw-comparison.h"

#include <glib/gi18n.h>

struct _TwMomentCard
{
  GtkBox parent_instance;

  GtkLabel *reason;
  TwComparison *comparison;
  GtkLabel *later;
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
  gtk_widget_class_bind_template_child (widget_class, TwMomentCard, later);
  gtk_widget_class_bind_template_child (widget_class, TwMomentCard, chances);
}

static void
tw_moment_card_init (TwMomentCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tw_moment_card_show (TwMomentCard *self, TwSettings *settings, const TwLessons *lessons,
                     const TwMoment *moment)
{
  const TwReason *reason = &moment->reason;
  g_autofree char *why = tw_format_reason (reason);
  g_autofree char *chances = tw_format_moment_chances (lessons, moment);
  /* Translators: the caption of a board, as in “You: Down”. */
  g_autofree char *you = g_strdup_printf (_ ("You: %s"), tw_format_direction (reason->played));
  g_autofree char *coach = g_strdup_printf (_ ("Coach: %s"), tw_format_direction (reason->better));
  g_autofree char *later =
      g_strdup_printf (ngettext ("Your game and the coach’s, %u move later",
                                 "Your game and the coach’s, %u moves later", moment->n_followed),
                       moment->n_followed);

  gtk_label_set_text (self->reason, why);
  gtk_label_set_text (self->chances, chances);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self->chances), !lessons->is_exact);
  gtk_label_set_text (self->later, later);
  gtk_widget_set_visible (GTK_WIDGET (self->later), moment->n_followed > 0);
  tw_comparison_show (self->comparison, settings,
                      &(TwComparedBoard){ you, moment->after_played, reason->cells_played },
                      &(TwComparedBoard){ coach, moment->after_better, reason->cells_better });
}
