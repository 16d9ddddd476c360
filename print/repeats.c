#include "repeats.h"

#include <inttypes.h>
#include <stdlib.h>

/* Grids, each with the entry that had it first. */
typedef struct {
    nonet_set *grids;
    const book_entry **owners;
} first_owners;

static first_owners create_owners(size_t most) {
    return (first_owners){.grids = allocated(nonet_set_create()),
                          .owners = allocated(calloc(most, sizeof(const book_entry *)))};
}

static void free_owners(first_owners seen) {
    nonet_set_free(seen.grids);
    free((void *)seen.owners);
}

/* The entry that had this grid before, or NULL. */
static const book_entry *earlier_owner(first_owners seen, const nonet_grid *grid,
                                       const book_entry *entry) {
    size_t number = 0;
    if (nonet_set_add(seen.grids, grid, &number) != NONET_OK) {
        allocated(NULL);
    }
    const book_entry *earlier = seen.owners[number];
    seen.owners[number] = earlier ? earlier : entry;
    return earlier;
}

static void warn(const book_entry *entry, const char *relation, const book_entry *earlier) {
    note("%s:%" PRIu64 ": warning: the puzzle %s the one at %s:%" PRIu64, entry->source,
         entry->line, relation, earlier->source, earlier->line);
}

void warn_of_repeats(const book_plan *book) {
    first_owners forms = create_owners(book->count);
    first_owners solutions = create_owners(book->count);
    for (const book_entry *entry = book->entries; entry < book->entries + book->count; entry++) {
        nonet_grid form;
        nonet_canon(&entry->puzzle, &form);
        const book_entry *equivalent = earlier_owner(forms, &form, entry);
        const book_entry *sharing = earlier_owner(solutions, &entry->solution, entry);
        if (equivalent) {
            bool same = memcmp(&equivalent->puzzle, &entry->puzzle, sizeof entry->puzzle) == 0;
            warn(entry, same ? "is the same as" : "is equivalent to", equivalent);
        } else if (sharing) {
            warn(entry, "has the same solution as", sharing);
        }
    }
    finish_notes();
    free_owners(forms);
    free_owners(solutions);
}
