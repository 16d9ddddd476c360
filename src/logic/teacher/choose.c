/* Chooses a step. The kinds are tried from the easiest to spot to the last resort, and within a
 * kind the teacher looks ahead, for the step that does the most for its length. */
#include "logic/aic/aic.h"
#include "logic/teacher/teacher.h"

#include <stdlib.h>

enum {
    PATTERN_COST = 4,
    CHAIN_COST = 6,
    FORCING_COST = 6,
    LARGEST_PATTERN = 8,
    LARGEST_SET = 4,
    MOST_COST = 40,
    FINALISTS = 8,
    QUICK_END = ID_X_WING,
    DEEP_END = ID_SUE_DE_COQ,
    BASE_GAIN = 0,
    SOLVED_GAIN = 0,
};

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

/* The trouble of reading any step at all, and then of each of its parts. */
static int cost_of(const found_step *step) {
    technique_id id = id_of_technique(step->technique);
    return (id > ID_DEATH_BLOSSOM ? FORCING_COST
            : id >= ID_X_CHAIN    ? CHAIN_COST
                                  : PATTERN_COST) +
           step->size;
}

/* Keeps the cheapest step for each result. */
static bool add_option(void *context, const found_step *step) {
    teacher_state *teacher = context;
    technique_id id = id_of_technique(step->technique);
    if (step->size > LARGEST_PATTERN && id < ID_X_CHAIN && id >= ID_SUE_DE_COQ)
        return true;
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
    for (int cell = 0; cell < CELLS; cell++) {
        count += member_count(board->candidates[cell]);
    }
    return count;
}

static int by_worth(const void *first, const void *second) {
    const step_option *a = first;
    const step_option *b = second;
    int lead = b->gain * a->cost - a->gain * b->cost;
    return lead ? lead : a->step - b->step;
}

/* Looks ahead from the first `count` options with the techniques before `end`, and sorts them. */
static void rank_options(teacher_state *teacher, int count, technique_id end) {
    step_option *options = options_of(teacher);
    count = count < option_count(teacher) ? count : option_count(teacher);
    int before = candidate_count(&teacher->trial.board);
    for (int i = 0; i < count && count > 1; i++) {
        logic_board board = teacher->trial.board;
        nonet_apply(&board, step_of(teacher, &options[i]));
        nonet_settle(&teacher->search, &board, end);
        options[i].gain =
            before - candidate_count(&board) + BASE_GAIN + (board.empty_cells ? 0 : SOLVED_GAIN);
    }
    qsort(options, count, sizeof *options, by_worth);
}

static void list_patterns(teacher_state *teacher, technique_id first, technique_id end) {
    const technique_id *id = nonet_teaching_order;
    while (*id != first) {
        id++;
    }
    for (; *id != end; id++) {
        nonet_list_steps(&teacher->search, *id, add_option, teacher);
    }
}

static void list_chains(teacher_state *teacher, int largest_set, int most_cost, bool branches) {
    chain_request request = {&teacher->solution, largest_set, most_cost, branches};
    nonet_list_any_chains(&teacher->search, &request, add_option, teacher);
}

static void list_options(teacher_state *teacher) {
    list_patterns(teacher, ID_SUE_DE_COQ, TECHNIQUES);
    list_chains(teacher, LARGEST_SET, MOST_COST, false);
    if (!option_count(teacher)) {
        list_chains(teacher, 9, 0, false);
    }
    if (!option_count(teacher)) {
        list_chains(teacher, LARGEST_SET, MOST_COST, true);
        nonet_list_nets(&teacher->search, &teacher->solution, add_option, teacher);
    }
}

/* The last resort, with no look-ahead. */
static nonet_status ask_scale(teacher_state *teacher) {
    solving_path *trial = &teacher->trial;
    for (int rung = 0; rung < RUNGS && trial->control.status == NONET_OK; rung++) {
        if (nonet_path_try(trial, rung) &&
            (teacher->search.has_proper_givens ||
             trial->found.technique->family != NONET_FAMILY_UNIQUENESS)) {
            trial->found.size = 0;
            return NONET_OK;
        }
    }
    return trial->control.status == NONET_OK ? NONET_LIMIT : trial->control.status;
}

nonet_status nonet_choose_step(teacher_state *teacher) {
    solving_path *trial = &teacher->trial;
    step_search *search = &teacher->search;
    for (const technique_id *id = nonet_teaching_order + 2; *id != ID_X_WING; id++) {
        if (nonet_first_step(search, *id, &trial->found)) {
            return NONET_OK;
        }
    }
    buffer_clear(&teacher->options);
    buffer_clear(&teacher->option_steps);
    list_patterns(teacher, ID_X_WING, ID_SUE_DE_COQ);
    bool is_hard = !option_count(teacher);
    if (is_hard) {
        list_options(teacher);
        teacher->effort++;
    }
    if (search->control->status != NONET_OK) {
        return search->control->status;
    }
    if (!option_count(teacher)) {
        teacher->effort += 1000;
        return ask_scale(teacher);
    }
    rank_options(teacher, option_count(teacher), (technique_id)QUICK_END);
    if (is_hard) {
        rank_options(teacher, FINALISTS, (technique_id)DEEP_END);
    }
    trial->found = *step_of(teacher, options_of(teacher));
    return search->control->status;
}
