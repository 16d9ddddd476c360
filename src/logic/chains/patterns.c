/* The patterns that a dynamic chain may use under its assumption. A new one must involve a group
 * that has just lost a member, so only those groups are looked at. */
#include "logic/chains/layer.h"
#include "logic/techniques/techniques.h"

/* Groups, and the unit in which they eliminate. */
typedef struct pattern_instance {
    int rank; /* where it comes in the scale's scan */
    int16_t groups[2], unit;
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

static void find_locked(const logic_board *board, int group, instance_list *found) {
    int unit = group_unit(group);
    int digit = group_digit(group);
    int cover = nonet_locking_unit(board, unit, digit);
    if (cover != NONE) {
        insert(found,
               (pattern_instance){intersection_rank(unit, cover, digit), {group, NONE}, cover});
    }
}

static void find_hidden_pairs(const logic_board *board, int group, instance_list *found) {
    int unit = group_unit(group);
    int digit = group_digit(group);
    unsigned spots = board->groups[group];
    unsigned first = board->candidates[cell_at(unit, first_of(spots))];
    unsigned second = board->candidates[cell_at(unit, first_of(rest_of(spots)))];
    if (member_count(first | second) <= 2 || member_count(board->vacant[unit]) <= 4) {
        return;
    }
    for (unsigned others = first & second & ~(1u << digit); others;) {
        int other = take_first(&others);
        if (board->spots[other][unit] == spots) {
            int rank = scan_rank(unit) << 9 | 1 << digit | 1 << other;
            insert(found, (pattern_instance){rank, {group, unit_group(unit, other)}, unit});
        }
    }
}

static void find_naked_pairs(const logic_board *board, int group, instance_list *found) {
    int cell = group_cell(group);
    unsigned digits = board->candidates[cell];
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        int unit = unit_of(cell, kind);
        unsigned first = board->spots[first_of(digits)][unit];
        unsigned second = board->spots[first_of(rest_of(digits))][unit];
        for (unsigned others = first & second & ~spot_of(cell, kind); others;) {
            int position = take_first(&others);
            if (board->candidates[cell_at(unit, position)] == digits &&
                member_count(first | second) > 2) {
                int rank = scan_rank(unit) << 9 | spot_of(cell, kind) | 1 << position;
                insert(found, (pattern_instance){
                                  rank, {group, cell_group(cell_at(unit, position))}, unit});
            }
        }
    }
}

static int first_crossing_line(int line) {
    return line >= FIRST_COLUMN ? FIRST_ROW : FIRST_COLUMN;
}

static void find_x_wings(const logic_board *board, int group, instance_list *found) {
    int unit = group_unit(group);
    int digit = group_digit(group);
    unsigned spots = board->groups[group];
    const uint16_t *covers = &board->spots[digit][first_crossing_line(unit)];
    unsigned first = covers[first_of(spots)];
    unsigned second = covers[first_of(rest_of(spots))];
    int line = unit % 9;
    for (unsigned others = first & second & ~(1u << line); others;) {
        int other = take_first(&others);
        if (board->groups[group - line + other] == spots && member_count(first | second) > 2) {
            int rank = ((unit < FIRST_COLUMN) << 9 | 1 << line | 1 << other) * 9 + digit;
            insert(found, (pattern_instance){rank, {group, group - line + other}, unit});
        }
    }
}

/* Lists the nodes at some positions of a group that are still open. */
static int add_victims(const chain_layer *layer, int group, unsigned positions, uint16_t *victims,
                       int count) {
    for (unsigned left = layer->work.groups[group] & positions; left;) {
        int node = layer->graph.members[group][take_first(&left)];
        int at = count++;
        for (; at > 0 && victims[at - 1] > node; at--) {
            victims[at] = victims[at - 1];
        }
        victims[at] = node;
    }
    return count;
}

/* Every pattern confines its groups to as many others, and rules out the rest of those. */
static int list_victims(const chain_layer *layer, inference_kind kind, pattern_instance instance,
                        uint16_t *victims) {
    int group = instance.groups[0];
    int other = instance.groups[1];
    if (kind == LOCKED) {
        return add_victims(layer, unit_group(instance.unit, group_digit(group)),
                           ~crossing(instance.unit, group_unit(group)), victims, 0);
    }
    int count = 0;
    for (unsigned left = layer->work.groups[group]; left;) {
        int position = take_first(&left);
        int cover = 0;
        unsigned own = 0;
        if (kind == HIDDEN_PAIR) {
            cover = cell_group(cell_at(instance.unit, position));
            own = 1u << group_digit(group) | 1u << group_digit(other);
        } else if (kind == NAKED_PAIR) {
            cover = unit_group(instance.unit, position);
            own = spot_of(group_cell(group), kind_of(instance.unit)) |
                  spot_of(group_cell(other), kind_of(instance.unit));
        } else {
            cover = unit_group(first_crossing_line(instance.unit) + position, group_digit(group));
            own = 1u << group_unit(group) % 9 | 1u << group_unit(other) % 9;
        }
        count = add_victims(layer, cover, ~own, victims, count);
    }
    return count;
}

static void use_instance(chain_layer *layer, chain_trace *trace, inference_kind kind,
                         pattern_instance instance) {
    inner_inference inference = {.kind = kind, .unit = instance.unit, .premise_count = 1};
    group_premise premises[2] = {premise_of(layer, instance.groups[0])};
    if (kind == LOCKED) {
        premises[0].lost &= ~crossing(group_unit(instance.groups[0]), instance.unit);
    } else {
        premises[inference.premise_count++] = premise_of(layer, instance.groups[1]);
    }
    uint16_t victims[18];
    int count = list_victims(layer, kind, instance, victims);
    nonet_trace_infer(layer, trace, inference, premises, victims, count);
}

typedef struct pattern_kind {
    int first_slot, end_slot; /* of the groups that can be part of it */
    int most_members;
    void (*find)(const logic_board *board, int group, instance_list *found);
} pattern_kind;

static inline bool infer_kind(chain_layer *layer, chain_trace *trace, inference_kind number,
                              pattern_kind kind) {
    uint16_t groups[CANDIDATES * UNIT_KINDS + 1];
    int count = 0;
    int known = trace->off_count;
    for (int i = layer->scanned[number]; i < known; i++) {
        const graph_node *node = &layer->graph.nodes[trace->offs[i]];
        for (int slot = kind.first_slot; slot < kind.end_slot; slot++) {
            unsigned members = member_count(layer->work.groups[node->groups[slot]]);
            groups[count] = node->groups[slot];
            count += members - 2 <= (unsigned)kind.most_members - 2;
        }
    }
    layer->scanned[number] = known;
    instance_list found;
    found.count = 0;
    for (int i = 0; i < count; i++) {
        kind.find(&layer->work, groups[i], &found);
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
