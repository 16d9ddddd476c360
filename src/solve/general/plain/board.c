#include "solve/general/plain/board.h"

void nonet_reset_board(board *self) {
    self->single_count = 0;
    for (int word = 0; word < self->rules->watch_words; word++) {
        self->pending[word] = 0;
    }
}

/* Takes a cell's one digit from its peers. */
static bool place(board *self, int cell) {
    digit_set digit = self->cells[cell];
    clear_bit(self->open, cell);
    self->work += self->rules->size;
    for (int word = 0; word < self->rules->words; word++) {
        if (!take_digit(self, word, self->rules->peers[cell].words[word], digit)) {
            return false;
        }
    }
    return true;
}

static bool propagate_pair(board *self, const propagator *pair) {
    const uint16_t *cells = cells_from(self->rules, pair->first);
    const pair_table *table = ITEMS(pair_table, self->rules->tables) + pair->table;
    return keep(self, cells[1], partners_of(table, 0, self->cells[cells[0]])) &&
           keep(self, cells[0], partners_of(table, 1, self->cells[cells[1]]));
}

/* Every digit needs a place, and one with a single place takes it. */
static bool propagate_unit(board *self, const propagator *unit) {
    const uint16_t *cells = cells_from(self->rules, unit->first);
    digit_set once = 0;
    digit_set twice = 0;
    digit_set in_open_cells = 0;
    for (int i = 0; i < unit->count; i++) {
        digit_set digits = self->cells[cells[i]];
        twice |= once & digits;
        once |= digits;
        in_open_cells |= has_several(digits) ? digits : 0;
    }
    if (once != bit_range(0, unit->count - 1)) {
        return false;
    }
    digit_set hidden = in_open_cells & ~twice;
    for (int i = 0; hidden; i++) {
        digit_set digit = self->cells[cells[i]] & hidden;
        if (digit && (has_several(digit) || !narrow(self, cells[i], digit))) {
            return false;
        }
        hidden ^= digit;
    }
    return true;
}

/* Walks the diagram forward through the digits that are left, and then back from its end. A digit
 * stays if it is on a whole path. */
static bool propagate_machine(board *self, const propagator *machine) {
    enum { UNSEEN, REACHED, ON_A_PATH };
    const diagram_store *store = &self->rules->diagrams;
    const diagram_node *nodes = ITEMS(diagram_node, store->nodes) + machine->paths.first_node;
    const uint32_t *targets = ITEMS(uint32_t, store->targets);
    const uint16_t *cells = cells_from(self->rules, machine->first);
    uint32_t *marks = memset(self->reached, 0, machine->paths.node_count * sizeof *marks);
    uint32_t *order = marks + machine->paths.node_count;
    uint32_t layers[MAX_CELLS + 2];
    const size_t length = machine->count;
    uint32_t count = 0;
    order[count++] = machine->paths.node_count - 1;
    layers[0] = 0;
    for (size_t i = 0; i < length; i++) {
        layers[i + 1] = count;
        for (uint32_t at = layers[i]; at < layers[i + 1]; at++) {
            const diagram_node *node = &nodes[order[at]];
            for (uint64_t labels = node->labels & self->cells[cells[i]]; labels;) {
                uint32_t next = targets[node->row + take_bit(&labels)];
                order[count] = next;
                count += marks[next] == UNSEEN;
                marks[next] = REACHED;
            }
        }
    }
    self->work += 4 * count;
    marks[0] = ON_A_PATH;
    for (size_t i = length; i-- > 0;) {
        digit_set kept = 0;
        for (uint32_t at = layers[i]; at < layers[i + 1]; at++) {
            const diagram_node *node = &nodes[order[at]];
            digit_set leading = 0;
            for (uint64_t labels = node->labels & self->cells[cells[i]]; labels;) {
                int label = take_bit(&labels);
                leading |= (digit_set)(marks[targets[node->row + label]] == ON_A_PATH) << label;
            }
            marks[order[at]] = leading ? ON_A_PATH : REACHED;
            kept |= leading;
        }
        if (!keep(self, cells[i], kept)) {
            return false;
        }
    }
    return true;
}

