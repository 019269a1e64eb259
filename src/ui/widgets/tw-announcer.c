#include "ui/widgets/tw-announcer.h"

#include "ui/compat/tw-compat.h"

/* In milliseconds. What is said is lost until GTK has joined the accessibility bus, and while the
 * focus is on its way back from a menu. GTK tells the end of neither. */
#define SETTLING_TIME 300

typedef struct
{
  GtkWidget *widget; /* weak */
  TwTopic topic;
  char *text;
} News;

/* One for the process, since a page has things to say before it is in a window. */
static struct
{
  GtkWindow *window; /* weak */
  GSList *news;      /* by topic */
  guint idle_id;
  guint settling_id;
  gboolean was_ever_active;
  gboolean is_in_popover;
  guint n_focus_reports; /* that are due, one with each announcement */
} announcer;

static void
news_free (gpointer data)
{
  News *news = data;

  g_clear_weak_pointer (&news->widget);
  g_free (news->text);
  g_free (news);
}

static int
compare_topics (gconstpointer a, gconstpointer b)
{
  return (int) ((const News *) a)->topic - (int) ((const News *) b)->topic;
}

/* The voice pauses only at punctuation, and would call a “·” by its name. */
static void
append_sentences (GString *speech, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      if (*lines[i] == '\0')
        continue;
      if (speech->len > 0)
        {
          const gunichar last = g_utf8_get_char (g_utf8_prev_char (speech->str + speech->len));

          g_string_append (speech, g_unichar_ispunct (last) && last != '%' ? " " : ". ");
        }
      g_string_append (speech, lines[i]);
    }
  g_string_replace (speech, " · ", ", ", 0);
}

static gboolean
speak (gpointer user_data)
{
  g_autoptr (GString) speech = g_string_new (NULL);

  announcer.idle_id = 0;
  if (announcer.settling_id != 0 || announcer.window == NULL ||
      !gtk_window_is_active (announcer.window))
    return G_SOURCE_REMOVE;

  if (announcer.n_focus_reports > 0)
    {
      announcer.n_focus_reports--;
      tw_compat_report_focus (announcer.window);
    }

  for (GSList *link = announcer.news; link != NULL; link = link->next)
    {
      const News *news = link->data;

      if (news->widget != NULL && gtk_widget_get_mapped (news->widget))
        append_sentences (speech, news->text);
    }
  g_clear_slist (&announcer.news, news_free);
  if (speech->len > 0)
    tw_compat_announce (announcer.window, speech->str);
  return G_SOURCE_REMOVE;
}

/* Ahead of the next key, which would replace the news of this one. */
static void
queue_speech (void)
{
  if (announcer.idle_id == 0)
    announcer.idle_id = g_idle_add_full (G_PRIORITY_HIGH, speak, NULL, NULL);
}

static void
on_settled (gpointer user_data)
{
  announcer.settling_id = 0;
  queue_speech ();
}

static void
start_settling_time (gpointer user_data)
{
  announcer.settling_id = g_timeout_add_once (SETTLING_TIME, on_settled, NULL);
}

/* The time counts from when GTK is idle, since that is when it joins the bus. */
static void
let_settle (void)
{
  g_clear_handle_id (&announcer.settling_id, g_source_remove);
  announcer.settling_id = g_idle_add_once (start_settling_time, NULL);
}

static void
on_active_changed (GtkWindow *window)
{
  /* Should a busy screen reader miss the first, it would stay silent. The second makes no sound. */
  announcer.n_focus_reports = 2;
  if (!announcer.was_ever_active)
    let_settle ();
  announcer.was_ever_active = TRUE;
  queue_speech ();
}

static void
on_focus_changed (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (announcer.is_in_popover)
    let_settle ();
  announcer.is_in_popover = focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus));
}

void
tw_announcer_attach (GtkWindow *window)
{
  g_set_weak_pointer (&announcer.window, window);
  tw_compat_tidy_speech (window);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
}

static void
withdraw (GtkWidget *widget, TwTopic topic)
{
  for (GSList *link = announcer.news, *next; link != NULL; link = next)
    {
      News *news = link->data;

      next = link->next;
      if (news->widget == NULL || (news->widget == widget && news->topic == topic))
        {
          announcer.news = g_slist_delete_link (announcer.news, link);
          news_free (news);
        }
    }
}

void
tw_announce (gpointer widget, TwTopic topic, const char *text)
{
  News *news;

  g_return_if_fail (GTK_IS_WIDGET (widget));

  withdraw (widget, topic);
  if (text == NULL)
    return;

  news = g_new0 (News, 1);
  g_set_weak_pointer (&news->widget, widget);
  news->topic = topic;
  news->text = g_strdup (text);
  announcer.news = g_slist_insert_sorted (announcer.news, news, compare_topics);
  queue_speech ();
}
