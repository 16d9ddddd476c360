#include "text/stream/input.h"

#include "text/chars/plain.h"
#include "text/stream/usual.h"

enum {
    MOST_CONTROLS = 32,    /* between two puzzles; more mean that this is not text */
    LONGEST_EAGER = 16384, /* up to this much text is tried again whenever a line or bracket ends */
};

/* ---- What is found ------------------------------------------------------------------------- */

static void queue_finds(input *self) {
    nonet_buffer *drafts = &self->loose.found.drafts;
    for (size_t i = 0; !loose_holds_drafts(&self->loose) && i < draft_count(drafts); i++) {
        self->controls = is_readable(&drafts_in(drafts)[i]) ? 0 : self->controls;
        nonet_enqueue(&self->queue, &drafts_in(drafts)[i]);
    }
    drafts->size = loose_holds_drafts(&self->loose) ? drafts->size : 0;
}

int nonet_count_lines(span text) {
    int count = 0;
    for (; (text.at = find_line_end(text.at, text.end)) < text.end; text.at++) {
        count += !starts_with(text, "\r\n");
    }
    return count;
}

void nonet_queue_records(input *self, span text) {
    records *from = &self->records;
    uint64_t line = self->line;
    const char *counted = text.at;
    nonet_close_loose(&self->loose);
    for (size_t i = 0; i < found_count(from); i++) {
        draft *item = found_at(from, i);
        const char *start = item->source.at;
        if (start > counted && start < text.end) {
            line += nonet_count_lines((span){counted, start});
            counted = start;
        }
        item->line += line;
        item->source = (span){0};
        item->is_object = self->document.kind != NO_DOCUMENT;
        item->is_line = !item->is_object;
        grid_context context = item->is_named || item->is_line ? STANDS_ALONE : MAY_BE_SOLUTION;
        add_find(&self->loose.found, item,
                 item->context == KEYED_SOLUTION ? KEYED_SOLUTION : context);
    }
    from->found.size = 0;
    queue_finds(self);
}

void nonet_queue_fault(input *self, draft *fault) {
    nonet_close_loose(&self->loose);
    queue_finds(self);
    self->loose.found.title = ROLE_NONE;
    nonet_enqueue(&self->queue, fault);
}

static void give_up(input *self, const char *format, int number) {
    draft fault = {.line = self->line};
    nonet_fault(&fault, format, number);
    nonet_queue_fault(self, &fault);
    self->done = self->gave_up = self->queue.has_ended = true;
}

static void refuse_as_binary(input *self) {
    give_up(self, "this is binary data, or text that is not UTF-8; save it as UTF-8", 0);
}

/* A doubtful mark with no grid below it counts if the one above it needs more rules. */
static bool speaks_of_last_grid(const variant *mark, const queue *given) {
    return mark->name && mark->is_passing && given->knows_previous &&
           count_filled(&given->previous) > 0 &&
           nonet_solve(&given->previous, NULL) == NONET_MULTIPLE;
}

static void end_input(input *self) {
    const finds *found = &self->loose.found;
    const queue *given = &self->queue;
    nonet_close_loose(&self->loose);
    if (!given->any_kept && self->loose.found.drafts.size == 0 && self->line <= 2) {
        nonet_take_dotted_line(&self->loose);
        nonet_take_size_line(&self->loose);
    }
    queue_finds(self);
    draft last = {.line = 1};
    if (!given->any_kept && self->controls > 0) {
        refuse_as_binary(self);
    } else if (found->unused_variant_line || speaks_of_last_grid(&found->variant, given)) {
        /* The label came after its puzzle, or the variant has no givens. */
        last.line =
            found->unused_variant_line ? found->unused_variant_line : self->line - (self->line > 1);
        last.variant = found->variant;
        last.variant.is_doubtful = false;
        nonet_fault(&last, "a variant");
    } else if (!given->any_kept && given->any_solution) {
        nonet_fault(&last, "the only grids here are under keys that call them solutions");
    } else if (!given->any_kept && self->loose.share_code_line) {
        last.line = self->loose.share_code_line;
        nonet_fault_unread(&last, "a share code of GNOME Sudoku");
    }
    if (!is_readable(&last)) {
        nonet_queue_fault(self, &last);
    }
    self->done = self->queue.has_ended = true;
}

