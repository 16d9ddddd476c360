/* The teacher for any puzzle. It goes a digit at a time: it takes every step of the easiest
 * technique that has any until there is a single, and then tells only those that the single needs.
 */
#ifndef NONET_LOGIC_GENERAL_WORKSPACE_H
#define NONET_LOGIC_GENERAL_WORKSPACE_H

#include "logic/clues/clue.h"
#include "logic/general.h"
#include "logic/steps/list.h"

struct general_logic {
    board_shape shape;
    clue_set clues;
    board_grid solution;
    logic_board board; /* the position that the player has been told of */
    logic_board trial; /* the same after the steps of `plan` */
    search_control control;
    step_search search;
    nonet_buffer plan;  /* of found_step */
    nonet_buffer batch; /* the steps of the technique in hand */
    found_step single;
    int suppositions; /* in the plan. After one, the slowest of the other searches are left out */
    general_grade grade; /* of the hardest step so far */
    int hardest;         /* its rung */
    builder_list builders;
    nonet_buffer steps; /* pointers to the public ones */
    nonet_hint hint;
    nonet_mistake mistakes[MAX_CELLS];
    nonet_buffer mistake_text;
};

/* The order in which techniques are tried. A level has those before it too. */
typedef struct general_rung {
    nonet_level level;
    technique_id id;
    step_lister *list;
} general_rung;

extern const general_rung nonet_general_order[];
extern const int nonet_general_rungs;
enum { SINGLE_RUNGS = 2 };

static inline found_step *steps_in(const nonet_buffer *buffer) {
    return buffer_items(buffer);
}

static inline size_t step_count(const nonet_buffer *buffer) {
    return buffer->size / sizeof(found_step);
}

/* Fills `plan` with steps up to a level, which lead from `board` to `trial`, where there is
 * `single`. NONET_LIMIT means that they do not suffice. */
nonet_status nonet_plan_digit(general_logic *self, nonet_level most);

/* Chains take their weak links from every small clue as it stands; other steps only from pairs. */
void nonet_use_links(general_logic *self, const logic_board *board, bool for_chains);

/* Gives the one step that comes when no technique applies: a supposition or, failing that, a digit
 * of the solution. */
void nonet_list_last_resort(general_logic *self, step_visitor *visit, void *context);

/* Words the steps of the plan that its single needs, and that single, and plays them on `board`. */
nonet_status nonet_tell_plan(general_logic *self);

/* Words a step of `board`, and adds it to `steps`. NULL when memory runs out. */
step_builder *nonet_tell_step(general_logic *self, const found_step *step);

#endif
