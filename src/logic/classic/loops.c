/* Unique rectangles and loops, as the rating scale finds them. A loop of cells that held only the
 * same two digits could swap them, giving a second solution, so one of its other candidates must be
 * true. */
#include "logic/classic/deadly.h"
#include "logic/techniques/choices.h"

typedef struct loop_walk {
    const logic_board *board;
    unsigned pair;
    cell_set usable; /* the cells that could lie on a loop of the pair */
    cell_set bare;   /* those of them that have no extra digit */
    int start;
    bool every_way;          /* whether to go round a loop from each bare cell, and by each route */
    search_control *control; /* pencil marks can leave loops beyond counting */
    found_step *best;
    double best_difficulty; /* 0 until there is one */
} loop_walk;

typedef struct partial_loop {
    cell_set cells;
    int length;
    uint32_t units[2]; /* those that hold an even cell of the loop, and an odd one */
    cell_set roof;     /* the cells with extra digits */
    int roof_count;
    int first_roof, second_roof;
    unsigned extras;
    unsigned extras_met; /* also those of cells passed over: the scale misses some loops for it */
} partial_loop;

/* The scale breaks ties on these very sums, rounding errors included. */
static double loop_difficulty(int length, int bonus) {
    double difficulty = 4.5;
    difficulty += length >= 10 ? 0.3 : 0;
    difficulty += length >= 8 ? 0.2 : 0;
    difficulty += length == 6 ? 0.1 : 0;
    double extra = bonus * 0.1;
    return difficulty + extra;
}

/* Keeps the step that takes `digits` from `losers`, if it takes any and is the best so far. */
static void offer(loop_walk *walk, const partial_loop *loop, int type, int bonus,
                  deadly_pattern pattern, cell_set losers, unsigned digits) {
    found_step *best = walk->best;
    double difficulty = loop_difficulty(loop->length, bonus);
    if (best->removal_count &&
        (difficulty > walk->best_difficulty ||
         (difficulty == walk->best_difficulty && type >= best->variant % TYPES))) {
        return;
    }
    unsigned present = 0;
    for (cell_set left = losers; any_cell(left);) {
        present |= walk->board->candidates[take_cell(&left)];
    }
    if (present & digits) {
        walk->best_difficulty = difficulty;
        best->variant = type + (loop->length > 4 ? TYPES : 0);
        best->rating = (int)(difficulty * 10 + 0.25);
        pattern.cells = loop->cells;
        pattern.roof = loop->roof;
        pattern.pair = walk->pair;
        pattern.extras = loop->extras;
        nonet_store_deadly(best, &pattern);
        best->removal_count = 0;
        remove_from(walk->board, losers, digits, best);
    }
}

/* The two roof cells act as one cell that holds their extras. */
static void try_naked_subsets(loop_walk *walk, const partial_loop *loop, int unit, int size) {
    const logic_board *board = walk->board;
    uint16_t cells[9];
    subset_choice subsets[MAX_SUBSETS];
    gather_cells(board, unit, cells);
    unsigned others = board->vacant[unit] & ~nonet_spots_of(unit, loop->roof);
    unsigned common =
        board->candidates[loop->first_roof] & board->candidates[loop->second_roof] & loop->extras;
    int count = nonet_list_subsets(cells, others, size - 1, common, size, subsets);
    for (const subset_choice *subset = subsets; subset < subsets + count; subset++) {
        if (!(loop->extras & ~subset->covered)) {
            deadly_pattern pattern = {.escape = NAKED_SUBSET,
                                      .support = nonet_cells_at(unit, subset->members),
                                      .digits = subset->covered,
                                      .units = 1u << unit};
            cell_set losers = nonet_cells_at(unit, others & ~subset->members);
            offer(walk, loop, TYPE_3, size - 1, pattern, losers, subset->covered);
        }
    }
}

/* At most one roof cell takes a digit of the pair, so the two count as one place. */
static void try_hidden_subsets(loop_walk *walk, const partial_loop *loop, int unit, int size) {
    uint16_t digits[9];
    subset_choice subsets[MAX_SUBSETS];
    gather_digits(walk->board, unit, digits);
    unsigned eligible = 0;
    unsigned seed = 0;
    for (int digit = 0; digit < 9; digit++) {
        digits[digit] &= ~spot_of(loop->second_roof, kind_of(unit));
        eligible |= (unsigned)(digits[digit] != 0) << digit;
        seed |= walk->pair >> digit & 1 ? digits[digit] : 0;
    }
    eligible &= ~(walk->pair | loop->extras);
    int count = nonet_list_subsets(digits, eligible, size - 2, seed, size, subsets);
    for (const subset_choice *subset = subsets; subset < subsets + count; subset++) {
        deadly_pattern pattern = {.escape = HIDDEN_SUBSET,
                                  .support = nonet_cells_at(unit, subset->covered) & ~loop->roof,
                                  .digits = subset->members | walk->pair,
                                  .units = 1u << unit};
        offer(walk, loop, TYPE_3, size - 2, pattern, pattern.support, ALL_DIGITS & ~pattern.digits);
    }
}

