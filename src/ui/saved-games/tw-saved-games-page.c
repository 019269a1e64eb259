#include "config.h"

#include "ui/saved-games/tw-saved-games-page.h"

#include "library/tw-game-list.h"
#include "library/tw-saved-games.h"
#include "rules/tw-clock.h"
#include "ui/board/tw-game-style.h"
#include "ui/compat/tw-compat.h"
#include "ui/compat/tw-dialog.h"
#include "ui/compat/tw-popover-guard.h"
#include "ui/saved-games/tw-deletions.h"
#include "ui/saved-games/tw-game-section.h"
#include "ui/saved-games/tw-saved-game-row.h"
#include "ui/widgets/tw-shrink-bin.h"

#include <glib/gi18n.h>

typedef enum
{
  SECTION_PLAYING,
  SECTION_CHECKPOINTS,
  SECTION_FINISHED,
  SECTION_UNREADABLE,
} Section;

#define N_SECTIONS 4

struct _TwSavedGamesPage
{
  AdwBin parent_instance;

  TwLibrary *library;
  TwToasts *toasts;
  TwGameList *games;
  TwThumbnailer *thumbnailer;
  TwDeletions *deletions;
  const TwGame *only; /* the game to show, or NULL for all */
  TwGameList *filtered;
  TwGameList *finished; /* borrowed */

  GtkStack *stack;
  GtkWidget *empty;
  AdwPreferencesPage *list_page;
  GtkBox *filter_buttons;
  GtkWidget *none_match;
  GtkMenuButton *delete_button;
  TwGameSection *sections[N_SECTIONS];
};

G_DEFINE_FINAL_TYPE (TwSavedGamesPage, tw_saved_games_page, ADW_TYPE_BIN)

static gboolean
is_in_section (const TwSummary *summary, gpointer section)
{

  return GPOINTER_TO_UINT (section) == (summary->problem != NULL ? SECTION_UNREADABLE
                                        : summary->checkpoint    ? SECTION_CHECKPOINTS
                                        : summary->has_ended     ? SECTION_FINISHED
                                                                 : SECTION_PLAYING);
}

static gboolean
passes_filter (const TwSummary *summary, gpointer user_data)
{
  const TwSavedGamesPage *self = user_data;

  return self->only == NULL || summary->kind.game == self->only;
}

static GtkWidget *
create_row (gpointer item, gpointer user_data)
{
  TwSavedGamesPage *self = user_data;
  TwSummary *summary = item;

  return tw_saved_game_row_new (
      summary, g_strcmp0 (summary->id, tw_library_get_game_id (self->library)) == 0,
      tw_library_get_settings (self->library), self->thumbnailer);
}

/* So that Enter resumes the latest game. */
static void
focus_first (TwSavedGamesPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  GtkWidget *focus = window != NULL ? gtk_window_get_focus (window) : NULL;

  if (!gtk_widget_get_mapped (widget) ||
      (focus != NULL && gtk_widget_is_ancestor (focus, widget)) || tw_dialog_is_open (window))
    return;

  for (Section section = 0; section < N_SECTIONS; section++)
    if (tw_game_section_focus_first (self->sections[section]))
      return;
  gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
update (TwSavedGamesPage *self)
{
  const gboolean has_games = g_list_model_get_n_items (G_LIST_MODEL (self->games)) > 0;

  gtk_stack_set_visible_child (self->stack, has_games ? GTK_WIDGET (self->list_page) : self->empty);
  gtk_widget_set_visible (self->none_match,
                          g_list_model_get_n_items (G_LIST_MODEL (self->filtered)) == 0);
  focus_first (self);
}

static TwBoard *
find_game (TwSavedGamesPage *self, const char *id)
{
  g_autoptr (GError) error = NULL;
  TwBoard *board = tw_saved_games_find (self->library, id, &error);

  if (board == NULL)
    tw_toasts_tell_failure (self->toasts, error->message);
  return board;
}

static void
on_renamed (GtkWidget *widget, const char *name, const char *id)
{
  TwSavedGamesPage *self = TW_SAVED_GAMES_PAGE (widget);
  TwBoard *board = find_game (self, id);

  if (board != NULL)
    tw_board_set_name (board, name);
}

static void
rename_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *id = g_variant_get_string (parameter, NULL);
  TwBoard *board = find_game (TW_SAVED_GAMES_PAGE (widget), id);
  g_autofree char *name = NULL;

  if (board == NULL)
    return;

  name = g_strdup (tw_board_get_details (board)->name);
  if (name == NULL)
    name = tw_saved_games_suggest_name (board);
  tw_dialog_ask (widget,
                 &(TwQuestion){ _ ("Rename Game"),
                                _ ("A game with a name stays when you delete many at once."),
                                _ ("_Save"), FALSE, name },
                 on_renamed, id);
}

static void
delete_game (GtkWidget *widget, const char *action, GVariant *id)
{
  tw_deletions_delete (TW_SAVED_GAMES_PAGE (widget)->deletions,
                       (const char *const[]){ g_variant_get_string (id, NULL), NULL });
}

