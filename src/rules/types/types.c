#include "rules/types/types.h"

static const rule_row *const rows[RULE_TYPES] = {
    [RULE_REGION] = &nonet_region_row,
    [RULE_DIAGONAL] = &nonet_diagonal_row,
    [RULE_WINDOW] = &nonet_window_row,
    [RULE_EXTRA_REGION] = &nonet_extra_region_row,
    [RULE_DISJOINT_GROUPS] = &nonet_disjoint_groups_row,
    [RULE_ANTI_KNIGHT] = &nonet_anti_knight_row,
    [RULE_ANTI_KING] = &nonet_anti_king_row,
    [RULE_NON_CONSECUTIVE] = &nonet_non_consecutive_row,
    [RULE_CAGE] = &nonet_cage_row,
    [RULE_ODD] = &nonet_odd_row,
    [RULE_EVEN] = &nonet_even_row,
    [RULE_QUAD] = &nonet_quad_row,
    [RULE_WHITE_DOT] = &nonet_white_dot_row,
    [RULE_BLACK_DOT] = &nonet_black_dot_row,
    [RULE_X] = &nonet_x_row,
    [RULE_V] = &nonet_v_row,
    [RULE_GREATER] = &nonet_greater_row,
    [RULE_NEGATIVE] = &nonet_negative_row,
    [RULE_THERMO] = &nonet_thermo_row,
    [RULE_SLOW_THERMO] = &nonet_slow_thermo_row,
    [RULE_ARROW] = &nonet_arrow_row,
    [RULE_WHISPER] = &nonet_whisper_row,
    [RULE_RENBAN] = &nonet_renban_row,
    [RULE_PALINDROME] = &nonet_palindrome_row,
    [RULE_BETWEEN] = &nonet_between_row,
    [RULE_REGION_SUM] = &nonet_region_sum_row,
    [RULE_ZIPPER] = &nonet_zipper_row,
    [RULE_ENTROPIC] = &nonet_entropic_row,
    [RULE_MODULAR] = &nonet_modular_row,
    [RULE_LITTLE_KILLER] = &nonet_little_killer_row,
    [RULE_SANDWICH] = &nonet_sandwich_row,
    [RULE_X_SUM] = &nonet_x_sum_row,
    [RULE_SKYSCRAPER] = &nonet_skyscraper_row,
};

const rule_row *nonet_rule_row(rule_type type) {
    assert(type < RULE_TYPES);
    return rows[type];
}

const rule_facts *nonet_rule_facts(rule_type type) {
    return &nonet_rule_row(type)->facts;
}

/* Names are small letters and dashes, and people type capitals too. */
static bool is_name(span typed, const char *name) {
    for (; typed.at < typed.end && *name; typed.at++, name++) {
        if (*typed.at != *name && (*name == '-' || *typed.at != *name - 'a' + 'A')) {
            return false;
        }
    }
    return typed.at == typed.end && !*name;
}

rule_type nonet_rule_named(span name) {
    rule_type type = 0;
    while (type < RULE_TYPES && !is_name(name, rows[type]->facts.name)) {
        type++;
    }
    return type;
}

void nonet_successive_pairs(const rule_view *view, part_visitor *to) {
    for (int i = 1; i < view->count; i++) {
        to->pair(to, view->cells[i - 1], view->cells[i], rows[view->rule->type]->test,
                 view->number);
    }
}