static void try_type_3(loop_walk *walk, const partial_loop *loop) {
    for (int size = member_count(loop->extras); size <= 4; size++) {
        for (int kind = BOX; kind < UNIT_KINDS; kind++) {
            int unit = unit_of(loop->first_roof, kind);
            int empty = member_count(walk->board->vacant[unit]);
            if (unit != unit_of(loop->second_roof, kind)) {
                continue;
            }
            if (2 * size <= empty) {
                try_naked_subsets(walk, loop, unit, size);
            }
            if (2 * size < empty) {
                try_hidden_subsets(walk, loop, unit, size);
            }
        }
    }
}

static void try_type_4(loop_walk *walk, const partial_loop *loop) {
    for (unsigned digits = walk->pair; digits;) {
        int digit = take_first(&digits);
        for (int kind = BOX; kind < UNIT_KINDS; kind++) {
            int unit = unit_of(loop->first_roof, kind);
            if (unit == unit_of(loop->second_roof, kind) &&
                member_count(walk->board->spots[digit][unit]) == 2) {
                deadly_pattern pattern = {
                    .escape = LOCKED_IN_ROOF, .digits = 1u << digit, .units = 1u << unit};
                offer(walk, loop, TYPE_4, 0, pattern, loop->roof, walk->pair & ~pattern.digits);
                return;
            }
        }
    }
}

static void use_loop(loop_walk *walk, const partial_loop *loop) {
    if (loop->roof_count == 1) {
        offer(walk, loop, TYPE_1, 0, (deadly_pattern){.escape = ONE_ROOF_CELL}, loop->roof,
              walk->pair);
    } else if (member_count(loop->extras) == 1) {
        offer(walk, loop, TYPE_2, 0, (deadly_pattern){.escape = ONE_EXTRA_DIGIT},
              nonet_common_peers(loop->roof), loop->extras);
    } else if (loop->roof_count == 2) {
        try_type_3(walk, loop);
    }
    if (loop->roof_count == 2) {
        try_type_4(walk, loop);
    }
}

static partial_loop entering(const loop_walk *walk, partial_loop loop, int cell) {
    unsigned extras = walk->board->candidates[cell] & ~walk->pair;
    loop.cells |= just(cell);
    loop.units[loop.length++ % 2] |= nonet_cell_facts[cell].unit_set;
    if (extras) {
        loop.roof |= just(cell);
        loop.extras |= extras;
        *(loop.roof_count++ ? &loop.second_roof : &loop.first_roof) = cell;
    }
    return loop;
}

/* Several extra digits are of use only in two cells that share a unit, and then bare cells must
 * complete the loop. */
static bool cannot_close(const loop_walk *walk, const partial_loop *loop) {
    if (loop->roof_count < 2 || !rest_of(loop->extras)) {
        return false;
    }
    uint32_t open = loop->units[0] ^ loop->units[1];
    for (cell_set left = walk->bare & ~loop->cells; any_cell(left);) {
        open &= ~nonet_cell_facts[take_cell(&left)].unit_set;
    }
    return open || !has_cell(peers_of(loop->first_roof), loop->second_roof);
}

/* In a true loop, each unit that it touches holds one even cell and one odd cell. */
static void extend(loop_walk *walk, partial_loop loop, int cell, int last_kind) {
    if (cannot_close(walk, &loop) || !may_continue(walk->control, 1)) {
        return;
    }
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        int unit = unit_of(cell, kind);
        unsigned spots = walk->board->spots[first_of(walk->pair)][unit] &
                         walk->board->spots[second_of(walk->pair)][unit];
        if (kind != BOX && !walk->every_way) {
            /* A step inside the box has been taken, and a loop that leaves by its last unit has
             * been met from the other end. */
            spots &= loop.length == 1 && kind == UNIT_KINDS - 1
                         ? 0
                         : ~run_with(first_of(spot_of(cell, kind)));
        }
        while (kind != last_kind && spots) {
            int next = cell_at(unit, take_first(&spots));
            if (next == walk->start && loop.length >= 4 && loop.units[0] == loop.units[1]) {
                use_loop(walk, &loop);
            }
            if (has_cell(loop.cells, next)) {
                continue;
            }
            unsigned extras = walk->board->candidates[next] & ~walk->pair;
            loop.extras_met |= extras;
            if ((!extras || loop.roof_count < 2 || member_count(loop.extras_met) == 1) &&
                has_cell(walk->usable, next) &&
                !(loop.units[loop.length % 2] & nonet_cell_facts[next].unit_set)) {
                extend(walk, entering(walk, loop, next), next, kind);
            }
        }
    }
}

