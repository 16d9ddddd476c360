/* Tries the ways to fill a scope, cell by cell. Two beginnings that leave the same state and the
 * same digits for the later cells have the same endings, so each such node is tried once: a cage of
 * nine cells has 512, not 9!. */
#include "logic/clues/clue.h"

#include <stdlib.h>

enum { MOST_NODES = 1500, MOST_LONE_NODES = 6000, NODE_SLOTS = 8192, RESULT_SLOTS = 2048 };

typedef struct fill_node {
    uint64_t key;
    uint32_t run; /* it is empty unless this is the present one */
    bool can_end;
    stored_set avoided[MOST_GROUPS]; /* the digits that some ending keeps out of the group */
} fill_node;

/* The same clues are asked about again and again, mostly with the same candidates. */
typedef struct fill_memory {
    uint64_t puzzle; /* a part of every key, so that nothing need be cleared */
    uint32_t run;
    uint64_t keys[RESULT_SLOTS];
    narrowing results[RESULT_SLOTS];
    fill_node nodes[NODE_SLOTS];
} fill_memory;

typedef struct fill_place {
    const clue *part;      /* NULL in the rest of a unit */
    int index;             /* within the part */
    int least, most;       /* of a sum: what the part's later cells can add */
    uint64_t peers, twins; /* among the later places; a twin is the same cell */
} fill_place;

typedef struct filling {
    const clue_set *set;
    narrowing *result;
    fill_place places[MOST_SCOPE];
    stored_set domains[MOST_SCOPE];
    int nodes_left;
    fill_node ending, dead_end;
} filling;

/* Keys stand for what they are made of, so this must be far from any small number that is mixed in:
 * otherwise a list could have the key of a shorter one. */
#define FIRST_KEY UINT64_C(0xD1B54A32D192ED03)

