/* What Nonet's JSON and its line share: rules that are checked as they are added. Each function
 * returns false with the cause in `out`. */
#ifndef NONET_TEXT_FORMATS_OWN_RULES_H
#define NONET_TEXT_FORMATS_OWN_RULES_H

#include "text/drafts/whole.h"

typedef struct new_rule {
    rule made;
    uint16_t cells[MAX_CELLS];
} new_rule;

bool nonet_start_rule(new_rule *self, span type, draft *out);
bool nonet_add_rule_cell(new_rule *self, const nonet_sudoku *sudoku, span name, draft *out);
bool nonet_add_rule_mark(new_rule *self, span name, draft *out);
bool nonet_set_rule_number(new_rule *self, span digits, draft *out);
bool nonet_end_rule(const new_rule *self, nonet_sudoku *sudoku, draft *out);

/* One of the rules that nonet_variant_name lists. */
bool nonet_add_named_rule(nonet_sudoku *sudoku, int index, draft *out);

/* Both 0 for no boxes. It comes before the rules. */
bool nonet_set_box(nonet_sudoku *sudoku, int height, int width, draft *out);

bool nonet_end_rules(const nonet_sudoku *sudoku, draft *out);

#endif
