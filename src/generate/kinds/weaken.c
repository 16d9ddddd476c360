/* A sketch starts with every digit given, or for a killer a cage round each. A change takes away a
 * group of givens or a mark, or joins two cages, and stays if the puzzle can still be solved. The
 * sketch's own solver tries changes first, as it is quick; the teacher's techniques only later. */
#include "generate/kinds/maker.h"
#include "grid/symmetry.h"

/* What is not settled by so many guesses is too hard for any level but the last. */
enum { GUESSES = 60, MANY_GUESSES = 300 };

static bool is_over(kind_maker *self) {
    if (self->failure == NONET_OK && stop_requested(self->stop)) {
        self->failure = NONET_STOPPED;
    }
    return self->failure != NONET_OK;
}

/* The sketch's level, or the one after `most` if it is harder than that. */
static int grade(kind_maker *self, int most) {
    general_grade found = {0};
    self->logic = self->logic ? self->logic : nonet_general_logic_create();
    nonet_status status = self->logic && nonet_finish_sketch(self)
                              ? nonet_grade(self->logic, self->made, most, self->stop, &found)
                              : NONET_NO_MEMORY;
    self->failure = status == NONET_OK || status == NONET_LIMIT ? self->failure : status;
    return status == NONET_OK ? (int)found.level : most < NONET_LEVEL_EXTREME ? most + 1 : most;
}

/* A sign that the sketch has just lost, turned round. Any second solution must obey that. */
static nonet_status add_opposite(kind_maker *self, const sketch_clue *sign) {
    return nonet_add_rule(self->made, (rule){RULE_GREATER, .cell_count = 2},
                          (uint16_t[]){sign->cells[1], sign->cells[0]}, NULL);
}

/* The general search, however long it takes. `lost` is a mark without which the sketch may no
 * longer be proper, or NULL. */
static bool is_proven_proper(kind_maker *self, const sketch_clue *lost) {
    bool has_opposite = lost && lost->type == RULE_GREATER;
    self->solver = self->solver ? self->solver : nonet_general_create();
    nonet_status status = self->solver && nonet_finish_sketch(self) ? NONET_OK : NONET_NO_MEMORY;
    status = status == NONET_OK && has_opposite ? add_opposite(self, lost) : status;
    status = status == NONET_OK ? nonet_general_load(self->solver, self->made, self->stop) : status;
    if (status == NONET_OK) {
        status = has_opposite ? nonet_general_find(self->solver, NULL, self->sketch.solution,
                                                   self->stop, NULL)
                              : nonet_general_solve(self->solver, NULL, self->stop, NULL, NULL);
    }
    self->failure = status == NONET_STOPPED || status == NONET_NO_MEMORY ? status : self->failure;
    return status == (has_opposite ? NONET_UNSOLVABLE : NONET_UNIQUE);
}

/* After nonet_deduce has fallen short: whether the sketch has one solution. If `guesses` do not
 * tell, the general search may; but on a large grid that could take hours. */
static bool is_proper(kind_maker *self, int guesses, bool may_search, const sketch_clue *lost) {
    nonet_status status = nonet_judge_sketch(&self->sketch, guesses);
    return status == NONET_LIMIT && may_search && self->asked.size <= 9
               ? is_proven_proper(self, lost)
               : status == NONET_UNIQUE;
}

/* How a change is tested, where it is not by a level. */
enum {
    BY_SEARCH = -5, /* for a mark: one solution, by the general search if guesses do not tell */
    BY_FEW_GUESSES = -4, /* for a mark: one solution, and a few guesses show it */
    UNTESTED = -3,
    BY_INNIES = -2,                   /* the sketch's own solver finishes the killer */
    BY_GUESSING = NONET_LEVEL_EXTREME /* one solution, however hard */
};

/* Whether the changed sketch has one solution, and passes the test or has a level up to it. If the
 * change took away only the digits of some cells, they are listed. */
