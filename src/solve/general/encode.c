#include "solve/general/encode.h"
#include "solve/general/tune.h"

enum {
    MOST_LITERALS = 2 << 20,
    MOST_GROUPS_CROSSED = 300, /* beyond this, crossing each with each takes too long */
    MOST_COMBINATIONS = 600,
    LABELS = 64,
};

void nonet_release_encoding(encoding *self) {
    nonet_learner_free(self->to);
    nonet_buffer_free(&self->parts);
    nonet_buffer_free(&self->members);
    nonet_buffer_free(&self->edges);
    nonet_buffer_free(&self->nodes);
    nonet_release_diagrams(&self->diagrams);
}

/* ---- Groups, gathered a member at a time --------------------------------------------------- */

static void add_member(encoding *self, literal member) {
    if (member != NEVER) {
        add_index(&self->members, member);
    }
}

static void end_exactly_one(encoding *self) {
    nonet_exactly_one(self->to, ITEMS(literal, self->members), LENGTH(literal, self->members));
    self->members.size = 0;
}

static void end_at_least_one(encoding *self) {
    nonet_at_least_one(self->to, ITEMS(literal, self->members), LENGTH(literal, self->members));
    self->members.size = 0;
}

/* At most one member is true, and `whole` is true just when one is. */
static void end_parts_of(encoding *self, literal whole) {
    if (LENGTH(literal, self->members) == 1 && ITEMS(literal, self->members)[0] == whole) {
        self->members.size = 0;
    } else if (self->members.size || whole != NEVER) {
        add_member(self, not(whole));
        end_exactly_one(self);
    }
}

/* The same for a new literal, which it returns. */
static literal end_any(encoding *self) {
    uint32_t count = LENGTH(literal, self->members);
    literal any = count > 1 ? nonet_new_literal(self->to)
                  : count   ? ITEMS(literal, self->members)[0]
                            : NEVER;
    end_parts_of(self, any);
    return any;
}

/* ---- Cells that repeat no digit ------------------------------------------------------------ */

/* For each digit, the literal that one of these cells has it. */
typedef struct part {
    cell_bits cells;
    literal has[MAX_SIZE];
} part;

static void add_holders(encoding *self, const cell_bits *cells, int digit) {
    for (int word = 0; word < self->rules->words; word++) {
        for (uint64_t left = cells->words[word]; left;) {
            add_member(self, self->holds[64 * word + take_bit(&left)][digit]);
        }
    }
}

/* Equal parts share their literals, so that what is learnt of one is known of the other. */
static part find_part(encoding *self, const cell_bits *cells) {
    const problem *rules = self->rules;
    uint32_t count = LENGTH(part, self->parts);
    for (uint32_t i = 0; i < count && i < 4 * MOST_GROUPS_CROSSED; i++) {
        const part *known = ITEMS(part, self->parts) + i;
        if (known->cells.words[0] == cells->words[0] &&
            memcmp(&known->cells, cells, sizeof *cells) == 0) {
            return *known;
        }
    }
    part made = {.cells = *cells};
    bool is_unit = count_shared(cells, cells, rules->words) == rules->size;
    for (int digit = 0; digit < rules->size; digit++) {
        add_holders(self, cells, digit);
        if (is_unit) {
            end_exactly_one(self);
        }
        made.has[digit] = is_unit ? ALWAYS : end_any(self);
    }
    buffer_add(&self->parts, &made, sizeof made);
    return made;
}

static part part_of_cells(encoding *self, const uint16_t *cells, int count) {
    cell_bits bits = {0};
    for (int i = 0; i < count; i++) {
        set_bit(bits.words, cells[i]);
    }
    return find_part(self, &bits);
}

/* Cuts a group along the others from `*next` on, for as long as their pieces do not overlap: a row
 * by the boxes, say, or a box by its cages. The digit is then in exactly one piece, which is what
 * pointing and claiming come to. */
