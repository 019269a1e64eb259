#include "library/tw-summary-text.h"

#include "rules/tw-clock.h"
#include "rules/tw-error.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>

/* What has been reached tells games apart, where "2048" would not. */
static char *
describe_achievement (const TwSummary *summary)
{
  const gboolean solved = summary->has_ended;
  g_autofree char *time = tw_format_duration (summary->elapsed, solved);

  if (!summary->kind.game->is_timed)
    return tw_format_points (summary->position.score);
  /* Translators: the title of a puzzle, with the time on its clock. */
  return g_strdup_printf (solved ? _ ("Solved in %s") : _ ("Unsolved after %s"), time);
}

static char *
describe_game (const TwSummary *summary)
{
  const TwKind *kind = &summary->kind;
  const gboolean was_dealt =
      summary->origin == TW_ORIGIN_DEALT || summary->origin == TW_ORIGIN_SEED;
  g_autofree char *size = tw_format_size (kind->options.size);
  g_autofree char *progress =
      summary->name != NULL ? tw_format_progress (kind->game, &summary->position, summary->elapsed)
                            : tw_format_moves (summary->position.moves);
  g_autofree char *variant = was_dealt && kind->options.variant != kind->game->default_variant
                                 ? kind->game->describe_variant (kind->options.variant)
                                 : NULL;

  return g_strjoin (" · ", _ (kind->game->title), size, progress, variant, NULL);
}

char *
tw_summary_format_title (const TwSummary *summary)
{
  if (summary->problem != NULL)
    return g_strdup (_ ("Unreadable Game"));
  return summary->name != NULL ? tw_plain_text (summary->name) : describe_achievement (summary);
}

char *
tw_summary_format_game (const TwSummary *summary)
{
  return summary->problem != NULL ? g_strdup (summary->problem) : describe_game (summary);
}

/* NULL if there is nothing to say. */
static const char *
describe_origin (TwOrigin origin)
{
  static const char *const texts[TW_N_ORIGINS] = {
    [TW_ORIGIN_PRACTICE] = N_ ("Practice"),
    [TW_ORIGIN_LOG] = N_ ("From a log of boards"),
    [TW_ORIGIN_VERSE] = N_ ("From 2048verse"),
    [TW_ORIGIN_SLIDYSIM] = N_ ("From SlidySim"),
    [TW_ORIGIN_SOLUTION] = N_ ("From a written solution"),
  };

  return texts[origin] != NULL ? _ (texts[origin]) : NULL;
}

char *
tw_summary_format_circumstances (const TwSummary *summary)
{
  const char *origin = describe_origin (summary->origin);
  const TwMarks told = (summary->source != NULL ? TW_MARK_CHECKPOINT : TW_MARK_NONE) |
                       (tw_origin_is_replay (summary->origin) ? TW_MARK_IMPORTED : TW_MARK_NONE);
  g_autofree char *date = tw_format_relative_date (summary->played, tw_clock_get_date ());
  g_autofree char *marks = tw_marks_describe (
      (summary->marks | (summary->imported ? TW_MARK_IMPORTED : TW_MARK_NONE)) & ~told);
  GString *text = g_string_new (date);

  if (summary->source != NULL)
    {
      g_autofree char *source = tw_excerpt (summary->source);

      g_string_append (text, " · ");
      /* Translators: a game that was copied from the checkpoint with this name. */
      g_string_append_printf (text, _ ("From “%s”"), source);
    }
  if (origin != NULL)
    g_string_append_printf (text, " · %s", origin);
  if (*marks != '\0')
    g_string_append_printf (text, " · %s", marks);
  return g_string_free (text, FALSE);
}