/* ---- Lines --------------------------------------------------------------------------------- */

static void take_bytes(input *self, const char *end) {
    size_t size = end - unread_of(&self->bytes).at;
    self->bytes.taken += size;
    self->loose_size -= size < self->loose_size ? size : self->loose_size;
    self->follows_return = size > 0 ? end[-1] == '\r' : self->follows_return;
}

void nonet_take_text(input *self, const char *end) {
    self->line += nonet_count_lines((span){unread_of(&self->bytes).at, end});
    take_bytes(self, end);
}

/* `end` is that of the first line. */
static void take_line(input *self, const char *end) {
    span after = {end, unread_of(&self->bytes).end};
    self->line += end < after.end;
    take_bytes(self, end + (end < after.end) + starts_with(after, "\r\n"));
    self->follows_value = false;
    self->long_line = 0;
}

static void read_loose(input *self, span text, bool ends_line) {
    loose *reader = &self->loose;
    self->controls += nonet_count_controls(text);
    if (self->controls >= MOST_CONTROLS) {
        refuse_as_binary(self);
        return;
    }
    reader->line = self->line;
    nonet_take_loose(reader, text, ends_line);
    size_t count = draft_count(&reader->found.drafts);
    draft *last = count > 0 ? &drafts_in(&reader->found.drafts)[count - 1] : NULL;
    if (last && last->source.at && last->line == self->line &&
        (self->queue.keeps & (NONET_KEEP_FIELDS | NONET_KEEP_SOLUTION))) {
        nonet_split_line(&self->records, text, last);
    }
    if (last) {
        queue_finds(self);
    }
    if (reader->list.lexer.depth > DEEPEST_NESTING) {
        give_up(self, "brackets nest more than %d deep; the rest was not read", DEEPEST_NESTING);
    }
}

/* A piece of a long line ends after a tag if it can, and never within a character. */
static void read_piece(input *self, span text) {
    const char *end = text.at + LONGEST_LINE;
    const char *tag_end = end;
    while (tag_end > text.at + LONGEST_LINE / 2 && tag_end[-1] != '>') {
        tag_end--;
    }
    for (int i = 0; i < 3 && (*end & 0xC0) == 0x80; i++) {
        end--;
    }
    end = tag_end[-1] == '>' ? tag_end : end;
    read_loose(self, (span){text.at, end}, false);
    nonet_take_text(self, end);
    self->long_line += end - text.at;
    if (self->loose.mode == LINE_DONE && self->long_line > LONGEST_RECORD && !self->done) {
        give_up(self, "the line has not ended after %d MiB; the rest was not read",
                LONGEST_RECORD >> 20);
    }
}

/* The first bracket of a line, unless it is part of a comment or of a remark on a puzzle. */
static const char *find_bracket(span line) {
    const char *bracket = find_any(line, "[{");
    if (bracket == line.end) {
        return NULL;
    }
    span before = trimmed((span){line.at, bracket});
    bool is_remark = has_any(before, "#%|<\"'") || starts_with(before, "//") ||
                     count_where(before, is_digit) >= FEWEST_GIVENS;
    return is_remark ? NULL : bracket;
}

/* What stands before a value, as in `board = {`, is loose text. */
static step start_json_in(input *self, span text, span line, bool is_final) {
    const char *bracket = find_bracket(line);
    step result = bracket ? nonet_start_json(self, text, bracket, is_final) : STEP_OTHER;
    if (result == STEP_DONE) {
        span before = {text.at, bracket};
        if (count_where(before, is_letter) > 0) {
            self->document.is_code = true;
            read_loose(self, before, true);
        }
        nonet_take_text(self, bracket);
    }
    return result;
}

