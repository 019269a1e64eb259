#pragma once

#include "coach/2048/tw-bitboard.h"

G_BEGIN_DECLS

/* A trained n-tuple network, mapped from its weights file. */
typedef struct _TwNetwork TwNetwork;

/* Maps and checks the file for boards of @side × @side in @directory. */
TwNetwork *tw_network_open (const char *directory, guint side, GError **error);
void tw_network_free (TwNetwork *self);

const TwSlideTable *tw_network_get_slides (const TwNetwork *self);

/* Estimates the points still to come after the afterstate @board. Always above 0. */
double tw_network_evaluate (const TwNetwork *self, TwBitboard board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwNetwork, tw_network_free)

G_END_DECLS
