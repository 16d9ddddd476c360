/* The JSON of SudokuMaker: `cells` along the rows, and `constraints`, each with a number for its
 * type. Cells are indices from 0. A grid in which every cell has a value is the solution. */
#include "text/formats/import.h"

enum {
    GIVENS = 0,
    REGIONS = 1,
    FALLING = 10,
    RISING = 11,
    NON_CONSECUTIVE = 15,
    MAXIMUM = 102,
    MINIMUM = 103,
    GROUP_LINES = 406,
    FIRST_DRAWING = 2000
};

static void add_cells(importer *self, const node *indices) {
    FOR_CHILDREN(index, indices) {
        nonet_import_index(self, nonet_number_of(index));
    }
}

static void read_cells_of(importer *self, rule_type type, const node *constraint) {
    add_cells(self, nonet_child(constraint, "cells"));
    if (type == RULE_GREATER) {
        nonet_import_extremes(self, nonet_number_of(nonet_child(constraint, "type")) == MAXIMUM);
    } else if (self->count > 0 || nonet_rule_facts(type)->shape == SHAPE_NONE) {
        nonet_import_rule(self, type, NO_NUMBER);
    }
}

/* Lines on which each three cells have a digit of every group, as sets with bit d for digit d. */
static rule_type type_of_groups(const node *groups) {
    enum { LOW = 14, MIDDLE = 112, HIGH = 896, ONES = 146, TWOS = 292, THREES = 584 };
    unsigned entropic = 0;
    unsigned modular = 0;
    FOR_CHILDREN(group, groups && groups->count == 3 ? groups : NULL) {
        int set = nonet_number_of(group);
        entropic |= set == LOW || set == MIDDLE || set == HIGH ? set : 0;
        modular |= set == ONES || set == TWOS || set == THREES ? set : 0;
    }
    if (entropic == LOW + MIDDLE + HIGH) {
        return RULE_ENTROPIC;
    }
    return modular == ONES + TWOS + THREES ? RULE_MODULAR : RULE_TYPES;
}

static void read_lines(importer *self, rule_type type, const node *constraint) {
    const node *lines = nonet_child(constraint, type == RULE_THERMO ? "thermometers" : "lines");
    type = nonet_is_unset(nonet_child(constraint, "slow")) ? type : RULE_SLOW_THERMO;
    type = type == RULE_ENTROPIC ? type_of_groups(nonet_child(constraint, "groups")) : type;
    if (type == RULE_TYPES) {
        nonet_refuse_rule(self->out, span_of("groups"));
        return;
    }
    FOR_CHILDREN(line, lines) {
        add_cells(self, line);
        int least = nonet_number_of(nonet_child(constraint, "mindifference"));
        nonet_import_rule(self, type, type == RULE_WHISPER ? least : NO_NUMBER);
    }
}

/* Each arrow starts in its bulb. */
static void read_arrows(importer *self, rule_type type, const node *constraint) {
    const node *bulbs = nonet_child(constraint, "bulbswitharrows");
    FOR_CHILDREN(bulb, bulbs) {
        const node *arrows = nonet_child(bulb, "arrows");
        FOR_CHILDREN(shaft, arrows) {
            add_cells(self, nonet_child(bulb, "bulbcells"));
            nonet_import_sort(self);
            rule arrow = {type, .number = NO_NUMBER, .circle_count = self->count};
            FOR_CHILDREN(index, shaft) {
                if (index > shaft + 1) {
                    nonet_import_index(self, nonet_number_of(index));
                }
            }
            nonet_import_made(self, arrow);
        }
    }
}

static void read_cages(importer *self, rule_type type, const node *constraint) {
    const node *cages = nonet_child(constraint, "cages");
    FOR_CHILDREN(cage, cages) {
        add_cells(self, nonet_child(cage, "cells"));
        nonet_import_valued(self, type, nonet_child(cage, "value"));
    }
}

/* The type of a mark with this value, or RULE_TYPES with a fault. */
static rule_type type_of_mark(importer *self, rule_type family, const node *value) {
    int number = nonet_number_of(value);
    if (family == RULE_X ? number == 5 || number == 10 : number == 1 + (family == RULE_BLACK_DOT)) {
        return number == 5 ? RULE_V : family;
    }
    nonet_import_fault(self,
                       "this variant has a mark of %q between cells, which Nonet does not know",
                       nonet_text_of(value));
    return RULE_TYPES;
}

