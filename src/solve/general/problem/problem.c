#include "solve/general/problem/problem.h"

/* Looking further back for an equal table, or further on for a larger term, would make the time
 * grow with the square of the number of rules. */
enum { RECENT = 64, MOST_GROUPS_TRIED = 200 };

void nonet_release_problem(problem *self) {
    nonet_buffer_free(&self->groups);
    nonet_buffer_free(&self->propagators);
    nonet_buffer_free(&self->terms);
    nonet_buffer_free(&self->tables);
    nonet_buffer_free(&self->cells);
    nonet_buffer_free(&self->watchers);
    nonet_buffer_free(&self->sets.sets);
    nonet_release_diagrams(&self->diagrams);
}

static void add_propagator(problem *self, propagator added) {
    buffer_add(&self->propagators, &added, sizeof added);
}

static void add_group(problem *self, const uint16_t *cells, const constraint *from) {
    group added = {.first = from->first, .count = from->count};
    for (int i = 0; i < from->count; i++) {
        self->is_impossible |= has_bit(added.cells.words, cells[i]);
        set_bit(added.cells.words, cells[i]);
    }
    self->is_impossible |= from->count > self->size;
    for (int i = 0; i < from->count; i++) {
        for (int word = 0; word < self->words; word++) {
            self->peers[cells[i]].words[word] |= added.cells.words[word];
        }
    }
    buffer_add(&self->groups, &added, sizeof added);
}

/* ---- Pairs --------------------------------------------------------------------------------- */

static void fill_table(pair_table *table, int size) {
    digit_set partners[2][MAX_SIZE] = {0};
    for (int first = 0; first < size; first++) {
        for (int second = 0; second < size; second++) {
            bool fits = !(table->are_peers && first == second) &&
                        table->test(first + 1, second + 1, table->parameter);
            partners[0][first] |= (digit_set)fits << second;
            partners[1][second] |= (digit_set)fits << first;
        }
    }
    for (int side = 0; side < 2; side++) {
        for (int chunk = 0; chunk * CHUNK_BITS < size; chunk++) {
            digit_set *sets = table->partners[side][chunk];
            sets[0] = 0;
            for (unsigned bits = 1; bits < 1 << CHUNK_BITS; bits++) {
                sets[bits] = sets[bits & (bits - 1)] |
                             partners[side][chunk * CHUNK_BITS + __builtin_ctz(bits)];
            }
        }
    }
}

static uint32_t find_table(problem *self, const constraint *pair, bool are_peers) {
    uint32_t count = LENGTH(pair_table, self->tables);
    for (uint32_t i = count; i-- > 0 && count - i < RECENT;) {
        const pair_table *table = ITEMS(pair_table, self->tables) + i;
        if (table->test == pair->test && table->parameter == pair->parameter &&
            table->are_peers == are_peers) {
            return i;
        }
    }
    pair_table *table = buffer_extend(&self->tables, sizeof *table);
    if (table) {
        table->test = pair->test;
        table->parameter = pair->parameter;
        table->are_peers = are_peers;
        fill_table(table, self->size);
    }
    return count;
}

static void add_pair(problem *self, const uint16_t *cells, const constraint *pair) {
    uint32_t table = find_table(self, pair, has_bit(self->peers[cells[0]].words, cells[1]));
    add_propagator(self, (propagator){PROPAGATE_PAIR, 2, pair->first, .table = table});
}

/* ---- Sums ---------------------------------------------------------------------------------- */

/* The most cells whose digits cannot add up to more than 63. */
static int longest_term(int size) {
    int count = 0;
    for (int sum = size; count < size && sum <= 63; sum += size - count) {
        count++;
    }
    return count;
}

/* Takes from `left` as many cells as it can that are all peers, and returns how many. */
static int take_peers(const problem *self, cell_bits *left, int most, uint16_t *taken) {
    const group *groups = ITEMS(group, self->groups);
    const group *best = groups;
    int best_count = 0;
    for (uint32_t i = 0; i < LENGTH(group, self->groups) && i < MOST_GROUPS_TRIED; i++) {
        int count =
            groups[i].count > best_count ? count_shared(&groups[i].cells, left, self->words) : 0;
        best = count > best_count ? &groups[i] : best;
        best_count = count > best_count ? count : best_count;
    }
    int count = 0;
    cell_bits fitting = *left;
    for (int round = 0; round < 2; round++) {
        for (int word = 0; word < self->words; word++) {
            uint64_t tried = round == 0 ? best->cells.words[word] : UINT64_MAX;
            while (count < most && (tried &= fitting.words[word])) {
                int cell = 64 * word + take_bit(&tried);
                taken[count++] = (uint16_t)cell;
                clear_bit(left->words, cell);
                for (int other = 0; other < self->words; other++) {
                    fitting.words[other] &= self->peers[cell].words[other];
                }
            }
        }
    }
    return count;
}

