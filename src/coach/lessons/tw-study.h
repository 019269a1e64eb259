#pragma once

#include "coach/lessons/tw-reference-player.h"
#include "coach/tw-coach.h"

G_BEGIN_DECLS

/* What the parts of one review work with. */
typedef struct
{
  TwCoach *coach;
  TwKind kind;
  TwReferencePlayer *player; /* NULL where it does not know the game */
  TwAim survival;
  guint n_moves;
  int *progress;
  GCancellable *cancellable;
} TwStudy;

/* As tw_reference_player_try(). Without that player, the exact chance of lasting with best play. */
double tw_study_try (const TwStudy *self, const TwGrid *grid, int first, TwAim aim, guint n_games,
                     guint64 seed);

/* Counts the share @done of a part that runs from step @first to @last. Returns FALSE if the review
 * has been cancelled. */
gboolean tw_study_advance (const TwStudy *self, int first, int last, double done);

G_END_DECLS
