/* Rules about what digits add up to. */
#include "rules/types/types.h"
#include "rules/units.h"

/* The values that a sum may still take. */
typedef struct range {
    int least, most;
} range;

static range range_of(const rule_view *view, const uint8_t *digits, int count) {
    range sum = {0, 0};
    for (int i = 0; i < count; i++) {
        sum.least += digits[i] ? digits[i] : 1;
        sum.most += digits[i] ? digits[i] : view->size;
    }
    return sum;
}

/* Narrows `shared` to the values that `other` has too, and returns whether any is left. */
static bool narrow(range *shared, range other) {
    shared->least = other.least > shared->least ? other.least : shared->least;
    shared->most = other.most < shared->most ? other.most : shared->most;
    return shared->least <= shared->most;
}

static int total_of(const rule_view *view, const uint8_t *digits) {
    return range_of(view, digits, view->count).least;
}

/* ---- A given sum --------------------------------------------------------------------------- */

static bool cage_holds(const rule_view *view, const uint8_t *digits) {
    digit_set used = 0;
    int gaps = 0;
    int rest = view->number;
    for (int i = 0; i < view->count; i++) {
        used |= digit_bit(digits[i]);
        gaps += !digits[i];
        rest -= digits[i];
    }
    /* The gaps take the lowest digits that are left, or the highest, or some in between. */
    range fill = {0, 0};
    for (int digit = 1, low = gaps, high = gaps; digit <= view->size; digit++) {
        int mirrored = view->size + 1 - digit;
        fill.least += !(used & digit_bit(digit)) && low-- > 0 ? digit : 0;
        fill.most += !(used & digit_bit(mirrored)) && high-- > 0 ? mirrored : 0;
    }
    return view->number == NO_NUMBER || (rest >= fill.least && rest <= fill.most);
}

static void lower_cage(const rule_view *view, model *into) {
    if (view->number == NO_NUMBER) {
        nonet_model_distinct(into, view->cells, view->count);
    } else {
        nonet_model_cage(into, view->cells, view->count, view->number);
    }
}

const rule_row nonet_cage_row = {
    {"cage", "cage", "sum", SHAPE_SET, .no_repeats = true},
    "No digit repeats in a cage, and its digits add up to the number in its corner.",
    .holds = cage_holds,
    .measure = total_of,
    .lower = lower_cage};

static bool reaches_sum(const rule_view *view, const uint8_t *digits) {
    return narrow(&(range){view->number, view->number}, range_of(view, digits, view->count));
}

static void lower_sum(const rule_view *view, model *into) {
    nonet_model_sum(into, view->number);
    nonet_model_terms(into, view->cells, view->count, 1);
}

const rule_row nonet_little_killer_row = {
    {"little-killer", "little killer", "sum", .shape = SHAPE_SLANT},
    "A number with an arrow outside the grid is the sum of that diagonal, where digits may repeat.",
    .holds = reaches_sum,
    .measure = total_of,
    .lower = lower_sum};

/* ---- Sums that are equal ------------------------------------------------------------------- */

static bool arrow_holds(const rule_view *view, const uint8_t *digits) {
    int circle = view->rule->circle_count;
    range number = {0, 0};
    for (int i = 0; i < circle; i++) {
        range figure = range_of(view, digits + i, 1);
        number = (range){10 * number.least + figure.least, 10 * number.most + figure.most};
    }
    return narrow(&number, range_of(view, digits + circle, view->count - circle));
}

static void lower_arrow(const rule_view *view, model *into) {
    int circle = view->rule->circle_count;
    nonet_model_sum(into, 0);
    nonet_model_terms(into, view->cells + circle, view->count - circle, 1);
    for (int i = circle - 1, weight = -1; i >= 0; i--, weight *= 10) {
        nonet_model_terms(into, view->cells + i, 1, weight);
    }
}

const rule_row nonet_arrow_row = {{"arrow", "arrow", .shape = SHAPE_LINE},
                                  "The digits along an arrow add up to the number in its circle.",
                                  .holds = arrow_holds,
                                  .lower = lower_arrow};

/* Cuts the line at the borders. Piece i runs from starts[i] up to starts[i + 1]. */
static int cut_into_pieces(const rule_view *view, uint16_t starts[MAX_CELLS + 1]) {
    uint8_t region_of[MAX_CELLS];
    nonet_find_regions(view->sudoku, region_of);
    int pieces = 0;
    for (int i = 0; i < view->count; i++) {
        if (i == 0 || region_of[view->cells[i]] != region_of[view->cells[i - 1]]) {
            starts[pieces++] = i;
        }
    }
    starts[pieces] = view->count;
    return pieces;
}

static bool pieces_agree(const rule_view *view, const uint8_t *digits) {
    uint16_t starts[MAX_CELLS + 1];
    int pieces = cut_into_pieces(view, starts);
    range shared = {0, LARGEST_RULE_NUMBER};
    for (int i = 0; i < pieces; i++) {
        narrow(&shared, range_of(view, digits + starts[i], starts[i + 1] - starts[i]));
    }
    return shared.least <= shared.most;
}

/* Each piece equals the shortest, which has the tightest bounds. */
static void lower_region_sum(const rule_view *view, model *into) {
    uint16_t starts[MAX_CELLS + 1];
    int pieces = cut_into_pieces(view, starts);
    const uint16_t *shortest = starts;
    for (const uint16_t *piece = starts; piece < starts + pieces; piece++) {
        shortest = piece[1] - piece[0] < shortest[1] - shortest[0] ? piece : shortest;
    }
    for (const uint16_t *piece = starts; piece < starts + pieces; piece++) {
        if (piece != shortest) {
            nonet_model_sum(into, 0);
            nonet_model_terms(into, view->cells + piece[0], piece[1] - piece[0], 1);
            nonet_model_terms(into, view->cells + shortest[0], shortest[1] - shortest[0], -1);
        }
    }
}

const rule_row nonet_region_sum_row = {
    {"region-sum", "region-sum line", .shape = SHAPE_LINE},
    "The thick borders cut a region-sum line into pieces with equal sums.",
    .holds = pieces_agree,
    .lower = lower_region_sum};

static bool zipper_holds(const rule_view *view, const uint8_t *digits) {
    range shared = {0, LARGEST_RULE_NUMBER};
    for (int near = 0, far = view->count - 1; near <= far; near++, far--) {
        narrow(&shared, range_of(view, (uint8_t[]){digits[near], digits[far]}, near < far ? 2 : 1));
    }
    return shared.least <= shared.most;
}

/* Each pair equals the middle, which is one cell or the innermost pair. */
static void lower_zipper(const rule_view *view, model *into) {
    int middle = (view->count - 1) / 2;
    for (int i = 0; i < middle; i++) {
        nonet_model_sum(into, 0);
        nonet_model_terms(into, (uint16_t[]){view->cells[i], view->cells[view->count - 1 - i]}, 2,
                          1);
        nonet_model_terms(into, view->cells + middle, 2 - view->count % 2, -1);
    }
}

const rule_row nonet_zipper_row = {
    {"zipper", "zipper line", .shape = SHAPE_LINE},
    "On a zipper line, all pairs equally far from the middle have one sum, and a middle cell holds "
    "that sum.",
    .holds = zipper_holds,
    .lower = lower_zipper};
