#include "gather.h"

#include "input/input.h"
#include "pipeline/pipeline.h"

#include <inttypes.h>
#include <stdlib.h>

enum { LARGEST_CHUNK = 256 };

/* Stores the solution, or returns why the record cannot be printed. */
static const char *why_unprintable(const nonet_record *record, nonet_grid *solution,
                                   nonet_buffer *words) {
    nonet_status verdict = nonet_solve(&record->givens, solution);
    nonet_clash clash;
    size_t clashes = 0;
    if (verdict == NONET_UNIQUE) {
        return NULL;
    }
    if (verdict == NONET_MULTIPLE) {
        if (record->position) {
            return "the givens have several solutions, and the rest of a position is not printed";
        }
        return record->candidates ? "the puzzle has several solutions without its pencil marks, "
                                    "which are not printed"
                                  : "the puzzle has several solutions";
    }
    nonet_find_clashes(&record->givens, &clash, 1, &clashes);
    if (clashes == 0) {
        return "the puzzle has no solution";
    }
    words->size = 0;
    text_printf(words, "the puzzle has no solution: %s and %s both hold %d in %s%c",
                nonet_cell_name(clash.first), nonet_cell_name(clash.second), clash.digit,
                nonet_unit_name(clash.unit), '\0');
    return words->bytes;
}

static exit_status read_entries(book_plan *book, const arguments *parsed) {
    exit_status status = STATUS_SUCCESS;
    nonet_buffer entries = {0};
    nonet_buffer words = {0};
    input *in = input_open(parsed->inputs, parsed->input_count);
    const nonet_record *record = NULL;
    for (input_event event; (event = input_next(in, INPUT_WAIT, &record)) != INPUT_END;) {
        if (event == INPUT_FAILURE) {
            note("%s: %s", input_name(in), input_failure(in));
            status = STATUS_TROUBLE;
            continue;
        }
        book_entry next = {
            .puzzle = record->givens, .source = input_name(in), .line = record->line};
        const char *cause =
            record->fault ? record->fault : why_unprintable(record, &next.solution, &words);
        if (cause) {
            note("%s:%" PRIu64 ": %s", input_name(in), record->line, cause);
            status = record->fault || status == STATUS_TROUBLE ? STATUS_TROUBLE : STATUS_IMPROPER;
        } else if (status == STATUS_SUCCESS) {
            text_add_bytes(&entries, &next, sizeof next);
        }
    }
    input_close(in);
    nonet_buffer_free(&words);
    finish_notes();
    book->entries = (book_entry *)entries.bytes;
    book->count = entries.size / sizeof(book_entry);
    return status;
}

typedef struct {
    book_plan *book;
    size_t taken;
} rating_queue;

typedef struct {
    rating_queue *queue;
    nonet_logic *logic;
    size_t first, end;
} rater;

static void *create_rater(void *context) {
    rater *self = allocated(malloc(sizeof *self));
    *self = (rater){.queue = context, .logic = allocated(nonet_logic_create())};
    return self;
}

static void free_rater(void *self) {
    nonet_logic_free(((rater *)self)->logic);
    free(self);
}

static chunk take_entries(void *worker, size_t wanted) {
    rater *self = worker;
    size_t count = self->queue->book->count;
    self->first = self->queue->taken;
    self->end = self->queue->taken = count - self->first < wanted ? count : self->first + wanted;
    return (chunk){.puzzles = self->end - self->first,
                   .fraction = (double)self->end / (double)count,
                   .is_last = self->end == count};
}

/* Only the level is printed, so rating stops short of the slow techniques of the last one. */
static void rate_entries(void *worker, reply *to) {
    (void)to;
    rater *self = worker;
    int lowest = 0;
    nonet_rate_options options = {.size = sizeof options, .known_proper = true};
    nonet_level_range(NONET_LEVEL_EXPERT, &lowest, &options.ceiling);
    for (size_t i = self->first; i < self->end; i++) {
        book_entry *entry = &self->queue->book->entries[i];
        const nonet_rating *rating = NULL;
        nonet_status status = nonet_rate(self->logic, &entry->puzzle, &options, &rating);
        if (status != NONET_OK && status != NONET_LIMIT) {
            fail("cannot rate a puzzle: %s", nonet_status_name(status));
        }
        int level = status == NONET_OK ? nonet_level_of(rating->er) : NONET_LEVEL_EXTREME;
        entry->level = rating->er == 0 ? NO_LEVEL : level;
    }
}

exit_status gather_entries(book_plan *book) {
    const arguments *parsed = &book->request->arguments;
    exit_status status = read_entries(book, parsed);
    if (status != STATUS_SUCCESS || book->request->bare) {
        return status;
    }
    pipeline_plan plan = {.context = &(rating_queue){.book = book},
                          .smallest_chunk = 1,
                          .largest_chunk = LARGEST_CHUNK,
                          .create_worker = create_rater,
                          .free_worker = free_rater,
                          .take = take_entries,
                          .work = rate_entries};
    return run_pipeline(&plan, parsed->threads);
}