static uint64_t mix(uint64_t key, uint64_t value) {
    key = (key ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return key ^ key >> 29;
}

static fill_node *find_node(fill_memory *memory, uint64_t key) {
    size_t slot = key % NODE_SLOTS;
    while (memory->nodes[slot].run == memory->run && memory->nodes[slot].key != key) {
        slot = (slot + 1) % NODE_SLOTS;
    }
    return &memory->nodes[slot];
}

/* The state after a digit, which is 0 again where the next part begins. */
static int32_t advance(const filling *self, const fill_place *place, int32_t state, int digit) {
    const clue *part = place->part;
    if (!part) {
        return 0;
    }
    state = nonet_advance_clue(self->set, part, state, place->index, digit + 1);
    if (state == BROKEN || (part->is_sum && (state + place->least > part->number ||
                                             state + place->most < part->number))) {
        return BROKEN;
    }
    return place->index == part->count - 1 ? 0 : state;
}

/* What the later cells have left once this one has its digit. False if one has nothing. */
static bool take_digit(const filling *self, int at, stored_set digit, const stored_set *left,
                       stored_set *after) {
    const fill_place *place = &self->places[at];
    for (int later = at + 1; later < self->result->count; later++) {
        after[later] = left[later] & (place->twins >> later & 1   ? digit
                                      : place->peers >> later & 1 ? ~digit
                                                                  : ~0u);
        if (!after[later]) {
            return false;
        }
    }
    return true;
}

static bool is_all_kept(const narrowing *result, int at, const stored_set *left) {
    while (at < result->count && !(left[at] & ~result->kept[at])) {
        at++;
    }
    return at == result->count;
}

static bool avoids_all(const narrowing *result, const fill_node *node) {
    stored_set avoided = ~0u;
    for (int group = 0; group < result->group_count; group++) {
        avoided &= node->avoided[group];
    }
    return avoided == ~0u;
}

static const fill_node *fill_from(filling *self, int at, int32_t state, const stored_set *left) {
    narrowing *result = self->result;
    if (at >= result->count) {
        return &self->ending;
    }
    uint64_t key = mix(mix(FIRST_KEY, at), (uint32_t)state);
    for (int later = at; later < result->count; later++) {
        key = mix(key, left[later]);
    }
    fill_node *node = find_node(self->set->memory, key);
    if (node->run == self->set->memory->run) {
        return node;
    }
    if (--self->nodes_left < 0) {
        return &self->dead_end;
    }
    *node = (fill_node){.key = key, .run = self->set->memory->run};
    stored_set after[MOST_SCOPE] = {0};
    for (unsigned digits = left[at]; digits && self->nodes_left >= 0;) {
        int digit = take_first(&digits);
        stored_set bit = 1u << digit;
        bool has_nothing_new =
            node->can_end &&
            (result->group_count ? avoids_all(result, node)
                                 : result->kept[at] & bit && is_all_kept(result, at + 1, left));
        int32_t next = has_nothing_new ? BROKEN : advance(self, &self->places[at], state, digit);
        if (next == BROKEN || !take_digit(self, at, bit, left, after)) {
            continue;
        }
        const fill_node *rest = fill_from(self, at + 1, next, after);
        if (!rest->can_end) {
            continue;
        }
        node->can_end = true;
        result->kept[at] |= bit;
        for (int group = 0; group < result->group_count; group++) {
            node->avoided[group] |=
                rest->avoided[group] & ~(result->groups[group] >> at & 1 ? bit : 0);
        }
    }
    return node;
}

/* False if there are too many nodes. */
static bool fill(filling *self, int most_nodes) {
    narrowing *result = self->result;
    fill_memory *memory = self->set->memory;
    if (++memory->run == 0) {
        memset(memory->nodes, 0, sizeof memory->nodes);
        memory->run = 1;
    }
    memset(result->kept, 0, sizeof result->kept);
    self->nodes_left = most_nodes;
    const fill_node *start = fill_from(self, 0, 0, self->domains);
    result->is_possible = start->can_end;
    result->work += most_nodes - self->nodes_left;
    for (int group = 0; group < result->group_count; group++) {
        result->required[group] = start->can_end ? ~start->avoided[group] : 0;
    }
    return self->nodes_left >= 0;
}

static bool lists_cell(const uint16_t *cells, int count, int cell) {
    for (int i = 0; i < count; i++) {
        if (cells[i] == cell) {
            return true;
        }
    }
    return false;
}

/* Parts that do not fit are left out, as are the cells of a unit that do not. */
static int list_places(const logic_board *board, const clue_scope *scope, fill_place *places,
                       uint16_t *cells) {
    int count = 0;
    for (int i = 0; i < scope->part_count; i++) {
        const clue *part = clue_at(board, scope->parts[i]);
        for (int index = 0, end = count + part->count; index < part->count && end <= MOST_SCOPE;
             index++) {
            places[count] = (fill_place){.part = part, .index = index};
            cells[count++] = part->cells[index];
        }
    }
    for (unsigned spots = scope->unit == NONE ? 0 : board->vacant[scope->unit];
         spots && count < MOST_SCOPE;) {
        int cell = board_cell(board, scope->unit, take_first(&spots));
        if (!lists_cell(cells, count, cell)) {
            places[count] = (fill_place){0};
            cells[count++] = cell;
        }
    }
    return count;
}

static void relate_places(filling *self, const logic_board *board) {
    const narrowing *result = self->result;
    for (int at = result->count - 1; at-- > 0;) {
        fill_place *place = &self->places[at];
        for (int later = at + 1; later < result->count; later++) {
            place->peers |= (uint64_t)board_sees(board, result->cells[at], result->cells[later])
                            << later;
            place->twins |= (uint64_t)(result->cells[at] == result->cells[later]) << later;
        }
        if (place->part && place->index + 1 < place->part->count && self->domains[at + 1]) {
            sum_range next =
                range_of_term(place->part->weights[place->index + 1], self->domains[at + 1]);
            place->least = place[1].least + next.least;
            place->most = place[1].most + next.most;
        }
    }
}

static void find_groups(filling *self, const logic_board *board) {
    narrowing *result = self->result;
    for (int cell = 0; cell < board_cell_count(board) && result->group_count < MOST_GROUPS;
         cell++) {
        uint64_t seen = 0;
        for (int at = 0; at < result->count; at++) {
            seen |=
                (uint64_t)(rest_of(self->domains[at]) && board_sees(board, cell, result->cells[at]))
                << at;
        }
        int group = 0;
        while (group < result->group_count && result->groups[group] != seen) {
            group++;
        }
        if (seen & (seen - 1) && group == result->group_count &&
            !lists_cell(result->cells, result->count, cell)) {
            result->groups[result->group_count++] = seen;
        }
    }
}

/* With too many nodes, a lone clue is tried as if its digits could repeat. */
static void fill_somehow(filling *self, bool is_lone) {
    narrowing *result = self->result;
    result->is_exact = fill(self, is_lone ? MOST_LONE_NODES : MOST_NODES);
    if (result->is_exact) {
        return;
    }
    result->group_count = 0;
    for (int at = 0; at < result->count; at++) {
        self->places[at].peers = 0;
    }
    if (!is_lone || !fill(self, MOST_NODES)) {
        result->is_possible = true;
        memcpy(result->kept, self->domains, result->count * sizeof *result->kept);
    }
}

const narrowing *nonet_narrow(const logic_board *board, const stored_set *domains,
                              const clue_scope *scope, bool with_groups) {
    fill_memory *memory = board->shape->clues->memory;
    filling self = {0};
    uint16_t cells[MOST_SCOPE];
    int count = list_places(board, scope, self.places, cells);
    uint64_t key = mix(mix(FIRST_KEY, memory->puzzle), with_groups + 2 * scope->part_count);
    for (int i = 0; i < scope->part_count; i++) {
        key = mix(key, scope->parts[i]);
    }
    for (int at = 0; at < count; at++) {
        self.domains[at] = domains[cells[at]];
        key = mix(key, (uint64_t)cells[at] << 32 | self.domains[at]);
    }
    self.result = &memory->results[key % RESULT_SLOTS];
    if (memory->keys[key % RESULT_SLOTS] == key) {
        return self.result;
    }
    memory->keys[key % RESULT_SLOTS] = key;
    self.set = board->shape->clues;
    self.result->count = count;
    self.result->group_count = self.result->work = 0;
    memcpy(self.result->cells, cells, count * sizeof *cells);
    memset(&self.ending, 0xFF, sizeof self.ending);
    self.ending.can_end = true;
    relate_places(&self, board);
    if (with_groups) {
        find_groups(&self, board);
    }
    fill_somehow(&self, scope->part_count == 1 && scope->unit == NONE && !with_groups);
    return self.result;
}

bool nonet_reset_fill_memory(clue_set *set) {
    set->memory = set->memory ? set->memory : calloc(1, sizeof *set->memory);
    if (set->memory) {
        set->memory->puzzle++;
    }
    return set->memory != NULL;
}
