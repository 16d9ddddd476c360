#include "repeats.h"

#include "commands/commands.h"

#include <inttypes.h>
#include <stdlib.h>

/* Smaller grids have so few solutions that puzzles must share them. */
enum { SMALLEST_ROOMY_GRID = 6 };

/* Grids, each with the entry that had it first. */
typedef struct {
    nonet_request *dedupe;
    const book_entry **owners;
} first_owners;

static first_owners create_owners(size_t most, const char *exact) {
    arguments options = {.command = &print_command, .verb_options = {{"exact", exact}}};
    return (first_owners){.dedupe = start_request(&options, "dedupe"),
                          .owners = allocated(calloc(most, sizeof(const book_entry *)))};
}

static void free_owners(first_owners seen) {
    nonet_request_free(seen.dedupe);
    free((void *)seen.owners);
}

/* The entry that had this grid before, or NULL. */
static const book_entry *earlier_owner(first_owners seen, const nonet_sudoku *grid,
                                       const book_entry *entry) {
    const nonet_result *result = nonet_ask(seen.dedupe, grid, NULL);
    if (result->error) {
        fail("%s", result->error);
    }
    const book_entry *earlier = seen.owners[result->number];
    seen.owners[result->number] = earlier ? earlier : entry;
    return earlier;
}

static void warn(const book_entry *entry, const char *relation, const book_entry *earlier) {
    note("%s:%" PRIu64 ": warning: the puzzle %s the one at %s:%" PRIu64, entry->source,
         entry->line, relation, earlier->source, earlier->line);
}

void warn_of_repeats(const book_plan *book) {
    first_owners forms = create_owners(book->count, "false");
    first_owners solutions = create_owners(book->count, "true");
    for (const book_entry *entry = book->entries; entry < book->entries + book->count; entry++) {
        nonet_sudoku *sudoku = sudoku_of(entry);
        const book_entry *equivalent = earlier_owner(forms, sudoku, entry);
        nonet_view solved = nonet_sudoku_view(sudoku);
        solved.givens = entry->solution;
        solved.rule_count = 0;
        nonet_sudoku_set(sudoku, &solved);
        const book_entry *sharing = earlier_owner(solutions, sudoku, entry);
        nonet_sudoku_free(sudoku);
        if (equivalent) {
            bool same = strcmp(equivalent->puzzle, entry->puzzle) == 0;
            warn(entry, same ? "is the same as" : "is equivalent to", equivalent);
        } else if (sharing && solved.size >= SMALLEST_ROOMY_GRID) {
            warn(entry, "has the same solution as", sharing);
        }
    }
    finish_notes();
    free_owners(forms);
    free_owners(solutions);
}
