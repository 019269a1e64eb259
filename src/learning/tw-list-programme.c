#include "library/tw-library.h"
#include "rules/tw-clock.h"
#include "tw-programme.h"

#include <glib/gi18n.h>

typedef struct
{
  TwBrief brief;
  TwDrill drill;
} Item;

typedef struct
{
  TwProgramme parent;
  gboolean has_drills;
  guint length;
  guint n_planned;
  guint n_begun;
  guint n_answered;
  guint n_right;
  Item items[];
} List;

static gboolean
plan (TwProgramme *programme, TwBrief *brief, const char **idea)
{
  List *self = (List *) programme;

  if (self->n_planned == self->length)
    return FALSE;

  *brief = self->items[self->n_planned++].brief;
  return TRUE;
}

static void
begin (TwProgramme *programme)
{
  ((List *) programme)->n_begun++;
}

static void
note (TwProgramme *programme, const TwExercise *exercise, TwTry try)
{
  List *self = (List *) programme;

  if (try == TW_TRY_HELPED)
    return;

  self->n_answered++;
  self->n_right += try == TW_TRY_CLEAN;
  if (self->has_drills)
    tw_training_keeper_change (programme->keeper,
                               (TwTrainingChange){ TW_TRAINING_ANSWER_DRILL,
                                                   self->items[self->n_begun - 1].drill,
                                                   try == TW_TRY_CLEAN, tw_clock_get_date () });
}

static char *
describe (TwProgramme *programme)
{
  const List *self = (List *) programme;

  if (self->length == 1)
    return g_strdup ("");
  if (self->n_answered == self->length)
    return g_strdup_printf (_ ("Finished: %u of %u right at the first try"), self->n_right,
                            self->length);

  return g_strdup_printf (_ ("Position %u of %u"), self->n_begun, self->length);
}

static List *
new_list (const TwGame *game, guint length)
{
  List *self = g_malloc0 (sizeof (List) + length * sizeof (Item));

  self->parent = (TwProgramme){ game, NULL, plan, note, describe, begin };
  self->length = length;
  return self;
}

TwProgramme *
tw_programme_new_list (const TwBrief *briefs, guint count)
{
  List *self = new_list (tw_theme_get_game (briefs->theme), count);

  for (guint i = 0; i < count; i++)
    self->items[i].brief = briefs[i];

  return &self->parent;
}

static TwBrief
order (const TwDrill *drill)
{
  if (tw_drill_get_game (drill) == TW_GAME_PUZZLE)
    return tw_brief_for_stage (&drill->dilemma.grid, drill->span, TW_HELP_NONE);

  return (TwBrief){ TW_THEME_BETTER_MOVE, .help = TW_HELP_NONE,
                    .position.random = { tw_library_make_seed () },
                    .dilemma = tw_drill_get_dilemma (drill),
                    .reason = tw_reason_kind_from_string (drill->reason) };
}

TwProgramme *
tw_programme_new_drills (const GArray *drills)
{
  const TwDrill *items = &g_array_index (drills, TwDrill, 0);
  List *self = new_list (tw_game_get (tw_drill_get_game (items)), drills->len);

  self->has_drills = TRUE;
  for (guint i = 0; i < drills->len; i++)
    self->items[i] = (Item){ order (&items[i]), items[i] };

  return &self->parent;
}