static bool run(board *self, const propagator *next) {
    self->work += next->count;
    switch (next->kind) {
    case PROPAGATE_PAIR:
        return propagate_pair(self, next);
    case PROPAGATE_UNIT:
        return propagate_unit(self, next);
    case PROPAGATE_CLAIMS:
        return nonet_propagate_claims(self, next);
    case PROPAGATE_RUN:
        return nonet_propagate_run(self, next);
    case PROPAGATE_CAGE:
        return nonet_propagate_cage(self, next);
    case PROPAGATE_SUM:
        return nonet_propagate_sum(self, next);
    default:
        return propagate_machine(self, next);
    }
}

/* A derived propagator pays for each turn and earns by changing something. One that has run out of
 * credit goes into debt, and sits out its turns until that is paid. */
static bool run_on_credit(board *self, const propagator *next, int16_t *credit) {
    enum { FRESH = 128, MOST = 512, FOR_A_CHANGE = 6, FOR_A_FAILURE = 30, DEBT = 4096 };
    if (*credit < 0) {
        ++*credit;
        return true;
    }
    uint32_t before = self->changes;
    bool holds = run(self, next);
    int left = (*credit ? *credit : FRESH) - 1;
    left += !holds ? FOR_A_FAILURE : self->changes != before ? FOR_A_CHANGE : 0;
    *credit = (int16_t)(left == 0 ? -DEBT : left < MOST ? left : MOST);
    return holds;
}

/* The first from an index on, or -1. */
static inline int next_pending(const uint64_t *pending, int words, unsigned from) {
    uint64_t later = UINT64_MAX << from % 64;
    for (int word = (int)(from / 64); word < words; word++, later = UINT64_MAX) {
        if (pending[word] & later) {
            return 64 * word + __builtin_ctzll(pending[word] & later);
        }
    }
    return -1;
}

/* Propagators take turns, round and round, so that each sees many changes at once. */
bool nonet_propagate(board *self) {
    const propagator *all = ITEMS(propagator, self->rules->propagators);
    int words = self->rules->watch_words;
    for (int index = -1;;) {
        while (self->single_count) {
            if (!place(self, self->singles[--self->single_count])) {
                self->culprit = NULL;
                return false;
            }
        }

        index = next_pending(self->pending, words, index + 1);
        index = index < 0 ? next_pending(self->pending, words, 0) : index;
        if (index < 0) {
            return true;
        }
        clear_bit(self->pending, index);
        bool is_own = (uint32_t)index < self->rules->own_count;
        if (is_own ? !run(self, &all[index])
                   : !run_on_credit(self, &all[index],
                                    &self->credits[index - self->rules->own_count])) {
            self->culprit = &all[index];
            return false;
        }
        /* These have nothing to add to their own changes. */
        if (all[index].kind == PROPAGATE_PAIR || all[index].kind == PROPAGATE_CAGE) {
            clear_bit(self->pending, index);
        }
    }
}

/* Places every single in one sweep, since one by one they would change each cell many times. */
static bool place_all(board *self) {
    const problem *rules = self->rules;
    memset(self->places, 0xFF, size_of_places(rules));
    for (int cell = 0; cell < rules->cell_count; cell++) {
        if (has_several(self->cells[cell])) {
            continue;
        }
        uint64_t *places = places_of(self, self->cells[cell]);
        if (!has_bit(places, cell)) {
            return false;
        }
        clear_bit(self->open, cell);
        for (int word = 0; word < rules->words; word++) {
            places[word] &= ~rules->peers[cell].words[word];
        }
    }
    for (int word = 0; word < rules->words; word++) {
        for (uint64_t left = self->open[word]; left;) {
            int index = take_bit(&left);
            digit_set digits = 0;
            for (int digit = rules->size; digit-- > 0;) {
                digits = 2 * digits + (self->places[digit * rules->words + word] >> index & 1);
            }
            if (!narrow(self, 64 * word + index, self->cells[64 * word + index] & digits)) {
                return false;
            }
        }
    }
    return true;
}

bool nonet_propagate_all(board *self) {
    nonet_reset_board(self);
    set_first_bits(self->open, self->rules->cell_count);
    set_first_bits(self->pending, (int)propagator_count(self->rules));
    self->culprit = NULL;
    return place_all(self) && nonet_propagate(self);
}
