#include "library/tw-library.h"
#include "tw-programme.h"

#include <glib/gi18n.h>

typedef struct
{
  TwProgramme parent;
  const TwChapter *chapter;
  gboolean has_begun;
  guint n_passed;
} Chapter;

/* Returns the round that is under way, and how many of its exercises are *@passed. */
static const TwRound *
find_round (const Chapter *self, guint *passed)
{
  const TwRound *round = &g_array_index (self->chapter->rounds, TwRound, 0);

  for (*passed = self->n_passed; *passed >= round->count; round++)
    *passed -= round->count;

  return round;
}

static gboolean
plan (TwProgramme *programme, TwBrief *brief, const char **idea)
{
  Chapter *self = (Chapter *) programme;
  const guint stored =
      tw_chapter_get_progress (self->chapter, tw_programme_get_training (programme)).n_passed;
  const TwRound *round;

  if (!self->has_begun)
    self->n_passed = stored < self->chapter->length ? stored : 0;
  self->has_begun = TRUE;
  if (self->n_passed == self->chapter->length)
    return FALSE;

  round = find_round (self, &(guint){ 0 });
  *brief = round->brief;
  *idea = round->idea;
  brief->seed = tw_library_make_seed ();
  return TRUE;
}

/* A miss takes back a pass, so that guessing does not get through. */
static void
note (TwProgramme *programme, const TwExercise *exercise, TwTry try)
{
  Chapter *self = (Chapter *) programme;
  TwChapterProgress progress =
      tw_chapter_get_progress (self->chapter, tw_programme_get_training (programme));
  guint passed;

  if (try == TW_TRY_HELPED)
    return;

  find_round (self, &passed);
  self->n_passed = try == TW_TRY_CLEAN ? self->n_passed + 1 : self->n_passed - (passed > 0);
  progress.n_passed = self->n_passed;
  progress.finished = self->n_passed == self->chapter->length;
  tw_training_keeper_change (
      programme->keeper, (TwTrainingChange){ TW_TRAINING_ADVANCE_CHAPTER, .chapter = progress });

  if (progress.finished)
    programme->sequel =
        tw_course_find_next (programme->game, tw_programme_get_training (programme), self->chapter);
  if (programme->sequel != NULL)
    programme->onward = _ ("Next Chapter");
}

static char *
describe (TwProgramme *programme)
{
  const Chapter *self = (Chapter *) programme;

  if (self->n_passed == self->chapter->length)
    return g_strdup (_ ("Chapter finished"));

  return g_strdup_printf (_ ("%u of %u passed"), self->n_passed, self->chapter->length);
}

TwProgramme *
tw_programme_new_chapter (const TwChapter *chapter)
{
  const Chapter self = { { chapter->game, NULL, plan, note, describe }, chapter };

  return g_memdup2 (&self, sizeof self);
}
