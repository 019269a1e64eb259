#pragma once

#include "coach/2048/tw-stages.h"

G_BEGIN_DECLS

/* A trained n-tuple network, mapped from its weights file. */
typedef struct _TwNetwork TwNetwork;

/* Maps and checks a file. */
TwNetwork *tw_network_open (const char *path, TwField field, GError **error);
void tw_network_free (TwNetwork *self);

const TwSlideTable *tw_network_get_slides (const TwNetwork *self);

/* Estimates the value of the afterstate @board in its stage. Always above 0. */
double tw_network_evaluate (const TwNetwork *self, TwBitboard board);

/* Returns the bonus for entering a stage with @board, which has @value there. Always above 0. */
double tw_network_get_bonus (const TwNetwork *self, TwBitboard board, double value);

/* Returns how many of the game's points a value in the stage of @board stands for. */
double tw_network_get_exchange_rate (const TwNetwork *self, TwBitboard board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwNetwork, tw_network_free)

/* What the trainer needs in order to go on from a file. */
guint tw_network_count_banks (const TwNetwork *self);
float tw_network_get_weight (const TwNetwork *self, guint32 index);
gboolean tw_network_is_pruned (const TwNetwork *self, guint32 index);
TwStageRecord tw_network_get_stage (const TwNetwork *self, guint stage);

G_END_DECLS
