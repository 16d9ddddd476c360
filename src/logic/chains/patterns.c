/* The patterns that a dynamic chain may use under its assumption. A new one must involve a
 * constraint that has just lost a member, so only those constraints are looked at. */
#include "logic/chains/layer.h"
#include "logic/techniques/techniques.h"

/* Constraints, and the unit in which they eliminate. */
typedef struct pattern_instance {
    int rank; /* where it comes in the scale's scan */
    int16_t constraints[2], unit;
} pattern_instance;

/* No more can differ in rank: each is one of 36 pairs in one of 27 units. */
enum { MAX_INSTANCES = 36 * UNITS };

typedef struct instance_list {
    int count;
    pattern_instance items[MAX_INSTANCES];
} instance_list;

static void insert(instance_list *found, pattern_instance instance) {
    int at = found->count;
    while (at > 0 && found->items[at - 1].rank > instance.rank) {
        at--;
    }
    if (at > 0 && found->items[at - 1].rank == instance.rank) {
        return;
    }
    for (int i = found->count++; i > at; i--) {
        found->items[i] = found->items[i - 1];
    }
    found->items[at] = instance;
}

static void find_locked(const logic_board *board, int constraint, instance_list *found) {
    int unit = constraint_unit(constraint);
    int digit = constraint_digit(constraint);
    int cover = nonet_locking_unit(board, unit, digit);
    if (cover != NONE) {
        insert(found, (pattern_instance){
                          intersection_rank(unit, cover, digit), {constraint, NONE}, cover});
    }
}

static void find_hidden_pairs(const logic_board *board, int constraint, instance_list *found) {
    int unit = constraint_unit(constraint);
    int digit = constraint_digit(constraint);
    unsigned spots = board->constraints[constraint];
    unsigned first = board->candidates[cell_at(unit, first_of(spots))];
    unsigned second = board->candidates[cell_at(unit, second_of(spots))];
    if (member_count(first | second) <= 2 || member_count(board->vacant[unit]) <= 4) {
        return;
    }
    for (unsigned others = first & second & ~(1u << digit); others;) {
        int other = take_first(&others);
        if (board->spots[other][unit] == spots) {
            int rank = scan_rank(unit) << 9 | 1 << digit | 1 << other;
            insert(found,
                   (pattern_instance){rank, {constraint, unit_constraint(unit, other)}, unit});
        }
    }
}

static void find_naked_pairs(const logic_board *board, int constraint, instance_list *found) {
    int cell = constraint_cell(constraint);
    unsigned digits = board->candidates[cell];
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        int unit = unit_of(cell, kind);
        unsigned first = board->spots[first_of(digits)][unit];
        unsigned second = board->spots[second_of(digits)][unit];
        for (unsigned others = first & second & ~spot_of(cell, kind); others;) {
            int offset = take_first(&others);
            if (board->candidates[cell_at(unit, offset)] == digits &&
                member_count(first | second) > 2) {
                int rank = scan_rank(unit) << 9 | spot_of(cell, kind) | 1 << offset;
                insert(found,
                       (pattern_instance){
                           rank, {constraint, cell_constraint(cell_at(unit, offset))}, unit});
            }
        }
    }
}

static int first_crossing_line(int line) {
    return line >= FIRST_COLUMN ? FIRST_ROW : FIRST_COLUMN;
}

static void find_x_wings(const logic_board *board, int constraint, instance_list *found) {
    int unit = constraint_unit(constraint);
    int digit = constraint_digit(constraint);
    unsigned spots = board->constraints[constraint];
    const uint16_t *covers = &board->spots[digit][first_crossing_line(unit)];
    unsigned first = covers[first_of(spots)];
    unsigned second = covers[second_of(spots)];
    int line = unit % 9;
    for (unsigned others = first & second & ~(1u << line); others;) {
        int other = take_first(&others);
        if (board->constraints[constraint - line + other] == spots &&
            member_count(first | second) > 2) {
            int rank = ((unit < FIRST_COLUMN) << 9 | 1 << line | 1 << other) * 9 + digit;
            insert(found, (pattern_instance){rank, {constraint, constraint - line + other}, unit});
        }
    }
}

