/* Rules that say which digits some cells hold. */
#include "rules/types/types.h"

static digit_set digits_of_parity(const rule_view *view) {
    return view->rule->type == RULE_ODD ? 0x55555555 : 0xAAAAAAAA;
}

static bool has_parity(const rule_view *view, const uint8_t *digits) {
    for (int i = 0; i < view->count; i++) {
        if (digits[i] && digits[i] % 2 != (view->rule->type == RULE_ODD)) {
            return false;
        }
    }
    return true;
}

static void lower_parity(const rule_view *view, model *into) {
    for (int i = 0; i < view->count; i++) {
        model_allow(into, view->cells[i], digits_of_parity(view));
    }
}

const rule_row nonet_odd_row = {{"odd", "odd mark", .shape = SHAPE_SET},
                                "A cell marked as odd holds an odd digit.",
                                .holds = has_parity,
                                .lower = lower_parity};

const rule_row nonet_even_row = {{"even", "even mark", .shape = SHAPE_SET},
                                 "A cell marked as even holds an even digit.",
                                 .holds = has_parity,
                                 .lower = lower_parity};

static bool quad_holds(const rule_view *view, const uint8_t *digits) {
    int held[MAX_SIZE + 1] = {0};
    for (int i = 0; i < 4; i++) {
        held[digits[i]]++;
    }
    int missing = 0;
    for (int i = 0; i < 4 && view->rule->digits[i]; i++) {
        missing += held[view->rule->digits[i]]-- <= 0;
    }
    return missing <= held[0];
}

enum { DIGIT_BITS = 5, DIGIT_MASK = 31 };

/* The parameter packs the listed digits, and the state has a bit for each that has been seen. */
static int read_quad(const machine_line *line, int index, int state, int digit) {
    int missing = 0;
    for (int i = 0, listed = line->parameter; listed; i++, listed >>= DIGIT_BITS) {
        if (state >> i & 1) {
            continue;
        }
        if ((listed & DIGIT_MASK) == digit) {
            state |= 1 << i;
            digit = 0;
        } else {
            missing++;
        }
    }
    return missing < line->length - index ? state : MACHINE_REJECTS;
}

static void lower_quad(const rule_view *view, model *into) {
    int listed = 0;
    for (int i = 0; i < 4; i++) {
        listed |= view->rule->digits[i] << DIGIT_BITS * i;
    }
    nonet_model_machine(into, view->cells, view->count, read_quad, listed);
}

const rule_row nonet_quad_row = {{"quad", "quad", .shape = SHAPE_SQUARE},
                                 "The digits at a corner all appear in the four cells round it.",
                                 .holds = quad_holds,
                                 .lower = lower_quad};
