#include "config.h"

#include "ui/dialogs/tw-help.h"

#include "coach/lessons/tw-course.h"
#include "coach/puzzle/tw-puzzle-course.h"
#include "coach/puzzle/tw-tutor.h"
#include "ui/compat/tw-dialog.h"
#include "ui/widgets/tw-link-row.h"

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
  { N_ ("Solve"), N_ ("Put the tiles in order, with the gap last. Go row by row, and do the last "
                      "two rows column by column. Teach Me, in the menu, guides you through any "
                      "puzzle: bring the ringed tile to the dashed cell.") },
  { N_ ("Pictures"), N_ ("Choose one with the picture button, or drop a photo on the window and "
                         "move the grid to the part that you want.") },
  { N_ ("Speed Solving"), N_ ("Turn on Show Series in Preferences to see your latest times and "
                              "averages. A click on a time shows its splits and replays it.") },
  { NULL },
};

static const Topic *const game_topics[TW_N_GAMES] = {
  [TW_GAME_2048] = topics_of_2048,
  [TW_GAME_PUZZLE] = puzzle_topics,
};

static const Topic shared_topics[] = {
  { N_ ("Nothing Is Lost"),
    N_ ("Every move is saved and can be undone. Games that you leave wait in Saved Games.") },
  { N_ ("The Coach"), N_ ("Ask for a hint, watch it play, or let it review your game and show "
                          "where you could have done better.") },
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

static void
add_lesson (AdwPreferencesGroup *group, const char *title, const char *name)
{
  adw_preferences_group_add (group, tw_link_row_new (_ (title), "", "win.lesson", name));
}

static void
add_course (GtkWidget *page, const TwGame *game)
{
  const gboolean is_puzzle = tw_tutor_suits (game);
  AdwPreferencesGroup *group =
      add_group (page, is_puzzle ? _ ("A Short Puzzle Course") : _ ("A Short Course in 2048"));

  if (is_puzzle)
    for (guint i = 0; i < TW_N_PUZZLE_LESSONS; i++)
      add_lesson (group, tw_puzzle_lessons[i].title, tw_puzzle_lessons[i].name);
  else
    for (guint i = 0; i < TW_N_COURSE_LESSONS; i++)
      add_lesson (group, tw_course_lessons[i].title, tw_course_lessons[i].name);
}

void
tw_help_show (GtkWidget *parent, const TwGame *first)
{
  GtkWidget *page = adw_preferences_page_new ();

  gtk_widget_add_css_class (page, "help");
  for (guint i = 0; i < TW_N_GAMES; i++)
    {
      const TwGame *game = tw_game_get ((first->id + i) % TW_N_GAMES);

      add_topics (page, _ (game->title), game_topics[game->id]);
      add_course (page, game);
    }
  add_topics (page, _ ("Both Games"), shared_topics);
  tw_dialog_show (parent, _ ("How to Play"), page);
}

void
tw_help_show_about (GtkWidget *parent)
{
  tw_dialog_show_about (
      parent, "application-name", _ ("Tilewise"), "application-icon", APPLICATION_ID, "version",
      PACKAGE_VERSION, "developer-name", _ ("The Tilewise authors"), "comments",
      _ ("Play 2048 and the sliding puzzle, with a coach. 2048 was created by Gabriele Cirulli."),
      "license-type", GTK_LICENSE_MIT_X11, NULL);
}
