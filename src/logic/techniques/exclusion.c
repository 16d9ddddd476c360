/* Aligned exclusion: try every way to fill two or three cells, and drop the candidates that always
 * leave nothing for a blocker, a cell with few candidates that sees them all. */
#include "logic/techniques/techniques.h"

enum { MAX_ALIGNED = 3 };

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
        while (seconds) {
            unsigned second = 1u << take_first(&seconds);
            unsigned lasts =
                thirds & unblocked(aligned, first | second) & ~clashing(aligned, 1, 2, second);
            aligned->possible[0] |= lasts ? first : 0;
            aligned->possible[1] |= lasts ? second : 0;
            aligned->possible[2] |= lasts;
        }
    }
}

static bool try_cells(const technique_input *search, aligned_cells *aligned, cell_set blockers,
                      found_step *found) {
    const logic_board *board = search->board;
    cell_set cells = {0};
    unsigned digits = 0;
    for (int i = 0; i < aligned->size; i++) {
        cells |= just(aligned->cells[i]);
        digits |= board->candidates[aligned->cells[i]];
        aligned->possible[i] = 0;
    }
    if (!any_cell((cells | blockers) & search->unseen->cells)) {
        return false;
    }
    aligned->blocker_count = 0;
    for (cell_set left = blockers; any_cell(left);) {
        unsigned candidates = board->candidates[take_cell(&left)];
        aligned->blockers[aligned->blocker_count] = candidates;
        aligned->blocker_count += !(candidates & ~digits);
    }
    if (!aligned->blocker_count) {
        return false;
    }
    (aligned->size == 2 ? fill_pair : fill_triplet)(board, aligned);
    for (int i = 0; i < aligned->size; i++) {
        if (board->candidates[aligned->cells[i]] != aligned->possible[i]) {
            remove_from(board, just(aligned->cells[i]), ~aligned->possible[i], found);
        }
    }
    found->pattern = (step_pattern){.cells = cells, .support = blockers};
    return found->removal_count > 0;
}

/* Tries as third cell each blocker of the pair's earlier cell, then of its later one. */
static bool try_thirds(const technique_input *search, aligned_cells *aligned, cell_set few,
                       cell_set shared, found_step *found) {
    cell_set once = {0};
    cell_set twice = {0};
    for (cell_set left = shared; any_cell(left);) {
        cell_set peers = peers_of(take_cell(&left));
        twice |= once & peers;
        once |= peers;
    }
    cell_set thirds = twice & few & ~just(aligned->cells[0]) & ~just(aligned->cells[1]);
    /* Nearly always none works, and finding that out in any order is quicker. */
    thirds &= peers_of(aligned->cells[0]) | peers_of(aligned->cells[1]);
    for (; any_cell(thirds); thirds ^= just(aligned->cells[2])) {
        aligned->cells[2] = first_cell(thirds);
        if (try_cells(search, aligned, shared & peers_of(aligned->cells[2]), found)) {
            break;
        }
    }
    found->removal_count = 0;
    for (int i = 0; i < 2 && any_cell(thirds); i++) {
        uint8_t peers[PEERS];
        int count = nonet_list_peers(aligned->cells[i], thirds, peers);
        thirds &= ~peers_of(aligned->cells[i]);
        for (int j = 0; j < count; j++) {
            aligned->cells[2] = peers[j];
            if (try_cells(search, aligned, shared & peers_of(peers[j]), found)) {
                return true;
            }
        }
    }
    return false;
}

bool nonet_find_exclusion(const technique_input *search, found_step *found) {
    cell_set few = nonet_board_cells_with(search->board, 2, search->size);
    cell_set passed = {0};
    aligned_cells aligned = {.size = search->size};
    for (cell_set open = nonet_board_cells_with(search->board, 2, 9); any_cell(open);) {
        int later = take_cell(&open);
        cell_set once = {0};
        cell_set twice = {0};
        for (cell_set blockers = few & peers_of(later); any_cell(blockers);) {
            cell_set peers = peers_of(take_cell(&blockers));
            twice |= once & peers;
            once |= peers;
        }
        for (cell_set partners = twice & passed; any_cell(partners);) {
            aligned.cells[0] = take_cell(&partners);
            aligned.cells[1] = later;
            cell_set shared = few & peers_of(later) & peers_of(aligned.cells[0]);
            if (aligned.size == 2 ? try_cells(search, &aligned, shared, found)
                                  : try_thirds(search, &aligned, few, shared, found)) {
                return true;
            }
        }
        passed |= just(later);
    }
    return false;
}