/* A cell of a loop has another in its box, its row and its column. */
static cell_set without_isolated(cell_set cells) {
    for (;;) {
        uint32_t once = 0;
        uint32_t twice = 0;
        for (cell_set left = cells; any_cell(left);) {
            uint32_t units = nonet_cell_facts[take_cell(&left)].unit_set;
            twice |= once & units;
            once |= units;
        }
        if (once == twice) {
            return cells;
        }
        for (cell_set left = cells; any_cell(left);) {
            int cell = take_cell(&left);
            if (nonet_cell_facts[cell].unit_set & ~twice) {
                cells ^= just(cell);
            }
        }
    }
}

/* The cells of the loops with three or more roof cells, which must have the same one extra digit.
 */
static cell_set with_large_roof(const logic_board *board, cell_set bare, cell_set narrow) {
    cell_set by_extra[9] = {0};
    unsigned pair = board->candidates[first_cell(bare)];
    unsigned once = 0;
    unsigned twice = 0;
    unsigned thrice = 0;
    while (any_cell(narrow)) {
        int cell = take_cell(&narrow);
        unsigned extra = board->candidates[cell] & ~pair;
        by_extra[first_of(extra)] |= just(cell);
        thrice |= twice & extra;
        twice |= once & extra;
        once |= extra;
    }
    cell_set cells = {0};
    while (thrice) {
        cell_set loops = without_isolated(bare | by_extra[take_first(&thrice)]);
        cells |= cell_count(loops & ~bare) >= 3 ? loops : (cell_set){0};
    }
    return cells;
}

/* The cells of the loops with one roof cell or two. Where a unit of a roof cell has no bare cell,
 * it must have the other roof cell. */
static cell_set with_small_roof(cell_set bare, cell_set others) {
    uint32_t served = 0;
    for (cell_set left = bare; any_cell(left);) {
        served |= nonet_cell_facts[take_cell(&left)].unit_set;
    }
    cell_set cells = bare;
    while (any_cell(others)) {
        int cell = take_cell(&others);
        uint32_t units = nonet_cell_facts[cell].unit_set;
        if (!(units & ~served)) {
            cells |= just(cell);
            continue;
        }
        for (cell_set mates = others & peers_of(cell); units & served && any_cell(mates);) {
            int mate = take_cell(&mates);
            if (!((units ^ nonet_cell_facts[mate].unit_set) & ~served)) {
                cells |= just(cell) | just(mate);
            }
        }
    }
    return without_isolated(cells);
}

static bool is_unbeatable(const found_step *step) {
    return step->removal_count && step->variant == TYPE_1;
}

/* Whether a cell has another of some cells in each of its units. */
static bool is_surrounded(int cell, cell_set cells) {
    cells &= ~just(cell);
    int count = 0;
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        count += any_cell(cells & cells_of(unit_of(cell, kind)));
    }
    return count == UNIT_KINDS;
}

/* Whether the scale sees a loop with a large roof depends on its route. Any other it sees from the
 * first bare cell, so those need walking only once. */
bool nonet_find_unique_loop(const finder_input *input, found_step *found) {
    const logic_board *board = input->board;
    cell_set bivalue = nonet_board_cells_with(board, 2, 2);
    cell_set narrow = nonet_board_cells_with(board, 3, 3);
    cell_set holders[9];
    board_all_holders(board, holders);
    loop_walk walk = {.board = board, .control = input->control, .best = found};
    for (cell_set starts = bivalue; any_cell(starts) && !is_unbeatable(found);
         starts ^= just(walk.start)) {
        walk.start = first_cell(starts);
        walk.pair = board->candidates[walk.start];
        cell_set both = holders[first_of(walk.pair)] & holders[second_of(walk.pair)];
        /* With no bare cell beside the start, its neighbours are roof cells that share no unit, and
         * so may have only one extra digit. */
        bool is_narrow = is_surrounded(walk.start, both & (bivalue | narrow));
        bool has_bare = any_cell(both & starts & peers_of(walk.start));
        bool is_wide = is_surrounded(walk.start, both);
        if (!(is_narrow | (has_bare & is_wide))) {
            continue;
        }
        cell_set large =
            is_narrow ? with_large_roof(board, both & bivalue, both & narrow) : (cell_set){0};
        walk.every_way = has_cell(large, walk.start);
        walk.usable = walk.every_way ? large : (cell_set){0};
        if (several_cells(both & starts)) {
            walk.usable |= with_small_roof(both & starts, both & ~bivalue);
        }
        walk.bare = walk.usable & bivalue;
        if (has_cell(walk.usable, walk.start)) {
            extend(&walk, entering(&walk, (partial_loop){0}, walk.start), walk.start, NONE);
        }
    }
    return found->removal_count > 0 && input->control->status == NONET_OK;
}