/* Of the games that are listed, those without a name that were last played so many @days ago. */
static void
delete_finished (GtkWidget *widget, const char *action, GVariant *days)
{
  TwSavedGamesPage *self = TW_SAVED_GAMES_PAGE (widget);
  const gint64 age = g_variant_get_uint32 (days) * (G_TIME_SPAN_DAY / G_TIME_SPAN_MILLISECOND);
  const gint64 latest = age > 0 ? tw_clock_get_date () - age : G_MAXINT64;
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->finished)); i++)
    {
      g_autoptr (TwSummary) summary = g_list_model_get_item (G_LIST_MODEL (self->finished), i);

      if (summary->name == NULL && summary->played <= latest)
        g_ptr_array_add (ids, summary->id);
    }

  if (ids->len > 0)
    tw_deletions_delete (self->deletions, (const char *const *) ids->pdata);
  else
    tw_toasts_tell (self->toasts, _ ("There are no such games"));
}

static void
add_filter_button (TwSavedGamesPage *self, const char *label, const char *game)
{
  gtk_box_append (self->filter_buttons,
                  g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "action-target",
                                g_variant_new_string (game), "action-name", "games.only", NULL));
}

static void
add_section (TwSavedGamesPage *self, Section section, const char *title)
{
  TwGameList *games =
      tw_game_list_new_part (self->filtered, is_in_section, GUINT_TO_POINTER (section));

  if (section == SECTION_FINISHED)
    self->finished = games;

  self->sections[section] = g_object_new (TW_TYPE_GAME_SECTION, "title", title, NULL);
  tw_game_section_bind (self->sections[section], G_LIST_MODEL (games), create_row, self);
  adw_preferences_page_add (self->list_page, ADW_PREFERENCES_GROUP (self->sections[section]));
}

GtkWidget *
tw_saved_games_page_new (TwLibrary *library, TwToasts *toasts)
{
  TwSavedGamesPage *self = g_object_new (TW_TYPE_SAVED_GAMES_PAGE, NULL);
  TwOpenGames *open_games = tw_library_get_open_games (library);

  self->library = g_object_ref (library);
  self->toasts = toasts;

  self->games = tw_game_list_new (open_games);
  self->thumbnailer = tw_thumbnailer_new (open_games);
  self->deletions = tw_deletions_new (self->library, self->toasts);
  self->filtered = tw_game_list_new_part (self->games, passes_filter, self);
  add_section (self, SECTION_PLAYING, _ ("Playing"));
  add_section (self, SECTION_CHECKPOINTS, _ ("Checkpoints"));
  add_section (self, SECTION_FINISHED, _ ("Finished"));
  add_section (self, SECTION_UNREADABLE, _ ("Unreadable"));
  adw_preferences_group_set_header_suffix (ADW_PREFERENCES_GROUP (self->sections[SECTION_FINISHED]),
                                           GTK_WIDGET (self->delete_button));
  tw_compat_label_menu_items (self->delete_button);

  g_signal_connect_swapped (self->games, "items-changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->games, "notify::loaded", G_CALLBACK (update), self);
  return GTK_WIDGET (self);
}

static void
tw_saved_games_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const TwSavedGamesPage *self = TW_SAVED_GAMES_PAGE (object);

  g_value_set_string (value, self->only != NULL ? self->only->name : "");
}

static void
tw_saved_games_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TwSavedGamesPage *self = TW_SAVED_GAMES_PAGE (object);

  self->only = tw_game_find (g_value_get_string (value), NULL);
  tw_game_list_refilter (self->filtered);
  update (self);
}

static void
tw_saved_games_page_dispose (GObject *object)
{
  TwSavedGamesPage *self = TW_SAVED_GAMES_PAGE (object);

  /* Whoever still holds a section, it must make no more rows. */
  if (self->filtered != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->games, self->filtered);
      g_signal_handlers_disconnect_by_data (self->games, self);
    }
  g_clear_object (&self->filtered);
  g_clear_object (&self->games);
  g_clear_pointer (&self->thumbnailer, tw_thumbnailer_free);
  g_clear_object (&self->deletions);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (tw_saved_games_page_parent_class)->dispose (object);
}

static void
tw_saved_games_page_class_init (TwSavedGamesPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tw_saved_games_page_get_property;
  object_class->set_property = tw_saved_games_page_set_property;
  object_class->dispose = tw_saved_games_page_dispose;

  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("game", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_property_action (widget_class, "games.only", "game");
  gtk_widget_class_install_action (widget_class, "games.rename", "s", rename_game);
  gtk_widget_class_install_action (widget_class, "games.delete", "s", delete_game);
  gtk_widget_class_install_action (widget_class, "games.delete-finished", "u", delete_finished);

  g_type_ensure (TW_TYPE_SHRINK_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/saved-games/tw-saved-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwSavedGamesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, TwSavedGamesPage, empty);
  gtk_widget_class_bind_template_child (widget_class, TwSavedGamesPage, list_page);
  gtk_widget_class_bind_template_child (widget_class, TwSavedGamesPage, filter_buttons);
  gtk_widget_class_bind_template_child (widget_class, TwSavedGamesPage, none_match);
  gtk_widget_class_bind_template_child (widget_class, TwSavedGamesPage, delete_button);
}

static void
tw_saved_games_page_init (TwSavedGamesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_popover_guard_attach (GTK_WIDGET (self->filter_buttons));

  add_filter_button (self, C_ ("games", "All"), "");
  for (TwGameId id = 0; id < TW_N_GAMES; id++)
    add_filter_button (self, _ (tw_game_style_get (tw_game_get (id))->short_title),
                       tw_game_get (id)->name);
}
