/* nonet_steps: every step that applies in a position, in words. */
#include "base/options.h"
#include "logic/calls/workspace.h"
#include "logic/logic.h"
#include "logic/steps/search.h"

typedef struct step_listing {
    nonet_logic *logic;
    bool wanted[TECHNIQUES], any_name;
    size_t count, most_each;
    size_t listed; /* of the technique in hand */
} step_listing;

/* Words the step that the path holds, and puts it after all those that rate no higher. */
static void add_found(step_listing *listing) {
    nonet_logic *logic = listing->logic;
    const step_builder *builder = nonet_logic_build_found(logic, listing->count);
    if (!builder || !buffer_extend(&logic->steps, sizeof(nonet_step *))) {
        logic->path.control.status = NONET_NO_MEMORY;
        return;
    }
    const nonet_step **steps = buffer_items(&logic->steps);
    steps[listing->count++] = &builder->step;
    sort_in_last(steps, listing->count);
}

static bool add_step(void *context, const found_step *step) {
    step_listing *listing = context;
    solving_path *path = &listing->logic->path;
    path->found = *step;
    add_found(listing);
    return may_continue(&path->control, 10) && ++listing->listed != listing->most_each;
}

static void list_catalogue(step_listing *listing, const nonet_position *position,
                           bool *has_proper_givens) {
    solving_path *path = &listing->logic->path;
    step_search search = {
        .board = &path->board, .control = &path->control, .any_name = listing->any_name};
    nonet_search_set_puzzle(&search, &position->givens);
    for (technique_id id = 0; id < TECHNIQUES; id++) {
        listing->listed = 0;
        if (listing->wanted[id]) {
            nonet_list_steps(&search, id, add_step, listing);
        }
    }
    *has_proper_givens = search.has_proper_givens;
    nonet_search_free(&search);
}

static bool is_left_to_scale(const step_listing *listing, technique_id id) {
    return listing->wanted[id] && !nonet_techniques[id].list;
}

static bool may_give(const step_listing *listing, const scale_rung *rung) {
    for (int i = 0; i < rung->name_count; i++) {
        if (rung->names[i].name && is_left_to_scale(listing, rung->names[i].id)) {
            return true;
        }
    }
    return false;
}

/* The scale's searches give one step each, and the later ones can be very slow. */
static void list_scale(step_listing *listing, bool until_any) {
    solving_path *path = &listing->logic->path;
    for (int number = 0;
         number < RUNGS && path->control.status == NONET_OK && !(until_any && listing->count);
         number++) {
        if (may_give(listing, &nonet_scale[number]) && nonet_path_try(path, number)) {
            technique_id id = id_of_technique(path->found.technique);
            if (is_left_to_scale(listing, id)) {
                listing->wanted[id] = false;
                add_found(listing);
            }
        }
    }
}

static bool choose_techniques(step_listing *listing, const nonet_steps_options *options) {
    memset(listing->wanted, options->technique_count == 0, sizeof listing->wanted);
    for (size_t i = 0; i < options->technique_count; i++) {
        const char *id = options->techniques ? options->techniques[i] : NULL;
        const technique_info *technique = id ? nonet_technique_with_id(id) : NULL;
        if (!technique) {
            return false;
        }
        listing->wanted[id_of_technique(technique)] = true;
    }
    return true;
}

nonet_status nonet_word_steps(nonet_logic *logic, const nonet_position *position,
                              const nonet_steps_options *options, bool any_name,
                              const nonet_explanation **steps) {
    if (!steps) {
        return NONET_INVALID;
    }
    *steps = NULL;
    nonet_steps_options chosen;
    step_listing listing = {.logic = logic, .any_name = any_name};
    if (!copy_options(&chosen, sizeof chosen, options,
                      SIZE_THROUGH(nonet_steps_options, most_each)) ||
        !choose_techniques(&listing, &chosen)) {
        return NONET_INVALID;
    }
    listing.most_each = chosen.most_each;
    nonet_logic_options start = {.size = sizeof start, .stop = chosen.stop};
    nonet_status status = nonet_begin_explanation(logic, position, &start);
    if (status != NONET_OK && status != NONET_STOPPED) {
        return status;
    }
    logic->explaining = false;
    buffer_clear(&logic->steps);
    if (status == NONET_OK && logic->path.board.empty_cells) {
        bool has_proper_givens;
        list_catalogue(&listing, position, &has_proper_givens);
        listing.wanted[ID_UNIQUE_LOOP] &= has_proper_givens;
        list_scale(&listing, chosen.technique_count == 0);
        status = logic->path.control.status;
    }
    logic->explanation =
        (nonet_explanation){.steps = buffer_items(&logic->steps), .step_count = listing.count};
    *steps = status == NONET_NO_MEMORY ? NULL : &logic->explanation;
    return status;
}

nonet_status nonet_steps(nonet_logic *logic, const nonet_position *position,
                         const nonet_steps_options *options, const nonet_explanation **steps) {
    return nonet_word_steps(logic, position, options, false, steps);
}
