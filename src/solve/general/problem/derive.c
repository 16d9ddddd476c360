#include "solve/general/problem/derive.h"

enum {
    LONGEST = 32,         /* cells of any sum that is derived */
    LONGEST_OF_AREA = 10, /* and of one that comes from an area */
    MOST_BOXES = 4,       /* in an area, up to 9x9; above that, two */
    KEPT_PER_ROW = 3,     /* more of them cost more time than they save */
    MOST_SUMS_USED = 300,
    MOST_UNITS = 5 * MAX_SIZE,
};

_Static_assert(KEPT_PER_ROW *MAX_SIZE + MOST_UNITS <= MOST_DERIVED, "each has its credit");

/* Each cell's digit times its weight adds up to the total. */
typedef struct equation {
    int weights[MAX_CELLS];
    int total;
} equation;

/* A short one that has been found. */
typedef struct finding {
    int count, total;
    uint16_t cells[LONGEST];
    int16_t weights[LONGEST];
} finding;

typedef struct deriver {
    problem *rules;
    nonet_buffer *found;
    uint32_t units[MOST_UNITS], sums[MOST_SUMS_USED]; /* indexes of propagators */
    int unit_count, sum_count;
    const nonet_stop *stop;
    bool is_stopped;
} deriver;

static int magnitude(int value) {
    return value < 0 ? -value : value;
}

/* A propagator as terms. One that has none of its own uses `whole`. */
static uint32_t terms_of(const problem *rules, const propagator *sum, term *whole,
                         const term **terms) {
    *whole = (term){sum->first, sum->count, 1};
    *terms = sum->kind == PROPAGATE_SUM ? ITEMS(term, rules->terms) + sum->first_term : whole;
    return sum->kind == PROPAGATE_SUM ? sum->term_count : 1;
}

static void add_to(const problem *rules, equation *to, uint32_t index, int times) {
    const propagator *sum = ITEMS(propagator, rules->propagators) + index;
    term whole;
    const term *terms = NULL;
    for (uint32_t left = terms_of(rules, sum, &whole, &terms); left--; terms++) {
        for (int i = 0; i < terms->count; i++) {
            to->weights[cells_from(rules, terms->first)[i]] += times * terms->weight;
        }
    }
    to->total += times * (sum->kind == PROPAGATE_UNIT ? unit_total(rules->size) : sum->total);
}

/* Adds or subtracts a sum if that makes the equation's weights smaller in all, and returns
 * whether it did. With `only_within`, it must bring in no new cell. */
static bool shorten(const problem *rules, equation *self, uint32_t index, bool only_within) {
    const propagator *sum = ITEMS(propagator, rules->propagators) + index;
    int saved_by_adding = 0;
    int saved_by_subtracting = 0;
    int weight = 0;
    term whole;
    const term *terms = NULL;
    for (uint32_t left = terms_of(rules, sum, &whole, &terms); left--; terms++) {
        const uint16_t *cells = cells_from(rules, terms->first);
        for (int i = 0; i < terms->count; i++) {
            int before = self->weights[cells[i]];
            saved_by_adding += magnitude(before) - magnitude(before + terms->weight);
            saved_by_subtracting += magnitude(before) - magnitude(before - terms->weight);
        }
        weight += terms->count * magnitude(terms->weight);
    }
    int saved = saved_by_adding > saved_by_subtracting ? saved_by_adding : saved_by_subtracting;
    if (saved < (only_within ? weight : 1)) {
        return false;
    }
    add_to(rules, self, index, saved == saved_by_adding ? 1 : -1);
    return true;
}

/* Keeps it if it has at most `longest` cells, with the first weight above 0 to show repeats. */
static void keep_if_short(deriver *self, const equation *from, int longest) {
    finding found = {0};
    int sign = 1;
    for (int cell = 0; cell < self->rules->cell_count; cell++) {
        int weight = from->weights[cell];
        if (!weight) {
            continue;
        }
        if (found.count == longest || found.count == LONGEST || magnitude(weight) > INT16_MAX) {
            return;
        }
        sign = found.count == 0 && weight < 0 ? -1 : sign;
        found.cells[found.count] = (uint16_t)cell;
        found.weights[found.count++] = (int16_t)(sign * weight);
    }
    found.total = sign * from->total;

    for (uint32_t i = 0; i < LENGTH(finding, *self->found); i++) {
        if (memcmp(ITEMS(finding, *self->found) + i, &found, sizeof found) == 0) {
            return;
        }
    }
    if (found.count || found.total) {
        buffer_add(self->found, &found, sizeof found);
    }
}

static void copy_equation(const problem *rules, equation *to, const equation *from) {
    memcpy(to->weights, from->weights, rules->cell_count * sizeof(int));
    to->total = from->total;
}

/* What is left of an area of whole units once the puzzle's sums are taken out. */
static void derive_from_area(deriver *self, const equation *area, bool only_within) {
    equation rest;
    copy_equation(self->rules, &rest, area);
    bool has_changed = false;
    for (int i = 0; i < self->sum_count; i++) {
        has_changed |= shorten(self->rules, &rest, self->sums[i], only_within);
    }
    if (has_changed) {
        keep_if_short(self, &rest, only_within ? self->rules->size : LONGEST_OF_AREA);
    }
}

