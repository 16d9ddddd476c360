/* Aligned exclusion: try every way to fill two or three cells, and drop the candidates that always
 * leave nothing for a blocker, a cell with few candidates that sees them all. */
#include "logic/techniques/techniques.h"

enum { MAX_ALIGNED = 3 };

typedef struct exclusion_pattern {
    cell_set cells, blockers;
} exclusion_pattern;

/* A way to fill the cells of an exclusion, the first of which holds the candidate to remove. */
typedef struct cell_filling {
    int count;
    int cells[MAX_ALIGNED], digits[MAX_ALIGNED];
} cell_filling;

/* Tries every digit in the cells that are left, and says what goes wrong with each. */
static void describe_fillings(step_builder *builder, cell_filling filling, cell_set left,
                              cell_set blockers) {
    const logic_board *board = builder->board;
    unsigned used = 0;
    for (int i = 0; i < filling.count; i++) {
        used |= 1u << filling.digits[i];
    }
    for (cell_set others = blockers; any_cell(others);) {
        int blocker = take_cell(&others);
        if (!(board->candidates[blocker] & ~used)) {
            nonet_say(&builder->text, "\n  With ");
            for (int i = 1; i < filling.count; i++) {
                nonet_say(&builder->text, "%s%i in %c", i > 1 ? " and " : "", filling.digits[i],
                          filling.cells[i]);
            }
            nonet_say(&builder->text, ", nothing is left for %c, which must be %|D.", blocker,
                      board->candidates[blocker]);
            nonet_show_cells(builder, just(blocker), ALL_DIGITS, NONET_ROLE_SUPPORT);
            nonet_need_gone(builder, just(blocker), ALL_DIGITS);
            return;
        }
    }
    if (!any_cell(left) || filling.count == MAX_ALIGNED) {
        return;
    }
    int cell = take_cell(&left);
    unsigned digits = board->candidates[cell];
    for (int i = 0; i < filling.count; i++) {
        digits &= has_cell(peers_of(cell), filling.cells[i]) ? ~(1u << filling.digits[i]) : ~0u;
    }
    filling.cells[filling.count++] = cell;
    while (digits) {
        filling.digits[filling.count - 1] = take_first(&digits);
        describe_fillings(builder, filling, left, blockers);
    }
}

static void describe(step_builder *builder, const found_step *step) {
    exclusion_pattern pattern;
    load_pattern(step, &pattern, sizeof pattern);
    nonet_say(&builder->look, "Look for an aligned exclusion: try the ways to fill %C together.",
              &pattern.cells);
    nonet_set_targets(builder, pattern.cells, 0, 0);
    nonet_show_cells(builder, pattern.cells, ALL_DIGITS, NONET_ROLE_PATTERN);
    nonet_need_gone(builder, pattern.cells, ALL_DIGITS);
    nonet_write_removals(&builder->text, step);
    for (int i = 0; i < step->removal_count; i++) {
        int cell = cell_of(step->removals[i]);
        int digit = digit_of(step->removals[i]);
        cell_set others = pattern.cells & ~just(cell);
        nonet_say(&builder->text, "\nSuppose %c is %i, and try each way to fill %C.", cell, digit,
                  &others);
        describe_fillings(builder, (cell_filling){1, {cell}, {digit}}, others, pattern.blockers);
    }
    nonet_say(&builder->text, "\nNo way works.");
}

typedef struct aligned_cells {
    int size;
    int cells[MAX_ALIGNED];
    unsigned possible[MAX_ALIGNED]; /* the digits met so far in some legal filling */
    uint16_t blockers[PEERS];       /* their candidates */
    int blocker_count;
} aligned_cells;

/* What the last cell can hold when the others hold `used`, before clashes are counted. */
static unsigned unblocked(const aligned_cells *aligned, unsigned used) {
    unsigned allowed = ALL_DIGITS;
    for (int i = 0; i < aligned->blocker_count; i++) {
        unsigned left = aligned->blockers[i] & ~used;
        allowed &= left ? ~(rest_of(left) ? 0 : left) : 0;
    }
    return allowed;
}

static unsigned clashing(const aligned_cells *aligned, int first, int second, unsigned digit) {
    return has_cell(peers_of(aligned->cells[first]), aligned->cells[second]) ? digit : 0;
}

static void fill_pair(const logic_board *board, aligned_cells *aligned) {
    for (unsigned firsts = board->candidates[aligned->cells[0]]; firsts;) {
        unsigned first = 1u << take_first(&firsts);
        unsigned lasts = board->candidates[aligned->cells[1]] & unblocked(aligned, first) &
                         ~clashing(aligned, 0, 1, first);
        aligned->possible[0] |= lasts ? first : 0;
        aligned->possible[1] |= lasts;
    }
}

