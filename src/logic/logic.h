/* What the rest of the library needs of the logic, beyond nonet.h. */
#ifndef NONET_LOGIC_LOGIC_H
#define NONET_LOGIC_LOGIC_H

#include <nonet.h>

/* "easy", "medium", "hard", "expert" or "extreme". NULL when out of range. */
const char *nonet_level_name(nonet_level level);
nonet_level nonet_level_of(int rating);

/* The lowest and the highest rating that belong to a level. */
nonet_status nonet_level_range(nonet_level level, int *lowest, int *highest);

/* The enumerator's last word in lower case, as in the JSON. NULL when out of range. */
const char *nonet_family_name(nonet_family family);
const char *nonet_role_name(nonet_role role);

/* Starts the explanation of nonet_explain for nonet_explain_next. The stop serves this call alone.
 */
nonet_status nonet_begin_explanation(nonet_logic *logic, const nonet_position *position,
                                     const nonet_logic_options *options);

/* Finds the next step and applies it. NONET_OK with a NULL `*step` means that the grid is full, and
 * NONET_LIMIT that no technique applies. After NONET_STOPPED it may be called again. Rating or
 * hinting with the same workspace ends the explanation, and this then gives NONET_INVALID. */
nonet_status nonet_explain_next(nonet_logic *logic, const nonet_stop *stop,
                                const nonet_step **step);

typedef struct judged_cell {
    int cell, given, entry, solved;
    uint32_t eliminated;
} judged_cell;

/* If the player has gone wrong in the cell, adds that to a hint's mistakes and to its text. */
void nonet_judge_cell(nonet_hint *hint, nonet_mistake *mistakes, nonet_buffer *text,
                      judged_cell cell);

/* As nonet_find_hint_at, but with no steps. With nothing excluded it is quick, and never stops. */
nonet_status nonet_list_mistakes(nonet_logic *logic, const nonet_position *position,
                                 const nonet_logic_options *options, const nonet_hint **hint);

/* nonet_steps, and with `any_name` also the patterns that go under a more specific id. */
nonet_status nonet_word_steps(nonet_logic *logic, const nonet_position *position,
                              const nonet_steps_options *options, bool any_name,
                              const nonet_explanation **steps);

#endif
