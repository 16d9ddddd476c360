/* What a record carries to the caller: the fields to keep, and the one to mark. */
#include "text/records/records.h"

/* "meta": {"id": 7} is the field "meta.id". Returns the size to cut the path back to. */
static size_t enter(records *self, span name) {
    size_t outer = self->path.size;
    add_string(&self->path, outer && length_of(name) ? "." : "");
    buffer_add(&self->path, name.at, length_of(name));
    return outer;
}

static void add_items(records *self, const node *list) {
    draft grid;
    if (nonet_read_one_grid(self, list, true, &grid) && is_full(&grid)) {
        self->scratch.size = 0;
        nonet_write_line(&grid.givens, buffer_extend(&self->scratch, CELLS));
        return;
    }
    self->scratch.size = 0;
    for (const node *item = list; item < list + list->extent; item++) {
        if (item->kind != NODE_NULL && item->kind < NODE_LIST) {
            add_string(&self->scratch, self->scratch.size ? " " : "");
            buffer_add(&self->scratch, item->text.at, length_of(item->text));
        }
    }
}

void nonet_keep_field(records *self, span name, const node *value, fields *to) {
    size_t outer = enter(self, name);
    if (value->kind == NODE_OBJECT) {
        FOR_CHILDREN(member, value) {
            nonet_keep_field(self, member->name, member, to);
        }
    } else if (value->kind != NODE_LIST) {
        bool is_null = value->kind == NODE_NULL && equals(value->text, "null");
        nonet_add_field(to, span_in(&self->path), is_null ? span_of("") : value->text);
    } else if (!nonet_has_objects(value)) {
        add_items(self, value);
        nonet_add_field(to, span_in(&self->path), span_in(&self->scratch));
    }
    self->path.size = outer;
}

/* ---- The field to mark --------------------------------------------------------------------- */

/* The caller's name may start further out than the object that has the puzzle. */
static bool is_chosen(const records *self) {
    span path = span_in(&self->path);
    span answer = span_in(&self->answer);
    int extra = length_of(answer) - length_of(path);
    if (extra < 0 || (extra > 0 && answer.at[extra - 1] != '.')) {
        return false;
    }
    for (int i = 0; i < length_of(path); i++) {
        if (lower(path.at[i]) != lower(answer.at[extra + i])) {
            return false;
        }
    }
    return true;
}

static void offer(records *self, reply_rank rank, const node *value, fields *to) {
    span text = value->kind == NODE_NULL ? (span){0} : value->text;
    char line[CELLS];
    draft grid;
    if (value->kind == NODE_LIST && nonet_read_one_grid(self, value, true, &grid) &&
        !grid.has_marks) {
        for (int cell = 0; cell < CELLS; cell++) {
            grid.givens.cells[cell] |= grid.entries.cells[cell];
        }
        nonet_write_line(&grid.givens, line);
        text = (span){line, line + CELLS};
    }
    nonet_offer_reply(to, rank, span_in(&self->path), text);
}

/* A field whose name says nothing has a claim only by the grids that it holds. */
static reply_rank rank_by_grids(records *self, const node *value, role part) {
    enum { SHORTEST_DAMAGED = 60 };
    size_t first = found_count(self);
    reply_rank rank = REPLY_NONE;
    if (part <= ROLE_STATE && length_of(value->text) >= SHORTEST_GRID_TEXT) {
        nonet_read_value(self, value);
    }
    for (size_t i = first; i < found_count(self) && rank < REPLY_SOLUTION; i++) {
        const draft *grid = found_at(self, i);
        if (!is_readable(grid) && length_of(value->text) < SHORTEST_DAMAGED) {
            continue;
        }
        if (is_full(grid) && part != ROLE_STATE && nonet_regions_of(value) == REGIONS_NONE) {
            rank = REPLY_SOLUTION;
        } else if (!grid->has_marks && part != ROLE_PUZZLE) {
            rank = REPLY_UNFINISHED;
        }
    }
    nonet_truncate_drafts(&self->found, first);
    return rank;
}

/* An answer within a response has been extracted from it. */
static bool offer_parts(records *self, const node *reply, fields *to) {
    bool has_part = false;
    FOR_CHILDREN(member, reply->kind == NODE_OBJECT ? reply : NULL) {
        reply_rank rank = meaning_of(self, member->name)->reply;
        if (rank && member->kind != NODE_TRUE && member->kind != NODE_FALSE) {
            size_t outer = enter(self, member->name);
            offer(self, rank == REPLY_WHOLE ? REPLY_ANSWER : REPLY_EXTRACTED, member, to);
            self->path.size = outer;
            has_part = true;
        }
    }
    return has_part;
}

