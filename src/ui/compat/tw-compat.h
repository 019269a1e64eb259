#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The only file that knows which GTK and libadwaita it runs on. Each function uses the current way
 * where there is one, and the way of GTK 4.8 and libadwaita 1.2 elsewhere. */

/* Keeps GTK from loading OpenGL and Vulkan. Must come before GTK starts. */
void tw_compat_disable_gpu (void);

GdkRGBA tw_compat_get_color (GtkWidget *widget);
GtkWidget *tw_compat_shortcut_label_new (const char *accelerators);

/* Gives a list's row its accessible name. */
void tw_compat_label_list_item (GtkListItem *item, const char *label);

/* Sees to it that the items in @button's menu have accessible names. */
void tw_compat_label_menu_items (GtkMenuButton *button);

/* Has a screen reader say @text. */
void tw_compat_announce (GtkWidget *widget, const char *text);

/* Shows @content in a modal dialog with a header bar. */
void tw_compat_show_dialog (GtkWidget *parent, const char *title, GtkWidget *content);
void tw_compat_show_about (GtkWidget *parent, const char *first_property,
                           ...) G_GNUC_NULL_TERMINATED;

/* Whether a dialog is open, inside @window or above it. */
gboolean tw_compat_has_dialog (GtkWindow *window);

typedef struct
{
  const char *heading;
  const char *body;
  const char *confirm_label;
  gboolean destructive;
  const char *entry_text; /* if not NULL, the question asks for a line of text */
} TwQuestion;

/* @text is NULL for a question without an entry. @data is the string given with the question. */
typedef void (*TwConfirmFunc) (GtkWidget *parent, const char *text, const char *data);

/* Calls @on_confirm unless the player cancels. */
void tw_compat_ask (GtkWidget *parent, const TwQuestion *question, TwConfirmFunc on_confirm,
                    const char *data);

typedef enum
{
  TW_CHOOSE_FILE,
  TW_CHOOSE_IMAGE,
  TW_CHOOSE_FOLDER,
  TW_CHOOSE_NEW_FILE,
} TwChoice;

typedef void (*TwFileFunc) (GtkWidget *parent, GFile *file, const char *data);

/* Calls @on_chosen unless the player cancels. @suggested_name is for a new file. */
void tw_compat_choose_file (GtkWidget *parent, TwChoice choice, const char *title,
                            const char *suggested_name, TwFileFunc on_chosen, const char *data);

G_END_DECLS
