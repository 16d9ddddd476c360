#include "pipeline/chunks.h"

#include "system/machine.h"

enum {
    RECORDS_BETWEEN_TRIES = 32, /* of reading plain lines, so that other formats pay little */
    LINES_BEFORE_RUN = 512,     /* so many plain lines in a row suggest that more will follow */
    GRIDS_AT_ONCE = 128,
    LARGE_CHUNK_BYTES = 1 << 21, /* of fields and proposed solutions */
};

/* Returns whether the next chunk is a stretch of plain lines, and claims it. */
static bool claim_stretch(chunk_source *from, input_chunk *into, size_t wanted) {
    if (from->expects_run) {
        from->run = input_start_run(from->input, &from->run_line);
        from->expects_run = false;
    }
    into->unread =
        from->run ? plain_run_claim(from->run, wanted, into->lines, &into->through) : (stretch){0};
    if (from->run && into->unread.count == 0) {
        uint64_t lines = input_end_run(from->input, from->run);
        from->run = NULL;
        from->records += lines;
        from->puzzles += lines;
    }
    return into->unread.count > 0;
}

void queue_lines(input_chunk *taken, size_t done) {
    while (done < taken->line_count) {
        nonet_grid grids[GRIDS_AT_ONCE];
        size_t count = nonet_read_plain_lines(taken->lines + done * NONET_PLAIN_LINE_SIZE,
                                              (taken->line_count - done) * NONET_PLAIN_LINE_SIZE,
                                              grids, GRIDS_AT_ONCE);
        if (nonet_queue_grids(taken->request, grids, count, taken->first_line + done) != NONET_OK) {
            fail("out of memory");
        }
        taken->queued += count;
        done += count;
    }
    taken->line_count = 0;
}

static char *end_of_lines(const input_chunk *into) {
    return into->lines + into->line_count * NONET_PLAIN_LINE_SIZE;
}

static size_t take_plain_lines(chunk_source *from, input_chunk *into, size_t most) {
    uint64_t line = 0;
    const char *start = NULL;
    size_t count = input_plain_lines(from->input, most, &start, &line);
    if (count > 0) {
        if (line != into->first_line + into->line_count) {
            queue_lines(into, 0);
            into->first_line = line;
        }
        memcpy(end_of_lines(into), start, count * NONET_PLAIN_LINE_SIZE);
        into->line_count += count;
    }
    return count;
}

/* Such as a row of a table, or a line that two reads have cut in half. */
static bool take_as_line(input_chunk *into, const nonet_record *record) {
    if (into->queued || record->fault ||
        (into->line_count && record->line != into->first_line + into->line_count)) {
        return false;
    }
    nonet_view view = nonet_sudoku_view(record->sudoku);
    if (!is_classic(&view) || view.marks || view.entries) {
        return false;
    }
    char *restrict line = end_of_lines(into);
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        line[cell] = (char)('0' + view.givens[cell]);
    }
    line[NONET_CELLS] = '\n';
    into->first_line = record->line - into->line_count++;
    return true;
}

static void take_record(const chunk_source *from, input_chunk *into, const nonet_record *record) {
    if (!from->wants_lines || !take_as_line(into, record)) {
        queue_lines(into, 0);
        into->queued++;
        if (nonet_queue(into->request, record) != NONET_OK) {
            fail("out of memory");
        }
    }
}

static size_t text_size(const nonet_record *record) {
    size_t size = record->solution ? strlen(record->solution) : 0;
    for (size_t i = 0; i < record->field_count; i++) {
        size += strlen(record->fields[i].name) + strlen(record->fields[i].value);
    }
    return size;
}

static chunk take_records(chunk_source *from, input_chunk *into, size_t wanted) {
    size_t count = 0;
    size_t bytes = 0;
    size_t next_try = 0;
    size_t longest_plain = 0;

    /* Wait as long as it takes for one record, but only briefly for more. */
    const nonet_record *record = NULL;
    input_event event = input_next(from->input, INPUT_WAIT, &record);
    double deadline = seconds_now() + GATHERING_SECONDS;
    if (event == INPUT_RECORD && from->records == 0 && from->columns) {
        columns_add(from->columns, record);
    }
    while (event == INPUT_RECORD) {
        take_record(from, into, record);
        bytes += from->has_text ? text_size(record) : 0;
        from->puzzles += !record->fault;
        count++;
        if (count >= next_try) {
            size_t lines = take_plain_lines(from, into, wanted - count);
            next_try = lines > 0 ? 0 : count + RECORDS_BETWEEN_TRIES;
            from->puzzles += lines;
            count += lines;
            longest_plain = lines > longest_plain ? lines : longest_plain;
        }
        bool is_full = count == wanted || bytes > LARGE_CHUNK_BYTES;
        event = is_full ? INPUT_PAUSE : input_next(from->input, deadline, &record);
    }

    into->source = input_name(from->input);
    into->failure = event == INPUT_FAILURE ? input_failure(from->input) : NULL;
    into->is_first = from->records == 0 && count > 0;
    into->first_number = from->records;
    from->records += count;
    from->has_failed |= event == INPUT_FAILURE;
    from->expects_run = longest_plain >= LINES_BEFORE_RUN;
    return (chunk){.puzzles = count,
                   .fraction = input_fraction(from->input, 0),
                   .is_last = event == INPUT_END};
}

chunk take_input_chunk(chunk_source *from, input_chunk *into, size_t wanted) {
    into->queued = 0;
    into->line_count = 0;
    if (!claim_stretch(from, into, wanted)) {
        return take_records(from, into, wanted);
    }
    stretch claimed = into->unread;
    into->source = input_name(from->input);
    into->failure = NULL;
    into->is_first = false;
    into->first_number = from->records + claimed.first;
    into->first_line = from->run_line + claimed.first;
    return (chunk){.puzzles = claimed.count,
                   .fraction = input_fraction(from->input, claimed.first + claimed.count)};
}

void close_chunk_source(chunk_source *from) {
    if (from->run) {
        input_end_run(from->input, from->run);
    }
    from->has_failed |= input_was_cut_short(from->input);
    input_close(from->input);
}
