#include "ui/set-up/tw-draft.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>

/* More would not fit in a line. */
#define MAX_LISTED_TILES 6

typedef struct
{
  const TwGame *game;
  TwGrid grid;
  guint cursor;
} State;

struct _TwDraft
{
  GObject parent_instance;

  State state;
  State origin;         /* what it was made from, or last followed */
  GArray *earlier;      /* of State, for undo */
  GString *typed;       /* in the cell at the cursor */
  TwGrid before_typing; /* so that the 1 of 12 does not leave tile 1 displaced */
};

G_DEFINE_FINAL_TYPE (TwDraft, tw_draft, G_TYPE_OBJECT)

static guint changed_signal;
static guint cursor_moved_signal;

static void
tw_draft_finalize (GObject *object)
{
  TwDraft *self = TW_DRAFT (object);

  g_array_unref (self->earlier);
  g_string_free (self->typed, TRUE);

  G_OBJECT_CLASS (tw_draft_parent_class)->finalize (object);
}

static void
tw_draft_class_init (TwDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_draft_finalize;

  changed_signal = g_signal_new ("changed", TW_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  cursor_moved_signal = g_signal_new ("cursor-moved", TW_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_draft_init (TwDraft *self)
{
  self->earlier = g_array_new (FALSE, FALSE, sizeof (State));
  self->typed = g_string_new (NULL);
}

TwDraft *
tw_draft_new (const TwGame *game, const TwGrid *grid)
{
  TwDraft *self = g_object_new (TW_TYPE_DRAFT, NULL);

  self->state = self->origin = (State){ game, *grid };
  return self;
}

const TwGame *
tw_draft_get_game (TwDraft *self)
{
  return self->state.game;
}

const TwGrid *
tw_draft_get_grid (TwDraft *self)
{
  return &self->state.grid;
}

static void
show (TwDraft *self, State state)
{
  self->state = state;
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, cursor_moved_signal, 0);
}

static gboolean
is_same_board (const State *a, const State *b)
{
  return a->game == b->game && tw_grid_equal (&a->grid, &b->grid);
}

static void
change (TwDraft *self, State state)
{
  g_string_truncate (self->typed, 0);
  if (!is_same_board (&state, &self->state))
    g_array_append_val (self->earlier, self->state);
  show (self, state);
}

void
tw_draft_follow (TwDraft *self, const TwGame *game, const TwGrid *grid)
{
  const State origin = { game, *grid };

  if (is_same_board (&origin, &self->origin))
    return;

  self->origin = origin;
  change (self, origin);
}

static guint8
get_highest_value (const TwGame *game, const TwGrid *grid)
{
  return game->has_one_blank ? (guint8) (tw_grid_count_cells (grid) - 1) : TW_2048_MAX_TARGET;
}

gboolean
tw_draft_replace (TwDraft *self, const TwGame *game, const TwGrid *grid, GError **error)
{
  if (tw_grid_get_highest (grid) > get_highest_value (game, grid) && !game->validate (grid, error))
    return FALSE;

  change (self, (State){ game, *grid });
  return TRUE;
}

void
tw_draft_reshape (TwDraft *self, const TwGame *game, TwSize size)
{
  const TwGrid *old = &self->state.grid;
  TwGrid grid = { MIN (size.width, game->max_side), MIN (size.height, game->max_side) };

  if (game->variants_per_goal != 0)
    grid = tw_arrangement_get_goal (old->arrangement, tw_grid_get_size (&grid));
  else if (game == self->state.game)
    for (guint y = 0; y < MIN (grid.height, old->height); y++)
      for (guint x = 0; x < MIN (grid.width, old->width); x++)
        grid.cells[y * grid.width + x] = old->cells[y * old->width + x];
  change (self, (State){ game, grid });
}

guint
tw_draft_get_cursor (TwDraft *self)
{
  return self->state.cursor;
}

void
tw_draft_set_cursor (TwDraft *self, guint cell)
{
  g_return_if_fail (cell < tw_grid_count_cells (&self->state.grid));

  g_string_truncate (self->typed, 0);
  self->state.cursor = cell;
  g_signal_emit (self, cursor_moved_signal, 0);
}

void
tw_draft_advance (TwDraft *self)
{
  tw_draft_set_cursor (self,
                       MIN (self->state.cursor + 1, tw_grid_count_cells (&self->state.grid) - 1));
}

static State
with_value (State state, guint8 value)
{
  const int elsewhere =
      state.game->has_one_blank && value != 0 ? tw_grid_find (&state.grid, value) : -1;

  if (elsewhere >= 0)
    state.grid.cells[elsewhere] = state.grid.cells[state.cursor];
  state.grid.cells[state.cursor] = value;
  return state;
}

void
tw_draft_put (TwDraft *self, guint8 value)
{
  change (self, with_value (self->state, value));
}

/* Returns -1 if there is none. */
static int
find_value (const State *state, const char *digits)
{
  for (guint8 value = 0; value <= get_highest_value (state->game, &state->grid); value++)
    {
      g_autofree char *number = tw_format_tile (state->game, value);

      if (g_str_has_prefix (number, digits))
        return value;
    }
  return -1;
}

gboolean
tw_draft_type (TwDraft *self, char digit)
{
  State state = self->state;
  int value = find_value (&state, g_string_append_c (self->typed, digit)->str);

  if (value >= 0 && self->typed->len > 1)
    state.grid = self->before_typing;
  else
    {
      g_string_printf (self->typed, "%c", digit);
      value = find_value (&state, self->typed->str);
      if (value < 0)
        return FALSE;

      /* A whole number is one step to undo. */
      self->before_typing = state.grid;
      g_array_append_val (self->earlier, state);
    }
  show (self, with_value (state, (guint8) value));
  return TRUE;
}

gboolean
tw_draft_can_undo (TwDraft *self)
{
  return self->earlier->len > 0;
}

void
tw_draft_undo (TwDraft *self)
{
  State state;

  g_return_if_fail (tw_draft_can_undo (self));

  state = g_array_index (self->earlier, State, self->earlier->len - 1);
  g_array_set_size (self->earlier, self->earlier->len - 1);
  g_string_truncate (self->typed, 0);
  show (self, state);
}

/* Returns NULL if every tile is there. */
static char *
list_missing_tiles (const TwGrid *grid)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint n_missing = 0;

  for (guint tile = 1; tile < tw_grid_count_cells (grid); tile++)
    if (tw_grid_find (grid, (guint8) tile) < 0 && ++n_missing <= MAX_LISTED_TILES)
      g_string_append_printf (list, "%s%u", n_missing > 1 ? ", " : "", tile);
  if (n_missing > MAX_LISTED_TILES)
    g_string_append (list, "…");

  /* Translators: followed by a list of tiles, such as “3, 7, 12”. */
  return n_missing > 0 ? g_strdup_printf (_ ("Still to place: %s"), list->str) : NULL;
}

TwReadiness
tw_draft_judge (TwDraft *self, char **reason)
{
  const TwGame *game = self->state.game;
  const TwGrid *grid = &self->state.grid;
  g_autoptr (GError) error = NULL;

  *reason = game->has_one_blank ? list_missing_tiles (grid) : NULL;
  if (*reason != NULL)
    return TW_READINESS_UNFINISHED;

  if (!tw_game_check_start (game, grid, &error))
    {
      *reason = g_strdup (error->message);
      return tw_grid_get_highest (grid) == 0 ? TW_READINESS_UNFINISHED : TW_READINESS_FAULTY;
    }

  switch (game->status (grid))
    {
    case TW_STATUS_SOLVED:
      *reason = g_strdup (_ ("The board is already solved"));
      return TW_READINESS_UNFINISHED;
    case TW_STATUS_OVER:
      *reason = g_strdup (_ ("No move is left"));
      return TW_READINESS_FAULTY;
    default:
      *reason = g_strdup (game->variants_per_goal != 0 ? _ ("The board can be solved")
                                                       : _ ("The board can be played"));
      return TW_READINESS_READY;
    }
}