static bool passes(kind_maker *self, int test, const uint16_t *cells, int count) {
    sketch *puzzle = &self->sketch;
    if (test == UNTESTED || is_over(self)) {
        return test == UNTESTED;
    }
    if (nonet_deduce(puzzle, cells, count)) {
        return true;
    }
    if (test == NONET_LEVEL_EASY) {
        return false;
    }
    if (has_kind(&self->asked, KIND_KILLER) && nonet_deduce_by_innies(puzzle) &&
        (test == BY_INNIES || test == BY_GUESSING)) {
        self->level = self->level ? self->level : NONET_LEVEL_MEDIUM;
        return true;
    }
    /* Its own guesses see little in large cages. */
    bool searches = test == BY_GUESSING && has_kind(&self->asked, KIND_KILLER);
    int guesses = test == BY_GUESSING && !searches ? MANY_GUESSES : GUESSES;
    if (test == BY_INNIES || !is_proper(self, guesses, searches, NULL)) {
        return false;
    }
    int level = test == BY_GUESSING ? self->level : grade(self, test);
    self->level = level <= test ? level : self->level;
    return level <= test;
}

/* ---- Givens -------------------------------------------------------------------------------- */

/* Gives or takes the digits of a cell and its symmetric partners, and lists them. */
static int toggle_group(kind_maker *self, int cell, uint16_t cells[4]) {
    sketch *puzzle = &self->sketch;
    int count = 0;
    do {
        puzzle->givens[cell] ^= puzzle->solution[cell];
        cells[count++] = cell;
        cell = map_cell_of(puzzle->size, map_of(self->asked.symmetry), cell);
    } while (cell != cells[0]);
    return count;
}

/* Ends at the level `goal`, or at `fewest` givens. */
static void remove_givens(kind_maker *self, int most, int goal, int fewest) {
    sketch *puzzle = &self->sketch;
    uint16_t order[MAX_CELLS];
    bool is_tried[MAX_CELLS] = {0};
    list_in_random_order(&self->stream, order, puzzle->cell_count);
    for (int i = 0, left = puzzle->cell_count; i < puzzle->cell_count && left > fewest; i++) {
        if (is_tried[order[i]] || !puzzle->givens[order[i]] || self->level == goal) {
            continue;
        }
        uint16_t cells[4];
        int count = toggle_group(self, order[i], cells);
        if (passes(self, most, cells, count)) {
            left -= count;
        } else {
            toggle_group(self, order[i], cells);
        }
        while (count-- > 0) {
            is_tried[cells[count]] = true;
        }
    }
}

/* ---- Cages --------------------------------------------------------------------------------- */

static void set_cage(sketch *puzzle, int index, const sketch_clue *cage) {
    puzzle->clues[index] = *cage;
    for (int i = 0; i < cage->count; i++) {
        *cage_index(puzzle, cage->cells[i]) = index;
    }
}

/* Joins two cages in reading order. False unless the digits differ and the shape is compact. */
static bool join(const sketch *puzzle, const sketch_clue *a, const sketch_clue *b,
                 sketch_clue *both) {
    *both = (sketch_clue){RULE_CAGE, a->count + b->count, .sum = a->sum + b->sum};
    digit_set digits = 0;
    uint32_t rows = 0;
    uint32_t columns = 0;
    for (int i = 0, k = 0; i + k < both->count;) {
        bool takes_a = k == b->count || (i < a->count && a->cells[i] < b->cells[k]);
        int cell = both->cells[i + k] = takes_a ? a->cells[i] : b->cells[k];
        i += takes_a;
        k += !takes_a;
        digits |= digit_bit(puzzle->solution[cell]);
        rows |= 1u << cell / puzzle->size;
        columns |= 1u << cell % puzzle->size;
    }
    int height = digit_count(rows);
    int width = digit_count(columns);
    return digit_count(digits) == both->count && height + width <= 5 + (both->count > 5);
}

/* Beyond these, the teacher cannot try every way to fill a cage of a large grid. */
static int largest_cage(int size, int level) {
    int most = size > 16 ? 3 : size > 9 ? 4 : size - 1;
    int usual = level == NONET_LEVEL_EXTREME ? 6 : level >= NONET_LEVEL_HARD ? 5 : 4;
    return usual < most ? usual : most;
}

