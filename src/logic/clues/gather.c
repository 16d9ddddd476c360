/* Cuts a puzzle's rules into clues. Those that only make units or peers give none. */
#include "logic/clues/clue.h"

#include <stdlib.h>

/* A person follows a whisper, or a line of classes, a few cells at a time. */
enum { WINDOW = 4 };

static void add_clue(clue_set *set, clue piece, const uint16_t *cells, int count) {
    if (count <= MOST_CLUE_CELLS) {
        piece.count = count;
        for (int i = 0; i < count; i++) {
            piece.cells[i] = cells[i];
            piece.weights[i] = 1;
        }
        buffer_add(&set->clues, &piece, sizeof piece);
    }
}

static void add_windows(clue_set *set, clue piece, const uint16_t *cells, int count, int width) {
    width = count < width ? count : width;
    for (int first = 0; first + width <= count; first++) {
        add_clue(set, piece, cells + first, width);
    }
}

/* The `left` cells add up to the `right` ones, which with a `base` of 10 are read as a number. */
static void add_balance(clue_set *set, clue piece, const uint16_t *left, int left_count,
                        const uint16_t *right, int right_count, int base) {
    piece.is_sum = true;
    piece.number = 0;
    piece.count = left_count + right_count;
    if (piece.count > MOST_CLUE_CELLS) {
        return;
    }
    int weight = -1;
    for (int i = right_count; i-- > 0; weight *= base) {
        piece.cells[i] = right[i];
        piece.weights[i] = (int16_t)weight;
    }
    for (int i = 0; i < left_count; i++) {
        piece.cells[right_count + i] = left[i];
        piece.weights[right_count + i] = 1;
    }
    buffer_add(&set->clues, &piece, sizeof piece);
}

/* Each piece of a long line is held only to its next few. */
enum { NEAR_PIECES = 6 };

static void add_region_sum(clue_set *set, clue piece, const uint16_t *cells, int count) {
    uint8_t region_of[MAX_CELLS];
    nonet_find_regions(set->sudoku, region_of);
    int starts[MAX_CELLS + 1];
    int pieces = 0;
    for (int i = 0; i < count; i++) {
        if (i == 0 || region_of[cells[i]] != region_of[cells[i - 1]]) {
            starts[pieces++] = i;
        }
    }
    starts[pieces] = count;
    for (int a = 0; a < pieces; a++) {
        for (int b = a + 1; b < pieces && b <= a + NEAR_PIECES; b++) {
            add_balance(set, piece, cells + starts[b], starts[b + 1] - starts[b], cells + starts[a],
                        starts[a + 1] - starts[a], 1);
        }
    }
}

static void add_mirrored(clue_set *set, clue piece, const uint16_t *cells, int count) {
    for (int a = 0; a < count / 2; a++) {
        uint16_t pair[] = {cells[a], cells[count - 1 - a]};
        if (piece.type == RULE_PALINDROME) {
            add_clue(set, piece, pair, 2);
        } else if (count % 2) {
            add_balance(set, piece, pair, 2, cells + count / 2, 1, 1);
        } else {
            for (int b = a + 1; b < count / 2 && b <= a + NEAR_PIECES; b++) {
                add_balance(set, piece, (uint16_t[]){cells[b], cells[count - 1 - b]}, 2, pair, 2,
                            1);
            }
        }
    }
}

/* The ends come first, so that each inner cell can be tested at once. */
static void add_between(clue_set *set, clue piece, const uint16_t *cells, int count) {
    for (int first = 1; first < count - 1; first += MOST_CLUE_CELLS - 2) {
        uint16_t ordered[MOST_CLUE_CELLS] = {cells[0], cells[count - 1]};
        int size = 2;
        for (int i = first; i < count - 1 && size < MOST_CLUE_CELLS; i++) {
            ordered[size++] = cells[i];
        }
        add_clue(set, piece, ordered, size);
    }
}

