#include "gather.h"

#include "commands/commands.h"
#include "input/input.h"
#include "kinds.h"
#include "pipeline/pipeline.h"
#include "system/timeout.h"
#include "text.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>

enum { LARGEST_CHUNK = 256, HIGHEST_EXPERT_RATING = 64 };

/* Only the givens are printed, so they alone must have one solution. */
static const nonet_result *solve_givens(nonet_request *solve, const nonet_record *record,
                                        nonet_sudoku *givens, double timeout) {
    nonet_view view = nonet_sudoku_view(record->sudoku);
    view.marks = view.eliminated = view.notes = NULL;
    view.entries = NULL;
    if (nonet_sudoku_copy(givens, record->sudoku) != NONET_OK ||
        nonet_sudoku_set(givens, &view) != NONET_OK) {
        fail("out of memory");
    }
    time_limit timer;
    return nonet_ask(solve, givens, start_time_limit(&timer, timeout));
}

static void refuse_puzzle(const book_entry *entry, const nonet_record *record,
                          const nonet_result *result) {
    nonet_view view = nonet_sudoku_view(record->sudoku);
    const char *cause = result->error ? result->error : "the puzzle has no solution";
    if (result->status == NONET_MULTIPLE) {
        cause =
            view.entries
                ? "the givens have several solutions, and the rest of a position is not printed"
            : view.marks
                ? "the puzzle has several solutions without its pencil marks, which are not printed"
                : "the puzzle has several solutions";
    }
    note("%s:%" PRIu64 ": %s%s%.*s", entry->source, entry->line, cause,
         *result->warnings ? ": " : "", (int)strcspn(result->warnings, "\n"), result->warnings);
}

static void fill_entry(book_entry *entry, const nonet_result *solved) {
    nonet_buffer line = {0};
    add_form(&line, solved->sudoku, NULL, NONET_FORM_LINE);
    entry->puzzle = allocated(strdup(text_string(&line)));
    nonet_buffer_free(&line);
    size_t size = (size_t)nonet_sudoku_view(solved->sudoku).size;
    entry->solution = memcpy(allocated(malloc(size * size)), solved->solution, size * size);
}

/* The record's field "title", or failing that its "date", as one line; or NULL. */
static char *title_of(const nonet_record *record) {
    static const char *const names[] = {"title", "date"};
    for (size_t name = 0; name < G_N_ELEMENTS(names); name++) {
        for (size_t i = 0; i < record->field_count; i++) {
            const nonet_field *field = &record->fields[i];
            if (g_ascii_strcasecmp(field->name, names[name]) == 0) {
                char *start = g_utf8_make_valid(field->value, (gssize)strnlen(field->value, 1200));
                char *title = tidy_line(start);
                g_free(start);
                if (*title) {
                    return title;
                }
                g_free(title);
            }
        }
    }
    return NULL;
}

static exit_status read_entries(book_plan *book, const arguments *parsed) {
    exit_status status = STATUS_SUCCESS;
    nonet_buffer entries = {0};
    nonet_request *solve = start_request(parsed, "solve");
    nonet_sudoku *givens = allocated(nonet_sudoku_create());
    input *in = input_open(parsed->inputs, parsed->input_count);
    input_keep(in, book->request->bare ? 0 : NONET_KEEP_TITLE);
    const nonet_record *record = NULL;
    for (input_event event; (event = input_next(in, INPUT_WAIT, &record)) != INPUT_END;) {
        if (event == INPUT_FAILURE) {
            note("%s: %s", input_name(in), input_failure(in));
            status = STATUS_TROUBLE;
            continue;
        }
        book_entry next = {.source = input_name(in), .line = record->line};
        const char *cause = NULL;
        const nonet_result *result =
            record->fault ? NULL : solve_givens(solve, record, givens, parsed->timeout);
        if (!result) {
            note("%s:%" PRIu64 ": %s", next.source, next.line, record->fault);
            status = STATUS_TROUBLE;
        } else if (result->status == NONET_STOPPED) {
            note("%s:%" PRIu64 ": stopped at the time limit, so the puzzle is left out",
                 next.source, next.line);
        } else if (result->status != NONET_UNIQUE) {
            refuse_puzzle(&next, record, result);
            status = result->error || status == STATUS_TROUBLE ? STATUS_TROUBLE : STATUS_IMPROPER;
        } else if ((cause = describe_entry(book, &next, result->sudoku))) {
            note("%s:%" PRIu64 ": %s", next.source, next.line, cause);
            status = STATUS_TROUBLE;
        } else if (status == STATUS_SUCCESS) {
            fill_entry(&next, result);
            next.title = title_of(record);
            text_add_bytes(&entries, &next, sizeof next);
        }
    }
    input_close(in);
    nonet_request_free(solve);
    nonet_sudoku_free(givens);
    finish_notes();
    book->entries = (book_entry *)entries.bytes;
    book->count = entries.size / sizeof(book_entry);
    return status == STATUS_SUCCESS && book->count == 0 ? STATUS_TROUBLE : status;
}

static int level_of(const nonet_result *rated) {
    if (rated->status != NONET_OK && rated->status != NONET_LIMIT) {
        fail("cannot rate a puzzle: %s", rated->error ? rated->error : rated->status_name);
    }
    const char *name = rated->status == NONET_OK ? rated->level : "extreme";
    int level = 0;
    while (level < NO_LEVEL && strcmp(level_names[level], name) != 0) {
        level++;
    }
    return strcmp(rated->technique, "none") == 0 ? NO_LEVEL : level;
}

/* Only the level is printed, so rating stops short of the slow techniques of the last one. */
static void rate_entries(void *context, reply *to) {
    book_plan *book = context;
    nonet_request *request = start_request(&(arguments){.command = &print_command}, "rate");
    set_number(request, "ceiling", HIGHEST_EXPERT_RATING);
    for (size_t i = 0; i < reply_chunk(to).puzzles; i++) {
        book_entry *entry = &book->entries[reply_chunk(to).first + i];
        nonet_sudoku *sudoku = sudoku_of(entry);
        time_limit timer;
        const nonet_result *rated =
            nonet_ask(request, sudoku, start_time_limit(&timer, book->request->arguments.timeout));
        if (rated->status == NONET_STOPPED) {
            reply_note(to, "%s:%" PRIu64 ": stopped at the time limit, so the puzzle has no level",
                       entry->source, entry->line);
        }
        entry->level = rated->status == NONET_STOPPED ? NO_LEVEL : level_of(rated);
        nonet_sudoku_free(sudoku);
    }
    nonet_request_free(request);
}

exit_status gather_entries(book_plan *book) {
    const arguments *parsed = &book->request->arguments;
    exit_status status = read_entries(book, parsed);
    if (status != STATUS_SUCCESS || book->request->bare) {
        return status;
    }
    pipeline_plan plan = {.context = book,
                          .smallest_chunk = 8,
                          .largest_chunk = LARGEST_CHUNK,
                          .range = book->count,
                          .work = rate_entries};
    return run_pipeline(&plan, parsed->threads);
}