typedef struct joining {
    int test;
    int smaller; /* one of the two cages has at most so many cells */
    int largest; /* and together at most so many */
    int goal;    /* it ends at this level, or never for ANY_LEVEL */
    int percent; /* it ends once there are so few cages for every hundred cells */
} joining;

/* Tries each edge between two cages once. */
static void join_cages(kind_maker *self, int *cages, joining how) {
    sketch *puzzle = &self->sketch;
    uint16_t edges[2 * MAX_CELLS];
    list_in_random_order(&self->stream, edges, 2 * puzzle->cell_count);
    for (int i = 0; i < 2 * puzzle->cell_count && self->level != how.goal &&
                    100 * *cages > how.percent * puzzle->cell_count;
         i++) {
        int other = across_edge(puzzle->size, edges[i]);
        int one = *cage_index(puzzle, edges[i] / 2);
        int two = other < 0 ? one : *cage_index(puzzle, other);
        int first = one < two ? one : two;
        int second = one < two ? two : one;
        const sketch_clue a = puzzle->clues[first];
        const sketch_clue b = puzzle->clues[second];
        sketch_clue both;
        if (one == two || (a.count > how.smaller && b.count > how.smaller) ||
            a.count + b.count > how.largest || !join(puzzle, &a, &b, &both)) {
            continue;
        }
        set_cage(puzzle, first, &both);
        puzzle->clues[second].is_gone = true;
        if (passes(self, how.test, both.cells, both.count)) {
            --*cages;
        } else {
            set_cage(puzzle, first, &a);
            set_cage(puzzle, second, &b);
        }
    }
}

/* Cages of one cell are as good as givens, so they go first. False if the first pairs were ill
 * chosen. */
static bool weaken_killer(kind_maker *self, int most) {
    /* About so many cages for every hundred cells are left when a level begins. */
    static const int percents[NONET_LEVELS] = {0, 0, 34, 30, 0};
    int largest = largest_cage(self->asked.size, most);
    int cages = self->sketch.cell_count;
    join_cages(self, &cages, (joining){UNTESTED, 1, 2, ANY_LEVEL, 62});
    if (!nonet_deduce(&self->sketch, NULL, 0)) {
        return false;
    }
    int quick = most == NONET_LEVEL_EASY ? NONET_LEVEL_EASY : BY_INNIES;
    join_cages(self, &cages, (joining){quick, 1, largest, ANY_LEVEL, 0});
    join_cages(self, &cages, (joining){quick, 2, largest, most, percents[most]});
    if (most >= NONET_LEVEL_HARD) {
        join_cages(self, &cages, (joining){BY_GUESSING, 1, largest, ANY_LEVEL, 0});
        join_cages(self, &cages, (joining){BY_GUESSING, 3, largest, ANY_LEVEL, percents[most]});
    }
    /* On marks, the sketch's solver is too weak to tell easy from medium. */
    if (most >= NONET_LEVEL_HARD || (most && self->asked.kinds >> KIND_KROPKI)) {
        self->level = grade(self, most);
    }
    if (self->level < most && most >= NONET_LEVEL_HARD) {
        join_cages(self, &cages, (joining){most, 3, largest, most, 0});
    }
    return true;
}

/* ---- Marks --------------------------------------------------------------------------------- */

/* Takes away each mark that the level does not need, or by guesses or search that a single solution
 * does not; but never the last of its kind. Ends at the level `goal`, and returns how many. */
static int remove_marks(kind_maker *self, int most, int goal) {
    sketch *puzzle = &self->sketch;
    int counts[KINDS + 1] = {0};
    for (int index = 0; index < puzzle->clue_count; index++) {
        counts[nonet_kind_of_mark(puzzle->clues[index].type)] += !puzzle->clues[index].is_gone;
    }
    uint16_t order[MOST_CLUES];
    list_in_random_order(&self->stream, order, puzzle->clue_count);
    int removed = 0;
    for (int i = 0; i < puzzle->clue_count && self->level != goal && !is_over(self); i++) {
        sketch_clue *mark = &puzzle->clues[order[i]];
        puzzle_kind kind = nonet_kind_of_mark(mark->type);
        if (kind != KINDS && !mark->is_gone && counts[kind] > 1) {
            mark->is_gone = true;
            mark->is_gone = most < UNTESTED ? nonet_deduce(puzzle, NULL, 0) ||
                                                  is_proper(self, GUESSES, most == BY_SEARCH, mark)
                                            : passes(self, most, NULL, 0);
            counts[kind] -= mark->is_gone;
            removed += mark->is_gone;
        }
    }
    return removed;
}

