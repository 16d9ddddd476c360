/* Finds all the steps of a technique in a position, without words; steps/builder.h words one. */
#ifndef NONET_LOGIC_STEPS_SEARCH_H
#define NONET_LOGIC_STEPS_SEARCH_H

#include "logic/steps/control.h"
#include "logic/steps/found_step.h"

/* Returns whether to go on. The step lasts only for the call, and the board must not change. */
typedef bool step_visitor(void *context, const found_step *step);

/* Start from zeros, and free with nonet_search_free. Any field may change between searches. A
 * visitor that searches in its turn needs a step_search of its own. */
struct step_search {
    const logic_board *board;
    search_control *control;
    cell_set givens;
    bool has_proper_givens; /* without this, no uniqueness technique finds anything */

    /* Lists what fits a technique's summary, even where another technique's name fits it better.
     * Seeds depend on what is listed without this. */
    bool any_name;

    /* The rest belongs to nonet_list_steps and the listers. */
    const technique_info *technique;
    step_visitor *visit;
    void *context;
    bool ended; /* by the visitor or the control: listers check it in their outer loops */
    found_step step;
    nonet_buffer held, locked_sets, scratch;
    stored_set locked_sets_of[BOARD_CELLS]; /* the candidates that they were found in */
};

/* Sets `givens` and `has_proper_givens`. Without its pencil marks, a puzzle may be improper. */
void nonet_search_set_puzzle(step_search *search, const nonet_grid *givens);
void nonet_search_free(step_search *search);

/* Visits the steps in a fixed order. Returns false if the visitor or the control ended it. */
bool nonet_list_steps(step_search *search, technique_id id, step_visitor *visit, void *context);

/* The same with the lister named, which may be NULL. It alone serves the general board. */
bool nonet_run_lister(step_search *search, technique_id id, step_lister *list, step_visitor *visit,
                      void *context);

/* A visitor that copies the first step to its context. */
static inline bool keep_first(void *context, const found_step *step) {
    *(found_step *)context = *step;
    return false;
}

/* Copies out the first step, if there is one. */
bool nonet_first_step(step_search *search, technique_id id, found_step *step);

/* Applies every step that a technique has on `board`, which takes the place of the search's own.
 * They all hold in the same position, so they can be taken at once. False if there is none. */
bool nonet_take_all_steps(step_search *search, logic_board *board, technique_id id);

static inline void begin_listing(step_search *search, step_visitor *visit, void *context) {
    search->visit = visit;
    search->context = context;
    search->ended = false;
}

/* For listers: begin a step, add what it places or removes, and offer it if that is anything. */
static inline found_step *begin_step(step_search *search, int size) {
    found_step *step = &search->step;
    step->technique = search->technique;
    step->name = search->technique->name;
    step->rating = search->technique->rating;
    step->size = size;
    step->placed = NONE;
    step->removal_count = 0;
    return step;
}

static inline void offer_step(step_search *search) {
    if (!search->ended && (search->step.removal_count || search->step.placed != NONE)) {
        search->ended = !search->visit(search->context, &search->step);
    }
}

/* In place of offer_step, where many patterns have one result: once the lister returns, the
 * smallest step for each result is offered, smallest first. Equal results must be listed in equal
 * order. */
void nonet_hold_step(step_search *search);

/* Counts work as may_continue does, and returns whether to go on. */
static inline bool search_goes_on(step_search *search, int work) {
    search->ended |= !may_continue(search->control, work);
    return !search->ended;
}

#endif
