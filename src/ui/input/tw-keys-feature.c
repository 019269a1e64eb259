/* The keyboard, and the dialog that lists its shortcuts. */

#include "ui/input/tw-keys.h"

#include "ui/compat/tw-compat.h"
#include "ui/compat/tw-dialog.h"
#include "ui/widgets/tw-shrink-bin.h"

#include <glib/gi18n.h>

/* In pixels. A title that just fits on one line would otherwise leave its keys next to nothing. */
#define MIN_KEYS_WIDTH 72
#define MIN_LONG_KEYS_WIDTH 130

#define KEYS_KEY "tw-keys"

static const char *const section_titles[TW_N_SECTIONS] = {
  [TW_SECTION_MOVES] = N_ ("Moves"),          [TW_SECTION_GAME] = N_ ("Game"),
  [TW_SECTION_SPEED] = N_ ("Speed Solving"),  [TW_SECTION_COACH] = N_ ("The Coach"),
  [TW_SECTION_REVIEW] = N_ ("Review"),        [TW_SECTION_SAVED_GAMES] = N_ ("Saved Games"),
  [TW_SECTION_READER] = N_ ("Screen Reader"), [TW_SECTION_GENERAL] = N_ ("General"),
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
new_row (const TwCommand *shortcut, const TwLayout *layout)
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
  gtk_box_append (GTK_BOX (box),
                  g_object_new (TW_TYPE_SHRINK_BIN, "child", keys, "width-request",
                                has_long_keys ? MIN_LONG_KEYS_WIDTH : MIN_KEYS_WIDTH, NULL));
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

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;
  const TwLayout layout =
      tw_keys_get_layout (g_object_get_data (G_OBJECT (context->navigator), KEYS_KEY));
  g_autoptr (GPtrArray) all = tw_context_list_commands (context);
  GtkWidget *page;

  if (tw_dialog_is_open (context->window))
    return;

  page = adw_preferences_page_new ();
  for (TwSection section = 0; section < TW_N_SECTIONS; section++)
    {
      AdwPreferencesGroup *group =
          g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (section_titles[section]), NULL);

      adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
      for (guint i = 0; i < all->len; i++)
        {
          const TwCommand *command = g_ptr_array_index (all, i);

          if (command->section == section && command->accelerators != NULL)
            adw_preferences_group_add (group, new_row (command, &layout));
        }
    }
  tw_dialog_show (GTK_WIDGET (context->window), _ ("Keyboard Shortcuts"), page);
}

static void
attach (TwContext *context)
{
  g_object_set_data_full (G_OBJECT (context->navigator), KEYS_KEY, tw_keys_new (context),
                          g_object_unref);
}

static const GActionEntry actions[] = { { "shortcuts", show_shortcuts }, { NULL } };

static const TwCommand commands[] = {
  { TW_SECTION_READER, N_ ("Read the Board"), "<Control><Shift>b", "read.board",
    TW_SCOPE_ANY_VIEW },
  { TW_SECTION_READER, N_ ("Read a Row"), "<Control>1...9" },
  { TW_SECTION_READER, N_ ("Read a Column"), "<Alt>1...9" },
  { TW_SECTION_READER, N_ ("Read Cell by Cell"), "<Control>Left...Right" },
  { TW_SECTION_READER, N_ ("Find a Tile by Its Number"), "0...9" },
  { TW_SECTION_READER, N_ ("Find the Highest Tile"), "<Control><Shift>t", "read.highest",
    TW_SCOPE_ANY_VIEW },
  { TW_SECTION_READER, N_ ("Find the Empty Cells"), "<Control><Shift>g", "read.gaps",
    TW_SCOPE_ANY_VIEW },
  { TW_SECTION_GENERAL, N_ ("Keyboard Shortcuts"), "<Control>question", "win.shortcuts",
    TW_SCOPE_ANY_PAGE, TW_COMMAND_SHOWS, TW_MENU_GENERAL, N_ ("_Keyboard Shortcuts") },
  { 0 },
};

const TwFeature tw_keys_feature = { actions, commands, attach };