/* Splits the cells that have the weight of `first` into terms, and zeroes their weights. */
static void add_terms(problem *self, int *weights, int first, int most) {
    term added = {.weight = weights[first]};
    cell_bits left = {0};
    int count = 0;
    for (int cell = first; cell < self->cell_count; cell++) {
        if (weights[cell] == added.weight) {
            set_bit(left.words, cell);
            weights[cell] = 0;
            count++;
        }
    }
    for (; count > 0; count -= added.count) {
        uint16_t cells[MAX_SIZE];
        added.first = LENGTH(uint16_t, self->cells);
        added.count = take_peers(self, &left, most, cells);
        buffer_add(&self->cells, cells, added.count * sizeof *cells);
        buffer_add(&self->terms, &added, sizeof added);
    }
}

void nonet_add_sum(problem *self, int *weights, int total) {
    propagator sum = {PROPAGATE_SUM, .first = LENGTH(uint16_t, self->cells), .total = total,
                      .first_term = LENGTH(term, self->terms)};
    int most = longest_term(self->size);
    for (int cell = 0; cell < self->cell_count; cell++) {
        if (weights[cell]) {
            add_terms(self, weights, cell, most);
        }
    }
    sum.count = (int)(LENGTH(uint16_t, self->cells) - sum.first);
    sum.term_count = LENGTH(term, self->terms) - sum.first_term;
    if (sum.term_count == 1 && self->size <= LARGEST_COMBINED) {
        int weight = ITEMS(term, self->terms)[sum.first_term].weight;
        self->is_impossible |= total % weight != 0;
        sum.kind = PROPAGATE_CAGE;
        sum.total = total / weight;
    }
    self->is_impossible |= sum.term_count == 0 && total != 0;
    if (sum.term_count) {
        add_propagator(self, sum);
    }
}

static void add_model_sum(problem *self, const model *from, const constraint *sum) {
    int weights[MAX_CELLS];
    memset(weights, 0, self->cell_count * sizeof *weights);
    for (int i = 0; i < sum->count; i++) {
        weights[constraint_cells(from, sum)[i]] += constraint_weights(from, sum)[i];
    }
    nonet_add_sum(self, weights, sum->total);
}

/* ---- Machines ------------------------------------------------------------------------------ */

typedef struct running_machine {
    machine_step *step;
    machine_line line;
} running_machine;

static int read_digit(const void *context, int index, int state, int label) {
    const running_machine *machine = context;
    return machine->step(&machine->line, index, state, label + 1);
}

/* Equal machines share a diagram. `index` is that of the constraint. */
static nonet_status add_machine(problem *self, const model *from, int index,
                                const nonet_stop *stop) {
    const constraint *machine = constraint_at(from, index);
    propagator added = {PROPAGATE_MACHINE, machine->count, .first = machine->first};
    const propagator *earlier = ITEMS(propagator, self->propagators) + propagator_count(self);
    for (int i = index - 1; i >= 0 && index - i < RECENT; i--) {
        const constraint *other = constraint_at(from, i);
        earlier -= other->kind == CONSTRAINT_MACHINE;
        if (other->kind == CONSTRAINT_MACHINE && other->step == machine->step &&
            other->parameter == machine->parameter && other->count == machine->count) {
            added.paths = earlier->paths;
            add_propagator(self, added);
            return buffer_status(&self->propagators);
        }
    }
    uint64_t labels[MAX_CELLS];
    for (int i = 0; i < machine->count; i++) {
        labels[i] = bit_range(0, self->size - 1);
    }
    running_machine running = {machine->step, {self->size, machine->count, machine->parameter}};
    diagram_source source = {machine->count, labels, read_digit, &running};
    nonet_status status = nonet_build_diagram(&self->diagrams, &source, stop, &added.paths);
    if (status != NONET_OK) {
        return status;
    }
    self->is_impossible |= added.paths.node_count == 0;
    self->most_nodes =
        added.paths.node_count > self->most_nodes ? added.paths.node_count : self->most_nodes;
    add_propagator(self, added);
    return stop_requested(stop) ? NONET_STOPPED : buffer_status(&self->propagators);
}

/* ---- The whole ----------------------------------------------------------------------------- */