static void fill_triplet(const logic_board *board, aligned_cells *aligned) {
    for (unsigned firsts = board->candidates[aligned->cells[0]]; firsts;) {
        unsigned first = 1u << take_first(&firsts);
        unsigned seconds = board->candidates[aligned->cells[1]] & ~clashing(aligned, 0, 1, first);
        unsigned thirds = board->candidates[aligned->cells[2]] & ~clashing(aligned, 0, 2, first);
        /* Once the first digit has a filling, others matter only if they could show a new digit. */
        while (seconds && (first & ~aligned->possible[0] || seconds & ~aligned->possible[1] ||
                           thirds & ~aligned->possible[2])) {
            unsigned second = 1u << take_first(&seconds);
            unsigned lasts =
                thirds & unblocked(aligned, first | second) & ~clashing(aligned, 1, 2, second);
            aligned->possible[0] |= lasts ? first : 0;
            aligned->possible[1] |= lasts ? second : 0;
            aligned->possible[2] |= lasts;
        }
    }
}

static bool try_cells(const finder_input *input, aligned_cells *aligned, cell_set blockers,
                      found_step *found) {
    const logic_board *board = input->board;
    cell_set cells = {0};
    unsigned digits = 0;
    for (int i = 0; i < aligned->size; i++) {
        cells |= just(aligned->cells[i]);
        digits |= board->candidates[aligned->cells[i]];
        aligned->possible[i] = 0;
    }
    if (!any_cell((cells | blockers) & input->unseen->cells)) {
        return false;
    }
    aligned->blocker_count = 0;
    for (cell_set left = blockers; any_cell(left);) {
        unsigned candidates = board->candidates[take_cell(&left)];
        aligned->blockers[aligned->blocker_count] = candidates;
        aligned->blocker_count += !(candidates & ~digits);
    }
    /* Simpler rungs take all that needs fewer than two blockers. */
    if (aligned->blocker_count < (input->in_order ? 2 : 1)) {
        return false;
    }
    (aligned->size == 2 ? fill_pair : fill_triplet)(board, aligned);
    for (int i = 0; i < aligned->size; i++) {
        if (board->candidates[aligned->cells[i]] != aligned->possible[i]) {
            remove_from(board, just(aligned->cells[i]), ~aligned->possible[i], found);
        }
    }
    store_pattern(found, describe, &(exclusion_pattern){cells, blockers},
                  sizeof(exclusion_pattern));
    return found->removal_count > 0;
}

/* Tries as third cell each blocker of the pair's earlier cell, then of its later one. */
static bool try_thirds(const finder_input *input, aligned_cells *aligned, cell_set among,
                       cell_set shared, found_step *found) {
    cell_set pair = just(aligned->cells[0]) | just(aligned->cells[1]);
    cell_set thirds = seeing_two(shared) & among & ~pair;
    if (!any_cell((pair | shared) & input->unseen->cells)) {
        thirds &= input->unseen->cells;
    }
    /* Nearly always none works, and finding that out in any order is quicker. */
    thirds &= peers_of(aligned->cells[0]) | peers_of(aligned->cells[1]);
    for (; any_cell(thirds); thirds ^= just(aligned->cells[2])) {
        aligned->cells[2] = first_cell(thirds);
        if (try_cells(input, aligned, shared & peers_of(aligned->cells[2]), found)) {
            break;
        }
    }
    found->removal_count = 0;
    for (int i = 0; i < 2 && any_cell(thirds); i++) {
        uint16_t peers[PEERS];
        int count = nonet_list_peers(aligned->cells[i], thirds, peers);
        thirds &= ~peers_of(aligned->cells[i]);
        for (int j = 0; j < count; j++) {
            aligned->cells[2] = peers[j];
            if (try_cells(input, aligned, shared & peers_of(peers[j]), found)) {
                return true;
            }
        }
    }
    return false;
}

bool nonet_find_exclusion(const finder_input *input, found_step *found) {
    const logic_board *board = input->board;
    cell_set open = input->guide ? nonet_likely_aligned(board, input->guide, input->size)
                                 : nonet_board_cells_with(board, 2, 9);
    if (!any_cell(open)) {
        return false;
    }
    cell_set blockers = nonet_board_cells_with(board, 2, input->size);
    aligned_cells aligned = {.size = input->size};
    for (cell_set laters = open; any_cell(laters);) {
        cell_set passed = open & ~laters;
        int later = aligned.cells[1] = take_cell(&laters);
        cell_set near = blockers & peers_of(later);
        for (cell_set partners = seeing_two(near) & passed; any_cell(partners);) {
            int earlier = aligned.cells[0] = take_cell(&partners);
            cell_set shared = near & peers_of(earlier);
            if (aligned.size == 2 ? try_cells(input, &aligned, shared, found)
                                  : try_thirds(input, &aligned, blockers & open, shared, found)) {
                return true;
            }
        }
    }
    return false;
}
