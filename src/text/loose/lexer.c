#include "text/loose/lexer.h"

#include "grid/grid.h"

static void give_item(lexer *self, token_kind kind) {
    self->has_item = false;
    self->follows_key = kind == TOKEN_KEY;
    self->item.kind = kind;
    self->item.text = span_in(&self->text);
    self->take(self->context, &self->item);
}

static void end_item(lexer *self) {
    if (self->has_item) {
        give_item(self, TOKEN_VALUE);
    }
}

static void start_item(lexer *self, lexer_state state) {
    end_item(self);
    self->state = state;
    self->has_item = true;
    self->item.line = self->line;
    self->item.has_lines = self->item.is_cut = false;
    self->text.size = 0;
}

static bool has_room(lexer *self) {
    self->item.is_cut |= self->text.size >= LONGEST_STRING;
    return !self->item.is_cut;
}

static inline void add_text(lexer *self, span text) {
    if (has_room(self)) {
        buffer_add(&self->text, text.at, length_of(text));
    }
}

static void add_escaped(lexer *self, uint32_t code) {
    self->state = IN_STRING;
    if (!has_room(self)) {
        return;
    }
    if (code == '\n' || code == '\r') {
        self->item.has_lines = true;
        add_char(&self->text, (char)code);
    } else {
        nonet_fold_code(code, &self->text);
    }
}

static inline void give_symbol(lexer *self, token_kind kind, span rest) {
    end_item(self);
    self->follows_key = false;
    self->symbol.kind = kind;
    self->symbol.bracket = *rest.at;
    self->symbol.line = self->line;
    self->symbol.after = (span){rest.at + 1, rest.end};
    self->take(self->context, &self->symbol);
}

static void take_opening(lexer *self, span rest) {
    self->depth++;
    if (self->has_item && self->text.size > 0 && is_letter(self->text.bytes[0])) {
        self->item.bracket = *rest.at;
        self->item.after = (span){rest.at + 1, rest.end};
        give_item(self, TOKEN_OPEN);
    } else {
        give_symbol(self, TOKEN_OPEN, rest);
    }
}

/* Takes the run of a word's plainest characters. Returns what is left. */
static const char *take_letters(lexer *self, span rest) {
    if (self->state == AT_GAP) {
        start_item(self, IN_WORD);
    }
    span run = {rest.at, rest.at + 1};
    while (run.end < rest.end && (is_digit(*run.end) || *run.end == '.' || is_letter(*run.end))) {
        run.end++;
    }
    add_text(self, run);
    return run.end;
}

/* Takes what is outside strings and comments. Returns what is left. */
static const char *take_code(lexer *self, span rest) {
    char c = *rest.at;
    lexer_state next = AT_GAP;
    switch (c) {
    case '[':
    case '{':
    case '(':
        take_opening(self, rest);
        break;
    case ']':
    case '}':
    case ')':
        give_symbol(self, TOKEN_CLOSE, rest);
        self->depth -= self->depth > 0;
        self->has_bar_rows = false;
        break;
    case ',':
        give_symbol(self, TOKEN_COMMA, rest);
        break;
    case ';':
    case '|':
        self->has_bar_rows |= c == '|' && self->previous == '[';
        if (c == ';' || self->has_bar_rows) {
            give_symbol(self, TOKEN_ROW_END, rest);
        }
        break;
    case ':':
    case '=':
        if (self->has_item) {
            give_item(self, self->text.size < CELLS ? TOKEN_KEY : TOKEN_VALUE);
        }
        break;
    case '"':
    case '\'':
        if (self->depth > 0) {
            next = IN_STRING;
            start_item(self, next);
            self->quote = c;
        }
        break;
    case '#':
        next = IN_LINE_COMMENT;
        break;
    case '/':
        next = self->previous == '/' ? IN_LINE_COMMENT : AT_GAP;
        break;
    case ' ':
    case '\t':
    case '\\':
    case '&':
        break;
    default:
        if (c == '%' && self->state == AT_GAP) {
            next = IN_LINE_COMMENT;
        } else if (c == '*' && self->previous == '/') {
            next = IN_BLOCK_COMMENT;
        } else if (c != '>' || self->previous != '=') {
            return take_letters(self, rest);
        }
    }
    self->state = next;
    return rest.at + 1;
}

static void take_escape(lexer *self, const char *at) {
    static const char letters[] = "nrtbf";
    const char *letter = strchr(letters, *at);
    if (*at == 'u' || *at == 'x') {
        self->state = IN_CODE_POINT;
        self->hex_digits = *at == 'u' ? 4 : 2;
        self->code = 0;
    } else if (letter) {
        add_escaped(self, (uint8_t) "\n\r\t\b\f"[letter - letters]);
    } else {
        self->state = IN_STRING;
        add_text(self, (span){at, at + 1});
    }
}

/* Takes at least one character, or changes the state. Returns what is left. */
static const char *take_string(lexer *self, span text) {
    enum { LONGEST_RUN = 256 }; /* so that many escapes do not each search the whole string */
    span run = {text.at, length_of(text) > LONGEST_RUN ? text.at + LONGEST_RUN : text.end};
    run = up_to(up_to(run, self->quote), '\\');
    if (run.end > run.at) {
        add_text(self, run);
        return run.end;
    }
    /* Folding makes typeset quotes plain, but a string does not end in the middle of a word,
     * nor before the next word of a sentence. */
    span after = trimmed((span){text.at + 1, text.end});
    bool is_inner = self->follows_key && after.at < after.end &&
                    !is_one_of(*after.at, ",;:]})+#/") &&
                    (is_letter(*after.at) || (self->quote == '"' && after.at == text.at + 1));
    if (*text.at == '\\') {
        self->state = IN_ESCAPE;
    } else if (is_inner) {
        add_text(self, (span){text.at, text.at + 1});
    } else {
        self->state = AT_GAP;
    }
    return text.at + 1;
}

void nonet_lex(lexer *self, span text) {
    while (text.at < text.end) {
        const char *at = text.at++;
        char c = *at;
        switch (self->state) {
        case AT_GAP:
        case IN_WORD:
            text.at = take_code(self, (span){at, text.end});
            c = text.at[-1];
            break;
        case IN_STRING:
            text.at = take_string(self, (span){at, text.end});
            break;
        case IN_ESCAPE:
            take_escape(self, at);
            break;
        case IN_CODE_POINT:
            if (base36(c) < 0 || base36(c) >= 16) {
                self->state = IN_STRING;
                text.at = at;
                break;
            }
            self->code = self->code * 16 + base36(c);
            if (--self->hex_digits == 0) {
                add_escaped(self, self->code);
            }
            break;
        case IN_BLOCK_COMMENT:
            if (self->previous == '*' && c == '/') {
                self->state = AT_GAP;
                c = ' ';
            }
            break;
        case IN_LINE_COMMENT:
            break;
        }
        self->previous = c;
    }
}

void nonet_end_lexer_line(lexer *self) {
    end_item(self);
    self->state = self->state == IN_BLOCK_COMMENT && self->depth > 0 ? IN_BLOCK_COMMENT : AT_GAP;
    self->previous = ' ';
}

void nonet_reset_lexer(lexer *self) {
    self->depth = 0;
    self->has_bar_rows = false;
    nonet_end_lexer_line(self);
}