/* Each row has 2 * size edges: those to the left of its cells, and then those below them. */
static void read_marks(importer *self, rule_type family, const node *constraint) {
    const node *clues = nonet_child(constraint, "clues");
    const node *negatives = nonet_child(constraint, "negative");
    int size = self->size;
    FOR_CHILDREN(clue, clues) {
        int edge = nonet_number_of(nonet_child(clue, "edge"));
        bool is_below = edge % (2 * size) >= size;
        nonet_import_cell(self, edge / (2 * size), edge % size - !is_below);
        nonet_import_cell(self, edge / (2 * size) + is_below, edge % size);
        rule_type type = type_of_mark(self, family, nonet_child(clue, "value"));
        nonet_import_rule(self, type == RULE_TYPES ? family : type, NO_NUMBER);
    }
    FOR_CHILDREN(value, negatives) {
        rule_type type = type_of_mark(self, family, value);
        self->negative |= type == RULE_TYPES ? 0 : 1 << (type - RULE_WHITE_DOT);
    }
    /* Without this, a dot of one colour is no excuse for the lack of the other. */
    FOR_CHILDREN(member, constraint) {
        if (member->kind == NODE_FALSE && starts_with(member->name, "override") &&
            !nonet_is_unset(clues)) {
            self->is_doubtful = true;
        }
    }
}

/* Corners count along a lattice one wider than the grid, and places outside along one two wider. */
static void read_clues(importer *self, rule_type type, const node *constraint) {
    const node *clues = nonet_child(constraint, "clues");
    int width = self->size + 1 + (type != RULE_QUAD);
    FOR_CHILDREN(clue, clues) {
        int place = nonet_number_of(nonet_child(clue, type == RULE_QUAD ? "corner" : "outercell"));
        int row = place / width - 1;
        int column = place % width - 1;
        if (type == RULE_QUAD) {
            for (int i = 0; i < 4; i++) {
                nonet_import_cell(self, row + i / 2, column + i % 2);
            }
            nonet_import_quad(self, nonet_child(clue, "digits"));
            continue;
        }
        if (type == RULE_LITTLE_KILLER) {
            int slope = nonet_number_of(nonet_child(clue, "diagonal")) == 1 ? -1 : 1;
            int inwards = column < 0 ? 1 : -1;
            int down = row < 0 ? 1 : row == self->size ? -1 : inwards * slope;
            nonet_import_ray(self, row, column, down, down * slope);
        } else {
            nonet_import_clue(self, row, column);
        }
        nonet_import_valued(self, type, nonet_child(clue, "value"));
    }
}

static const struct {
    int number;
    rule_type type;
    void (*read)(importer *self, rule_type type, const node *constraint);
} kinds[] = {
    {12, RULE_ANTI_KING, read_cells_of},
    {13, RULE_ANTI_KNIGHT, read_cells_of},
    {14, RULE_DISJOINT_GROUPS, read_cells_of},
    {100, RULE_EVEN, read_cells_of},
    {101, RULE_ODD, read_cells_of},
    {MAXIMUM, RULE_GREATER, read_cells_of},
    {MINIMUM, RULE_GREATER, read_cells_of},
    {200, RULE_WHITE_DOT, read_marks},
    {201, RULE_BLACK_DOT, read_marks},
    {202, RULE_X, read_marks},
    {300, RULE_THERMO, read_lines},
    {301, RULE_CAGE, read_cages},
    {303, RULE_QUAD, read_clues},
    {305, RULE_EXTRA_REGION, read_cells_of},
    {400, RULE_RENBAN, read_lines},
    {401, RULE_WHISPER, read_lines},
    {402, RULE_PALINDROME, read_lines},
    {403, RULE_BETWEEN, read_lines},
    {404, RULE_REGION_SUM, read_lines},
    {GROUP_LINES, RULE_ENTROPIC, read_lines},
    {408, RULE_ARROW, read_arrows},
    {500, RULE_LITTLE_KILLER, read_clues},
    {501, RULE_SANDWICH, read_clues},
    {502, RULE_X_SUM, read_clues},
    {NON_CONSECUTIVE, RULE_NON_CONSECUTIVE, read_cells_of},
};

