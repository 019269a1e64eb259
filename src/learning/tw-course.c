#include "tw-course.h"

#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "tw-course-resources.h"

#include <glib/gi18n.h>

static const char *const help_names[] = { "route", "goal", "stuck", "none", NULL };

static void
free_chapter (gpointer data)
{
  TwChapter *self = data;

  g_strfreev (self->former_names);
  g_array_unref (self->rounds);
  g_free (self);
}

/* The course is the developer's, so its errors are not translated. */
static gboolean
read_choice (const char *text, const char *const *names, guint *choice, GError **error)
{
  for (guint i = 0; text != NULL && names[i] != NULL; i++)
    if (g_str_equal (text, names[i]))
      {
        *choice = i;
        return TRUE;
      }

  return text == NULL || tw_refuse (error, "Unknown value “%s”", text);
}

static gboolean
read_number (const char *text, guint max, guint *number, GError **error)
{
  guint64 value = *number;
  const gboolean is_valid = text == NULL || tw_number_parse (text, max, &value, error);

  *number = (guint) value;
  return is_valid;
}

static void
read_chapter (GPtrArray *course, const char **names, const char **values, GError **error)
{
  const GMarkupCollectType optional = G_MARKUP_COLLECT_STRING | G_MARKUP_COLLECT_OPTIONAL;
  const char *name;
  const char *game;
  const char *habit;
  const char *formerly;
  TwChapter chapter = { 0 };

  if (!g_markup_collect_attributes ("chapter", names, values, error, G_MARKUP_COLLECT_STRING,
                                    "name", &name, G_MARKUP_COLLECT_STRING, "game", &game, optional,
                                    "habit", &habit, optional, "formerly", &formerly,
                                    G_MARKUP_COLLECT_INVALID) ||
      (chapter.game = tw_game_find (game, error)) == NULL)
    return;

  chapter.name = g_intern_string (name);
  chapter.habit = g_intern_string (habit);
  chapter.former_names = g_strsplit (formerly != NULL ? formerly : "", " ", -1);
  chapter.rounds = g_array_new (FALSE, FALSE, sizeof (TwRound));
  g_ptr_array_add (course, g_memdup2 (&chapter, sizeof chapter));
}

/* Such faults would otherwise show only when a player came to that round. */
static gboolean
check_round (const TwChapter *chapter, const TwRound *round, GError **error)
{
  const TwBrief *brief = &round->brief;
  const TwScheme scheme = { brief->position.grid.width != 0
                                ? tw_grid_get_size (&brief->position.grid)
                                : tw_game_get_default_options (chapter->game).size };

  if (round->count == 0)
    return tw_refuse (error, "The round has no exercise");
  if (tw_theme_get_game (brief->theme) != chapter->game || brief->theme == TW_THEME_BETTER_MOVE)
    return tw_refuse (error, "“%s” does not suit the chapter", tw_theme_names[brief->theme]);
  if (brief->lowest > brief->highest || (brief->lowest == 0) != (brief->highest == 0))
    return tw_refuse (error, "“lowest” and “highest” make no range");

  return brief->theme != TW_THEME_STAGE ||
         (brief->span.first < brief->span.end &&
          brief->span.end <= tw_scheme_count_stages (&scheme)) ||
         tw_refuse (error, "“first” and “end” name no stages of the board");
}

static void
read_round (TwChapter *chapter, const char **names, const char **values, GError **error)
{
  const GMarkupCollectType optional = G_MARKUP_COLLECT_STRING | G_MARKUP_COLLECT_OPTIONAL;
  TwRound round = { { .help = TW_HELP_NONE, .span.order = TW_SOLVE_BY_ROWS }, 1 };
  TwBrief *brief = &round.brief;
  struct
  {
    const char *theme, *count, *help, *rating, *lowest, *highest, *board, *order, *first, *end;
  } text;

  if (g_markup_collect_attributes (
          "round", names, values, error, G_MARKUP_COLLECT_STRING, "theme", &text.theme, optional,
          "count", &text.count, optional, "help", &text.help, optional, "rating", &text.rating,
          optional, "lowest", &text.lowest, optional, "highest", &text.highest, optional, "board",
          &text.board, optional, "order", &text.order, optional, "first", &text.first, optional,
          "end", &text.end, G_MARKUP_COLLECT_BOOLEAN | G_MARKUP_COLLECT_OPTIONAL, "fourth-key",
          &brief->needs_fourth_key, G_MARKUP_COLLECT_INVALID) &&
      read_choice (text.theme, tw_theme_names, &brief->theme, error) &&
      read_choice (text.help, help_names, &brief->help, error) &&
      read_choice (text.order, tw_solve_order_names, &brief->span.order, error) &&
      read_number (text.count, G_MAXUINT8, &round.count, error) &&
      read_number (text.rating, TW_HIGHEST_RATING, &brief->rating, error) &&
      read_number (text.first, TW_MAX_CELLS, &brief->span.first, error) &&
      read_number (text.end, TW_MAX_CELLS, &brief->span.end, error) &&
      (text.lowest == NULL || tw_target_parse (text.lowest, &brief->lowest, error)) &&
      (text.highest == NULL || tw_target_parse (text.highest, &brief->highest, error)) &&
      (text.board == NULL ||
       tw_grid_parse (chapter->game, text.board, &brief->position.grid, error)) &&
      check_round (chapter, &round, error))
    {
      g_array_append_val (chapter->rounds, round);
      chapter->length += round.count;
    }
}