static void offer_by_name(records *self, span name, const node *value, fields *to) {
    const key *meaning = meaning_of(self, name);
    reply_rank rank = meaning->reply;
    role part = meaning->role;
    bool is_chat = value->kind == NODE_OBJECT && nonet_child(value, "content") &&
                   equals(nonet_text_of(nonet_child(value, "role")), "assistant");
    if (is_chat) {
        /* Of a chat's replies, the last counts. */
        to->reply_rank = to->reply_rank == REPLY_WHOLE ? REPLY_NONE : to->reply_rank;
        offer(self, REPLY_WHOLE, nonet_child(value, "content"), to);
    } else if (value->kind == NODE_TRUE || value->kind == NODE_FALSE) {
        return;
    } else if (rank) {
        if (rank == REPLY_SOLUTION || !offer_parts(self, value, to)) {
            offer(self, rank, value, to);
        }
    } else if (value->kind == NODE_OBJECT || nonet_has_objects(value)) {
        FOR_CHILDREN(member, part <= ROLE_STATE ? value : NULL) {
            nonet_offer_field(self, member->name, member, to);
        }
    } else if (to->reply_rank <= REPLY_SOLUTION) {
        offer(self, rank_by_grids(self, value, part), value, to);
    }
}

void nonet_offer_field(records *self, span name, const node *value, fields *to) {
    size_t outer = enter(self, name);
    if (self->answer.size == 0) {
        offer_by_name(self, name, value, to);
    } else if (length_of(name) > 0 && is_chosen(self)) {
        offer(self, REPLY_CHOSEN, value, to);
    } else {
        FOR_CHILDREN(member, value) {
            nonet_offer_field(self, member->name, member, to);
        }
    }
    self->path.size = outer;
}

/* ---- A line with no header ----------------------------------------------------------------- */

typedef struct splitter {
    records *from;
    fields *out;
    int count;
    tree row;
} splitter;

/* `name` is NULL for a field that has none. */
static void add_field(splitter *self, const char *name, span text) {
    char numbered[sizeof "field65536"];
    nonet_buffer written = string_buffer(numbered, sizeof numbered);
    nonet_format(&written, "field%i", self->count++);
    node value = {.name = span_of(name ? name : numbered),
                  .text = text,
                  .source = text.at,
                  .kind = NODE_STRING,
                  .extent = 1};
    if (self->from->keeps & NONET_KEEP_FIELDS) {
        nonet_add_field(self->out, value.name, text);
    }
    if (self->from->keeps & NONET_KEEP_SOLUTION) {
        nonet_offer_field(self->from, value.name, &value, self->out);
    }
}

static void split_words(splitter *self, span text) {
    for (text = trimmed(text); text.at && text.at < text.end;) {
        if (*text.at == '#' || starts_with(text, "//")) {
            text.at += *text.at == '#' ? 1 : 2;
            add_field(self, "remark", trimmed(text));
            return;
        }
        span word = trimmed_of(take_field(&text, ' '), " \t\"");
        if (length_of(trimmed_of(word, "'")) > 0) {
            add_field(self, NULL, word);
        }
    }
}

/* The delimiter that stands next to the puzzle, or a line feed, which no line has. */
static char delimiter_beside(span line, span puzzle) {
    span before = trimmed_of((span){line.at, puzzle.at}, " \"");
    span after = trimmed_of((span){puzzle.end, line.end}, " \"");
    if (after.at < after.end && is_one_of(*after.at, ",;\t:|")) {
        return *after.at;
    }
    return before.at < before.end && is_one_of(before.end[-1], ",;\t|") ? before.end[-1] : '\n';
}

void nonet_split_line(records *self, span line, draft *puzzle) {
    splitter split = {.from = self, .out = &puzzle->carried};
    span cells = puzzle->source;
    char delimiter = delimiter_beside(line, cells);
    for (span rest = line; rest.at;) {
        span field = take_field(&rest, delimiter);
        if (field.at > cells.end || field.end < cells.at) {
            parsed status = nonet_parse_csv(&split.row, field, '\n', true);
            self->lacks_memory |= status != PARSED;
            add_field(&split, NULL, status == PARSED ? root_of(&split.row)[1].text : field);
            continue;
        }
        if (field.at < cells.at) {
            split_words(&split, trimmed_of((span){field.at, cells.at}, " \t#"));
        }
        if (cells.end < field.end) {
            split_words(&split, (span){cells.end, field.end});
        }
    }
    nonet_free_tree(&split.row);
}