static void cut_group(encoding *self, const group *whole, const group *groups, uint32_t *next,
                      uint32_t end) {
    const problem *rules = self->rules;
    part pieces[MAX_SIZE];
    int count = 0;
    cell_bits left = whole->cells;
    for (; *next < end; ++*next) {
        const group *other = &groups[*next];
        int shared = count_shared(&whole->cells, &other->cells, rules->words);
        if (shared < 2 || shared == whole->count || other->count < 3) {
            continue;
        }
        if (count_shared(&left, &other->cells, rules->words) < shared) {
            break;
        }
        cell_bits piece = {0};
        for (int word = 0; word < rules->words; word++) {
            piece.words[word] = left.words[word] & other->cells.words[word];
            left.words[word] ^= piece.words[word];
        }
        pieces[count++] = find_part(self, &piece);
    }
    if (count == 0) {
        return;
    }
    part all = find_part(self, &whole->cells);
    for (int digit = 0; digit < rules->size; digit++) {
        add_holders(self, &left, digit);
        for (int i = 0; i < count; i++) {
            add_member(self, pieces[i].has[digit]);
        }
        end_parts_of(self, all.has[digit]);
    }
}

static void encode_group(encoding *self, const group *whole) {
    const problem *rules = self->rules;
    if (whole->count == 2) {
        const uint16_t *cells = cells_from(rules, whole->first);
        for (uint64_t shared = self->cells[cells[0]] & self->cells[cells[1]]; shared;) {
            int digit = take_bit(&shared);
            add_member(self, not(self->holds[cells[0]][digit]));
            add_member(self, not(self->holds[cells[1]][digit]));
            end_at_least_one(self);
        }
        return;
    }
    find_part(self, &whole->cells);
    uint32_t end = LENGTH(group, rules->groups);
    end = end < MOST_GROUPS_CROSSED ? end : MOST_GROUPS_CROSSED;
    if (TUNE(CUT, 1) == 0)
        return;
    if (TUNE(CUT, 1) == 2) {
        end = 3 * rules->size;
        if (whole->count < rules->size)
            return;
    }
    for (uint32_t next = 0; next < end && whole < ITEMS(group, rules->groups) + end;) {
        cut_group(self, whole, ITEMS(group, rules->groups), &next, end);
    }
}

/* ---- Sets of digits ------------------------------------------------------------------------ */

typedef struct option_list {
    int count;
    digit_set sets[MOST_COMBINATIONS];
    literal chosen[MOST_COMBINATIONS];
} option_list;

static void add_option(encoding *self, option_list *list, const uint16_t *cells, int count,
                       digit_set set) {
    digit_set present = 0;
    for (int i = 0; i < count; i++) {
        present |= self->cells[cells[i]];
        if (!(self->cells[cells[i]] & set)) {
            return;
        }
    }
    if ((present & set) == set) {
        list->sets[list->count] = set;
        list->chosen[list->count++] = nonet_new_literal(self->to);
    }
}

/* Exactly one set is chosen, and the cells have a digit just when that set does. */
static void encode_options(encoding *self, const option_list *list, const uint16_t *cells,
                           int count) {
    nonet_exactly_one(self->to, list->chosen, list->count);
    part all = part_of_cells(self, cells, count);
    for (int digit = 0; digit < self->rules->size; digit++) {
        for (int lacks = 0; lacks <= TUNE(LACKS, 1); lacks++) {
            for (int i = 0; i < list->count; i++) {
                add_member(self,
                           (int)(list->sets[i] >> digit & 1) != lacks ? list->chosen[i] : NEVER);
            }
            end_parts_of(self, all.has[digit] ^ lacks);
        }
    }
    for (int i = 0; i < list->count && count <= TUNE(MEET, 3); i++) {
        for (int at = 0; at < count; at++) {
            add_member(self, not(list->chosen[i]));
            for (uint64_t digits = list->sets[i]; digits;) {
                add_member(self, self->holds[cells[at]][take_bit(&digits)]);
            }
            end_at_least_one(self);
        }
    }
}

