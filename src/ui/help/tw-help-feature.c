#include "config.h"

#include "ui/compat/tw-dialog.h"
#include "ui/shell/tw-feature.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *title; /* NULL at the end of a list */
  const char *text;
} Topic;

static const Topic topics_of_2048[] = {
  { N_ ("Slide"), N_ ("Use the arrow keys, WASD or HJKL, or swipe. All tiles slide as far as they "
                      "can, and a new one appears.") },
  { N_ ("Join"),
    N_ ("Two equal tiles that meet become one of twice the value, which is added to your score.") },
  { N_ ("Win"), N_ ("Reach the target tile before no move is left. It helps to keep your largest "
                    "tile in a corner.") },
  { NULL },
};

static const Topic puzzle_topics[] = {
  { N_ ("Slide"), N_ ("Click a tile in the row or column of the gap to push that line. An arrow "
                      "key slides one tile in its direction.") },
  { N_ ("Solve"),
    N_ ("Put the tiles in order, with the gap last. Go row by row, and do the last "
        "two rows column by column. Teach Me, under Coach in the menu, guides you through any "
        "puzzle: bring the ringed tile to the dashed cell.") },
  { N_ ("Pictures"), N_ ("Choose one with the picture button, or drop a photo on the window and "
                         "move the grid to the part that you want.") },
  { N_ ("Speed Solving"),
    N_ ("Turn on Show Series, under the arrow beside New Game, to see your latest "
        "times and averages. A click on a time shows its splits and replays it.") },
  { NULL },
};

static const Topic *const game_topics[TW_N_GAMES] = {
  [TW_GAME_2048] = topics_of_2048,
  [TW_GAME_PUZZLE] = puzzle_topics,
};

static const Topic shared_topics[] = {
  { N_ ("Nothing Is Lost"), N_ ("Every move is saved and can be undone. Games wait in Saved Games "
                                "until you delete them.") },
  { N_ ("The Coach"),
    N_ ("Ask for a hint, watch it play, or let it review your game and show "
        "where you could have done better. Learn has a short course for each game.") },
  { N_ ("Your Own Board"), N_ ("Stuck somewhere else? Enter the position in Set Up Board, or paste "
                               "it, and ask for a hint.") },
  { N_ ("Records"), N_ ("A result that you reach with undo or hints is marked as such. Practice "
                        "and games from elsewhere do not count.") },
  { NULL },
};

static AdwPreferencesGroup *
add_group (GtkWidget *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
  return group;
}

static void
add_topics (GtkWidget *page, const char *title, const Topic *topics)
{
  AdwPreferencesGroup *group = add_group (page, title);

  for (guint i = 0; topics[i].title != NULL; i++)
    adw_preferences_group_add (group,
                               g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (topics[i].title),
                                             "subtitle", _ (topics[i].text), NULL));
}

/* The game on screen comes first. */
static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;
  const TwGame *first = tw_board_get_game (tw_library_get_board (context->library));
  GtkWidget *page;

  if (tw_dialog_is_open (context->window))
    return;

  page = adw_preferences_page_new ();
  gtk_widget_add_css_class (page, "help");
  for (guint i = 0; i < TW_N_GAMES; i++)
    {
      const TwGame *game = tw_game_get ((first->id + i) % TW_N_GAMES);

      add_topics (page, _ (game->title), game_topics[game->id]);
    }
  add_topics (page, _ ("Both Games"), shared_topics);
  tw_dialog_show (GTK_WIDGET (context->window), _ ("How to Play"), page);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  if (tw_dialog_is_open (context->window))
    return;
  tw_dialog_show_about (
      GTK_WIDGET (context->window), "application-name", _ ("Tilewise"), "application-icon",
      APPLICATION_ID, "version", PACKAGE_VERSION, "developer-name", _ ("The Tilewise authors"),
      "comments",
      _ ("Play 2048 and the sliding puzzle, with a coach. 2048 was created by Gabriele Cirulli."),
      "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static const GActionEntry actions[] = { { "help", show_help }, { "about", show_about }, { NULL } };

static const TwCommand commands[] = {
  { TW_SECTION_GENERAL, N_ ("How to Play"), "F1", "win.help", TW_SCOPE_ANY_PAGE, TW_COMMAND_SHOWS,
    TW_MENU_GENERAL, N_ ("_How to Play") },
  { TW_SECTION_GENERAL, N_ ("A_bout Tilewise"), NULL, "win.about", TW_SCOPE_ANY_PAGE,
    TW_COMMAND_SHOWS, TW_MENU_GENERAL, N_ ("A_bout Tilewise") },
  { 0 },
};

const TwFeature tw_help_feature = { actions, commands };
