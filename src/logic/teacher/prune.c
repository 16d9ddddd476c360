/* A step is left out if the plan still reaches its goal without it. Later steps that relied on it
 * then go too, and singles are free to find another way. */
#include "logic/teacher/teacher.h"

static bool has_effect(const found_step *step, const logic_board *board) {
    bool any = step->placed != NONE && is_candidate(board, step->placed);
    for (int i = 0; i < step->removal_count; i++) {
        any |= is_candidate(board, step->removals[i]);
    }
    return any;
}

static bool is_worth_taking(const step_builder *builder, const logic_board *board) {
    unsigned in_the_way = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        in_the_way |= builder->needs_gone.cells[cell] & board->candidates[cell];
    }
    return !in_the_way && has_effect(&builder->found, board);
}

static void take(const step_builder *builder, logic_board *board) {
    nonet_apply(board, &builder->found);
    place_all_singles(board);
}

/* Plays the steps from `first` on, and returns whether that reaches the goal. Unless `kept` is
 * NULL, the steps that are taken move up in the plan to there, and it counts them. */
static bool play(teacher_state *teacher, logic_board board, size_t first, int goal, size_t *kept) {
    step_builder **builders = builders_of(&teacher->plan);
    for (size_t i = first; i < teacher->plan_size && board.empty_cells > goal; i++) {
        step_builder *builder = builders[i];
        if (!is_worth_taking(builder, &board)) {
            continue;
        }
        take(builder, &board);
        if (kept) {
            builders[i] = builders[*kept];
            builders[(*kept)++] = builder;
        }
    }
    return board.empty_cells <= goal;
}

static void try_without(teacher_state *teacher, const logic_board *start, size_t left_out,
                        int goal) {
    logic_board board = *start;
    for (size_t i = 0; i < left_out; i++) {
        take(builders_of(&teacher->plan)[i], &board);
    }
    if (play(teacher, board, left_out + 1, goal, NULL)) {
        size_t kept = left_out;
        play(teacher, board, left_out + 1, goal, &kept);
        assert(kept < teacher->plan_size);
        teacher->plan_size = kept;
    }
}

void nonet_prune_plan(teacher_state *teacher, const logic_board *start, int goal) {
    /* The harder steps get the first chance to go. */
    static const technique_id easiest[] = {ID_SUE_DE_COQ, ID_X_WING, ID_POINTING};
    for (size_t pass = 0; pass < sizeof easiest / sizeof *easiest; pass++) {
        for (size_t i = teacher->plan_size; i-- > 0;) {
            if (i < teacher->plan_size &&
                id_of_technique(builders_of(&teacher->plan)[i]->found.technique) >= easiest[pass] &&
                may_continue(teacher->search.control, (int)teacher->plan_size)) {
                try_without(teacher, start, i, goal);
            }
        }
    }
}
