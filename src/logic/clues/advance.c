/* Each type of clue as a machine that reads its digits in order. */
#include "logic/clues/clue.h"

#include <stdlib.h>

/* A state holds up to two numbers. */
static int32_t both(int first, int second) {
    return first * 0x10000 + second;
}

static unsigned marks_fitting(int a, int b) {
    return (abs(a - b) == 1 ? MARK_WHITE_DOT : 0) |
           (a == 2 * b || b == 2 * a ? MARK_BLACK_DOT : 0) | (a + b == 10 ? MARK_X : 0) |
           (a + b == 5 ? MARK_V : 0);
}

static bool may_follow(const clue *which, int before, int digit) {
    switch (which->type) {
    case RULE_WHITE_DOT:
        return marks_fitting(before, digit) & MARK_WHITE_DOT;
    case RULE_BLACK_DOT:
        return marks_fitting(before, digit) & MARK_BLACK_DOT;
    case RULE_GREATER:
        return before > digit;
    case RULE_THERMO:
        return before < digit;
    case RULE_SLOW_THERMO:
        return before <= digit;
    case RULE_WHISPER:
        return abs(before - digit) >= which->number;
    case RULE_PALINDROME:
        return before == digit;
    default:
        return !(marks_fitting(before, digit) & which->number);
    }
}

/* The state has a bit for each listed digit that has been met. */
static int32_t advance_quad(const rule *quad, int32_t met, bool is_last, int digit) {
    bool is_used = false;
    bool has_all = true;
    for (int i = 0; i < 4 && quad->digits[i]; i++) {
        if (!is_used && quad->digits[i] == digit && !(met >> i & 1)) {
            met |= 1 << i;
            is_used = true;
        }
        has_all &= met >> i & 1;
    }
    return is_last && !has_all ? BROKEN : met;
}

/* The clues outside the grid. */
static int32_t advance_outside(const clue *which, int size, int high, int low, int index,
                               int digit) {
    bool is_last = index == which->count - 1;
    if (which->type == RULE_SKYSCRAPER) { /* the tallest, and how many are seen */
        low += digit > high;
        high = digit > high ? digit : high;
        is_last |= high == size;
    } else if (which->type == RULE_X_SUM) { /* the first digit, and the sum */
        high = index ? high : digit;
        low += index < high ? digit : 0;
        is_last = index >= high - 1;
    } else { /* a sandwich: how many of its two ends have come, and the sum */
        bool is_end = digit == 1 || digit == size;
        low += high == 1 && !is_end ? digit : 0;
        high += is_end;
        is_last |= high == 2;
    }
    return low > which->number || (is_last && low != which->number) ? BROKEN : both(high, low);
}

int32_t nonet_advance_clue(const clue_set *set, const clue *which, int32_t state, int index,
                           int digit) {
    bool is_last = index == which->count - 1;
    if (which->is_sum) {
        state += which->weights[index] * digit;
        return is_last && state != which->number ? BROKEN : state;
    }
    int high = state >> 16;
    int low = state & 0xFFFF;
    switch (which->type) {
    case RULE_CAGE:
    case RULE_EXTRA_REGION:
        return 0;
    case RULE_ODD:
    case RULE_EVEN:
        return digit % 2 == (which->type == RULE_ODD) ? 0 : BROKEN;
    case RULE_QUAD:
        return advance_quad(rule_at(set->sudoku, which->rule), state, is_last, digit);
    case RULE_RENBAN:
        high = digit > high ? digit : high;
        low = index == 0 || digit < low ? digit : low;
        return high - low < which->count ? both(high, low) : BROKEN;
    case RULE_BETWEEN:
        if (index < 2) {
            return index == 0     ? both(digit, digit)
                   : digit > high ? both(digit, low)
                                  : both(high, digit);
        }
        return low < digit && digit < high ? state : BROKEN;
    case RULE_ENTROPIC:
    case RULE_MODULAR: { /* the last two classes, from 1 */
        int kind = 1 + (which->type == RULE_MODULAR ? digit % 3 : (digit - 1) / 3);
        return kind == high || kind == low ? BROKEN : both(low, kind);
    }
    case RULE_SANDWICH:
    case RULE_X_SUM:
    case RULE_SKYSCRAPER:
        return advance_outside(which, set->sudoku->size, high, low, index, digit);
    default:
        return index == 0 || may_follow(which, state, digit) ? digit : BROKEN;
    }
}
