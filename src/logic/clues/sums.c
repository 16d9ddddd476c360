/* The rule of 45. Some units have a known total. Taking away the cages and other sums that lie in
 * them leaves a sum of a few cells: innies, which count once more, and outies, once less. */
#include "logic/clues/clue.h"

enum { MOST_LEFT = 10 };

/* Which sums are taken away: those within the units, those mostly within, or all that touch. */
typedef enum taking { WITHIN, MOSTLY, TOUCHING, TAKINGS } taking;

typedef struct derivation {
    const logic_board *board;
    clue_set *set;
    nonet_buffer seen; /* a hash of each sum so far */
} derivation;

static bool is_taken(const clue *sum, const int *weights, taking how) {
    int inside = 0;
    int added = 0;
    for (int i = 0; i < sum->count; i++) {
        added += sum->weights[i] > 0;
        inside += sum->weights[i] > 0 && weights[sum->cells[i]] > 0;
    }
    bool is_balance = added < sum->count; /* an arrow, say, which brings its circle with it */
    if (how == WITHIN) {
        return inside == added && !is_balance;
    }
    return how == TOUCHING && !is_balance ? inside > 0 : 2 * inside > sum->count;
}

static void take_sums(derivation *self, clue *left, int *weights, taking how) {
    for (int index = 0; index < self->set->rule_clues; index++) {
        const clue *sum = clue_at(self->board, index);
        if (sum->is_sum && is_taken(sum, weights, how)) {
            for (int i = 0; i < sum->count; i++) {
                weights[sum->cells[i]] -= sum->weights[i];
            }
            left->number -= sum->number;
            left->source_count++;
            buffer_add(&self->set->sources, &(uint16_t){index}, sizeof(uint16_t));
        }
    }
}

/* The two sides of a border give the same sum, with its signs turned. */
static bool is_new(derivation *self, const clue *sum) {
    uint64_t hash = 0;
    for (int i = 0; i < sum->count; i++) {
        int weight = sum->weights[0] < 0 ? -sum->weights[i] : sum->weights[i];
        hash = (hash + sum->cells[i] + 1 + (uint64_t)weight * 1024) * UINT64_C(0x9E3779B97F4A7C15);
    }
    const uint64_t *seen = buffer_items(&self->seen);
    for (size_t i = 0; i < self->seen.size / sizeof hash; i++) {
        if (seen[i] == hash) {
            return false;
        }
    }
    buffer_add(&self->seen, &hash, sizeof hash);
    return true;
}

static void derive(derivation *self, unit_set units, taking how) {
    const logic_board *board = self->board;
    int size = board_size(board);
    size_t sources = self->set->sources.size;
    clue left = {.type = DERIVED_SUM,
                 .rule = NONE,
                 .is_sum = true,
                 .first_source = (int)(sources / sizeof(uint16_t))};
    int weights[MAX_CELLS];
    memset(weights, 0, board_cell_count(board) * sizeof *weights);
    while (units) {
        int unit = left.units[left.unit_count++] = take_unit(&units);
        left.number += size * (size + 1) / 2;
        for (int offset = 0; offset < size; offset++) {
            weights[board_cell(board, unit, offset)]++;
        }
    }
    take_sums(self, &left, weights, WITHIN);
    if (how != WITHIN) {
        take_sums(self, &left, weights, how);
    }
    for (int cell = 0; cell < board_cell_count(board) && left.count <= MOST_LEFT; cell++) {
        left.cells[left.count] = cell;
        left.weights[left.count] = (int16_t)weights[cell];
        left.count += weights[cell] != 0;
    }
    if (left.source_count && left.count && left.count <= MOST_LEFT && is_new(self, &left)) {
        buffer_add(&self->set->clues, &left, sizeof left);
    } else {
        self->set->sources.size = sources;
    }
}

static void derive_all_ways(derivation *self, unit_set units) {
    for (taking how = WITHIN; how < TAKINGS; how++) {
        derive(self, units, how);
    }
}

/* Whether each of the boxes can be reached from the first through the others. */
static bool are_joined(const unit_set *touching, unit_set boxes) {
    unit_set reached = unit_bit(first_unit(boxes));
    for (unit_set fresh = reached; fresh;) {
        unit_set next = touching[take_unit(&fresh)] & boxes & ~reached;
        reached |= next;
        fresh |= next;
    }
    return reached == boxes;
}

static void derive_from_boxes(derivation *self, const unit_set *touching, unit_set chosen,
                              unit_set among, int more) {
    if (more == 0 && are_joined(touching, chosen)) {
        derive_all_ways(self, chosen);
    }
    while (more > 0 && among) {
        unit_set box = unit_bit(take_unit(&among));
        derive_from_boxes(self, touching, chosen | box, among, more - 1);
    }
}

/* A jigsaw's regions, if a puzzle has boxes too, would overlap those. */
static unit_set find_touching(const logic_board *board, unit_set *touching) {
    int size = board_size(board);
    unit_set boxes = 0;
    for (int cell = 0; cell < board_cell_count(board) && board_boxes(board); cell++) {
        int box = board_box_of(board, cell);
        int others[] = {cell % size ? cell - 1 : cell, cell >= size ? cell - size : cell};
        boxes |= unit_bit(box);
        for (int i = 0; i < 2; i++) {
            touching[box] |= unit_bit(board_box_of(board, others[i]));
            touching[board_box_of(board, others[i])] |= unit_bit(box);
        }
    }
    return boxes;
}

bool nonet_derive_45s(const logic_board *board) {
    derivation self = {board, board->shape->clues, {0}};
    bool has_sum = false;
    for (int index = 0; !self.set->has_sums && index < self.set->rule_clues; index++) {
        has_sum |= clue_at(board, index)->is_sum;
    }
    self.set->has_sums = true;
    if (!has_sum) {
        return true;
    }
    int size = board_size(board);
    unit_set touching[UNIT_SLOTS] = {0};
    unit_set boxes = find_touching(board, touching);
    for (int unit = board_unit_count(board); unit-- > 0;) {
        derive_all_ways(&self, unit_bit(unit));
    }
    /* The fewest units come first, so that a sum is told in the simplest way. */
    for (int count = 2; count <= size; count++) {
        for (int first = 0; first + count <= size; first++) {
            derive_all_ways(&self, (unit_bit(count) - 1) << first);
            derive_all_ways(&self, (unit_bit(count) - 1) << (size + first));
        }
        if (count <= (size <= 9 ? 4 : 2)) {
            derive_from_boxes(&self, touching, 0, boxes, count);
        }
    }
    bool failed = buffer_failed(&self.seen) || buffer_failed(&self.set->clues) ||
                  buffer_failed(&self.set->sources);
    nonet_buffer_free(&self.seen);
    return !failed;
}
