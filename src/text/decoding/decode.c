#include "text/decoding/decode.h"

#include "text/chars/plain.h"

/* What the characters of typeset, boxed and East Asian text stand for. The first match counts. */
static const struct {
    uint16_t first, last;
    char ascii[4];
} folds[] = {
    {0x00A0, 0x00A0, " "},   {0x00A6, 0x00A6, "|"}, {0x00AD, 0x00AD, ""},   {0x00B7, 0x00B7, "."},
    {0x00D7, 0x00D7, "x"},   {0x2000, 0x200A, " "}, {0x200B, 0x200F, ""},   {0x2010, 0x2015, "-"},
    {0x2016, 0x2016, "|"},   {0x2018, 0x2019, "'"}, {0x201C, 0x201E, "\""}, {0x2022, 0x2022, "."},
    {0x2026, 0x2026, "..."}, {0x202A, 0x202E, ""},  {0x202F, 0x202F, " "},  {0x2060, 0x2069, ""},
    {0x2212, 0x2212, "-"},   {0x2219, 0x2219, "."}, {0x22C5, 0x22C5, "."},  {0x2502, 0x2503, "|"},
    {0x2506, 0x2507, "|"},   {0x250A, 0x250B, "|"}, {0x254E, 0x254F, "|"},  {0x2551, 0x2551, "|"},
    {0x2500, 0x257F, "+"},   {0x25A1, 0x25A1, "."}, {0x3000, 0x3000, " "},  {0x3001, 0x3001, ","},
    {0x3002, 0x3002, "."},   {0x3007, 0x3007, "0"}, {0x30FB, 0x30FB, "."},  {0xFE00, 0xFE0F, ""},
    {0xFEFF, 0xFEFF, ""},
};

/* Full-width ASCII, and the Arabic, Persian and Devanagari digits. */
static const struct {
    uint16_t first, last;
    char ascii;
} alphabets[] = {
    {0xFF01, 0xFF5E, '!'}, {0x0660, 0x0669, '0'}, {0x06F0, 0x06F9, '0'}, {0x0966, 0x096F, '0'}};

enum { ESCAPE = 0x1B, END_OF_FILE_MARK = 0x1A, NEXT_LINE = 0x85, LINE_SEPARATOR = 0x2028 };

static void add_folded(decoder *self, uint32_t code) {
    for (size_t i = 0; i < sizeof alphabets / sizeof *alphabets; i++) {
        if (code >= alphabets[i].first && code <= alphabets[i].last) {
            self->line[self->length++] = (char)(code - alphabets[i].first + alphabets[i].ascii);
            return;
        }
    }
    for (size_t i = 0; i < sizeof folds / sizeof *folds; i++) {
        if (code >= folds[i].first && code <= folds[i].last) {
            for (const char *ascii = folds[i].ascii; *ascii; ascii++) {
                self->line[self->length++] = *ascii;
            }
            return;
        }
    }
    self->controls += code < ' ';
    self->line[self->length++] = FOREIGN;
}

/* A terminal's colours, such as ESC [ 1 m, are dropped. */
static bool is_part_of_escape(decoder *self, uint32_t code) {
    escape_state before = self->escape;
    self->escape = ESCAPE_NONE;
    if (code == ESCAPE) {
        self->escape = ESCAPE_BEGUN;
    } else if ((before == ESCAPE_BEGUN && code == '[') ||
               (before == ESCAPE_SEQUENCE && code >= '0' && code < '@')) {
        self->escape = ESCAPE_SEQUENCE;
    }
    return self->escape != ESCAPE_NONE || (before == ESCAPE_SEQUENCE && code >= '@' && code <= '~');
}

static void add_character(decoder *self, uint32_t code) {
    bool ends_crlf = self->after_return && code == '\n';
    self->after_return = code == '\r';
    if (is_part_of_escape(self, code) || ends_crlf || code == '\f' || code == END_OF_FILE_MARK) {
        return;
    }
    if (code == '\n' || code == '\r' || code == NEXT_LINE || code == LINE_SEPARATOR ||
        code == LINE_SEPARATOR + 1) {
        self->line_ended = true;
    } else if ((code >= ' ' && code <= '~') || code == '\t') {
        self->line[self->length++] = (char)code;
    } else {
        add_folded(self, code);
    }
}

