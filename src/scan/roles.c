#include "scan/roles.h"

/* Log odds: beyond doubt, and a guess that the user is asked to check. */
#define SURE 9.0f
#define GUESS 1.0f

/* The ways in which one digit's look differs from another's. */
enum { RED, BLUE, WARMTH, GREY, STROKE, PAPER, HEIGHT, TRAITS };

typedef struct styles {
    const sight *sights;
    const nonet_stop *stop;
    float traits[CELLS][TRAITS];
    bool is_screen;
    float *entry_odds;
} styles;

static bool is_given(const styles *all, int cell) {
    return all->sights[cell].digit && all->entry_odds[cell] < 0;
}

/* Light never falls so evenly on paper, and pens do not write light on dark. */
static bool looks_like_screen(const sight sights[CELLS]) {
    int alike = 0;
    int lighter = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int equal = 0;
        for (int other = 0; other < CELLS; other++) {
            equal += sights[other].paper == sights[cell].paper && !are_peers(cell, other);
        }
        alike += equal >= 12;
        if (sights[cell].digit) {
            lighter += sights[cell].contrast > 0 ? 1 : -1;
        }
    }
    return alike >= 30 || lighter > 0;
}

static void measure_traits(styles *all) {
    for (int cell = 0; cell < CELLS; cell++) {
        const sight *seen = &all->sights[cell];
        float *traits = all->traits[cell];
        /* An app's ink keeps its colour on any highlight. Real ink takes the light of its paper. */
        float ink[3];
        for (int i = 0; i < 3; i++) {
            ink[i] =
                all->is_screen ? seen->ink[i] : 200 * seen->ink[i] / greater(seen->around[i], 60);
        }
        traits[RED] = ink[0] - ink[1];
        traits[BLUE] = ink[2] - ink[1];
        traits[WARMTH] = ink[0] - ink[2];
        traits[GREY] = 0.3f * ink[0] + 0.59f * ink[1] + 0.11f * ink[2];
        /* Type cutters give the few strokes of 1 and 4 more weight, and a hairline is faint. */
        traits[STROKE] = seen->stroke / (seen->digit == 1 || seen->digit == 4 ? 1.08f : 1);
        if (all->is_screen) {
            traits[STROKE] *=
                lesser(magnitude(seen->contrast) / (magnitude(traits[GREY] - seen->paper) + 1), 1);
        }
        traits[PAPER] = seen->paper;
        traits[HEIGHT] = seen->height;
    }
}

/* ---- Handwriting ------------------------------------------------------------------------- */

/* Print is all alike, so a digit that matches it in colour and height is likelier print than its
 * shape alone says, and one that does not is less so. */
static void compare_with_print(styles *all) {
    float odds_of_digits[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        odds_of_digits[cell] = all->sights[cell].digit ? all->sights[cell].handwritten : SURE;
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
            if (is_given(all, cell) && all->sights[cell].handwritten <= surest) {
                values[printed++] = all->traits[cell][trait];
            }
            written += all->sights[cell].digit && all->sights[cell].handwritten > 3;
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

/* ---- A second colour or weight ----------------------------------------------------------- */

/* The givens on one side of a cut through one trait. */
typedef struct group {
    nonet_grid digits;
    int count;
    float mean[TRAITS];
    float spread; /* in the trait that was cut */
} group;

static group group_of(const styles *all, int trait, float cut, bool above) {
    group side = {0};
    float squares = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        const float *traits = all->traits[cell];
        if (is_given(all, cell) && (traits[trait] > cut) == above) {
            side.digits.cells[cell] = (uint8_t)all->sights[cell].digit;
            side.count++;
            squares += traits[trait] * traits[trait];
            for (int i = 0; i < TRAITS; i++) {
                side.mean[i] += traits[i];
            }
        }
    }
    for (int i = 0; i < TRAITS && side.count; i++) {
        side.mean[i] /= (float)side.count;
    }
    float variance = squares / greater((float)side.count, 1) - side.mean[trait] * side.mean[trait];
    side.spread = square_root(greater(variance, 1e-6f));
    return side;
}

/* Givens are the plainer in colour, the bolder, and the ones on shaded cells. */
static float plainness(const group *side, int trait) {
    const float *mean = side->mean;
    float colour = magnitude(mean[RED]) + magnitude(mean[BLUE]) + magnitude(mean[WARMTH]);
    if (trait == GREY) {
        return magnitude(mean[GREY] - mean[PAPER]) - colour;
    }
    return trait == STROKE ? mean[STROKE] : -colour;
}

/* A shade that empty cells have too is a highlight or a pattern, not the sign of a given. */
static bool shades_only_digits(const styles *all, float shade) {
    int empty = 0;
    int alike = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        empty += !all->sights[cell].digit;
        alike += !all->sights[cell].digit && magnitude(all->sights[cell].paper - shade) < 5;
    }
    return empty > 0 && alike == 0;
}

static nonet_status verdict_on(const styles *all, const group *side) {
    return side->count < FEWEST_GIVENS ? NONET_MULTIPLE
                                       : nonet_solve_until(&side->digits, all->stop, NULL);
}

typedef struct split {
    float odds[CELLS]; /* for the cells that it takes from the givens, and otherwise 0 */
    float merit;
} split;

