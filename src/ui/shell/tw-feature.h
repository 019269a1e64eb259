#pragma once

#include "learning/tw-learning.h"
#include "records/tw-recorder.h"
#include "ui/shell/tw-navigator.h"

G_BEGIN_DECLS

/* A feature is a folder that owns its pages, actions, keys and menu lines. The window knows it only
 * as a row in tw-features.c. */
typedef struct _TwFeature TwFeature;

/* What a feature is given. All is borrowed, for as long as the window lives. A feature hands its
 * widgets the objects that they need, and not this. */
typedef struct
{
  GtkWindow *window;
  TwNavigator *navigator;
  TwToasts *toasts;
  TwSettings *settings;
  TwLibrary *library;
  TwRecorder *recorder;
  TwPlay *play; /* of the game on screen */
  TwLearning *learning;
  const TwFeature *const *features; /* all of them, up to a NULL */
} TwContext;

/* The pages on which a key works. Each includes the next. */
typedef enum
{
  TW_SCOPE_ANY_PAGE,
  TW_SCOPE_ANY_VIEW, /* a board is shown, even if it cannot be played */
  TW_SCOPE_ANY_BOARD,
  TW_SCOPE_OWN_GAME,
} TwScope;

/* Of Keyboard Shortcuts. */
typedef enum
{
  TW_SECTION_MOVES,
  TW_SECTION_GAME,
  TW_SECTION_SPEED,
  TW_SECTION_COACH,
  TW_SECTION_REVIEW,
  TW_SECTION_SAVED_GAMES,
  TW_SECTION_READER,
  TW_SECTION_GENERAL,
} TwSection;

#define TW_N_SECTIONS (TW_SECTION_GENERAL + 1)

/* Of the main menu. */
typedef enum
{
  TW_MENU_GAMES,
  TW_MENU_REVIEW,
  TW_MENU_COACH,  /* a submenu */
  TW_MENU_BOARDS, /* likewise */
  TW_MENU_GENERAL,
} TwMenuPart;

typedef enum
{
  TW_COMMAND_REPEATS = 1 << 0, /* while its key is held */
  TW_COMMAND_HIDES = 1 << 1,   /* from the menu, while its action is disabled */
  TW_COMMAND_SHOWS = 1 << 2,   /* a page or a dialog, which the layout test then checks */
} TwCommandFlags;

typedef struct
{
  TwSection section;
  const char *title;        /* to be translated */
  const char *accelerators; /* separated by spaces; or NULL */
  const char *action;       /* NULL for keys that are handled elsewhere */
  TwScope scope;
  TwCommandFlags flags;
  TwMenuPart menu_part;
  const char *menu_label; /* to be translated; NULL for no line in the menu */
} TwCommand;

struct _TwFeature
{
  /* The window's, with the TwContext as their data. Optional, and ended by one without a name. */
  const GActionEntry *actions;
  /* Optional, and ended by one without a title. */
  const TwCommand *commands;
  /* Optional. Runs once, when the feature's actions are there. */
  void (*attach) (TwContext *context);
};

/* Of the window that @widget lies in. NULL once that is gone, as it may be when a dialog, a thread
 * or the clipboard answers. */
TwContext *tw_context_find (gpointer widget);
/* For the window: makes @context the one to be found in @navigator, or with NULL none. */
void tw_context_publish (TwNavigator *navigator, TwContext *context);

/* Returns the TwCommands of all features, borrowed. */
GPtrArray *tw_context_list_commands (const TwContext *self);
GMenuModel *tw_context_make_menu (const TwContext *self);
GAction *tw_context_get_action (const TwContext *self, const char *name);

/* Returns a saved game, borrowed, or tells the player why not. */
TwBoard *tw_context_find_game (TwContext *self, const char *id);
/* Goes home, and offers to go back to the game with @id, which may be NULL. */
void tw_context_offer_game (TwContext *self, const char *id);

G_END_DECLS
