#include "config.h"

#include "ui/game/tw-ratings.h"

#include "coach/lessons/tw-appraisal-text.h"
#include "ui/widgets/tw-shrink-bin.h"

#include <glib/gi18n.h>

/* In the order of the keys' row. */
static const struct
{
  TwDirection direction;
  const char *arrow;
} moves[TW_N_DIRECTIONS] = {
  { TW_DIRECTION_LEFT, "←" },
  { TW_DIRECTION_UP, "↑" },
  { TW_DIRECTION_DOWN, "↓" },
  { TW_DIRECTION_RIGHT, "→" },
};

struct _TwRatings
{
  GtkBox parent_instance;

  GtkBox *row;
  GtkWidget *badges[TW_N_DIRECTIONS];
  GtkLabel *reason;
};

G_DEFINE_FINAL_TYPE (TwRatings, tw_ratings, GTK_TYPE_BOX)

static void
tw_ratings_class_init (TwRatingsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "ratings");
  g_type_ensure (TW_TYPE_SHRINK_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/game/tw-ratings.ui");
  gtk_widget_class_bind_template_child (widget_class, TwRatings, row);
  gtk_widget_class_bind_template_child (widget_class, TwRatings, reason);
}

static void
tw_ratings_init (TwRatings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Left is left in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self->row), GTK_TEXT_DIR_LTR);
  for (guint i = 0; i < TW_N_DIRECTIONS; i++)
    {
      self->badges[i] = gtk_label_new (NULL);
      gtk_box_append (self->row, self->badges[i]);
    }
}

void
tw_ratings_show (TwRatings *self, const TwAppraisal *appraisal, double progress)
{
  static const char *const styles[] = {
    [TW_RATING_BEST] = "best", [TW_RATING_RISKY] = "risky", [TW_RATING_LOSES] = "loses"
  };
  g_autofree char *reason = NULL;
  g_autofree char *note = NULL;
  g_autofree char *words = NULL;

  gtk_widget_set_opacity (GTK_WIDGET (self->row), appraisal != NULL);
  gtk_widget_set_opacity (GTK_WIDGET (self->reason), appraisal != NULL);
  if (appraisal == NULL)
    return;

  for (guint i = 0; i < TW_N_DIRECTIONS; i++)
    {
      const TwRating rating = appraisal->ratings[moves[i].direction];
      g_autofree char *text = g_strjoin (" ", moves[i].arrow, tw_format_rating (rating), NULL);

      g_object_set (self->badges[i], "label", text, "visible", rating != TW_RATING_ILLEGAL,
                    "css-classes", (const char *[]){ "badge", styles[rating], NULL }, NULL);
    }
  reason = tw_format_appraisal_reason (appraisal);
  if (appraisal->perfection.state == TW_PERFECTION_PENDING && progress >= 0)
    note = g_strdup_printf (_ ("Working out perfect play: %.0f%%"), 100 * progress);
  words = g_strjoin (" ", reason, note, NULL);
  gtk_label_set_text (self->reason, words);
}
