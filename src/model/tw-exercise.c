#include "model/tw-exercise.h"

#include "rules/tw-2048-rules.h"

TwKind
tw_exercise_get_kind (const TwExercise *self)
{
  return (TwKind){ &tw_2048_game, { tw_grid_get_size (&self->grid), self->four_percent } };
}

TwExercise
tw_exercise_map (const TwExercise *self, TwSymmetry symmetry)
{
  TwExercise image = {
    .grid = tw_symmetry_map_grid (symmetry, &self->grid),
    .four_percent = self->four_percent,
    .answer = tw_symmetry_map_direction (symmetry, self->answer),
    .mistake = tw_symmetry_map_direction (symmetry, self->mistake),
  };

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (self->accepted & 1U << direction)
      image.accepted |= 1U << tw_symmetry_map_direction (symmetry, direction);
  return image;
}
