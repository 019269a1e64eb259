#pragma once

#include "coach/exercises/tw-exercise.h"
#include "coach/players/tw-person.h"

G_BEGIN_DECLS

/* Model players of rising strength, who rate an exercise by how they fare on it.
 * It belongs to one thread at a time, and gives the same on every machine. */
typedef struct _TwPanel TwPanel;

#define TW_PANEL_SIZE 9

TwPanel *tw_panel_new (void);
void tw_panel_free (TwPanel *self);

/* Its player of 2048 at that @level of the ladder. */
TwPerson *tw_panel_get_person (TwPanel *self, guint level);

/* The chance that the first thought of the member at @level is right, or that it solves it all. */
double tw_panel_measure_first_move (TwPanel *self, const TwExercise *exercise, guint level);
double tw_panel_measure (TwPanel *self, const TwExercise *exercise, guint level);

guint tw_panel_rate (TwPanel *self, const TwExercise *exercise);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPanel, tw_panel_free)

G_END_DECLS
