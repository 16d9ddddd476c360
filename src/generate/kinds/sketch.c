#include "generate/kinds/sketch.h"

bool nonet_shape_sketch(sketch *self, const unit_map *map) {
    assert(map->unit_count <= MOST_SKETCH_UNITS);
    self->size = map->size;
    self->cell_count = map->cell_count;
    self->unit_count = map->unit_count;
    self->all = ((digit_set)1 << map->size) - 1;
    self->clue_count = 0;
    buffer_clear(&self->peers);
    for (int cell = 0; cell < map->cell_count; cell++) {
        uint16_t peers[MAX_CELLS];
        self->cells[cell] = (sketch_cell){.first_peer = self->peers.size / sizeof *peers,
                                          .peer_count = nonet_peers_in(map, cell, peers)};
        buffer_add(&self->peers, peers, self->cells[cell].peer_count * sizeof *peers);
    }
    for (int unit = 0; unit < map->unit_count; unit++) {
        for (int i = 0; i < map->size; i++) {
            self->units[unit][i] = map->units[unit].cells[i];
            self->cells[self->units[unit][i]].units[unit / 64] |= (uint64_t)1 << unit % 64;
        }
    }
    size_t board_size = map->cell_count * sizeof(digit_set);
    return buffer_refill(&self->boards, (map->cell_count + 1) * board_size) &&
           !buffer_failed(&self->peers);
}

void nonet_clear_clues(sketch *self) {
    self->clue_count = 0;
    for (int cell = 0; cell < self->cell_count; cell++) {
        self->cells[cell].clue_count = 0;
    }
}

void nonet_add_clue(sketch *self, rule_type type, const uint16_t *cells, int count) {
    assert(self->clue_count < MOST_CLUES && count <= LONGEST_CLUE);
    sketch_clue *added = &self->clues[self->clue_count];
    *added = (sketch_clue){.type = type, .count = count};
    for (int i = 0; i < count; i++) {
        sketch_cell *cell = &self->cells[cells[i]];
        assert(cell->clue_count < CLUES_AT_CELL);
        cell->clues[cell->clue_count++] = self->clue_count;
        added->cells[i] = cells[i];
        added->sum += self->solution[cells[i]];
    }
    self->clue_count++;
}