/* The kind of its propagator, or -1 if peers keep it. */
static int kind_for(const problem *self, const constraint *of) {
    switch (of->kind) {
    case CONSTRAINT_DISTINCT:
        return of->count == self->size ? PROPAGATE_UNIT : -1;
    case CONSTRAINT_CAGE:
        return self->size <= LARGEST_COMBINED ? PROPAGATE_CAGE : PROPAGATE_SUM;
    case CONSTRAINT_RUN:
        return PROPAGATE_RUN;
    case CONSTRAINT_PAIR:
        return PROPAGATE_PAIR;
    case CONSTRAINT_SUM:
        return PROPAGATE_SUM;
    default:
        return PROPAGATE_MACHINE;
    }
}

static nonet_status add_all_of_kind(problem *self, const model *from, int kind,
                                    const nonet_stop *stop) {
    nonet_status status = NONET_OK;
    for (int i = 0; i < constraint_count(from) && status == NONET_OK; i++) {
        const constraint *next = constraint_at(from, i);
        if (kind_for(self, next) != kind) {
            continue;
        }
        if (kind == PROPAGATE_PAIR) {
            add_pair(self, constraint_cells(from, next), next);
        } else if (kind == PROPAGATE_SUM) {
            add_model_sum(self, from, next);
            status = i % RECENT == 0 && stop_requested(stop) ? NONET_STOPPED : NONET_OK;
        } else if (kind == PROPAGATE_MACHINE) {
            status = add_machine(self, from, i, stop);
        } else {
            add_propagator(self,
                           (propagator){kind, next->count, next->first, .total = next->total});
        }
    }
    return status;
}

nonet_status nonet_finish_problem(problem *self) {
    self->watch_words = (int)(propagator_count(self) + 127) / 128 * 2;
    size_t size = (size_t)self->cell_count * self->watch_words * sizeof(uint64_t);
    uint64_t *watchers = refill_zeros(&self->watchers, size);
    if (!watchers || buffer_failed(&self->propagators) || buffer_failed(&self->terms) ||
        buffer_failed(&self->tables) || buffer_failed(&self->cells)) {
        return NONET_NO_MEMORY;
    }
    self->has_sums = false;
    for (uint32_t index = 0; index < propagator_count(self); index++) {
        const propagator *next = ITEMS(propagator, self->propagators) + index;
        const uint16_t *cells = cells_from(self, next->first);
        for (int i = 0; i < next->count; i++) {
            set_bit(watchers + (size_t)cells[i] * self->watch_words, index);
        }
        self->has_sums |= next->kind == PROPAGATE_CAGE || next->kind == PROPAGATE_SUM;
    }
    bool needs_sets = self->has_sums && self->size <= LARGEST_COMBINED;
    return !needs_sets || nonet_list_combinations(&self->sets, self->size) ? NONET_OK
                                                                           : NONET_NO_MEMORY;
}

static void start_problem(problem *self, const model *from) {
    self->size = from->size;
    self->cell_count = from->cell_count;
    self->words = (from->cell_count + 63) / 64;
    self->is_impossible = false;
    self->most_nodes = 0;
    memcpy(self->allowed, from->allowed, from->cell_count * sizeof(digit_set));
    memset(self->peers, 0, from->cell_count * sizeof(cell_bits));
    buffer_clear(&self->groups);
    buffer_clear(&self->propagators);
    buffer_clear(&self->terms);
    buffer_clear(&self->tables);
    buffer_clear(&self->cells);
    buffer_add(&self->cells, from->cells.bytes, from->cells.size);
    nonet_clear_diagrams(&self->diagrams);
}

nonet_status nonet_build_problem(problem *self, const model *from, const nonet_stop *stop) {
    start_problem(self, from);
    unsigned kinds = 0;
    for (int i = 0; i < constraint_count(from); i++) {
        const constraint *next = constraint_at(from, i);
        if (next->kind == CONSTRAINT_DISTINCT || next->kind == CONSTRAINT_CAGE ||
            next->kind == CONSTRAINT_RUN) {
            add_group(self, constraint_cells(from, next), next);
        }
        kinds |= 1u << (kind_for(self, next) + 1);
    }
    for (int cell = 0; cell < self->cell_count; cell++) {
        clear_bit(self->peers[cell].words, cell);
    }
    self->has_only_pairs = kinds >> (PROPAGATE_UNIT + 2) == 0;
    nonet_status status = buffer_status(&self->groups);
    for (int kind = 0; kind <= PROPAGATE_MACHINE && status == NONET_OK; kind++) {
        bool is_wanted = kinds >> (kind + 1) & 1 && !self->is_impossible;
        status = is_wanted ? add_all_of_kind(self, from, kind, stop) : NONET_OK;
    }
    self->own_count = propagator_count(self);
    return status == NONET_OK ? nonet_finish_problem(self) : status;
}
