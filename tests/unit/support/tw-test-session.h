#pragma once

#include "controller/tw-controller.h"
#include "library/tw-saved-games.h"
#include "store/tw-game-files.h"
#include "store/tw-record-files.h"
#include "store/tw-statistics.h"
#include "tw-test.h"

G_BEGIN_DECLS

/* The settings as another program sees them, with every key back at its default. */
GSettings *tw_test_reset_settings (void);

/* One run of the program, without a window, on the scratch folder. */
typedef struct
{
  TwController *controller;
  TwLibrary *library;   /* the controller's */
  TwLearning *learning; /* likewise */
  GPtrArray *notices;
} TwSession;

/* @arguments are a command line such as "--size 5". */
TwSession *tw_session_launch (const char *arguments);
gboolean tw_session_request (TwSession *self, const char *arguments, GError **error);
/* Saves, and checks that everything is finalised. */
void tw_session_quit (TwSession *self);
void tw_session_relaunch (TwSession **self, const char *arguments);

TwBoard *tw_session_get_board (TwSession *self);
/* The id of the game on screen. */
char *tw_session_dup_id (TwSession *self);
/* The file of that game, for tw_test_read(). */
char *tw_session_dup_path (TwSession *self);
guint tw_session_get_moves (TwSession *self);
/* As tw_test_play_on(). Returns the position reached. */
TwPosition tw_session_play (TwSession *self, guint n_moves);
void tw_session_new_game (TwSession *self);

/* Solves the puzzle on screen by the shortest way, with no mark. */
void tw_session_solve (TwSession *self);
/* Saves a checkpoint, and returns its id. */
char *tw_session_add_checkpoint (TwSession *self, const char *name);

void tw_session_delete (TwSession *self, const char *id);

/* For the kind of game on screen, once the recorder has caught up. */
guint64 tw_session_get_best (TwSession *self);
const TwRecords *tw_session_get_records (TwSession *self);
const TwResult *tw_session_get_result (TwSession *self, guint index);
void tw_session_clear_records (TwSession *self);
guint tw_session_count_results (TwSession *self);

/* The TwSummaries that Saved Games would show. */
GPtrArray *tw_session_list (TwSession *self);
guint tw_session_count_games (TwSession *self);

/* Asserts that there has been exactly one notice since the last call, and that it holds @part. */
void tw_session_assert_notice (TwSession *self, const char *part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwSession, tw_session_quit)

/* A first launch with the default settings. */
typedef struct
{
  TwSession *session;
  GSettings *outside;
} TwFixture;

void tw_fixture_add_test (const char *path, void (*test) (TwFixture *, gconstpointer));

G_END_DECLS