/* Stores the literal for each sum from `low` to `high` that the cells can make, from `low` on. */
static void encode_combinations(encoding *self, const uint16_t *cells, int count, int low, int high,
                                literal *sums) {
    const combinations *all = &self->rules->sets;
    option_list list;
    list.count = 0;
    for (int sum = low; sum <= high; sum++) {
        int first = list.count;
        for (const uint16_t *set = combinations_from(all, count, sum);
             set < combinations_from(all, count, sum + 1); set++) {
            add_option(self, &list, cells, count, *set);
        }
        for (int i = first; low < high && i < list.count; i++) {
            add_member(self, list.chosen[i]);
        }
        sums[sum - low] = low < high ? end_any(self) : ALWAYS;
    }
    encode_options(self, &list, cells, count);
}

static void encode_run(encoding *self, const uint16_t *cells, int count) {
    option_list list;
    list.count = 0;
    for (int low = 0; low + count <= self->rules->size; low++) {
        add_option(self, &list, cells, count, (digit_set)bit_range(low, low + count - 1));
    }
    encode_options(self, &list, cells, count);
}

/* A digit of either cell needs a partner in the other. With few digits ruled out, it is stronger to
 * rule out each. */
static void encode_pair(encoding *self, const uint16_t *cells, const pair_table *table) {
    for (int side = 0; side < 2; side++) {
        int other = cells[1 - side];
        for (uint64_t digits = self->cells[cells[side]]; digits;) {
            int digit = take_bit(&digits);
            uint64_t partners =
                partners_of(table, side, (digit_set)1 << digit) & self->cells[other];
            if (partners == self->cells[other]) {
                continue;
            }
            add_member(self, not(self->holds[cells[side]][digit]));
            while (partners) {
                add_member(self, self->holds[other][take_bit(&partners)]);
            }
            end_at_least_one(self);
        }
    }
}

/* ---- Diagrams ------------------------------------------------------------------------------ */

/* The edges into each node and those of each label are lists, linked through `edges`. */
typedef struct edge {
    literal taken;
    uint32_t next_into, next_alike; /* from 1; 0 ends a list */
} edge;

/* Exactly one path is taken. A node is on it just when one edge into it is and one out of it, and a
 * label is true just when one of its edges is. The layers are encoded in order, from node `*top`.
 */
static void encode_layer(encoding *self, const diagram_store *store, const diagram *paths,
                         uint32_t *top, uint32_t *bottom, const literal *labels, int label_count) {
    const diagram_node *nodes = ITEMS(diagram_node, store->nodes) + paths->first_node;
    uint32_t *into = ITEMS(uint32_t, self->nodes);
    uint32_t alike[LABELS] = {0};
    uint32_t lowest = *bottom;
    for (uint32_t index = *top + 1; index-- > *bottom && !buffer_failed(&self->edges);) {
        for (uint32_t at = into[index]; at; at = ITEMS(edge, self->edges)[at - 1].next_into) {
            add_member(self, ITEMS(edge, self->edges)[at - 1].taken);
        }
        literal on_path = index + 1 == paths->node_count ? ALWAYS : end_any(self);
        for (uint64_t left = nodes[index].labels; left;) {
            int label = take_bit(&left);
            uint32_t target = ITEMS(uint32_t, store->targets)[nodes[index].row + label];
            lowest = target < lowest ? target : lowest;
            if (on_path == NEVER || labels[label] == NEVER) {
                continue;
            }
            edge added = {!has_several(nodes[index].labels) ? on_path
                          : on_path == ALWAYS && index + 1 == paths->node_count
                              ? labels[label]
                              : nonet_new_literal(self->to),
                          into[target], alike[label]};
            buffer_add(&self->edges, &added, sizeof added);
            into[target] = alike[label] = LENGTH(edge, self->edges);
            add_member(self, added.taken);
        }
        end_parts_of(self, on_path);
    }
    for (int label = 0; label < label_count && !buffer_failed(&self->edges); label++) {
        for (uint32_t at = alike[label]; at; at = ITEMS(edge, self->edges)[at - 1].next_alike) {
            add_member(self, ITEMS(edge, self->edges)[at - 1].taken);
        }
        end_parts_of(self, labels[label]);
    }
    *top = *bottom - 1;
    *bottom = lowest;
}

