/* Rules about the order of the digits along a line. */
#include "rules/types/types.h"

/* ---- Thermometers -------------------------------------------------------------------------- */

static int rise_of(const rule_view *view) {
    return view->rule->type == RULE_THERMO;
}

static bool rises(int a, int b, int least) {
    return b - a >= least;
}

static void rising_pairs(const rule_view *view, part_visitor *to) {
    for (int i = 1; i < view->count; i++) {
        to->pair(to, view->cells[i - 1], view->cells[i], rises, rise_of(view));
    }
}

/* The pairs see nothing across a gap. */
static bool has_room_to_rise(const rule_view *view, const uint8_t *digits) {
    int least = 1;
    for (int i = 0; i < view->count; i++) {
        if (least > (digits[i] ? digits[i] : view->size)) {
            return false;
        }
        least = (digits[i] ? digits[i] : least) + rise_of(view);
    }
    return true;
}

/* This follows from the pairs, but tells the search that cells far apart differ. */
static void lower_thermo(const rule_view *view, model *into) {
    if (view->count > 2 && view->count <= view->size) {
        nonet_model_distinct(into, view->cells, view->count);
    }
}

const rule_row nonet_thermo_row = {{"thermo", "thermometer", .shape = SHAPE_LINE},
                                   "Digits rise along a thermometer, from its bulb.",
                                   rising_pairs,
                                   .holds = has_room_to_rise,
                                   .lower = lower_thermo};

const rule_row nonet_slow_thermo_row = {
    {"slow-thermo", "slow thermometer", .shape = SHAPE_LINE},
    "Digits rise or stay the same along a slow thermometer, from its bulb.",
    rising_pairs,
    .holds = has_room_to_rise};

/* ---- Whispers, renbans and palindromes ----------------------------------------------------- */

static bool are_apart(int a, int b, int least) {
    return a - b >= least || b - a >= least;
}

const rule_row nonet_whisper_row = {
    {"whisper", "whisper line", "min_difference", .shape = SHAPE_LINE},
    "Along a whisper line, each digit differs from the next by at least %d.",
    nonet_successive_pairs,
    .test = are_apart};

static bool fits_a_run(const rule_view *view, const uint8_t *digits) {
    int lowest = view->size;
    int highest = 0;
    for (int i = 0; i < view->count; i++) {
        lowest = digits[i] && digits[i] < lowest ? digits[i] : lowest;
        highest = digits[i] > highest ? digits[i] : highest;
    }
    return highest - lowest < view->count;
}

static void lower_renban(const rule_view *view, model *into) {
    nonet_model_run(into, view->cells, view->count);
}

const rule_row nonet_renban_row = {
    {"renban", "renban line", .shape = SHAPE_LINE, .no_repeats = true},
    "A renban line holds a run of consecutive digits, in any order.",
    .holds = fits_a_run,
    .lower = lower_renban};

static bool are_equal(int a, int b, int unused) {
    (void)unused;
    return a == b;
}

static void mirrored_pairs(const rule_view *view, part_visitor *to) {
    for (int i = 0; i < view->count / 2; i++) {
        to->pair(to, view->cells[i], view->cells[view->count - 1 - i], are_equal, 0);
    }
}

const rule_row nonet_palindrome_row = {{"palindrome", "palindrome", .shape = SHAPE_LINE},
                                       "A palindrome reads the same from either end.",
                                       .parts = mirrored_pairs};

/* ---- Between lines ------------------------------------------------------------------------- */

static bool lies_between(const rule_view *view, const uint8_t *digits) {
    int first = digits[0];
    int last = digits[view->count - 1];
    bool can_rise = !first || !last || last - first > 1;
    bool can_fall = !first || !last || first - last > 1;
    for (int i = 1; i < view->count - 1; i++) {
        if (digits[i]) {
            can_rise &= (first ? first : 1) < digits[i] && digits[i] < (last ? last : view->size);
            can_fall &= (last ? last : 1) < digits[i] && digits[i] < (first ? first : view->size);
        }
    }
    return can_rise || can_fall || view->count == 2;
}

enum { BASE = MAX_SIZE + 1 };

/* It reads the two ends first, and keeps them as the lower and the higher figure of its state. */
static int read_between(const machine_line *line, int index, int state, int digit) {
    (void)line;
    if (index == 0) {
        return digit;
    }
    if (index == 1) {
        return state < digit ? digit * BASE + state : state * BASE + digit;
    }
    return state % BASE < digit && digit < state / BASE ? state : MACHINE_REJECTS;
}

static void lower_between(const rule_view *view, model *into) {
    uint16_t cells[MAX_CELLS] = {view->cells[view->count - 1]};
    memcpy(cells + 1, view->cells, (view->count - 1) * sizeof *cells);
    nonet_model_machine(into, cells, view->count, read_between, 0);
}

const rule_row nonet_between_row = {
    {"between", "between line", .shape = SHAPE_LINE},
    "The digits on a between line lie strictly between those at its two ends.",
    .holds = lies_between,
    .lower = lower_between};

/* ---- Three classes in turn ----------------------------------------------------------------- */

/* If any three cells in a row have one digit of each class, the classes repeat in threes. */
static void pairs_within_three(const rule_view *view, part_visitor *to) {
    for (int distance = 1; distance <= 3; distance++) {
        for (int i = distance; i < view->count; i++) {
            to->pair(to, view->cells[i - distance], view->cells[i],
                     nonet_rule_row(view->rule->type)->test, distance == 3);
        }
    }
}

static bool share_third(int a, int b, int wanted) {
    return ((a - 1) / 3 == (b - 1) / 3) == wanted;
}

const rule_row nonet_entropic_row = {
    {"entropic", "entropic line", .shape = SHAPE_LINE},
    "Any three cells in turn on an entropic line hold one each of 1-3, 4-6 and 7-9.",
    pairs_within_three,
    .test = share_third};

static bool share_remainder(int a, int b, int wanted) {
    return (a % 3 == b % 3) == wanted;
}

const rule_row nonet_modular_row = {
    {"modular", "modular line", .shape = SHAPE_LINE},
    "Any three digits in turn on a modular line leave different remainders when divided by 3.",
    pairs_within_three,
    .test = share_remainder};
