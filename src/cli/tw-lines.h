#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Text for a terminal, as an array of lines. Control characters, which the name of a file or a
 * game may hold, become spaces. The last of the @columns stays free: a terminal that clears the
 * rest of a full line would erase it. */

typedef struct
{
  guint columns;
  guint rows; /* G_MAXUINT for a terminal that scrolls */
} TwRoom;

GPtrArray *tw_lines_new (void);
void tw_lines_add_blank (GPtrArray *lines);

/* Breaks at spaces where there are any. Each line starts with @indent spaces, and the first with
 * @label in their place. */
void tw_lines_add_labelled (GPtrArray *lines, const char *label, guint indent, const char *text,
                            guint columns);
void tw_lines_add_wrapped (GPtrArray *lines, const char *text, guint columns);
void tw_lines_add_shortened (GPtrArray *lines, const char *text, guint columns);

guint tw_lines_measure (const char *text);

G_END_DECLS
