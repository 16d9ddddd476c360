/* Chooses a step. The tiers are tried from the easiest to spot to the last resort, and within a
 * tier the teacher looks ahead, for the step that does the most for its length. */
#include "logic/aic/aic.h"
#include "logic/aic/graph.h"
#include "logic/teacher/teacher.h"

#include <stdlib.h>

/* What is comfortable to read. Larger steps are tried only when there is no other. */
enum { LARGEST_PATTERN = 8, LARGEST_SET = 4, LONGEST_CHAIN = 10 * LINK_COST };

/* Every option is followed up with the basics, and this many with the other patterns too. */
enum { FINALISTS = 12 };

/* A step that might be taken. The steps themselves are large, and lie apart. */
typedef struct step_option {
    uint64_t result; /* a hash of what it places and removes */
    int step;        /* in `option_steps` */
    int cost;
    int gain; /* how many candidates go, with what follows */
} step_option;

static step_option *options_of(const teacher_state *teacher) {
    return buffer_items(&teacher->options);
}

static int option_count(const teacher_state *teacher) {
    return (int)(teacher->options.size / sizeof(step_option));
}

static found_step *step_of(const teacher_state *teacher, const step_option *option) {
    return (found_step *)buffer_items(&teacher->option_steps) + option->step;
}

/* The trouble of spotting the technique, and then of taking in each of its parts. */
static int cost_of(const found_step *step) {
    return step->technique->rating / 4 - 6 + step->size;
}

/* A hash of what a step places and removes, in any order. */
static uint64_t result_of(const found_step *step) {
    uint64_t result = step->placed;
    for (int i = 0; i < step->removal_count; i++) {
        uint64_t mixed = (step->removals[i] + UINT64_C(1)) * UINT64_C(0x9E3779B97F4A7C15);
        result += (mixed ^ mixed >> 29) * mixed;
    }
    return result;
}

/* Keeps the cheapest step for each result. */
static bool add_option(void *context, const found_step *step) {
    teacher_state *teacher = context;
    step_option option = {result_of(step), option_count(teacher), cost_of(step), 0};
    for (int i = 0; i < option_count(teacher); i++) {
        step_option *known = &options_of(teacher)[i];
        if (known->result == option.result) {
            if (option.cost < known->cost) {
                known->cost = option.cost;
                *step_of(teacher, known) = *step;
            }
            return true;
        }
    }
    buffer_add(&teacher->option_steps, step, sizeof *step);
    buffer_add(&teacher->options, &option, sizeof option);
    if (buffer_failed(&teacher->options) || buffer_failed(&teacher->option_steps)) {
        teacher->search.control->status = NONET_NO_MEMORY;
        return false;
    }
    return true;
}

static int candidate_count(const logic_board *board) {
    int count = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        count += member_count(board->candidates[cell]);
    }
    return count;
}

static int by_worth(const void *first, const void *second) {
    const step_option *a = first;
    const step_option *b = second;
    int difference = b->gain * a->cost - a->gain * b->cost;
    return difference ? difference : a->step - b->step;
}

/* Looks ahead from the first `count` options with the tiers up to `last`, and sorts them. */
static void rank_options(teacher_state *teacher, int count, teaching_tier last) {
    step_option *options = options_of(teacher);
    count = count < option_count(teacher) ? count : option_count(teacher);
    int before = candidate_count(&teacher->trial.board);
    for (int i = 0; i < count && count > 1; i++) {
        logic_board board = teacher->trial.board;
        nonet_apply(&board, step_of(teacher, &options[i]));
        nonet_look_ahead(&teacher->search, &board, last);
        options[i].gain = before - candidate_count(&board);
    }
    qsort(options, count, sizeof *options, by_worth);
}

static bool add_small_option(void *context, const found_step *step) {
    return step->size > LARGEST_PATTERN || add_option(context, step);
}

/* Each of these returns whether there is any option so far. */
static bool list_patterns(teacher_state *teacher, const technique_id *ids, step_visitor *add) {
    for (; *ids != TECHNIQUES; ids++) {
        nonet_list_steps(&teacher->search, *ids, add, teacher);
    }
    return option_count(teacher) > 0;
}

static bool list_chains(teacher_state *teacher, chain_request request) {
    request.solution = &teacher->solution;
    nonet_list_any_chains(&teacher->search, &request, add_option, teacher);
    return option_count(teacher) > 0;
}

static bool list_hard_steps(teacher_state *teacher) {
    const technique_id *patterns = nonet_teaching_order[ADVANCED];
    chain_request short_chains = {.largest_set = LARGEST_SET, .most_cost = LONGEST_CHAIN};
    list_patterns(teacher, patterns, add_small_option);
    if (list_chains(teacher, short_chains)) {
        return true;
    }
    list_patterns(teacher, patterns, add_option);
    if (list_chains(teacher, (chain_request){.largest_set = BOARD_DIGITS})) {
        return true;
    }
    nonet_list_steps(&teacher->search, ID_DEATH_BLOSSOM, add_option, teacher);
    if (option_count(teacher)) {
        return true;
    }
    short_chains.branches = true;
    list_chains(teacher, short_chains);
    nonet_list_nets(&teacher->search, &teacher->solution, add_option, teacher);
    return option_count(teacher) > 0;
}

nonet_status nonet_choose_step(teacher_state *teacher) {
    step_search *search = &teacher->search;
    for (const technique_id *id = nonet_teaching_order[BASIC]; *id != TECHNIQUES; id++) {
        if (nonet_first_step(search, *id, &teacher->trial.found)) {
            return NONET_OK;
        }
    }
    buffer_clear(&teacher->options);
    buffer_clear(&teacher->option_steps);
    bool is_hard = !list_patterns(teacher, nonet_teaching_order[COMMON], add_option) &&
                   !list_patterns(teacher, nonet_teaching_order[RARE], add_option);
    bool found = !is_hard || list_hard_steps(teacher);
    if (!found || search->control->status != NONET_OK) {
        return search->control->status == NONET_OK ? NONET_LIMIT : search->control->status;
    }
    rank_options(teacher, option_count(teacher), BASIC);
    if (is_hard) {
        rank_options(teacher, FINALISTS, RARE);
    }
    teacher->trial.found = *step_of(teacher, options_of(teacher));
    teacher->hard_choices += is_hard && search->control->status == NONET_OK;
    return search->control->status;
}