static void read_constraint(importer *self, int number, const node *constraint) {
    static const char keys[] =
        "type style cells lines thermometers slow groups mindifference cages "
        "clues negative overridenegativeratios overridenegativedifferences "
        "bulbswitharrows ";
    if (number == FALLING || number == RISING) {
        nonet_import_diagonal(self, number == RISING);
        return;
    }
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (kinds[i].number == number) {
            nonet_refuse_other_keys(constraint, keys, self->out);
            kinds[i].read(self, kinds[i].type, constraint);
            return;
        }
    }
    span name = nonet_text_of(nonet_child(constraint, "name"));
    if (length_of(name) == 0) {
        name = nonet_text_of(nonet_child(nonet_child(constraint, "definition"), "name"));
    }
    if (number >= FIRST_DRAWING) {
        nonet_refuse_drawing(self->out, length_of(name) > 0 ? name : span_of("cosmetic"));
    } else if (length_of(name) > 0) {
        nonet_refuse_rule(self->out, name);
    } else {
        nonet_import_fault(
            self, "this variant has a SudokuMaker rule of type %d, which Nonet does not know",
            number);
    }
}

/* The type of a constraint, or GIVENS for one that is switched off. */
static int number_of(const node *constraint) {
    bool is_on = nonet_is_unset(nonet_child(constraint, "disabled"));
    return is_on ? nonet_number_of(nonet_child(constraint, "type")) : GIVENS;
}

static void read_regions(importer *self, const node *constraints) {
    int labels[MAX_CELLS];
    const node *layout = NULL;
    FOR_CHILDREN(constraint, constraints) {
        if (number_of(constraint) == REGIONS) {
            if (layout) {
                nonet_refuse_rule(self->out, span_of("a second set of regions"));
            }
            layout = nonet_child(constraint, "regions");
        }
    }
    if (layout && layout->extent != self->sudoku.cell_count + 1) {
        nonet_import_damaged(self, "regions");
        return;
    }
    for (int cell = 0; cell < self->sudoku.cell_count; cell++) {
        labels[cell] = layout ? nonet_number_of(&layout[cell + 1]) : -1;
    }
    nonet_import_regions(self, labels);
}

static void read_cells(importer *self, const node *cells) {
    int cell = 0;
    FOR_CHILDREN(item, cells) {
        const node *value = nonet_child(item, "value");
        int digit = value ? nonet_import_digit(self, nonet_number_of(value), cell) : 0;
        bool is_given = !nonet_is_unset(nonet_child(item, "given"));
        if (is_given && !nonet_is_unset(nonet_child(item, "candidates"))) {
            nonet_refuse_rule(self->out, span_of("candidates"));
        }
        self->sudoku.givens[cell] = is_given ? digit : 0;
        self->solution[cell++] = digit;
    }
    if (!self->has_solution) {
        memcpy(self->sudoku.entries, self->solution, cell);
    }
}

/* A "custom" puzzle need not have even the rule of rows and columns. */
static void check_kind(importer *self, const node *puzzle) {
    static const char keys[] = "cells constraints export messages creationtimestamp ";
    FOR_CHILDREN(member, puzzle) {
        int number = nonet_number_of(member);
        bool is_usual = is_named(member, "type")
                            ? equals(member->text, "sudoku") || self->has_solution
                        : is_named(member, "mindigit") ? number == 1
                        : nonet_is_word(member->name, "size width height maxdigit ")
                            ? number == self->size
                            : nonet_is_harmless(member) || nonet_is_word(member->name, keys);
        if (!is_usual) {
            nonet_refuse_rule(self->out, is_named(member, "type") ? member->text : member->name);
        }
    }
}

bool nonet_read_sudokumaker(const node *object, draft *out) {
    const node *puzzle = nonet_child(object, "puzzle");
    const node *cells = nonet_child(puzzle, "cells");
    const node *constraints = nonet_child(puzzle, "constraints");
    if (!cells || !constraints || !nonet_child(object, "formatversion")) {
        return false;
    }
    importer self;
    if (!nonet_start_import(&self, out, "SudokuMaker", nonet_size_for(cells->count))) {
        return true;
    }
    self.has_solution = true;
    FOR_CHILDREN(cell, cells) {
        self.has_solution &= nonet_child(cell, "value") != NULL;
    }
    self.is_doubtful = self.has_solution;
    check_kind(&self, puzzle);
    read_cells(&self, cells);
    read_regions(&self, constraints);
    FOR_CHILDREN(constraint, constraints) {
        if (number_of(constraint) != GIVENS && number_of(constraint) != REGIONS) {
            read_constraint(&self, number_of(constraint), constraint);
        }
    }
    self.prose = nonet_text_of(nonet_child(puzzle, "comment"));
    return nonet_end_import(&self);
}