static void
on_element (GMarkupParseContext *context, const char *element, const char **names,
            const char **values, gpointer user_data, GError **error)
{
  GPtrArray *course = user_data;

  if (g_str_equal (element, "chapter"))
    read_chapter (course, names, values, error);
  else if (g_str_equal (element, "round") && course->len > 0)
    read_round (course->pdata[course->len - 1], names, values, error);
  else if (!g_str_equal (element, "course") && !g_str_equal (element, "title"))
    tw_refuse (error, "Unexpected element “%s”", element);
}

static void
on_element_end (GMarkupParseContext *context, const char *element, gpointer user_data,
                GError **error)
{
  const GPtrArray *course = user_data;
  const TwChapter *chapter =
      g_str_equal (element, "chapter") ? course->pdata[course->len - 1] : NULL;

  if (chapter != NULL && (chapter->title == NULL || chapter->length == 0))
    tw_refuse (error, "“%s” has no title, or no exercise", chapter->name);
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer user_data,
         GError **error)
{
  const GPtrArray *course = user_data;
  TwChapter *chapter = course->len > 0 ? course->pdata[course->len - 1] : NULL;
  const char *element = g_markup_parse_context_get_element (context);
  g_autofree char *copy = g_strndup (text, length);
  /* As xgettext takes it. */
  g_auto (GStrv) words = g_regex_split_simple ("\\s+", g_strstrip (copy), 0, 0);
  g_autofree char *line = g_strjoinv (" ", words);

  if (*line == '\0')
    return;

  if (chapter != NULL && g_str_equal (element, "title"))
    chapter->title = g_intern_string (_ (line));
  else if (chapter != NULL && g_str_equal (element, "round"))
    g_array_index (chapter->rounds, TwRound, chapter->rounds->len - 1).idea =
        g_intern_string (_ (line));
  else
    tw_refuse (error, "Unexpected text in “%s”", element);
}

GPtrArray *
tw_course_parse (const char *text, GError **error)
{
  static const GMarkupParser parser = { on_element, on_element_end, on_text };
  g_autoptr (GPtrArray) course = g_ptr_array_new_with_free_func (free_chapter);
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_PREFIX_ERROR_POSITION, course, NULL);

  return g_markup_parse_context_parse (context, text, -1, error) &&
                 g_markup_parse_context_end_parse (context, error)
             ? g_steal_pointer (&course)
             : NULL;
}

const GPtrArray *
tw_course_get (void)
{
  static GPtrArray *course;

  if (course == NULL)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) text = NULL;

      tw_course_register_resource ();
      text = g_resources_lookup_data ("/tilewise/course.xml", 0, NULL);

      course = tw_course_parse (g_bytes_get_data (text, NULL), &error);
      g_assert_no_error (error);
    }

  return course;
}

static gboolean
has_name (gconstpointer chapter, gconstpointer name)
{
  return g_str_equal (((const TwChapter *) chapter)->name, name);
}

static gboolean
has_habit (gconstpointer chapter, gconstpointer habit)
{
  return g_strcmp0 (((const TwChapter *) chapter)->habit, habit) == 0;
}

static const TwChapter *
find (GEqualFunc matches, const char *name)
{
  GPtrArray *course = (GPtrArray *) tw_course_get ();
  guint index;

  return g_ptr_array_find_with_equal_func (course, name, matches, &index) ? course->pdata[index]
                                                                          : NULL;
}

const TwChapter *
tw_course_find (const char *name)
{
  return find (has_name, name);
}

const TwChapter *
tw_course_find_for_habit (const char *habit)
{
  return find (has_habit, habit);
}

const TwChapter *
tw_course_find_next (const TwGame *game, const TwTraining *training, const TwChapter *last)
{
  const GPtrArray *course = tw_course_get ();

  for (guint i = 0; i < course->len; i++)
    {
      const TwChapter *chapter = course->pdata[i];

      if (last == NULL && chapter->game == game &&
          !tw_chapter_get_progress (chapter, training).finished)
        return chapter;
      if (chapter == last)
        last = NULL;
    }

  return NULL;
}

TwChapterProgress
tw_chapter_get_progress (const TwChapter *self, const TwTraining *training)
{
  TwChapterProgress progress = tw_training_get_chapter (training, self->name);

  g_strlcpy (progress.name, self->name, TW_LABEL_SIZE);
  for (guint i = 0; self->former_names[i] != NULL; i++)
    progress.finished |= tw_training_get_chapter (training, self->former_names[i]).finished;

  return progress;
}
