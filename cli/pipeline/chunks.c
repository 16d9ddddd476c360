#include "pipeline/chunks.h"

#include "system/machine.h"

enum {
    RECORDS_BETWEEN_TRIES = 32, /* of reading plain lines, so that other formats pay little */
    LINES_BEFORE_RUN = 512,     /* so many plain lines in a row suggest that more will follow */
};
static const double GATHERING_SECONDS = 0.02;

/* Returns whether the next chunk is a stretch of plain lines, and claims it. */
static bool claim_stretch(chunk_source *from, input_chunk *into, size_t wanted) {
    if (from->expects_run) {
        from->run = input_start_run(from->input, &from->run_line);
        from->expects_run = false;
    }
    into->unread = from->run ? plain_run_claim(from->run, wanted) : (stretch){0};
    if (from->run && into->unread.count == 0) {
        uint64_t lines = input_end_run(from->input, from->run);
        from->run = NULL;
        from->records += lines;
        from->puzzles += lines;
    }
    return into->unread.count > 0;
}

static size_t take_plain_lines(chunk_source *from, input_chunk *into, size_t most) {
    uint64_t line = 0;
    size_t count = input_plain_lines(from->input, records_end(into->records), most, &line);
    records_add_lines(into->records, count, line);
    return count;
}

static chunk take_records(chunk_source *from, input_chunk *into, size_t wanted) {
    size_t count = 0;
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
        records_add(into->records, record);
        from->puzzles += !record->fault;
        count++;
        if (count >= next_try) {
            size_t lines = take_plain_lines(from, into, wanted - count);
            next_try = lines > 0 ? 0 : count + RECORDS_BETWEEN_TRIES;
            from->puzzles += lines;
            count += lines;
            longest_plain = lines > longest_plain ? lines : longest_plain;
        }
        bool is_full = count == wanted || (from->has_text && records_are_large(into->records));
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
    records_clear(into->records);
    if (!claim_stretch(from, into, wanted)) {
        return take_records(from, into, wanted);
    }
    stretch claimed = into->unread;
    into->source = input_name(from->input);
    into->failure = NULL;
    into->is_first = false;
    into->first_number = from->records + claimed.first;
    into->unread_line = from->run_line + claimed.first;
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
