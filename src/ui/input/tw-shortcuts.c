#include "ui/input/tw-shortcuts.h"

#include "ui/compat/tw-compat.h"
#include "ui/compat/tw-dialog.h"
#include "ui/widgets/tw-shrink-bin.h"

#include <glib/gi18n.h>

/* In pixels. A title that just fits on one line would otherwise leave its keys next to nothing. */
#define MIN_LONG_KEYS_WIDTH 130

const TwShortcut tw_shortcuts[] = {
  { N_ ("Moves"), N_ ("Up"), "Up w k" },
  { NULL, N_ ("Left"), "Left a h" },
  { NULL, N_ ("Down"), "Down s j" },
  { NULL, N_ ("Right"), "Right d l" },
  { NULL, N_ ("Undo"), "<Control>z BackSpace", "play.undo", TW_SCOPE_ANY_BOARD, TRUE },
  { NULL, N_ ("Redo"), "<Control><Shift>z", "play.redo", TW_SCOPE_ANY_BOARD, TRUE },

  { N_ ("Game"), N_ ("New Game"), "<Control>n r", "win.new-game", TW_SCOPE_OWN_GAME },
  { NULL, N_ ("Restart Puzzle"), "<Control>r", "win.retry", TW_SCOPE_OWN_GAME },
  { NULL, N_ ("Pause"), "<Control>p", "play.pause", TW_SCOPE_ANY_BOARD },
  { NULL, N_ ("Switch Game"), "<Control>g", "win.next-game", TW_SCOPE_OWN_GAME },
  { NULL, N_ ("Set Up Board"), "<Control>b", "win.set-up", TW_SCOPE_OWN_GAME },
  { NULL, N_ ("Copy Board"), "<Control>c", "play.copy", TW_SCOPE_ANY_BOARD },
  { NULL, N_ ("Paste Board"), "<Control>v", "win.paste", TW_SCOPE_OWN_GAME },

  { N_ ("Speed Solving"), N_ ("Next Shuffle, Once Solved"), "Return" },
  { NULL, N_ ("Splits and Replay"), "<Control><Shift>e", "win.replay", TW_SCOPE_OWN_GAME },
  { NULL, N_ ("Copy Solve"), "<Control><Shift>c", "win.copy-solve", TW_SCOPE_OWN_GAME },

  { N_ ("The Coach"), N_ ("Hint"), "<Control>h", "play.hint", TW_SCOPE_ANY_BOARD },
  { NULL, N_ ("Hint on Every Move"), "<Control><Shift>h", "play.hints-on", TW_SCOPE_ANY_BOARD },
  { NULL, N_ ("Teach Me"), "<Control>m", "play.teach", TW_SCOPE_ANY_BOARD },
  { NULL, N_ ("Autoplay"), "<Control>a", "play.autoplay", TW_SCOPE_ANY_BOARD },
  { NULL, N_ ("Review"), "<Control>e", "win.review", TW_SCOPE_OWN_GAME },
  { NULL, N_ ("Training"), "<Control>l", "win.training", TW_SCOPE_ANY_PAGE },
  { NULL, N_ ("Next Exercise"), "Return" },

  { N_ ("Review"), N_ ("Previous Move"), "Left" },
  { NULL, N_ ("Next Move"), "Right" },
  { NULL, N_ ("Previous Key Moment"), "Page_Up <Shift>Left" },
  { NULL, N_ ("Next Key Moment"), "Page_Down <Shift>Right" },
  { NULL, N_ ("First Move"), "Home" },
  { NULL, N_ ("Last Position"), "End" },

  { N_ ("Saved Games"), N_ ("Save Checkpoint"), "<Control>s", "win.save", TW_SCOPE_OWN_GAME },
  { NULL, N_ ("Saved Games"), "<Control>o", "win.saved-games", TW_SCOPE_ANY_PAGE },
  { NULL, N_ ("Open File"), "<Control><Shift>o", "win.open", TW_SCOPE_ANY_PAGE },
  { NULL, N_ ("Export Game"), "<Control><Shift>s", "win.export", TW_SCOPE_OWN_GAME },
  { NULL, N_ ("Records"), "<Control>t", "win.records", TW_SCOPE_ANY_PAGE },

  { N_ ("Screen Reader"), N_ ("Read the Board"), "<Control><Shift>b", "read.board",
    TW_SCOPE_ANY_VIEW },
  { NULL, N_ ("Read a Row"), "<Control>1...9" },
  { NULL, N_ ("Read a Column"), "<Alt>1...9" },
  { NULL, N_ ("Read Cell by Cell"), "<Control>Left...Right" },
  { NULL, N_ ("Find a Tile by Its Number"), "0...9" },
  { NULL, N_ ("Find the Highest Tile"), "<Control><Shift>t", "read.highest", TW_SCOPE_ANY_VIEW },
  { NULL, N_ ("Find the Empty Cells"), "<Control><Shift>g", "read.gaps", TW_SCOPE_ANY_VIEW },

  { N_ ("General"), N_ ("Hide Window"), "space", "win.hide", TW_SCOPE_ANY_BOARD },
  { NULL, N_ ("Back"), "Escape <Alt>Left", "win.escape", TW_SCOPE_ANY_PAGE },
  { NULL, N_ ("Fullscreen"), "F11", "win.fullscreen", TW_SCOPE_ANY_PAGE },
  { NULL, N_ ("Main Menu"), "F10" },
  { NULL, N_ ("Preferences"), "<Control>comma", "win.preferences", TW_SCOPE_ANY_PAGE },
  { NULL, N_ ("Keyboard Shortcuts"), "<Control>question", "win.shortcuts", TW_SCOPE_ANY_PAGE },
  { NULL, N_ ("How to Play"), "F1", "win.help", TW_SCOPE_ANY_PAGE },
  { NULL, N_ ("Save and Quit"), "<Control>q <Control>w q", "app.quit", TW_SCOPE_ANY_PAGE },
  { NULL },
};