static step read_row(input *self, span text, bool is_final) {
    bool is_too_long = length_of(text) > LONGEST_RECORD;
    text.end = is_too_long ? text.at + LONGEST_RECORD : text.end;
    row_result result = nonet_read_row(&self->table, &self->records, text, is_final || is_too_long);
    if (result == ROW_READ && is_too_long && self->table.row.end == text.end) {
        nonet_truncate_drafts(&self->records.found, 0);
        return STEP_OTHER;
    }
    if (result == ROW_READ) {
        self->loose.found.title = ROLE_NONE;
        nonet_queue_records(self, text);
        nonet_take_text(self, self->table.row.end);
        take_line(self, self->table.row.end);
    }
    return result == ROW_READ ? STEP_DONE : result == ROW_CUT ? STEP_NEEDS_MORE : STEP_OTHER;
}

/* Passes over the lines of a damaged document: they are indented, or go on with it. */
static bool is_skipped(input *self, span line) {
    span core = trimmed(line);
    bool is_next = starts_with(core, "{") && core.at - line.at <= self->document.indent;
    bool is_inside = length_of(line) > 0 && !is_next &&
                     (is_one_of(*line.at, " \t\"}]") || starts_with(line, "</"));
    self->skips_lines &= is_inside;
    return self->skips_lines;
}

static step read_structure(input *self, span text, span line, bool is_final) {
    span core = trimmed(line);
    step result = STEP_OTHER;
    if (length_of(line) > 2 * CELLS && length_of(line) <= LONGEST_LINE &&
        !is_one_of(*line.at, "{[") && nonet_take_cell_header(&self->table, &self->records, line)) {
        take_line(self, line.end);
        return STEP_DONE;
    }
    if (may_have_rows(&self->table) && !self->follows_value) {
        result = read_row(self, text, is_final);
    }
    if (result == STEP_OTHER && starts_with(core, "<")) {
        /* A declaration or a comment may stand before the element. */
        const char *after = starts_with(core, "<?") || starts_with(core, "<!doctype")
                                ? find_any(core, ">")
                                : core.end;
        if (after < core.end) {
            nonet_take_text(self, after + 1);
            return STEP_DONE;
        }
        result = nonet_start_xml(self, (span){core.at, text.end}, is_final);
        if (result == STEP_DONE) {
            nonet_take_text(self, core.at);
        }
    }
    return result == STEP_OTHER ? start_json_in(self, text, line, is_final) : result;
}

static bool read_usual(input *self, span line) {
    nonet_grid givens;
    if (length_of(line) < CELLS || !queue_is_empty(&self->queue) ||
        !nonet_takes_usual_lines(self)) {
        return false;
    }
    bool is_plain = length_of(line) == CELLS && read_plain(line.at, &givens);
    if (!is_plain && nonet_read_usual_line(self, line, &givens) != line.end) {
        return false;
    }
    note_usual_line(self, unread_of(&self->bytes), &givens);
    nonet_push_draft(&self->queue.drafts, &(draft){.line = self->line, .givens = givens});
    take_line(self, line.end);
    return true;
}

static step read_line(input *self, span text, bool is_final) {
    span line = {text.at, length_of(text) > LONGEST_LINE ? text.at + LONGEST_LINE + 1 : text.end};
    line.end = find_line_end(line.at, line.end);
    bool is_long = length_of(line) > LONGEST_LINE;
    if (line.end == text.end && !is_long && !is_final) {
        return STEP_NEEDS_MORE;
    }
    if (read_usual(self, line)) {
        return STEP_DONE;
    }
    bool is_start = self->long_line == 0;
    if (is_start && is_skipped(self, line)) {
        self->loose.mode = LINE_DONE;
    } else if (is_start && self->loose_size == 0 && !html_is_open(&self->loose.html)) {
        step result = read_structure(self, text, line, is_final);
        if (result != STEP_OTHER) {
            return result;
        }
    }
    if (is_long) {
        read_piece(self, text);
        return STEP_DONE;
    }
    read_loose(self, line, true);
    if (is_start && (self->loose.was_words || may_have_rows(&self->table))) {
        nonet_note_other_line(&self->table, &self->records, line, self->loose.was_words);
    }
    take_line(self, line.end);
    return STEP_DONE;
}