/* `labels` has `label_count` literals for each layer, or is NULL for the digits of `cells`. */
static nonet_status encode_diagram(encoding *self, const diagram_store *store, const diagram *paths,
                                   int length, const uint16_t *cells, literal (*labels)[LABELS]) {
    if (paths->node_count == 0) {
        end_exactly_one(self);
        return NONET_OK;
    }
    buffer_clear(&self->edges);
    if (!refill_zeros(&self->nodes, paths->node_count * sizeof(uint32_t))) {
        return NONET_NO_MEMORY;
    }
    uint32_t top = paths->node_count - 1;
    uint32_t bottom = top;
    for (int i = 0; i < length; i++) {
        if (nonet_learner_size(self->to) > MOST_LITERALS) {
            return NONET_LIMIT;
        }
        encode_layer(self, store, paths, &top, &bottom, labels ? labels[i] : self->holds[cells[i]],
                     labels ? LABELS : self->rules->size);
    }
    return buffer_status(&self->edges);
}

/* ---- Sums ---------------------------------------------------------------------------------- */

/* A sum as a machine, whose state is how far the terms so far lift it above its least. */
typedef struct sum_machine {
    int count, slack;
    int weights[MAX_CELLS], bases[MAX_CELLS];
    int reach[MAX_CELLS + 1]; /* the most that the terms from here on can lift it */
    uint64_t labels[MAX_CELLS];
} sum_machine;

static int add_label(const void *context, int index, int state, int label) {
    const sum_machine *sum = context;
    state += sum->weights[index] * (label - sum->bases[index]);
    return state > sum->slack || state + sum->reach[index + 1] < sum->slack ? -1 : state;
}

static void add_layer(sum_machine *sum, const literal *labels, int weight) {
    uint64_t present = 0;
    for (int label = 0; label < LABELS; label++) {
        present |= (uint64_t)(labels[label] != NEVER) << label;
    }
    sum->labels[sum->count] = present;
    sum->weights[sum->count] = weight;
    sum->bases[sum->count] = !present     ? 0
                             : weight > 0 ? __builtin_ctzll(present)
                                          : highest_bit(present);
    sum->reach[sum->count] = !present ? 0
                                      : (weight > 0 ? weight : -weight) *
                                            (highest_bit(present) - __builtin_ctzll(present));
    sum->slack -= weight * sum->bases[sum->count++];
}

static nonet_status encode_sum(encoding *self, const propagator *from, const nonet_stop *stop,
                               nonet_buffer *room) {
    const problem *rules = self->rules;
    literal(*labels)[LABELS] = buffer_refill(room, from->count * sizeof *labels);
    if (!labels) {
        return NONET_NO_MEMORY;
    }
    for (int i = 0; i < from->count * LABELS; i++) {
        labels[i / LABELS][i % LABELS] = NEVER;
    }
    sum_machine sum = {.slack = from->total};
    for (uint32_t index = 0; index < from->term_count; index++) {
        const term *next = ITEMS(term, rules->terms) + from->first_term + index;
        const uint16_t *cells = cells_from(rules, next->first);
        const combinations *all = &rules->sets;
        if (next->count >= TUNE(TERM, 2) && rules->size <= LARGEST_COMBINED &&
            combinations_from(all, next->count, LABELS) - combinations_from(all, next->count, 0) <=
                MOST_COMBINATIONS) {
            encode_combinations(self, cells, next->count, 0, LABELS - 1, labels[sum.count]);
            add_layer(&sum, labels[sum.count], next->weight);
            continue;
        }
        for (int i = 0; i < next->count; i++) {
            memcpy(&labels[sum.count][1], self->holds[cells[i]], rules->size * sizeof(literal));
            add_layer(&sum, labels[sum.count], next->weight);
        }
    }
    for (int i = sum.count - 1; i >= 0; i--) {
        sum.reach[i] += sum.reach[i + 1];
    }
    diagram paths;
    nonet_clear_diagrams(&self->diagrams);
    nonet_status status = nonet_build_diagram(
        &self->diagrams, &(diagram_source){sum.count, sum.labels, add_label, &sum}, stop, &paths);
    return status == NONET_OK
               ? encode_diagram(self, &self->diagrams, &paths, sum.count, NULL, labels)
               : status;
}

