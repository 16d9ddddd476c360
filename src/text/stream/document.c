/* Where a JSON value or an XML element starts and ends, among other text. */
#include "text/chars/plain.h"
#include "text/stream/input.h"

#define WHITE " \t\r\n"

enum { LONGEST_OPENING = 1024 }; /* how far the first key is looked for */

static const char *skip_any(const char *at, const char *end, const char *set) {
    while (at < end && *at && strchr(set, *at)) {
        at++;
    }
    return at;
}

/* Past the key that starts an object at `brace`, where its colon should be. */
static const char *after_first_key(const char *brace, const char *end, const char **name) {
    *name = skip_any(brace + 1, end, WHITE);
    while (starts_with((span){*name, end}, "//") || starts_with((span){*name, end}, "#")) {
        *name = skip_any(find_line_end(*name, end), end, WHITE);
    }
    const char *at = *name;
    if (at < end && is_one_of(*at, "\"'")) {
        at = up_to((span){at + 1, end}, *at).end;
        at += at < end;
    } else {
        while (at < end && (is_alphanumeric(*at) || is_one_of(*at, "_$"))) {
            at++;
        }
    }
    return skip_any(at, end, WHITE);
}

static void start(input *self, int kind) {
    bool is_marked = self->queue.keeps & NONET_KEEP_SOLUTION;
    self->document.kind = kind;
    self->document.item = self->document.indent = 0;
    self->document.most = is_marked ? LONGEST_RECORD : LONGEST_PART;
    self->records.follows_puzzles = false;
}

/* An object, or lists that lead to one. Other lists are loose text. */
step nonet_start_json(input *self, span text, const char *at, bool is_final) {
    const char *end = text.end - at > LONGEST_OPENING ? at + LONGEST_OPENING : text.end;
    const char *brace = at;
    const char *name = at;
    const char *colon;
    do {
        brace = skip_any(name + (name > at), end, "[,nul" WHITE);
        colon = brace < end && *brace == '{' ? after_first_key(brace, end, &name) : brace;
    } while (*at == '[' && colon < end && colon == name && *name == '}');
    if (end - colon < 2 && end == text.end && !is_final) {
        return STEP_NEEDS_MORE;
    }
    if (colon == end || *brace != '{' || *colon != ':' || colon == name) {
        return STEP_OTHER;
    }
    start(self, JSON_DOCUMENT);
    self->document.item = (int)(brace - at);
    self->document.is_code = *name != '"';
    while (brace - self->document.indent > text.at && is_space(brace[-self->document.indent - 1])) {
        self->document.indent++;
    }
    return STEP_DONE;
}

/* An element that is not HTML's, with attributes or with elements in it. */
step nonet_start_xml(input *self, span text, bool is_final) {
    const char *end = length_of(text) > LONGEST_OPENING ? text.at + LONGEST_OPENING : text.end;
    span name = take_word(&(span){text.at + 1, end}, "/>" WHITE);
    const char *next = skip_any(name.end, end, WHITE);
    bool has_attributes = next < end && is_letter(*next);
    next = next < end && *next == '>' ? skip_any(next + 1, end, WHITE) : next;
    if (name.at != text.at + 1 || length_of(name) == 0 || !is_letter(*name.at) ||
        (name.end < end && nonet_is_html_tag(name))) {
        return STEP_OTHER;
    }
    if (next == text.end && !is_final) {
        return STEP_NEEDS_MORE;
    }
    if (!has_attributes && (next == end || *next != '<')) {
        return STEP_OTHER;
    }
    start(self, XML_DOCUMENT);
    self->document.is_code = !nonet_has_word(name, "sudoku ksudoku opensudoku puzzle game ");
    return STEP_DONE;
}

static step end_document(input *self, const char *end) {
    self->document.kind = NO_DOCUMENT;
    self->records.follows_puzzles = false;
    nonet_take_text(self, end);
    self->follows_value = true;
    return STEP_DONE;
}

/* Source code may use an object for anything, and a page may be almost XML. */
static step leave_as_loose(input *self, span text, const char *end) {
    self->document.kind = NO_DOCUMENT;
    self->loose_size = end - text.at + 1;
    return STEP_DONE;
}

/* One fault stands for the whole value. Reading goes on at the next line that is not inside it. */
static step refuse(input *self, span text, const char *cause) {
    const tree *nodes = &self->document.parsed;
    const char *line_end = find_line_end(text.at, text.end);
    bool is_one_line =
        text.at + 2 < line_end && !is_one_of(trimmed((span){text.at, line_end}).end[-1], "[{");
    draft fault = {.line = self->line};
    fault.line += is_one_line ? 0 : nonet_count_lines((span){text.at, nodes->end});
    nonet_fault(&fault, "the %s cannot be read: %s",
                self->document.kind == XML_DOCUMENT ? "XML" : "JSON", cause);
    nonet_queue_fault(self, &fault);
    self->document.kind = NO_DOCUMENT;
    self->records.follows_puzzles = false;
    self->long_line = 1;
    self->loose.mode = LINE_DONE;
    self->skips_lines = true;
    return STEP_DONE;
}

