#include "rules/units.h"

#include "rules/types/types.h"

const char *nonet_unit_kind_name(unit_kind kind) {
    static const char *const names[] = {"row",      "column", "box",          "region",
                                        "diagonal", "window", "extra-region", "group"};
    return names[kind];
}

void nonet_plain_unit(const nonet_sudoku *sudoku, int unit, uint16_t cells[MAX_SIZE]) {
    int size = sudoku->size;
    int width = unit < size ? size : unit < 2 * size ? 1 : sudoku->box_width;
    int start = plain_unit_cell(sudoku, unit, 0);
    for (int place = 0; place < size; start += size) {
        for (int across = 0; across < width; across++) {
            cells[place++] = start + across;
        }
    }
}

void nonet_find_regions(const nonet_sudoku *sudoku, uint8_t region_of[MAX_CELLS]) {
    memset(region_of, 0, sudoku->cell_count);
    for (int box = 0; sudoku->box_height && box < sudoku->size; box++) {
        uint16_t cells[MAX_SIZE];
        nonet_plain_unit(sudoku, 2 * sudoku->size + box, cells);
        for (int place = 0; place < sudoku->size; place++) {
            region_of[cells[place]] = box;
        }
    }
    int number = 0;
    for (size_t i = 0; !sudoku->box_height && i < rule_count(sudoku); i++) {
        const rule_view view = view_of_rule(sudoku, rule_at(sudoku, i));
        for (int k = 0; view.rule->type == RULE_REGION && k < view.count; k++) {
            region_of[view.cells[k]] = number;
        }
        number += view.rule->type == RULE_REGION;
    }
}

typedef struct mapping {
    part_visitor visitor;
    unit_map *map;
    const nonet_sudoku *sudoku;
    int rule, kind;             /* of the groups in hand; the kind is -1 if they are no units */
    int counts[UNIT_GROUP + 1]; /* of each kind so far */
} mapping;

static void add_unit(mapping *self, const uint64_t *members) {
    unit_facts added = {.kind = self->kind, .rule = self->rule};
    for (int word = 0, count = 0; word < CELL_WORDS; word++) {
        for (uint64_t left = members[word]; left; left &= left - 1) {
            added.cells[count++] = word * 64 + __builtin_ctzll(left);
        }
    }
    nonet_buffer name = string_buffer(added.name, sizeof added.name);
    int number = ++self->counts[added.kind];
    if (added.kind == UNIT_DIAGONAL) {
        nonet_name_rule(&name, self->sudoku, rule_at(self->sudoku, self->rule));
    } else {
        bool is_extra = added.kind == UNIT_EXTRA_REGION;
        nonet_format(&name, "%s %d", is_extra ? "extra region" : nonet_unit_kind_name(added.kind),
                     number);
    }
    buffer_add(&self->map->storage, &added, sizeof added);
}

static void add_group(part_visitor *visitor, const uint16_t *cells, int count) {
    mapping *self = (mapping *)visitor;
    uint64_t members[CELL_WORDS] = {0};
    for (int i = 0; i < count; i++) {
        members[cells[i] / 64] |= (uint64_t)1 << cells[i] % 64;
    }
    for (int i = 0; i < count; i++) {
        uint64_t *peers = self->map->peers[cells[i]];
        for (int word = 0; word < CELL_WORDS; word++) {
            peers[word] |= members[word];
        }
        peers[cells[i] / 64] &= ~((uint64_t)1 << cells[i] % 64);
    }
    if (self->kind >= 0 && count == self->map->size) {
        add_unit(self, members);
    }
}

static void skip_pair(part_visitor *visitor, int first, int second, pair_test *test,
                      int parameter) {
    (void)visitor, (void)first, (void)second, (void)test, (void)parameter;
}

_Static_assert(RULE_DISJOINT_GROUPS - RULE_REGION == UNIT_GROUP - UNIT_REGION,
               "the first types of rule make the last kinds of unit");

bool nonet_map_units(unit_map *map, const nonet_sudoku *sudoku) {
    map->size = sudoku->size;
    map->cell_count = sudoku->cell_count;
    memset(map->peers, 0, sudoku->cell_count * sizeof *map->peers);
    buffer_clear(&map->storage);
    mapping self = {{add_group, skip_pair}, map, sudoku, .rule = -1};
    for (int unit = 0; unit < plain_unit_count(sudoku); unit++) {
        uint16_t cells[MAX_SIZE];
        nonet_plain_unit(sudoku, unit, cells);
        self.kind = unit / sudoku->size;
        add_group(&self.visitor, cells, sudoku->size);
    }
    for (self.rule = 0; (size_t)self.rule < rule_count(sudoku); self.rule++) {
        const rule_view view = view_of_rule(sudoku, rule_at(sudoku, self.rule));
        const rule_row *row = nonet_rule_row(view.rule->type);
        self.kind = view.rule->type <= RULE_DISJOINT_GROUPS ? UNIT_REGION + view.rule->type : -1;
        if (row->facts.no_repeats) {
            add_group(&self.visitor, view.cells, view.count);
        }
        if (row->parts) {
            row->parts(&view, &self.visitor);
        }
    }
    map->units = buffer_items(&map->storage);
    map->unit_count = (int)(map->storage.size / sizeof *map->units);
    return !buffer_failed(&map->storage);
}

int nonet_peers_in(const unit_map *map, int cell, uint16_t peers[MAX_CELLS]) {
    int count = 0;
    for (int word = 0; word < CELL_WORDS; word++) {
        for (uint64_t left = map->peers[cell][word]; left; left &= left - 1) {
            peers[count++] = word * 64 + __builtin_ctzll(left);
        }
    }
    return count;
}
