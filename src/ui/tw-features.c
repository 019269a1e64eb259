#include "ui/tw-features.h"

/* Their keys and menu lines stand in this order. The first has the home page. */
#define FEATURES(ROW)                                                                              \
  ROW (game)                                                                                       \
  ROW (saved_games)                                                                                \
  ROW (records)                                                                                    \
  ROW (review)                                                                                     \
  ROW (learn)                                                                                      \
  ROW (set_up)                                                                                     \
  ROW (import)                                                                                     \
  ROW (export)                                                                                     \
  ROW (speed)                                                                                      \
  ROW (picture)                                                                                    \
  ROW (general)                                                                                    \
  ROW (preferences)                                                                                \
  ROW (keys)                                                                                       \
  ROW (help)

#define DECLARE(name) extern const TwFeature tw_##name##_feature;
#define LIST(name) &tw_##name##_feature,

FEATURES (DECLARE)

const TwFeature *const tw_features[] = { FEATURES (LIST) NULL };