/* A digit that is close to the givens after all is only guessed to be the player's. */
static split make_split(const styles *all, int trait, const group *givens, const group *others,
                        float least, float merit) {
    split made = {.merit = merit};
    bool is_rare = others->count <= 2 && (!all->is_screen || trait == GREY);
    for (int cell = 0; cell < CELLS; cell++) {
        float distance = magnitude(all->traits[cell][trait] - givens->mean[trait]);
        bool is_far = distance > 3 * givens->spread + least / (is_rare ? 0.7f : 2.0f);
        /* A stray digit on paper that is plainly print lies in odd light. */
        bool is_stray =
            !all->is_screen && others->count <= 2 && all->sights[cell].handwritten < -UNSURE;
        made.odds[cell] =
            others->digits.cells[cell] && !is_stray ? GUESS + (is_far && merit > 1 ? SURE : 0) : 0;
    }
    return made;
}

/* Keeps the split between `low` and `high`, if it is clear, leaves a puzzle, and is the best yet.
 */
static void try_split(const styles *all, int trait, float low, float high, split *best) {
    static const float LEAST_ON_SCREEN[TRAITS] = {24, 24, 28, 36, 0.4f, 8, 9};
    static const float LEAST_ON_PAPER[TRAITS] = {36, 36, 40, 999, 0.8f, 999, 9};
    float least = (all->is_screen ? LEAST_ON_SCREEN : LEAST_ON_PAPER)[trait];
    if (high - low < least / 8) {
        return;
    }
    group sides[2] = {group_of(all, trait, low, false), group_of(all, trait, low, true)};
    float distance = sides[1].mean[trait] - sides[0].mean[trait];
    for (int kept = 0; kept < 2 && distance >= least; kept++) {
        const group *givens = &sides[kept];
        const group *others = &sides[!kept];
        float clearness = distance / (givens->spread + least / 8);
        bool is_plainer = plainness(givens, trait) > plainness(others, trait);
        bool stands_apart =
            (clearness > 3.5f && high - low > greater(givens->spread, least / 4)) ||
            (others->count >= 5 && distance > 2.2f * (givens->spread + others->spread));
        float merit =
            lesser(clearness, 50) + (high - low) / distance + (is_plainer ? 100.0f : 0.0f);
        if (givens->count < FEWEST_GIVENS || !stands_apart || merit <= best->merit ||
            (trait == STROKE && !is_plainer) ||
            (trait == PAPER && !shades_only_digits(all, givens->mean[PAPER]))) {
            continue;
        }
        nonet_status verdict = verdict_on(all, givens);
        if (verdict == NONET_UNIQUE) {
            *best = make_split(all, trait, givens, others, least, merit);
        } else if (verdict == NONET_MULTIPLE && !best->merit && others->count <= 6) {
            /* Apps paint both digits of a clash red, and one may be a given. */
            group whole = group_of(all, trait, -1e9f, true);
            if (verdict_on(all, &whole) == NONET_UNSOLVABLE) {
                *best = make_split(all, trait, givens, others, least, 1);
            }
        }
    }
}

/* Takes the clearest second style away from the givens. False when they have only one. */
static bool split_off_entries(styles *all) {
    split best = {0};
    for (int trait = 0; trait < HEIGHT; trait++) {
        for (int cell = 0; cell < CELLS; cell++) {
            float low = all->traits[cell][trait];
            float high = 1e9f;
            for (int other = 0; other < CELLS && is_given(all, cell); other++) {
                float value = all->traits[other][trait];
                bool is_after = value > low || (value == low && other > cell);
                high = is_given(all, other) && is_after ? lesser(high, value) : high;
            }
            if (high < 1e9f) {
                try_split(all, trait, low, high, &best);
            }
        }
    }
    for (int cell = 0; cell < CELLS; cell++) {
        all->entry_odds[cell] = best.odds[cell] > 0 ? best.odds[cell] : all->entry_odds[cell];
    }
    return best.merit > 0;
}

/* A digit that is light where the rest are dark, or the reverse, is selected, which hides its own
 * style. It takes the givens' until they are known. */
static void mask_selected(styles *all, bool is_selected[CELLS]) {
    int balance = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        balance += is_given(all, cell) * (all->sights[cell].contrast > 0 ? 1 : -1);
    }
    int model = -1;
    float least = 1e9f;
    for (int cell = 0; cell < CELLS; cell++) {
        is_selected[cell] =
            is_given(all, cell) && (all->sights[cell].contrast > 0) != (balance > 0);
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

void nonet_weigh_roles(const sight sights[CELLS], const nonet_stop *stop, float entry_odds[CELLS]) {
    styles all = {.sights = sights,
                  .stop = stop,
                  .is_screen = looks_like_screen(sights),
                  .entry_odds = entry_odds};
    measure_traits(&all);
    for (int cell = 0; cell < CELLS; cell++) {
        entry_odds[cell] = clamp(sights[cell].handwritten, -SURE, SURE);
    }

    bool is_selected[CELLS];
    mask_selected(&all, is_selected);
    compare_with_print(&all);
    int splits = 0;
    while (splits < 4 && split_off_entries(&all)) {
        splits++;
    }
    for (int cell = 0; cell < CELLS && splits && all.is_screen; cell++) {
        entry_odds[cell] = is_selected[cell] ? -GUESS : entry_odds[cell];
    }
}
