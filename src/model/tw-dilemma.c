#include "model/tw-dilemma.h"

#include "rules/tw-2048-rules.h"

TwKind
tw_dilemma_get_kind (const TwDilemma *self)
{
  return (TwKind){ &tw_2048_game, { tw_grid_get_size (&self->grid), self->four_percent } };
}

TwDilemma
tw_dilemma_map (const TwDilemma *self, TwSymmetry symmetry)
{
  TwDilemma image = {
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