/* Takes out of the text what has been read of a collection, but for the short fields that may speak
 * for all of it. What is left is the same document with fewer items. */
static void drop_read_part(input *self, span text, const node *collection) {
    const tree *nodes = &self->document.parsed;
    char *to = self->bytes.text.bytes + self->bytes.taken;
    const char *from = text.at;
    for (const node *open = root_of(nodes); open;) {
        const node *inner = NULL;
        const char *cut = NULL;
        FOR_CHILDREN(child, open) {
            inner = child;
            bool is_short =
                child->kind < NODE_LIST && length_of(child->text) < SHORTEST_GRID_TEXT * 2;
            cut = cut || (is_short && length_of(child->name) > 0) ? cut : child->start;
        }
        inner = open == collection ? NULL : inner;
        const char *resume = inner ? inner->start : nodes->end;
        cut = cut ? cut : resume;
        memmove(to, from, cut - from);
        to += cut - from;
        self->line += nonet_count_lines((span){cut, resume});
        from = resume;
        open = inner;
    }
    size_t rest = self->bytes.text.bytes + self->bytes.text.size - from;
    memmove(to, from, rest);
    self->bytes.text.size = to + rest - self->bytes.text.bytes;
}

/* Reads the items of a collection that have come. A single record is never cut up. */
static step read_part(input *self, span text, bool is_last) {
    document *open = &self->document;
    records *found = &self->records;
    const node *collection = nonet_close_tree(&open->parsed, is_last);
    if (collection && collection->count > 0) {
        nonet_read_records(found, root_of(&open->parsed));
    }
    bool is_collection =
        collection && collection->count > 1 && (found_count(found) > 1 || found->follows_puzzles);
    if (is_last) {
        /* XML that lacks only its outer end tags has lost nothing. */
        bool is_whole = open->kind == XML_DOCUMENT && open->parsed.end == text.end &&
                        collection == root_of(&open->parsed);
        if (is_collection || is_whole) {
            nonet_queue_records(self, text);
            open->is_code = false;
            return is_whole ? end_document(self, text.end) : STEP_OTHER;
        }
    } else if (is_collection) {
        for (size_t i = 0; (found->keeps & NONET_KEEP_SOLUTION) && i < found_count(found); i++) {
            if (found_at(found, i)->carried.reply_rank == REPLY_NONE &&
                collection[1].kind != NODE_OBJECT) {
                nonet_fault(
                    found_at(found, i),
                    "this list is too long to pair with another; give each puzzle an object");
            }
        }
        nonet_queue_records(self, text);
        drop_read_part(self, text, collection);
        found->follows_puzzles = true;
        return STEP_DONE;
    }
    nonet_truncate_drafts(&found->found, 0);
    open->most *= 2;
    return !is_last && open->most <= LONGEST_RECORD ? STEP_DONE : STEP_OTHER;
}

step nonet_read_document(input *self, span text, bool is_final) {
    document *open = &self->document;
    bool is_xml = open->kind == XML_DOCUMENT;
    bool is_part = length_of(text) > open->most;
    span part = {text.at + open->item, is_part ? text.at + open->most : text.end};
    parsed status = (is_xml ? nonet_parse_xml : nonet_parse_json)(&open->parsed, part);
    const char *end = open->parsed.end;
    self->records.lacks_memory |= status == PARSED_NO_MEMORY;
    /* What looks like a fault may be the start of a token, until its line has ended. */
    bool may_mend = status == PARSED_CUT ||
                    (status == PARSED_MALFORMED && find_line_end(end, part.end) == part.end);
    if (may_mend && !is_part && !is_final) {
        return STEP_NEEDS_MORE;
    }
    if (status == PARSED) {
        nonet_read_records(&self->records, root_of(&open->parsed));
    }
    /* The records of a list are read one by one, but its cells only together. */
    if (open->item > 0 && found_count(&self->records) == 0 &&
        (status == PARSED || status == PARSED_CUT)) {
        open->item = 0;
        return STEP_DONE;
    }
    if (status == PARSED) {
        bool is_empty = found_count(&self->records) == 0 && !self->records.follows_puzzles;
        nonet_queue_records(self, text);
        return is_empty && open->is_code ? leave_as_loose(self, text, end)
                                         : end_document(self, end);
    }
    bool is_cut =
        status == PARSED_CUT || (status == PARSED_LIMIT && length_of(part) > LONGEST_PART);
    if (is_cut && read_part(self, text, !is_part && status == PARSED_CUT) == STEP_DONE) {
        return STEP_DONE;
    }
    bool is_guessable = open->is_code && !self->records.follows_puzzles;
    if (is_guessable && !(self->queue.keeps & NONET_KEEP_SOLUTION) && status != PARSED_LIMIT) {
        return leave_as_loose(self, text, end);
    }
    open->parsed.end = end;
    if (open->item > 0) {
        text.at += open->item;
        nonet_take_text(self, text.at);
    }
    return refuse(self, text,
                  is_part && status == PARSED_CUT ? "a record is longer than 16 MiB"
                                                  : open->parsed.fault);
}
