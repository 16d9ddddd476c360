/* A puzzle as bytes that are equal for exact repeats, in whatever order their rules are listed. */
#include "collection/collection.h"
#include "rules/rule.h"

#include <stdlib.h>

static int compare_cells(const void *a, const void *b) {
    return *(const uint16_t *)a - *(const uint16_t *)b;
}

/* A rule with a copy of its cells, which are sorted unless their order has a meaning. */
typedef struct placed_rule {
    rule head;
    const uint16_t *cells;
} placed_rule;

static int compare_rules(const void *a, const void *b) {
    const placed_rule *one = a;
    const placed_rule *other = b;
    int order = memcmp(&one->head, &other->head, sizeof one->head);
    return order ? order
                 : memcmp(one->cells, other->cells, one->head.cell_count * sizeof *one->cells);
}

static bool has_order(const rule *which) {
    return nonet_rule_facts(which->type)->shape >= SHAPE_LINE || which->type == RULE_GREATER;
}

void nonet_add_puzzle_key(nonet_buffer *key, const nonet_sudoku *sudoku) {
    buffer_add(key, (char[]){sudoku->size, sudoku->box_height, sudoku->has_marks}, 3);
    buffer_add(key, sudoku->givens, sudoku->cell_count);
    buffer_add(key, sudoku->marks, sudoku->has_marks * sizeof(digit_set) * sudoku->cell_count);

    size_t count = rule_count(sudoku);
    placed_rule *rules = malloc(count * sizeof *rules + sudoku->rule_cells.size + 1);
    if (!rules) {
        key->dropped++;
        return;
    }
    uint16_t *cells = (uint16_t *)(rules + count);
    for (size_t i = 0; i < count; cells += rules[i++].head.cell_count) {
        const rule *which = rule_at(sudoku, i);
        rules[i] = (placed_rule){*which, cells};
        rules[i].head.first_cell = 0;
        for (int k = 0; k < which->cell_count; k++) {
            cells[k] = cells_of_rule(sudoku, which)[k];
        }
        qsort(cells, has_order(which) ? 0 : which->cell_count, sizeof *cells, compare_cells);
    }
    qsort(rules, count, sizeof *rules, compare_rules);
    for (size_t i = 0; i < count; i++) {
        buffer_add(key, &rules[i].head, sizeof rules[i].head);
        buffer_add(key, rules[i].cells, rules[i].head.cell_count * sizeof *cells);
    }
    free(rules);
}
