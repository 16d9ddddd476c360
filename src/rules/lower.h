/* From a puzzle's rules to the constraints of a model. */
#ifndef NONET_RULES_LOWER_H
#define NONET_RULES_LOWER_H

#include "rules/model.h"

/* Starts the model afresh, and adds every rule. Givens and pencil marks are no part of it. */
void nonet_lower_rules(const nonet_sudoku *sudoku, model *into);

#endif
