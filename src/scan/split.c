/* Finds the player's digits in a second colour or weight, by trying each cut through each trait. */
#include "scan/styles.h"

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
            side.digits.cells[cell] = (uint8_t)all->readings[cell].digit;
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
    return trait == STROKE || trait == PAPER ? mean[STROKE] : -colour;
}

/* A shade that empty cells have too is a highlight or a pattern, not the sign of a given. In a
 * full grid, such as a book's answer, only bolder digits on it can tell. */
static bool shades_only_givens(const styles *all, const group *givens, const group *others) {
    float shade = givens->mean[PAPER];
    int empty = 0;
    int alike = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        empty += !all->readings[cell].digit;
        alike += !all->readings[cell].digit && magnitude(all->readings[cell].paper - shade) < 5;
    }
    return empty ? alike == 0 : givens->mean[STROKE] > others->mean[STROKE] + 0.15f;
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
            !all->is_screen && others->count <= 2 && all->readings[cell].handwritten < -UNSURE;
        made.odds[cell] =
            others->digits.cells[cell] && !is_stray ? GUESS + (is_far && merit > 1 ? SURE : 0) : 0;
    }
    return made;
}

static unsigned digits_in(const group *side) {
    unsigned digits = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        digits |= digit_bit(side->digits.cells[cell]);
    }
    return digits;
}

/* A regular and a bold face can be too close for a clear split. Then the lighter digits are only
 * guessed to be the player's. One face cut in two has a separation of about 1.3. */
static void try_close_weights(const styles *all, const group *bold, const group *light, float least,
                              split *best) {
    float distance = bold->mean[STROKE] - light->mean[STROKE];
    float separation = distance / (bold->spread + light->spread);
    float merit = separation / (1 + separation); /* below that of any clear split */
    /* Some figures are thinner in any face, so the same ones must come in both weights. */
    int in_both = digit_count(digits_in(bold) & digits_in(light));
    if (distance > 0.75f * least && separation > 1.8f && in_both >= 4 && merit > best->merit &&
        verdict_on(all, bold) == NONET_UNIQUE) {
        *best = make_split(all, STROKE, bold, light, least, merit);
    }
}

/* Keeps the split between `low` and `high` if it is clear, leaves a puzzle and is the best yet. The
 * figure 1 alone can look lighter in any face. */
static void try_split(const styles *all, int trait, float low, float high, split *best) {
    static const float LEAST_ON_SCREEN[TRAITS] = {24, 24, 28, 36, 0.4f, 8, 9};
    static const float LEAST_ON_PAPER[TRAITS] = {36, 36, 40, 999, 0.8f, 999, 9};
    float least = (all->is_screen ? LEAST_ON_SCREEN : LEAST_ON_PAPER)[trait];
    bool has_gap = high - low >= least / 8;
    bool may_be_close = trait == STROKE && all->is_screen;
    if (!has_gap && !may_be_close) {
        return;
    }
    group sides[2] = {group_of(all, trait, low, false), group_of(all, trait, low, true)};
    float distance = sides[1].mean[trait] - sides[0].mean[trait];
    if (may_be_close) {
        try_close_weights(all, &sides[1], &sides[0], least, best);
    }
    for (int kept = 0; kept < 2 && has_gap && distance >= least; kept++) {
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
            (trait == STROKE && (!is_plainer || digits_in(others) == digit_bit(1))) ||
            (trait == PAPER && !shades_only_givens(all, givens, others))) {
            continue;
        }
        nonet_status verdict = verdict_on(all, givens);
        if (verdict == NONET_UNIQUE) {
            *best = make_split(all, trait, givens, others, least, merit);
        } else if (verdict == NONET_MULTIPLE && best->merit < 1 && others->count <= 6) {
            /* Apps paint both digits of a clash red, and one may be a given. */
            group whole = group_of(all, trait, -1e9f, true);
            if (verdict_on(all, &whole) == NONET_UNSOLVABLE) {
                *best = make_split(all, trait, givens, others, least, 1);
            }
        }
    }
}

bool nonet_split_off_entries(styles *all) {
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
