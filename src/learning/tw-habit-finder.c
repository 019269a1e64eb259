#include "learning/tw-habit-finder.h"

#define LEAST_MOVES 50

struct _TwHabitFinder
{
  GObject parent_instance;

  TwLibrary *library;
  TwCoach *coach;
  GCancellable *cancellable;
  GStrv ids; /* of the games that the habits are of; NULL while there are none */
  TwHabits habits;
  gboolean is_looking;
};

G_DEFINE_FINAL_TYPE (TwHabitFinder, tw_habit_finder, G_TYPE_OBJECT)

typedef struct
{
  GStrv ids;
  GPtrArray *games;
  TwHabits habits;
} Search;

static guint changed_signal;

static gboolean
is_players_own (const TwSummary *summary)
{
  const TwDetails details = { .origin = summary->origin, .imported = summary->imported };

  return (summary->claimed || !tw_details_came_with_moves (&details)) &&
         summary->origin != TW_ORIGIN_PRACTICE && !summary->checkpoint &&
         !(summary->marks & TW_MARK_AUTOPLAY);
}

GStrv
tw_habit_games_pick (const GPtrArray *summaries)
{
  GPtrArray *ids = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < summaries->len && ids->len < TW_MOST_HABIT_GAMES; i++)
    {
      const TwSummary *summary = summaries->pdata[i];

      if (summary->problem == NULL && !tw_coach_makes_plans (summary->kind.game) &&
          summary->has_ended && summary->position.moves >= LEAST_MOVES && is_players_own (summary))
        g_ptr_array_insert (ids, 0, g_strdup (summary->id));
    }
  return (GStrv) g_ptr_array_free (ids, FALSE);
}

static void
search_free (gpointer data)
{
  Search *search = data;

  g_strfreev (search->ids);
  g_ptr_array_unref (search->games);
  g_free (search);
}

static void
search_in_thread (GTask *task, gpointer coach, gpointer data, GCancellable *cancellable)
{
  Search *search = data;

  search->habits = tw_habits_find (coach, search->games, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
finish (TwHabitFinder *self)
{
  self->is_looking = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_searched (GObject *coach, GAsyncResult *result, gpointer user_data)
{
  Search *search = g_task_get_task_data (G_TASK (result));
  TwHabitFinder *self = user_data;

  /* It was cancelled, and the finder may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_strfreev (self->ids);
  self->ids = g_steal_pointer (&search->ids);
  self->habits = search->habits;
  finish (self);
}

static void
on_listed (GObject *open_games, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GPtrArray) summaries =
      tw_open_games_list_finish (TW_OPEN_GAMES (open_games), result, NULL);
  g_auto (GStrv) ids = summaries != NULL ? tw_habit_games_pick (summaries) : NULL;
  TwHabitFinder *self = user_data;
  g_autoptr (GTask) task = NULL;
  Search *search;

  if (ids == NULL)
    return;
  if (self->ids != NULL &&
      g_strv_equal ((const char *const *) ids, (const char *const *) self->ids))
    {
      finish (self);
      return;
    }

  search = g_new0 (Search, 1);
  search->ids = g_steal_pointer (&ids);
  search->games = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_history_free);
  for (guint i = 0; search->ids[i] != NULL; i++)
    {
      TwBoard *board = tw_open_games_open (TW_OPEN_GAMES (open_games), search->ids[i], NULL);

      if (board != NULL)
        g_ptr_array_add (search->games, tw_history_copy (tw_board_get_history (board)));
    }

  task = g_task_new (self->coach, self->cancellable, on_searched, self);
  g_task_set_task_data (task, search, search_free);
  g_task_run_in_thread (task, search_in_thread);
}

static void
tw_habit_finder_dispose (GObject *object)
{
  TwHabitFinder *self = TW_HABIT_FINDER (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->coach);
  g_clear_object (&self->library);
  g_clear_pointer (&self->ids, g_strfreev);

  G_OBJECT_CLASS (tw_habit_finder_parent_class)->dispose (object);
}

static void
tw_habit_finder_class_init (TwHabitFinderClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tw_habit_finder_dispose;

  changed_signal = g_signal_new ("changed", TW_TYPE_HABIT_FINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tw_habit_finder_init (TwHabitFinder *self)
{
  self->is_looking = TRUE;
}

TwHabitFinder *
tw_habit_finder_new (TwLibrary *library, TwCoach *coach)
{
  TwHabitFinder *self = g_object_new (TW_TYPE_HABIT_FINDER, NULL);

  self->library = g_object_ref (library);
  self->coach = g_object_ref (coach);
  return self;
}

void
tw_habit_finder_refresh (TwHabitFinder *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  self->is_looking = TRUE;
  tw_open_games_list_async (tw_library_get_open_games (self->library), self->cancellable, on_listed,
                            self);
}

const TwHabits *
tw_habit_finder_get (TwHabitFinder *self)
{
  return self->is_looking ? NULL : &self->habits;
}