/* Gives back digits that the easy techniques do not find, until the sketch is no harder than
 * `most`. One that would make it easier than that is passed over. */
static void restore_givens(kind_maker *self, int most) {
    sketch *puzzle = &self->sketch;
    uint16_t order[MAX_CELLS];
    list_in_random_order(&self->stream, order, puzzle->cell_count);
    for (int i = 0; i < puzzle->cell_count && self->level > most && !is_over(self); i++) {
        uint16_t cells[4];
        if (nonet_deduce(puzzle, &order[i], 1)) {
            continue;
        }
        toggle_group(self, order[i], cells);
        int level = nonet_deduce(puzzle, NULL, 0) ? NONET_LEVEL_EASY : grade(self, most);
        if (level < most) {
            toggle_group(self, order[i], cells);
        } else {
            self->level = level;
        }
    }
}

/* Losing marks makes a puzzle harder, and the givens that make up for that may leave more marks
 * that are not needed. A killer has no givens to make up with, and a hard greater-than puzzle would
 * be left with a handful of signs, so those keep the marks that their level needs. */
static void thin_marks(kind_maker *self, int most) {
    if (has_kind(&self->asked, KIND_KILLER)
            ? most < NONET_LEVEL_EXTREME
            : has_kind(&self->asked, KIND_GREATER) && most == NONET_LEVEL_HARD) {
        remove_marks(self, most, ANY_LEVEL);
        return;
    }
    /* A search is far quicker once the givens are back. */
    for (int test = most < NONET_LEVEL_EXTREME ? BY_FEW_GUESSES : BY_SEARCH;; test = BY_SEARCH) {
        if (remove_marks(self, test, ANY_LEVEL) == 0 && test == BY_SEARCH) {
            return;
        }
        self->level = grade(self, most);
        if (self->level <= most && test == BY_SEARCH) {
            return;
        }
        restore_givens(self, most);
        if (self->level == most) {
            remove_givens(self, most, ANY_LEVEL, 0);
        }
    }
}

/* ---- The whole ----------------------------------------------------------------------------- */

bool nonet_weaken_sketch(kind_maker *self) {
    const kind_request *asked = &self->asked;
    int most = asked->level == ANY_LEVEL ? NONET_LEVEL_MEDIUM : asked->level;
    int cells = self->sketch.cell_count;
    bool has_marks = asked->kinds >> KIND_KROPKI;
    self->level = NONET_LEVEL_EASY;
    if (has_kind(asked, KIND_KILLER)) {
        if (!weaken_killer(self, most)) {
            return false;
        }
    } else if (most == NONET_LEVEL_EASY || (asked->level == ANY_LEVEL && asked->size < 6)) {
        /* An easy puzzle keeps as many givens as a newspaper's. */
        remove_givens(self, NONET_LEVEL_EASY, ANY_LEVEL,
                      has_marks          ? cells / 4
                      : asked->size == 9 ? cells * 2 / 5
                                         : cells / 2);
    } else {
        remove_givens(self, NONET_LEVEL_EASY, ANY_LEVEL, 0);
        remove_givens(self, most, most, 0);
    }
    if (has_marks && most >= NONET_LEVEL_HARD) {
        thin_marks(self, most);
    } else if (has_marks && self->level < most) {
        remove_marks(self, most, most);
    }
    if (most == NONET_LEVEL_EXTREME && self->level != most &&
        !nonet_deduce(&self->sketch, NULL, 0)) {
        self->level = grade(self, most);
    }
    return self->level == most || asked->level == ANY_LEVEL;
}
