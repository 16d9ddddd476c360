/* Cells that repeat no digit, in the learner's terms. */
#include "solve/general/learner/encoding.h"

enum { MOST_PARTS_SHARED = 1000, LONGEST_MATCHED = 3 };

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
    for (uint32_t i = 0; i < count && i < MOST_PARTS_SHARED; i++) {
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

void nonet_encode_group(encoding *self, const group *whole) {
    const problem *rules = self->rules;
    if (whole->count == 2) {
        const uint16_t *cells = cells_from(rules, whole->first);
        for (uint64_t shared = self->cells[cells[0]] & self->cells[cells[1]]; shared;) {
            int digit = take_bit(&shared);
            add_member(self, opposite(self->holds[cells[0]][digit]));
            add_member(self, opposite(self->holds[cells[1]][digit]));
            end_at_least_one(self);
        }
        return;
    }
    find_part(self, &whole->cells);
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
        for (int lacks = 0; lacks <= 1; lacks++) {
            for (int i = 0; i < list->count; i++) {
                add_member(self,
                           (int)(list->sets[i] >> digit & 1) != lacks ? list->chosen[i] : NEVER);
            }
            end_parts_of(self, all.has[digit] ^ lacks);
        }
    }
    /* A set also needs a digit from every cell, which in a long cage is seldom news. */
    for (int i = 0; i < list->count && count <= LONGEST_MATCHED; i++) {
        for (int at = 0; at < count; at++) {
            add_member(self, opposite(list->chosen[i]));
            for (uint64_t digits = list->sets[i]; digits;) {
                add_member(self, self->holds[cells[at]][take_bit(&digits)]);
            }
            end_at_least_one(self);
        }
    }
}

void nonet_encode_combinations(encoding *self, const uint16_t *cells, int count, int low, int high,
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

void nonet_encode_run(encoding *self, const uint16_t *cells, int count) {
    option_list list;
    list.count = 0;
    for (int low = 0; low + count <= self->rules->size; low++) {
        add_option(self, &list, cells, count, (digit_set)bit_range(low, low + count - 1));
    }
    encode_options(self, &list, cells, count);
}
