#include "logic/techniques/choices.h"

typedef struct subset_listing {
    const stored_set *sets;
    int width, count;
    subset_choice *subsets;
} subset_listing;

static void keep_if_exact(subset_listing *listing, subset_choice chosen) {
    if (member_count(chosen.covered) == listing->width && listing->count < MAX_SUBSETS) {
        listing->subsets[listing->count++] = chosen;
    }
}

/* Choosing the highest member first gives rising order. */
static void choose(subset_listing *listing, unsigned eligible, int size, subset_choice chosen) {
    unsigned left = eligible;
    for (int lower = 1; lower < size; lower++) {
        left = rest_of(left);
    }
    while (left) {
        int member = take_first(&left);
        subset_choice next = {chosen.members | 1u << member,
                              chosen.covered | listing->sets[member]};
        if (size == 1) {
            keep_if_exact(listing, next);
        } else if (member_count(next.covered) <= listing->width) {
            choose(listing, eligible & ((1u << member) - 1), size - 1, next);
        }
    }
}

int nonet_list_subsets(const stored_set sets[BOARD_DIGITS], unsigned eligible, int size,
                       unsigned seed, int width, subset_choice subsets[MAX_SUBSETS]) {
    subset_listing listing = {.sets = sets, .width = width, .subsets = subsets};
    if (size == 0) {
        keep_if_exact(&listing, (subset_choice){.covered = seed});
    } else {
        choose(&listing, eligible, size, (subset_choice){.covered = seed});
    }
    return listing.count;
}

int nonet_list_tight_subsets(const stored_set sets[BOARD_DIGITS], int size,
                             subset_choice subsets[MAX_SUBSETS]) {
    unsigned eligible = 0;
    for (int i = 0; i < BOARD_DIGITS; i++) {
        eligible |= (unsigned)((unsigned)member_count(sets[i]) - 2 <= (unsigned)size - 2) << i;
    }
    return member_count(eligible) < size
               ? 0
               : nonet_list_subsets(sets, eligible, size, 0, size, subsets);
}

bool nonet_has_tight_part(const stored_set sets[BOARD_DIGITS], unsigned members) {
    for (unsigned part = (members - 1) & members; part; part = (part - 1) & members) {
        if (member_count(covered_by_others(sets, ~part)) <= member_count(part)) {
            return true;
        }
    }
    return false;
}