/* WASD stand for places, and the letters that lie there can mean nothing else. Returns NULL for
 * such a letter. */
static const char *
adapt_to_layout (const char *accelerator, const TwLayout *layout)
{
  if (strlen (accelerator) > 1)
    return accelerator;
  if (strchr (TW_WASD, *accelerator) != NULL)
    return gdk_keyval_name (tw_layout_get_key_at (layout, *accelerator));

  for (const char *place = TW_WASD; *place != '\0'; place++)
    if (tw_layout_get_key_at (layout, *place) == (guint) *accelerator)
      return NULL;
  return accelerator;
}

/* One label for each alternative, in a column if they are long, so that a narrow window will do. */
static GtkWidget *
new_keys (const char *accelerators, const TwLayout *layout)
{
  g_auto (GStrv) alternatives = g_strsplit (accelerators, " ", -1);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation",
                                 strchr (accelerators, '<') != NULL ? GTK_ORIENTATION_VERTICAL
                                                                    : GTK_ORIENTATION_HORIZONTAL,
                                 "spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);

  for (guint i = 0; alternatives[i] != NULL; i++)
    {
      const char *accelerator = adapt_to_layout (alternatives[i], layout);
      GtkWidget *label;

      if (accelerator == NULL)
        continue;

      label = tw_compat_shortcut_label_new (accelerator);
      gtk_widget_set_halign (label, GTK_ALIGN_END);
      gtk_box_append (GTK_BOX (box), label);
    }
  return box;
}

static void
append_labels (GString *text, GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    g_string_append_printf (text, " %s", gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    append_labels (text, child);
}

/* Where room is short the keys shrink; an AdwActionRow would break the title's words instead. */
static GtkWidget *
new_row (const TwShortcut *shortcut, const TwLayout *layout)
{
  const gboolean has_long_keys = strstr (shortcut->accelerators, "><") != NULL ||
                                 strstr (shortcut->accelerators, "...") != NULL;
  GtkWidget *keys = new_keys (shortcut->accelerators, layout);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  g_autoptr (GString) spoken = g_string_new (_ (shortcut->title));
  GtkWidget *row =
      g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", box, "activatable", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (shortcut->title), "wrap",
                                               TRUE, "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (TW_TYPE_SHRINK_BIN, "child", keys, "width-request",
                                               has_long_keys ? MIN_LONG_KEYS_WIDTH : -1, NULL));
  gtk_widget_add_css_class (row, "shortcut");
  for (GtkWidget *key = gtk_widget_get_first_child (keys); key != NULL;
       key = gtk_widget_get_next_sibling (key))
    {
      g_string_append (spoken, gtk_widget_get_prev_sibling (key) != NULL ? " /" : ":");
      append_labels (spoken, key);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str,
                                  -1);
  return row;
}

void
tw_shortcuts_show (GtkWidget *parent, TwLayout layout)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; tw_shortcuts[i].title != NULL; i++)
    {
      if (tw_shortcuts[i].section != NULL)
        {
          group =
              g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (tw_shortcuts[i].section), NULL);
          adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
        }
      adw_preferences_group_add (group, new_row (&tw_shortcuts[i], &layout));
    }
  tw_dialog_show (parent, _ ("Keyboard Shortcuts"), page);
}