/* Takes what needs no whole line: a byte-order mark, what stands between the objects of a list, and
 * the start of the next. */
static step read_between(input *self, span text, bool is_final) {
    const char *next = text.at;
    while (next < text.end &&
           (is_space(*next) || (self->follows_value && is_one_of(*next, ",;])")))) {
        next++;
    }
    bool may_start = self->long_line == 0 && self->loose_size == 0 && !self->skips_lines &&
                     !html_is_open(&self->loose.html);
    if (self->follows_value && next > text.at) {
        nonet_take_text(self, next);
    } else if (self->follows_return && *text.at == '\n') {
        take_bytes(self, text.at + 1);
    } else if (self->follows_value && is_one_of(*next, "\r\n")) {
        take_line(self, next);
    } else if (may_start && starts_with(text, "\xEF\xBB\xBF")) {
        nonet_take_text(self, text.at + 3);
    } else if (may_start && self->follows_value && *next == '{') {
        return nonet_start_json(self, text, next, is_final);
    } else {
        return STEP_OTHER;
    }
    return STEP_DONE;
}

/* ---- Reading on ---------------------------------------------------------------------------- */

static bool try_unread(input *self) {
    span text = unread_of(&self->bytes);
    bool is_final = has_all_input(&self->bytes);
    if (text.at == text.end) {
        if (is_final) {
            if (self->long_line > 0) {
                read_loose(self, text, true);
            }
            end_input(self);
        }
        return is_final;
    }
    step result = self->document.kind ? nonet_read_document(self, text, is_final)
                                      : read_between(self, text, is_final);
    result = result == STEP_OTHER ? read_line(self, text, is_final) : result;
    self->tried = result == STEP_NEEDS_MORE ? length_of(text) : 0;
    return result == STEP_DONE;
}

static void start_input(input *self) {
    span head = {self->bytes.head, self->bytes.head + self->bytes.head_size};
    const char *binary = nonet_name_binary(head);
    span text = unread_of(&self->bytes);
    if (binary) {
        give_up(self, binary, 0);
    } else if (memchr(text.at, '\0', length_of(text))) {
        refuse_as_binary(self);
    }
}

static bool may_have_ended(const input *self) {
    span text = unread_of(&self->bytes);
    return contains_any((span){text.at + self->tried, text.end}, "\n\r}]>");
}

bool nonet_read_on(input *self) {
    gathered *from = &self->bytes;
    if (!from->has_started) {
        if (!nonet_read_head(from)) {
            return false;
        }
        start_input(self);
        return true;
    }
    /* Each try starts over, so the text is doubled between two. */
    for (;;) {
        bool has_more = true;
        while (has_more && (size_t)length_of(unread_of(from)) <= 2 * self->tried) {
            has_more = nonet_gather(from) && !buffer_failed(&from->text);
        }
        bool is_due =
            has_more || from->finished || (self->tried < LONGEST_EAGER && may_have_ended(self));
        if (buffer_failed(&from->text) || !is_due) {
            return false;
        }
        if (try_unread(self)) {
            return true;
        }
        if (!has_more) {
            return false;
        }
    }
}

bool nonet_input_in_doubt(const input *self) {
    return nonet_loose_in_doubt(&self->loose) || may_have_ended(self) ||
           (nonet_queue_in_doubt(&self->queue) && self->loose.rows.height == 0 &&
            self->loose.list.lexer.depth == 0);
}

void nonet_pause_input(input *self) {
    if (may_have_ended(self)) {
        try_unread(self);
    }
    nonet_pause_loose(&self->loose);
    queue_finds(self);
    if (self->loose.rows.height == 0 && self->loose.list.lexer.depth == 0) {
        nonet_pause_queue(&self->queue);
    }
}