/* [the first of two neighbours][the second is below it]: the marks that their own mark excuses. */
static void find_excused(const nonet_sudoku *sudoku, uint8_t excused[MAX_CELLS][2]) {
    for (size_t index = 0; index < rule_count(sudoku); index++) {
        const rule *mark = rule_at(sudoku, index);
        if (mark->type >= RULE_WHITE_DOT && mark->type <= RULE_V) {
            const uint16_t *pair = cells_of_rule(sudoku, mark);
            excused[pair[0] < pair[1] ? pair[0] : pair[1]][abs(pair[0] - pair[1]) > 1] |=
                mark->type < RULE_X ? MARK_WHITE_DOT | MARK_BLACK_DOT : MARK_X | MARK_V;
        }
    }
}

static void add_neighbours(clue_set *set, clue piece, unsigned marks) {
    const nonet_sudoku *sudoku = set->sudoku;
    uint8_t excused[MAX_CELLS][2] = {0};
    if (piece.type == RULE_NEGATIVE) {
        find_excused(sudoku, excused);
    }
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        for (int below = 0; below < 2; below++) {
            int other = cell + (below ? sudoku->size : 1);
            piece.number = (int)(marks & ~excused[cell][below]);
            if (piece.number && (below ? other < sudoku->cell_count : other % sudoku->size)) {
                add_clue(set, piece, (uint16_t[]){cell, other}, 2);
            }
        }
    }
}

static void add_rule_clues(clue_set *set, int index) {
    const rule *whole = rule_at(set->sudoku, index);
    const uint16_t *cells = cells_of_rule(set->sudoku, whole);
    int count = whole->cell_count;
    clue piece = {.type = whole->type, .rule = index, .number = whole->number};
    switch ((rule_type)whole->type) {
    case RULE_REGION:
    case RULE_DIAGONAL:
    case RULE_WINDOW:
    case RULE_DISJOINT_GROUPS:
    case RULE_ANTI_KNIGHT:
    case RULE_ANTI_KING:
        break;
    case RULE_NON_CONSECUTIVE:
    case RULE_NEGATIVE:
        add_neighbours(set, piece, whole->type == RULE_NEGATIVE ? whole->marks : MARK_WHITE_DOT);
        break;
    case RULE_ODD:
    case RULE_EVEN:
        add_windows(set, piece, cells, count, 1);
        break;
    case RULE_WHISPER:
    case RULE_ENTROPIC:
    case RULE_MODULAR:
        add_windows(set, piece, cells, count, WINDOW);
        break;
    case RULE_SLOW_THERMO:
        add_windows(set, piece, cells, count, MOST_CLUE_CELLS);
        break;
    case RULE_PALINDROME:
    case RULE_ZIPPER:
        add_mirrored(set, piece, cells, count);
        break;
    case RULE_ARROW:
        add_balance(set, piece, cells + whole->circle_count, count - whole->circle_count, cells,
                    whole->circle_count, 10);
        break;
    case RULE_REGION_SUM:
        add_region_sum(set, piece, cells, count);
        break;
    case RULE_BETWEEN:
        add_between(set, piece, cells, count);
        break;
    default:
        piece.number = whole->type == RULE_X ? 10 : whole->type == RULE_V ? 5 : whole->number;
        piece.is_sum = whole->type == RULE_X || whole->type == RULE_V ||
                       whole->type == RULE_LITTLE_KILLER ||
                       (whole->type == RULE_CAGE && whole->number != NO_NUMBER);
        if (whole->type != RULE_EXTRA_REGION || count < set->sudoku->size) {
            add_clue(set, piece, cells, count);
        }
    }
}

bool nonet_gather_clues(clue_set *set, const nonet_sudoku *sudoku) {
    set->sudoku = sudoku;
    set->has_sums = false;
    buffer_clear(&set->clues);
    buffer_clear(&set->sources);
    /* A scope has 16 bits for a clue's index, and the derived sums need some of them. */
    for (size_t index = 0; index < rule_count(sudoku) && clue_count(set) < 1 << 15; index++) {
        add_rule_clues(set, (int)index);
    }
    set->rule_clues = clue_count(set);
    return !buffer_failed(&set->clues) && nonet_reset_fill_memory(set);
}

void nonet_release_clues(clue_set *set) {
    nonet_buffer_free(&set->clues);
    nonet_buffer_free(&set->sources);
    nonet_buffer_free(&set->pair_links.links);
    nonet_buffer_free(&set->all_links.links);
    free(set->memory);
}
