#include "coach/puzzle/tw-patterns.h"

#include "coach/puzzle/tw-puzzle-geometry.h"

/* Tiles that get in each other's way belong together. Boards of up to six cells need no help. */
static const TwPatternLayout layouts[] = {
  { { 4, 2 }, TW_GRADE_QUICK, "aabb aab" },
  { { 2, 4 }, TW_GRADE_QUICK, "aa aa bb b" },
  { { 3, 3 }, TW_GRADE_QUICK, "aaa abb bb" },
  { { 5, 2 }, TW_GRADE_QUICK, "aabbc aabb" },
  { { 2, 5 }, TW_GRADE_QUICK, "aa aa bb bb c" },
  { { 6, 2 }, TW_GRADE_QUICK, "aabbcc aabbc" },
  { { 2, 6 }, TW_GRADE_QUICK, "aa aa bb bb cc c" },
  { { 6, 2 }, TW_GRADE_STRONG, "aaacbb aabbb" },
  { { 2, 6 }, TW_GRADE_STRONG, "aa aa ab cb bb b" },
  { { 4, 3 }, TW_GRADE_QUICK, "aaaa bbcc bbc" },
  { { 3, 4 }, TW_GRADE_QUICK, "abb abb acc ac" },
  { { 7, 2 }, TW_GRADE_QUICK, "aabbccd aabbcc" },
  { { 2, 7 }, TW_GRADE_QUICK, "aa aa bb bb cc cc d" },
  { { 7, 2 }, TW_GRADE_STRONG, "aaabbcc aabbbc" },
  { { 2, 7 }, TW_GRADE_STRONG, "aa aa ab bb bb cc c" },
  { { 5, 3 }, TW_GRADE_QUICK, "aabbd aabbd cccc" },
  { { 3, 5 }, TW_GRADE_QUICK, "aac aac bbc bbc dd" },
  { { 5, 3 }, TW_GRADE_STRONG, "aabbc aabcc abbc" },
  { { 3, 5 }, TW_GRADE_STRONG, "aaa aab bbb bcc cc" },
  { { 8, 2 }, TW_GRADE_QUICK, "aabbccdd aabbccd" },
  { { 2, 8 }, TW_GRADE_QUICK, "aa aa bb bb cc cc dd d" },
  { { 8, 2 }, TW_GRADE_STRONG, "aaabbccc aabbbcc" },
  { { 2, 8 }, TW_GRADE_STRONG, "aa aa ab bb bb cc cc c" },
  { { 4, 4 }, TW_GRADE_QUICK, "aabb aabb ccdd ccd" },
  { { 4, 4 }, TW_GRADE_CACHED, "accc aabb aabb abb" },
};

const TwPatternLayout *
tw_pattern_layout_find (TwSize size, TwGrade grade)
{
  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    if (tw_size_equal (layouts[i].size, size) && layouts[i].grade == grade)
      return &layouts[i];
  return NULL;
}

TwPatterns *
tw_patterns_new (const TwPatternLayout *layout)
{
  const guint n_cells = (guint) layout->size.width * layout->size.height;
  const gboolean tracks_blank = tw_pattern_layout_tracks_blank (layout);
  const guint entries_per_placement = tracks_blank ? n_cells : 1;
  TwPatterns *self = g_new0 (TwPatterns, 1);
  guint32 n_entries = 0;
  guint8 tile = 1;

  self->layout = layout;
  self->stride[TW_BLANK] = tracks_blank ? 1 : 0;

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