/* Lists the nodes at some offsets of a constraint that are still open. */
static int add_removals(const chain_layer *layer, int constraint, unsigned offsets,
                        uint16_t *removals, int count) {
    for (unsigned left = layer->work.constraints[constraint] & offsets; left;) {
        int node = layer->graph.members[constraint][take_first(&left)];
        int at = count++;
        for (; at > 0 && removals[at - 1] > node; at--) {
            removals[at] = removals[at - 1];
        }
        removals[at] = node;
    }
    return count;
}

/* Every pattern confines its constraints to as many others, and rules out the rest of those. */
static int list_removals(const chain_layer *layer, inference_kind kind, pattern_instance instance,
                         uint16_t *removals) {
    int constraint = instance.constraints[0];
    int other = instance.constraints[1];
    if (kind == LOCKED) {
        return add_removals(layer, unit_constraint(instance.unit, constraint_digit(constraint)),
                            ~crossing(instance.unit, constraint_unit(constraint)), removals, 0);
    }
    int count = 0;
    for (unsigned left = layer->work.constraints[constraint]; left;) {
        int offset = take_first(&left);
        int cover = 0;
        unsigned own = 0;
        if (kind == HIDDEN_PAIR) {
            cover = cell_constraint(cell_at(instance.unit, offset));
            own = 1u << constraint_digit(constraint) | 1u << constraint_digit(other);
        } else if (kind == NAKED_PAIR) {
            cover = unit_constraint(instance.unit, offset);
            own = spot_of(constraint_cell(constraint), kind_of(instance.unit)) |
                  spot_of(constraint_cell(other), kind_of(instance.unit));
        } else {
            cover = unit_constraint(first_crossing_line(instance.unit) + offset,
                                    constraint_digit(constraint));
            own = 1u << constraint_unit(constraint) % 9 | 1u << constraint_unit(other) % 9;
        }
        count = add_removals(layer, cover, ~own, removals, count);
    }
    return count;
}

static void use_instance(chain_layer *layer, chain_trace *trace, inference_kind kind,
                         pattern_instance instance) {
    inner_inference inference = {.kind = kind, .unit = instance.unit, .premise_count = 1};
    constraint_premise premises[2] = {premise_of(layer, instance.constraints[0])};
    if (kind == LOCKED) {
        premises[0].lost &= ~crossing(constraint_unit(instance.constraints[0]), instance.unit);
    } else {
        premises[inference.premise_count++] = premise_of(layer, instance.constraints[1]);
    }
    uint16_t removals[18];
    int count = list_removals(layer, kind, instance, removals);
    nonet_trace_infer(layer, trace, inference, premises, removals, count);
}

typedef struct pattern_kind {
    int first_slot, end_slot; /* of the constraints that can be part of it */
    int most_members;
    void (*find)(const logic_board *board, int constraint, instance_list *found);
} pattern_kind;

static inline bool infer_kind(chain_layer *layer, chain_trace *trace, inference_kind number,
                              pattern_kind kind) {
    uint16_t constraints[CANDIDATES * UNIT_KINDS + 1];
    int count = 0;
    int known = trace->off_count;
    for (int i = layer->scanned[number]; i < known; i++) {
        const graph_node *node = &layer->graph.nodes[trace->offs[i]];
        for (int slot = kind.first_slot; slot < kind.end_slot; slot++) {
            unsigned members = member_count(layer->work.constraints[node->constraints[slot]]);
            constraints[count] = node->constraints[slot];
            count += members - 2 <= (unsigned)kind.most_members - 2;
        }
    }
    layer->scanned[number] = known;
    instance_list found;
    found.count = 0;
    for (int i = 0; i < count; i++) {
        kind.find(&layer->work, constraints[i], &found);
    }
    for (int i = 0; i < found.count; i++) {
        use_instance(layer, trace, number, found.items[i]);
    }
    return trace->off_count > known;
}

bool nonet_infer_patterns(chain_layer *layer, chain_trace *trace) {
    return infer_kind(layer, trace, LOCKED, (pattern_kind){1 + BOX, SLOTS, 3, find_locked}) ||
           infer_kind(layer, trace, HIDDEN_PAIR,
                      (pattern_kind){1 + BOX, SLOTS, 2, find_hidden_pairs}) ||
           infer_kind(layer, trace, NAKED_PAIR,
                      (pattern_kind){CELL_SLOT, 1, 2, find_naked_pairs}) ||
           infer_kind(layer, trace, X_WING, (pattern_kind){1 + ROW, SLOTS, 2, find_x_wings});
}
