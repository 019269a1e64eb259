#include "coach/puzzle/tw-patterns.h"

#include "coach/puzzle/tw-puzzle-geometry.h"

/* A space ends each row. Tiles that get in each other's way belong together. */
static const TwPatternLayout large_layout = { { 4, 4 }, "accc aabb aabb abb", FALSE };

static const TwPatternLayout small_layouts[] = {
  { { 2, 4 }, "aa aa bb b", TRUE },       { { 4, 2 }, "aabb aab", TRUE },
  { { 3, 3 }, "aaa abb bb", TRUE },       { { 2, 5 }, "aa aa bb bb b", TRUE },
  { { 5, 2 }, "aabbb aabb", TRUE },       { { 2, 6 }, "aa aa aa bb bb b", TRUE },
  { { 6, 2 }, "aaabbb aaabb", TRUE },     { { 3, 4 }, "aaa bba bbc cc", TRUE },
  { { 4, 3 }, "abbc abbc aac", TRUE },    { { 2, 7 }, "aa aa bb bb cc cc c", TRUE },
  { { 7, 2 }, "aabbccc aabbcc", TRUE },   { { 3, 5 }, "aaa aab bbb bcc cc", TRUE },
  { { 5, 3 }, "aabbc aabcc abbc", TRUE }, { { 2, 8 }, "aa aa ab bb bb cc cc c", TRUE },
  { { 8, 2 }, "aaabbccc aabbbcc", TRUE }, { { 4, 4 }, "aabb aabb ccdd ccd", TRUE },
};

const TwPatternLayout *
tw_pattern_layout_get_large (void)
{
  return &large_layout;
}

const TwPatternLayout *
tw_pattern_layout_find_small (TwSize size)
{
  for (guint i = 0; i < G_N_ELEMENTS (small_layouts); i++)
    if (tw_size_equal (small_layouts[i].size, size))
      return &small_layouts[i];
  return NULL;
}

TwPatterns *
tw_patterns_new (const TwPatternLayout *layout)
{
  const guint n_cells = (guint) layout->size.width * layout->size.height;
  const guint entries_per_placement = layout->tracks_blank ? n_cells : 1;
  TwPatterns *self = g_new0 (TwPatterns, 1);
  guint32 n_entries = 0;
  guint8 tile = 1;

  self->layout = layout;
  self->stride[TW_BLANK] = layout->tracks_blank ? 1 : 0;

  for (const char *letter = layout->groups; *letter != '\0'; letter++)
    if (*letter != ' ')
      {
        const guint8 number = (guint8) (*letter - 'a');
        TwPatternGroup *group = &self->groups[number];

        self->n_groups = MAX (self->n_groups, number + 1U);
        self->group_of[tile] = number;
        group->tiles[group->n_tiles++] = tile++;
      }

  for (TwPatternGroup *group = self->groups; group < self->groups + self->n_groups; group++)
    {
      group->first_entry = n_entries;
      group->n_placements = 1;
      for (guint i = 0; i < group->n_tiles; i++)
        {
          self->stride[group->tiles[i]] = group->n_placements * entries_per_placement;
          group->n_placements *= n_cells;
        }
      n_entries += group->n_placements * entries_per_placement;
    }

  self->n_bytes = (n_entries + 1) / 2;
  return self;
}

void
tw_patterns_free (TwPatterns *self)
{
  g_clear_pointer (&self->entries, g_bytes_unref);
  g_free (self);
}