/* A byte that is not UTF-8 is Latin-1, with the punctuation that Windows adds. */
static void add_latin(decoder *self, uint8_t byte) {
    static const uint16_t from_0x91[] = {0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014};
    if (byte >= 0x91 && byte <= 0x97) {
        add_character(self, from_0x91[byte - 0x91]);
    } else {
        add_character(self, byte == 0x85 ? 0x2026 : byte);
    }
}

static void abandon_partial(decoder *self) {
    for (int i = 0; i < self->partial_size; i++) {
        add_latin(self, self->partial[i]);
    }
    self->partial_size = 0;
}

static void add_utf8_byte(decoder *self, uint8_t byte) {
    if (self->partial_size == 0 || (byte & 0xC0) != 0x80) {
        abandon_partial(self);
        if (byte >= 0xC2 && byte <= 0xF4) {
            self->partial[self->partial_size++] = byte;
        } else {
            add_latin(self, byte);
        }
        return;
    }
    self->partial[self->partial_size++] = byte;
    int size = 2 + (self->partial[0] >= 0xE0) + (self->partial[0] >= 0xF0);
    if (self->partial_size == size) {
        uint32_t code = code_of(self, self->partial, size);
        self->partial_size = 0;
        add_character(self, code < 0x80 ? FOREIGN : code);
    }
}

static void add_wide_byte(decoder *self, uint8_t byte) {
    self->partial[self->partial_size++] = byte;
    if (self->partial_size == self->unit_size) {
        self->partial_size = 0;
        add_character(self, code_of(self, self->partial, self->unit_size));
    }
}

/* Copies printable ASCII a vector at a time. */
static void copy_printable(decoder *self, span *bytes) {
    const char *at = bytes->at;
    int length = self->length;
    while (bytes->end - at >= 16 && length <= LONGEST_LINE - 16) {
        bytes16 block = load16(at);
        memcpy(self->line + length, &block, sizeof block);
        bytes16 others = (bytes16)((bytes16)(block - ' ') > '~' - ' ');
        if (any_set(others)) {
            at += first_set(others);
            length += first_set(others);
            break;
        }
        at += 16;
        length += 16;
    }
    bytes->at = at;
    self->length = length;
}

void nonet_decode(decoder *self, span *bytes) {
    while (bytes->at && bytes->at != bytes->end && !self->line_ended &&
           self->length <= LONGEST_LINE) {
        if (self->unit_size > 1) {
            add_wide_byte(self, (uint8_t)*bytes->at++);
            continue;
        }
        if (self->partial_size == 0 && self->escape == ESCAPE_NONE && !self->after_return) {
            copy_printable(self, bytes);
        }
        if (bytes->at != bytes->end) {
            add_utf8_byte(self, (uint8_t)*bytes->at++);
        }
        if (self->after_return && self->partial_size == 0 && bytes->at != bytes->end &&
            *bytes->at == '\n') {
            self->after_return = false;
            bytes->at++;
        }
    }
}

void nonet_finish_decoding(decoder *self) {
    if (self->unit_size == 1) {
        abandon_partial(self);
    }
    self->line_ended = true;
}

/* Whether the first two characters, read in this way, are a byte-order mark or ASCII. */
static bool reads_as(span head, int unit_size, bool big_endian) {
    for (int unit = 0; unit < 2 && length_of(head) >= unit_size; unit++, head.at += unit_size) {
        uint32_t code = 0;
        for (int i = 0; i < unit_size; i++) {
            code = code << 8 | (uint8_t)head.at[big_endian ? i : unit_size - 1 - i];
        }
        if (code == 0xFEFF) {
            return true;
        }
        if (code < '\t' || code > '~') {
            return false;
        }
        if (unit == 1) {
            return true;
        }
    }
    return false;
}

void nonet_start_decoding(decoder *self, span head) {
    for (self->unit_size = 4; self->unit_size > 1; self->unit_size /= 2) {
        self->big_endian = reads_as(head, self->unit_size, true);
        if (self->big_endian || reads_as(head, self->unit_size, false)) {
            return;
        }
    }
}