static bool lies_apart(const deriver *self, const equation *area, int unit) {
    const propagator *of = ITEMS(propagator, self->rules->propagators) + self->units[unit];
    for (int i = 0; i < of->count; i++) {
        if (area->weights[cells_from(self->rules, of->first)[i]]) {
            return false;
        }
    }
    return true;
}

/* Adds to an area each unit from `first` to before `end` that lies apart from it, and so on, up to
 * `most` more. With `in_line` they must follow one another, as rows do. */
static void grow_area(deriver *self, equation *area, int first, int end, int most, bool in_line) {
    self->is_stopped = self->is_stopped || (most > 0 && stop_requested(self->stop));
    for (int unit = first;
         !self->is_stopped && most > 0 && unit < (in_line && first < end ? first + 1 : end);
         unit++) {
        if (lies_apart(self, area, unit)) {
            add_to(self->rules, area, self->units[unit], 1);
            derive_from_area(self, area, false);
            grow_area(self, area, unit + 1, end, most - 1, in_line);
            add_to(self->rules, area, self->units[unit], -1);
        }
    }
}

/* A long sum may cover most of some units, and is then better told by what it leaves out. */
static void derive_from_sum(deriver *self, uint32_t index, equation *zero) {
    const propagator *sum = ITEMS(propagator, self->rules->propagators) + index;
    if (sum->kind != PROPAGATE_SUM || 2 * sum->count <= self->rules->size) {
        return;
    }
    equation rest;
    copy_equation(self->rules, &rest, zero);
    add_to(self->rules, &rest, index, 1);
    bool has_changed = false;
    for (int unit = self->unit_count - 1; unit >= 0; unit--) {
        has_changed |= shorten(self->rules, &rest, self->units[unit], false);
    }
    if (has_changed) {
        keep_if_short(self, &rest, sum->count);
    }
}

/* Adds the shortest. `zero` is scratch, with no weights. */
static void add_findings(deriver *self, equation *zero) {
    finding *all = ITEMS(finding, *self->found);
    uint32_t count = LENGTH(finding, *self->found);
    for (int left = KEPT_PER_ROW * self->rules->size; left > 0 && count > 0; left--) {
        finding *best = all;
        for (uint32_t i = 1; i < count; i++) {
            best = all[i].count < best->count ? &all[i] : best;
        }

        for (int i = 0; i < best->count; i++) {
            zero->weights[best->cells[i]] = best->weights[i];
        }
        nonet_add_sum(self->rules, zero->weights, best->total);
        *best = all[--count];
    }
}

static void find_sums(deriver *self) {
    equation area = {.total = 0};
    int size = self->rules->size;
    int end = self->unit_count < 4 * size ? self->unit_count : 4 * size;
    for (int unit = 0; unit < self->unit_count && !self->is_stopped; unit++) {
        add_to(self->rules, &area, self->units[unit], 1);
        derive_from_area(self, &area, true);
        derive_from_area(self, &area, false);
        if (unit < 2 * size) {
            grow_area(self, &area, unit + 1, (unit / size + 1) * size, size, true);
        } else {
            grow_area(self, &area, unit + 1, end, size <= 9 ? MOST_BOXES - 1 : 1, false);
        }
        add_to(self->rules, &area, self->units[unit], -1);
    }
    for (int i = 0; i < self->sum_count; i++) {
        derive_from_sum(self, self->sums[i], &area);
    }
    add_findings(self, &area);
}

nonet_status nonet_derive_claims(problem *rules) {
    int units = 0;
    for (uint32_t index = 0; index < rules->own_count && units < MOST_UNITS; index++) {
        propagator claims = ITEMS(propagator, rules->propagators)[index];
        /* In rows and columns, they cost about as much as they save. */
        if (claims.kind == PROPAGATE_UNIT && units++ >= 2 * rules->size) {
            claims.kind = PROPAGATE_CLAIMS;
            buffer_add(&rules->propagators, &claims, sizeof claims);
        }
    }
    return nonet_finish_problem(rules);
}

nonet_status nonet_derive_sums(problem *rules, nonet_buffer *scratch, const nonet_stop *stop) {
    deriver self = {rules, .found = scratch, .stop = stop};
    for (uint32_t index = 0; index < rules->own_count; index++) {
        propagator_kind kind = ITEMS(propagator, rules->propagators)[index].kind;
        bool is_sum = kind == PROPAGATE_CAGE || kind == PROPAGATE_SUM;
        if (kind == PROPAGATE_UNIT && self.unit_count < MOST_UNITS) {
            self.units[self.unit_count++] = index;
        } else if (is_sum && self.sum_count < MOST_SUMS_USED) {
            self.sums[self.sum_count++] = index;
        }
    }
    buffer_clear(scratch);
    if (self.sum_count) {
        find_sums(&self);
    }
    nonet_status status = nonet_finish_problem(rules);
    status = status == NONET_OK ? buffer_status(scratch) : status;
    return status == NONET_OK && self.is_stopped ? NONET_STOPPED : status;
}
