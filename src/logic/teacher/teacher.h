/* The teacher's path. It is planned a stretch at a time: steps are chosen up to the solution, or in
 * a very hard puzzle up to some digits, and then those that the result does not need are left out.
 * A plan holds no singles, since they are always taken first. */
#ifndef NONET_LOGIC_TEACHER_TEACHER_H
#define NONET_LOGIC_TEACHER_TEACHER_H

#include "logic/rating/path.h"
#include "logic/steps/list.h"
#include "logic/steps/search.h"
#include "logic/techniques/techniques.h"

/* The teacher's order, after the singles. Chains compete with the advanced patterns. */
typedef enum teaching_tier { BASIC, COMMON, RARE, ADVANCED, TIERS } teaching_tier;

/* Each list ends with TECHNIQUES. */
extern const technique_id *const nonet_teaching_order[TIERS];

/* Start from zeros. */
typedef struct teacher_state {
    step_search search;
    board_grid givens, solution;
    bool knows_givens; /* the search does. That takes a solve, which singles have no need of */
    nonet_buffer options, option_steps; /* among which a step is being chosen */
    int hard_choices; /* in this plan: those that went beyond the simple patterns */
    builder_list plan;
    size_t plan_size, next;
    bool is_planning;
    solving_path trial; /* the position that the plan has reached */
} teacher_state;

/* For a position that has one solution. */
void nonet_teacher_start(teacher_state *teacher, const nonet_position *position,
                         const board_grid *solution);
void nonet_teacher_free(teacher_state *teacher);

/* Words the next step into `*builder`, which it may exchange for one of its own, and leaves it in
 * the path's `found`. NONET_LIMIT means that there is none. A hint gets only the steps that its
 * digit needs. */
nonet_status nonet_teacher_next(teacher_state *teacher, solving_path *path, bool for_hint,
                                step_builder **builder);

/* Leaves in `trial.found` the best step for `trial.board`, which has no singles. NONET_LIMIT
 * means that only the rating scale may have one. */
nonet_status nonet_choose_step(teacher_state *teacher);

/* Leaves out of the plan the steps without which it still leads from `start` to a board with at
 * most `goal` empty cells. */
void nonet_prune_plan(teacher_state *teacher, const logic_board *start, int goal);

/* The board after every step that singles and the tiers up to `last` lead to. */
void nonet_look_ahead(step_search *search, logic_board *board, teaching_tier last);

/* The scale's searches give no size, and their steps can be worded only when they are found. */
static inline bool is_from_scale(const found_step *step) {
    return step->size == 0;
}

static inline void place_all_singles(logic_board *board) {
    place_singles(board, board_units(board), true);
}

#endif
