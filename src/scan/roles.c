#include "scan/roles.h"

#include "scan/styles.h"

/* Print is all alike, so a digit that matches it in colour and height is likelier print than its
 * shape alone says, and one that does not is less so. */
static void compare_with_print(styles *all) {
    float odds_of_digits[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        odds_of_digits[cell] = all->readings[cell].digit ? all->readings[cell].handwritten : SURE;
    }
    float surest = lesser(nonet_ranked(odds_of_digits, CELLS, FEWEST_GIVENS + 2), 0);
    static const struct {
        int trait;
        float least_spread;
    } TESTS[] = {{WARMTH, 5}, {RED, 5}, {GREY, 10}, {HEIGHT, 0.025f}};
    float unlikeness[CELLS] = {0};
    int printed = 0;
    int written = 0;
    for (size_t test = 0; test < sizeof TESTS / sizeof *TESTS; test++) {
        int trait = TESTS[test].trait;
        float values[CELLS];
        printed = written = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            if (is_given(all, cell) && all->readings[cell].handwritten <= surest) {
                values[printed++] = all->traits[cell][trait];
            }
            written += all->readings[cell].digit && all->readings[cell].handwritten > 3;
        }
        if (printed < FEWEST_GIVENS / 2) {
            break;
        }
        float usual = nonet_ranked(values, printed, printed / 2);
        for (int i = 0; i < printed; i++) {
            values[i] = magnitude(values[i] - usual);
        }
        float spread = TESTS[test].least_spread + nonet_ranked(values, printed, printed / 2);
        for (int cell = 0; cell < CELLS; cell++) {
            float distance = (all->traits[cell][trait] - usual) / spread;
            unlikeness[cell] += distance * distance / 2;
        }
    }
    for (int cell = 0; cell < CELLS; cell++) {
        float *odds = &all->entry_odds[cell];
        if (printed < FEWEST_GIVENS / 2 || (all->is_screen && written < 3)) {
            *odds = -SURE; /* the puzzle itself was copied by hand, or it is all type */
        } else if (written > 0) {
            *odds += clamp(unlikeness[cell] - 4, -4, 6);
        } else {
            *odds += lesser(unlikeness[cell] - 8, -2);
        }
    }
}

/* A digit that is light where the rest are dark, or the reverse, is selected, which hides its own
 * style. It takes the givens' until they are known. */
static void mask_selected(styles *all, bool is_selected[CELLS]) {
    int balance = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        balance += is_given(all, cell) * (all->readings[cell].contrast > 0 ? 1 : -1);
    }
    int model = -1;
    float least = 1e9f;
    for (int cell = 0; cell < CELLS; cell++) {
        is_selected[cell] =
            is_given(all, cell) && (all->readings[cell].contrast > 0) != (balance > 0);
        float distance = 0;
        for (int other = 0; other < CELLS; other++) {
            for (int trait = 0; trait <= GREY && is_given(all, other); trait++) {
                distance += magnitude(all->traits[cell][trait] - all->traits[other][trait]);
            }
        }
        if (is_given(all, cell) && !is_selected[cell] && distance < least) {
            least = distance;
            model = cell;
        }
    }
    for (int cell = 0; cell < CELLS && model >= 0; cell++) {
        if (is_selected[cell]) {
            memcpy(all->traits[cell], all->traits[model], sizeof all->traits[cell]);
        }
    }
}

void nonet_weigh_roles(const cell_reading readings[CELLS], const nonet_stop *stop,
                       float entry_odds[CELLS]) {
    styles all = {.readings = readings, .stop = stop, .entry_odds = entry_odds};
    nonet_measure_traits(&all);
    for (int cell = 0; cell < CELLS; cell++) {
        entry_odds[cell] = clamp(readings[cell].handwritten, -SURE, SURE);
    }

    bool is_selected[CELLS];
    mask_selected(&all, is_selected);
    compare_with_print(&all);
    int splits = 0;
    while (splits < 4 && nonet_split_off_entries(&all)) {
        splits++;
    }
    for (int cell = 0; cell < CELLS && splits && all.is_screen; cell++) {
        entry_odds[cell] = is_selected[cell] ? -GUESS : entry_odds[cell];
    }
}