/* ---- The whole ----------------------------------------------------------------------------- */

static nonet_status encode_propagator(encoding *self, const propagator *next,
                                      const nonet_stop *stop, nonet_buffer *room) {
    const problem *rules = self->rules;
    const uint16_t *cells = cells_from(rules, next->first);
    literal sum;
    switch (next->kind) {
    case PROPAGATE_PAIR:
        encode_pair(self, cells, ITEMS(pair_table, rules->tables) + next->table);
        break;
    case PROPAGATE_RUN:
        encode_run(self, cells, next->count);
        break;
    case PROPAGATE_CAGE:
        encode_combinations(self, cells, next->count, next->total, next->total, &sum);
        break;
    case PROPAGATE_SUM:
        if (next->is_derived &&
            (next->count > TUNE(LSUM, 32) || (int)next->term_count > TUNE(LTERMS, 3)))
            break;
        return encode_sum(self, next, stop, room);
    case PROPAGATE_MACHINE:
        return encode_diagram(self, &rules->diagrams, &next->paths, next->count, cells, NULL);
    case PROPAGATE_UNIT:
        break;
    }
    return NONET_OK;
}

static nonet_status check_growth(const encoding *self, const nonet_stop *stop) {
    if (nonet_learner_size(self->to) > MOST_LITERALS) {
        return NONET_LIMIT;
    }
    return stop_requested(stop) ? NONET_STOPPED : buffer_status(&self->members);
}

nonet_status nonet_encode(encoding *self, const problem *rules, const digit_set *cells,
                          const nonet_stop *stop) {
    self->to = self->to ? self->to : nonet_learner_create();
    if (!self->to) {
        return NONET_NO_MEMORY;
    }
    self->rules = rules;
    self->cells = cells;
    nonet_learner_clear(self->to);
    buffer_clear(&self->parts);
    buffer_clear(&self->members);
    for (int cell = 0; cell < rules->cell_count; cell++) {
        for (int digit = 0; digit < rules->size; digit++) {
            bool is_open = cells[cell] >> digit & 1;
            self->holds[cell][digit] = !is_open                   ? NEVER
                                       : has_several(cells[cell]) ? nonet_new_literal(self->to)
                                                                  : ALWAYS;
        }
        nonet_exactly_one(self->to, self->holds[cell], rules->size);
    }
    nonet_status status = NONET_OK;
    for (uint32_t i = 0; i < LENGTH(group, rules->groups) && status == NONET_OK; i++) {
        encode_group(self, ITEMS(group, rules->groups) + i);
        status = check_growth(self, stop);
    }
    nonet_buffer room = {0};
    for (uint32_t i = 0; i < propagator_count(rules) && status == NONET_OK; i++) {
        status = encode_propagator(self, ITEMS(propagator, rules->propagators) + i, stop, &room);
        status = status == NONET_OK ? check_growth(self, stop) : status;
    }
    nonet_buffer_free(&room);
    return status != NONET_OK || nonet_learner_finish(self->to) ? status : NONET_NO_MEMORY;
}
