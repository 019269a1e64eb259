#pragma once

#include "ui/game/tw-game-page.h"
#include "ui/input/tw-keys.h"
#include "ui/set-up/tw-draft.h"
#include "ui/tw-window.h"

G_BEGIN_DECLS

/* For the files that make up the window: tw-window.c, and one for each family of its actions. */

struct _TwWindow
{
  AdwApplicationWindow parent_instance;

  TwController *controller;
  TwToasts *toasts;
  TwKeys *keys;
  GCancellable *picture_import; /* the latest, or NULL */
  TwDraft *draft;               /* outlives its page, so that going back loses nothing; or NULL */

  GtkOverlay *overlay;
  GtkWidget *cover; /* NULL unless the window is hidden */
  GtkStack *pages;
  GtkLabel *problem;
  TwGamePage *game_page;
};

/* Shows @page, a TwPage, over the present one, to which its back button returns. */
void tw_window_push_page (TwWindow *self, GtkWidget *page);
/* Does nothing on the game page. */
void tw_window_pop_page (TwWindow *self);

/* Returns a saved game, borrowed, or tells the player why not. */
TwBoard *tw_window_find_game (TwWindow *self, const char *id);

/* Shows the game page, and offers to go back to the game with @id, which may be NULL. */
void tw_window_offer_game (TwWindow *self, const char *id);

/* Playing, new games, checkpoints, and which game is on screen. */
void tw_window_add_game_actions (TwWindow *self);

/* Opening and leaving pages and dialogs. */
void tw_window_add_page_actions (TwWindow *self);

/* The coach's pages: reviews, practice and training. */
void tw_window_add_coach_actions (TwWindow *self);

/* Bringing games in, from files, drops and the clipboard. */
void tw_window_add_import_actions (TwWindow *self);

/* Writing games and records to files. */
void tw_window_add_export_actions (TwWindow *self);

/* Series, replays and solves as text. */
void tw_window_add_speed_actions (TwWindow *self);

/* Putting a picture on the puzzle. */
void tw_window_add_picture_actions (TwWindow *self);
/* These let the player crop a photo, from a file or the clipboard, and then put it on the puzzle.
 */
void tw_window_crop_picture (TwWindow *self, GFile *file);
void tw_window_paste_picture (TwWindow *self);

G_END_DECLS
