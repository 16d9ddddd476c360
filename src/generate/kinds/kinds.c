/* Puzzle k comes from the first of its numbered attempts that reaches the level. */
#include "generate/kinds/maker.h"
#include "rules/breach.h"

#include <stdlib.h>

const char *nonet_kind_name(int kind) {
    static const char *const names[] = {"jigsaw",  "killer", "kropki", "xv",
                                        "greater", "thermo", "arrow",  NULL};
    return kind < KIND_JIGSAW ? nonet_variant_name(kind) : names[kind - KIND_JIGSAW];
}

const char *nonet_kind_refusal(const kind_request *asked) {
    int height = usual_box_height(asked->size);
    if (has_kind(asked, KIND_WINDOKU) && height * height != asked->size) {
        return "windoku needs a grid of size 4, 9, 16 or 25";
    }
    if (has_kind(asked, KIND_DISJOINT_GROUPS) && (!height || has_kind(asked, KIND_JIGSAW))) {
        return "disjoint groups need a grid with boxes";
    }
    if (has_kind(asked, KIND_JIGSAW) && !height && asked->size > LARGEST_FILLED_JIGSAW) {
        return "no jigsaws are made of size 13, 17, 19 or 23";
    }
    if (!height && !asked->kinds && asked->level == NONET_LEVEL_MEDIUM) {
        return "a grid with only rows and columns has no medium level";
    }
    bool has_clues = asked->kinds >> KIND_KILLER;
    if (asked->size == 4 && asked->level > (has_clues ? NONET_LEVEL_MEDIUM : NONET_LEVEL_EASY)) {
        return has_clues ? "4x4 puzzles of this kind are made only at the levels easy and medium"
                         : "4x4 puzzles of this kind are made only at the level easy";
    }
    return NULL;
}

/* A small grid is quick to try, and seldom has a high level; one with no clues but its givens most
 * of all. */
uint64_t nonet_kind_effort(const kind_request *asked) {
    int cells = asked->size * asked->size;
    uint64_t usual = 40 + 20000000 / (cells * cells);
    return asked->effort                                        ? asked->effort
           : asked->size <= 6 && !(asked->kinds >> KIND_KILLER) ? 10 * usual
                                                                : usual;
}

kind_maker *nonet_kind_maker_create(void) {
    return calloc(1, sizeof(kind_maker));
}

void nonet_kind_maker_free(kind_maker *self) {
    if (self) {
        nonet_release_sudoku(&self->base);
        release_unit_map(&self->map);
        nonet_buffer_free(&self->sketch.peers);
        nonet_buffer_free(&self->sketch.boards);
        nonet_general_logic_free(self->logic);
        nonet_general_free(self->solver);
        free(self);
    }
}

nonet_status nonet_make_kind(kind_maker *self, const kind_request *asked, uint64_t number,
                             const nonet_stop *stop, nonet_sudoku *made, int *level) {
    assert(!nonet_kind_refusal(asked));
    self->is_shaped &= self->asked.size == asked->size && self->asked.kinds == asked->kinds;
    self->asked = *asked;
    self->asked.symmetry = asked->symmetry ? asked->symmetry : NONET_SYMMETRY_ROTATIONAL;
    self->stop = stop;
    self->made = made;
    self->failure = NONET_OK;
    self->uses_left = 0;
    *level = ANY_LEVEL;
    uint64_t key = (uint64_t)asked->kinds << 24 | asked->size << 16 | (asked->level + 1) << 8 |
                   self->asked.symmetry;
    for (uint64_t attempt = 0; attempt < nonet_kind_effort(asked); attempt++) {
        self->stream = random_keyed(key, asked->seed, number, attempt);
        nonet_status status =
            stop_requested(stop) ? NONET_STOPPED : nonet_start_sketch(self, attempt);
        if (status == NONET_OK) {
            bool has_level = nonet_weaken_sketch(self) && nonet_finish_sketch(self);
            *level = self->level;
            status = self->failure == NONET_OK && !has_level ? NONET_LIMIT : self->failure;
        }
        if (status != NONET_LIMIT) {
            assert(status != NONET_OK || nonet_is_solution(made, self->sketch.solution));
            return status;
        }
    }
    return NONET_LIMIT;
}
