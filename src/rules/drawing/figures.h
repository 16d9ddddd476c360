/* How each type of rule looks. All of them can be told apart in black and white. */
#ifndef NONET_RULES_DRAWING_FIGURES_H
#define NONET_RULES_DRAWING_FIGURES_H

#include "rules/drawing/shapes.h"
#include "rules/rule.h"

/* One rule, placed among the others of its puzzle. */
typedef struct figure {
    const rule *rule;
    const point *cells; /* their centres, in the rule's order */
    int count;

    point direction; /* of a clue outside the grid: the way from it along its cells, by a cell */
    int crowding;    /* how many cages lie round this one, or clues between this and the grid */
    int letter;      /* for a cage in pieces: 0 for the first such cage, 1 for the next... */
    bool is_mixed;   /* the puzzle has others of its family that would look the same */
} figure;

/* Wide shapes go first, so that they hide no narrow ones. */
typedef enum depth { DEPTH_AREA, DEPTH_BAND, DEPTH_LINE, DEPTH_THREAD, DEPTH_OVER, DEPTHS } depth;

typedef struct style {
    const char *name; /* of a puzzle that has such rules */
    depth depth;
    /* Returns how many letters it took. NULL for a rule that has no cells. */
    int (*draw)(const pen *self, const figure *shown, const struct style *own);
    look looks[2]; /* the second, if it has a colour, goes on top of the first */
} style;

extern const style nonet_rule_styles[RULE_TYPES];

#endif
