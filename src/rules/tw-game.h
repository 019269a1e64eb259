#pragma once

#include "rules/tw-grid.h"
#include "rules/tw-random.h"
#include "tw-arrangement.h"

G_BEGIN_DECLS

/* Indexes the per-game tables of the higher layers. */
typedef enum
{
  TW_GAME_2048,
  TW_GAME_PUZZLE,
} TwGameId;

#define TW_N_GAMES 2

typedef struct
{
  TwSize size;
  guint8 variant; /* 2048: the chance of a 4 in per cent; puzzle: a TwShuffle and a goal */
} TwOptions;

/* The variant of results from a program that does not note it. No game is played with it. */
#define TW_VARIANT_UNKNOWN G_MAXUINT8

typedef struct _TwGame TwGame;

/* Games of one kind are comparable, and share their records. */
typedef struct
{
  const TwGame *game;
  TwOptions options;
} TwKind;

/* Everything that decides how a game goes on. Copied by assignment. */
typedef struct
{
  TwGrid grid;
  guint32 moves; /* a pushed line counts once for each of its tiles */
  guint64 score;
  TwRandom random;
} TwPosition;

typedef struct
{
  TwDirection direction;
  guint8 count; /* tiles in a pushed line of the puzzle, otherwise 1 */
} TwMove;

/* The tile that fell after a move of a recorded game. */
typedef struct
{
  guint8 cell;
  guint8 value;
} TwNewTile;

typedef enum
{
  TW_STEP_SLIDE,  /* a tile of @value travels; both halves of a merge do, even if one stays put */
  TW_STEP_MERGE,  /* the tiles that arrived become one of @value */
  TW_STEP_APPEAR, /* a new tile of @value */
} TwStepKind;

typedef struct
{
  TwStepKind kind;
  guint8 from;
  guint8 to;
  guint8 value;
} TwStep;

typedef struct
{
  guint count;
  TwStep items[2 * TW_MAX_CELLS];
} TwSteps;

typedef enum
{
  TW_STATUS_PLAYING,
  TW_STATUS_WON, /* the target has just been reached, and play may go on; only TwBoard knows */
  TW_STATUS_OVER,
  TW_STATUS_SOLVED,
} TwStatus;

typedef enum
{
  TW_RANKING_SCORE, /* the more points the better */
  TW_RANKING_TIME,  /* only a solve ranks, and the faster the better */
} TwRanking;

/* One game's rules, as a constant table of pure functions. */
struct _TwGame
{
  TwGameId id;
  const char *name;    /* in files and on the command line */
  const char *title;   /* to be translated */
  const char *example; /* a board, to show how one is written */
  TwRanking ranking;
  gboolean is_timed;        /* its clock is shown, and it can be paused and retried */
  gboolean takes_pictures;  /* on its tiles, in place of numbers */
  guint8 variants_per_goal; /* 0 in a game without a TwArrangement to reach */
  gboolean has_one_blank;   /* and each tile once, so a board cannot hide a cell too many or few */
  guint8 max_side;
  guint8 default_variant;
  guint8 max_variant;

  /* Fills the empty grid of @position from its random state. */
  void (*deal) (const TwOptions *options, TwPosition *position);
  /* Checks the tiles of a grid from outside. */
  gboolean (*validate) (const TwGrid *grid, GError **error);
  /* Moves the tiles, or returns FALSE and changes nothing. @steps may be NULL. */
  gboolean (*slide) (TwPosition *position, TwMove move, TwSteps *steps);
  TwStatus (*status) (const TwGrid *grid);

  /* Convert between what a cell holds and the number that the player sees. */
  guint64 (*cell_to_number) (guint8 cell);
  gboolean (*number_to_cell) (guint64 number, guint8 *cell, GError **error);
  /* Returns a newly allocated, translated name. */
  char *(*describe_variant) (guint8 variant);

  /* The rest are NULL in a game that has no use for them. */

  /* Adds what comes after a slide. */
  void (*replenish) (const TwOptions *options, TwPosition *position, TwSteps *steps);
  /* Returns the highest cell value that can serve as a target. */
  guint8 (*max_target) (const TwOptions *options);
  /* Returns the target that stands in for one beyond that. */
  guint8 (*lower_target) (const TwOptions *options);

  /* Finds the move that a click on @cell stands for. */
  gboolean (*move_for_cell) (const TwGrid *grid, int cell, TwMove *move);
  /* Returns a translated verdict on a solve. */
  const char *(*rate) (TwSize size, guint moves);
  /* Whether a grid is plainly meant for this game, even if it is not valid. */
  gboolean (*recognise) (const TwGrid *grid);
};

const TwGame *tw_game_get (TwGameId id);
const TwGame *tw_game_find (const char *name, GError **error);

/* Orders kinds by game, size and variant, like strcmp(). */
int tw_kind_compare (const TwKind *a, const TwKind *b);
/* Adds @kind to a sorted array of TwKinds, unless it is there. */
void tw_kinds_add (GArray *kinds, const TwKind *kind);

TwOptions tw_game_get_default_options (const TwGame *game);
gboolean tw_game_check_size (const TwGame *game, guint64 width, guint64 height, GError **error);
/* Checks a grid to play from, which must also have a tile. */
gboolean tw_game_check_start (const TwGame *game, const TwGrid *grid, GError **error);

/* A variant also names the goal, so that each has records of its own. */
TwArrangement tw_game_get_arrangement (const TwGame *game, guint8 variant);
guint8 tw_game_arrange_variant (const TwGame *game, guint8 variant, TwArrangement arrangement);

/* Returns @target, or a lower one if the board cannot reach it. */
guint8 tw_game_fit_target (const TwGame *game, const TwOptions *options, guint8 target);

TwPosition tw_game_deal (const TwGame *game, const TwOptions *options, guint64 seed);

/* Plays a whole move, or returns FALSE and leaves @position alone. @steps may be NULL. */
gboolean tw_game_apply (const TwGame *game, const TwOptions *options, TwPosition *position,
                        TwMove move, TwSteps *steps);

static inline void
tw_steps_add (TwSteps *steps, TwStepKind kind, int from, int to, guint8 value)
{
  if (steps != NULL)
    steps->items[steps->count++] = (TwStep){ kind, (guint8) from, (guint8) to, value };
}

/* Whether it is a 2 or a 4, on an empty cell. */
static inline gboolean
tw_new_tile_fits (TwNewTile tile, const TwGrid *grid)
{
  return (tile.value == 1 || tile.value == 2) && tile.cell < tw_grid_count_cells (grid) &&
         grid->cells[tile.cell] == 0;
}

static inline gboolean
tw_status_is_final (TwStatus status)
{
  return status == TW_STATUS_OVER || status == TW_STATUS_SOLVED;
}

G_END_DECLS
