/* Clues outside the grid, about a whole row or column. Their machines count on its digits being
 * different, which the row or column itself sees to. */
#include "rules/types/types.h"

/* Whether different digits in the gaps could bring these to the total. */
static bool can_reach(int total, const uint8_t *digits, int count, int lowest, int highest) {
    int gaps = 0;
    for (int i = 0; i < count; i++) {
        total -= digits[i];
        gaps += !digits[i];
    }
    return different_digits_reach(total, gaps, lowest, highest);
}

static int sum_of(const uint8_t *digits, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
        sum += digits[i];
    }
    return sum;
}

/* ---- Sandwiches ---------------------------------------------------------------------------- */

/* The number of cells between the 1 and the highest digit, or -1 if either is missing. */
static int find_filling(const rule_view *view, const uint8_t **digits) {
    const uint8_t *low = memchr(*digits, 1, view->count);
    const uint8_t *high = memchr(*digits, view->size, view->count);
    if (!low || !high) {
        return -1;
    }
    *digits = (low < high ? low : high) + 1;
    return (int)((low < high ? high : low) - *digits);
}

static bool sandwich_holds(const rule_view *view, const uint8_t *digits) {
    int count = find_filling(view, &digits);
    return count < 0 || can_reach(view->number, digits, count, 2, view->size - 1);
}

static int measure_sandwich(const rule_view *view, const uint8_t *digits) {
    int count = find_filling(view, &digits);
    return sum_of(digits, count);
}

/* Inside the sandwich, the state also has the count and the sum of the filling so far. */
enum { BEFORE, AFTER, INSIDE, COUNT_UNIT = 4, SUM_UNIT = COUNT_UNIT * (MAX_SIZE + 1) };

static int read_sandwich(const machine_line *line, int index, int state, int digit) {
    bool is_crust = digit == 1 || digit == line->size;
    int count = state % SUM_UNIT / COUNT_UNIT;
    int sum = state / SUM_UNIT;
    if (state == AFTER) {
        return is_crust ? MACHINE_REJECTS : AFTER;
    }
    if (state != BEFORE && is_crust) {
        bool fits = sum == line->parameter && different_digits_reach(sum, count, 2, line->size - 1);
        return fits ? AFTER : MACHINE_REJECTS;
    }
    if (index == line->length - 1) {
        return MACHINE_REJECTS;
    }
    if (state == BEFORE) {
        return is_crust ? INSIDE : BEFORE;
    }
    bool fits = sum + digit <= line->parameter &&
                different_digits_reach(sum + digit, count + 1, 2, line->size - 1);
    return fits ? state + COUNT_UNIT + digit * SUM_UNIT : MACHINE_REJECTS;
}

static void lower_sandwich(const rule_view *view, model *into) {
    nonet_model_machine(into, view->cells, view->count, read_sandwich, view->number);
}

const rule_row nonet_sandwich_row = {
    {"sandwich", "sandwich", "sum", .shape = SHAPE_WHOLE_LINE},
    "A sandwich clue is the sum of the digits between the 1 and the %D of its row or column.",
    .holds = sandwich_holds,
    .measure = measure_sandwich,
    .lower = lower_sandwich};

/* ---- X-sums -------------------------------------------------------------------------------- */

static bool x_sum_holds(const rule_view *view, const uint8_t *digits) {
    return !digits[0] || can_reach(view->number, digits, digits[0], 1, view->size);
}

static int measure_x_sum(const rule_view *view, const uint8_t *digits) {
    (void)view;
    return sum_of(digits, digits[0]);
}

enum { BASE = MAX_SIZE + 1 };

/* The state has the sum that is still to come, above the number of cells that must make it. */
static int read_x_sum(const machine_line *line, int index, int state, int digit) {
    if (index > 0 && state == 0) {
        return 0;
    }
    int rest = (index ? state / BASE : line->parameter) - digit;
    int cells = (index ? state % BASE : digit) - 1;
    return different_digits_reach(rest, cells, 1, line->size) ? rest * BASE + cells
                                                              : MACHINE_REJECTS;
}

static void lower_x_sum(const rule_view *view, model *into) {
    nonet_model_machine(into, view->cells, view->count, read_x_sum, view->number);
}

const rule_row nonet_x_sum_row = {
    {"x-sum", "X-sum", "sum", .shape = SHAPE_WHOLE_LINE},
    "An X-sum clue is the sum of the first X digits from its side, where X is the first of them.",
    .holds = x_sum_holds,
    .measure = measure_x_sum,
    .lower = lower_x_sum};

/* ---- Skyscrapers --------------------------------------------------------------------------- */

static int count_visible(const rule_view *view, const uint8_t *digits) {
    int visible = 0;
    for (int i = 0, highest = 0; i < view->count && digits[i]; i++) {
        visible += digits[i] > highest;
        highest = digits[i] > highest ? digits[i] : highest;
    }
    return visible;
}

/* Past the first gap, the highest digit is sure to be seen, and at most each digit above those
 * before the gap. */
static bool skyscraper_holds(const rule_view *view, const uint8_t *digits) {
    int highest = 0;
    int filled = 0;
    for (; filled < view->count && digits[filled]; filled++) {
        highest = digits[filled] > highest ? digits[filled] : highest;
    }
    int more = view->number - count_visible(view, digits);
    return more >= (highest < view->size) && more <= view->size - highest;
}

/* The state has the number of digits seen, above the highest of them. */
static int read_skyscrapers(const machine_line *line, int index, int state, int digit) {
    int highest = digit > state % BASE ? digit : state % BASE;
    int seen = state / BASE + (digit > state % BASE);
    int more = line->parameter - seen;
    bool fits = digit != state % BASE && highest > index && more >= (highest < line->size) &&
                more <= line->size - highest;
    return fits ? seen * BASE + highest : MACHINE_REJECTS;
}

static void lower_skyscraper(const rule_view *view, model *into) {
    nonet_model_machine(into, view->cells, view->count, read_skyscrapers, view->number);
}

const rule_row nonet_skyscraper_row = {
    {"skyscraper", "skyscraper clue", "count", .shape = SHAPE_WHOLE_LINE},
    "A skyscraper clue counts the digits, from its side, that are higher than all before them.",
    .holds = skyscraper_holds,
    .measure = count_visible,
    .lower = lower_skyscraper};
