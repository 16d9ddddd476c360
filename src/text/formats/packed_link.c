/* The links of f-puzzles, SudokuPad and SudokuMaker hold JSON that lz-string has packed: LZW over
 * 16-bit units, six bits to a character. Code 0 is followed by a new unit of 8 bits, 1 by one of
 * 16, and 2 is the end. Later codes stand for earlier stretches of the output. */
#include "text/formats/common.h"

enum { MOST_UNITS = 1 << 20, END_CODE = 2, FIRST_ENTRY = 3 };

typedef struct bit_reader {
    span text;
    int value, left;
    bool has_run_out;
} bit_reader;

/* A link that went through a form has spaces for its plus signs. */
static int value_of(char c) {
    if (is_letter(c)) {
        return c >= 'a' ? c - 'a' + 26 : c - 'A';
    }
    return is_digit(c) ? c - '0' + 52 : is_one_of(c, "+ ") ? 62 : is_one_of(c, "/-") ? 63 : -1;
}

/* A character gives its high bit first, and a code takes its low bit first. */
static uint32_t take_bits(bit_reader *self, int count) {
    uint32_t code = 0;
    for (int i = 0; i < count && !self->has_run_out; i++) {
        if (self->left == 0) {
            self->value = self->text.at < self->text.end ? value_of(*self->text.at++) : -1;
            self->has_run_out = self->value < 0;
            self->left = 6;
        }
        code |= (uint32_t)(self->value >> --self->left & 1) << i;
    }
    return code;
}

typedef struct stretch {
    uint32_t start, length;
} stretch;

/* Returns NULL, or why it cannot be unpacked. */
static const char *unpack(bit_reader *bits, nonet_buffer *units, nonet_buffer *entries) {
    stretch last = {0};
    for (;;) {
        uint32_t next_entry = FIRST_ENTRY + entries->size / sizeof last;
        uint32_t code = take_bits(bits, last.length ? 32 - __builtin_clz(next_entry) : 2);
        stretch made = {units->size / sizeof(uint16_t), 1};
        if (code < END_CODE) {
            buffer_add(units, &(uint16_t){take_bits(bits, 8 << code)}, sizeof(uint16_t));
            buffer_add(entries, &made, sizeof made);
        }
        if (bits->has_run_out || code > next_entry || (code > END_CODE && !last.length)) {
            return "is cut short or damaged";
        }
        if (code == END_CODE) {
            return NULL;
        }
        if (last.length) {
            buffer_add(entries, &(stretch){last.start, last.length + 1}, sizeof last);
        }
        if (code > END_CODE && !buffer_failed(entries)) {
            stretch from = ((stretch *)buffer_items(entries))[code - FIRST_ENTRY];
            made.length = from.length;
            uint16_t *to = buffer_extend(units, made.length * sizeof *to);
            /* One at a time, since the newest entry ends with the first unit that it writes. */
            for (uint32_t i = 0; to && i < made.length; i++) {
                to[i] = ((uint16_t *)buffer_items(units))[from.start + i];
            }
        }
        if (made.start + made.length > MOST_UNITS || buffer_failed(units) ||
            buffer_failed(entries)) {
            return "unpacks to more than a million characters";
        }
        last = made;
    }
}

/* Only names and numbers are read, so other scripts need not be kept. SudokuPad's colours have no
 * quotes, and would start a comment. */
static span narrowed(nonet_buffer *units) {
    size_t count = units->size / sizeof(uint16_t);
    for (size_t i = 0; i < count; i++) {
        uint16_t unit;
        memcpy(&unit, units->bytes + i * sizeof unit, sizeof unit);
        units->bytes[i] = (char)(unit > '~' || unit == '\n' ? ' ' : unit == '#' ? '_' : unit);
    }
    units->size = count;
    return span_in(units);
}

static void read_code(span code, draft *out) {
    nonet_buffer plain = {0};
    nonet_buffer units = {0};
    nonet_buffer entries = {0};
    tree json = {0};
    bit_reader bits = {.text = nonet_unescape(code, &plain)};
    const char *cause = unpack(&bits, &units, &entries);
    if (!cause && nonet_parse_json(&json, narrowed(&units)) != PARSED) {
        cause = "is cut short or damaged";
    } else if (!cause && !nonet_read_object_format(root_of(&json), out)) {
        cause = "holds no Sudoku that Nonet knows";
    }
    if (cause) {
        nonet_fault(out, "this link of f-puzzles, SudokuPad or SudokuMaker %s", cause);
    }
    nonet_free_tree(&json);
    nonet_buffer_free(&plain);
    nonet_buffer_free(&units);
    nonet_buffer_free(&entries);
}

/* Packed JSON starts with N4, for its opening brace. */
bool nonet_read_packed_link(span line, draft *out) {
    static const char *const leads[] = {"load=", "puzzle=", "fpuzzles", "fpuz", "scl", "ctc"};
    enum { SHORTEST = 40 };
    line = trimmed_of(line, " \t\"'`");
    for (span code = line; length_of(code) >= SHORTEST; code.at++) {
        code.at = up_to(code, 'N').end;
        if (length_of(code) < SHORTEST || code.at[1] != '4') {
            code.at -= code.at == code.end;
            continue;
        }
        bool is_led = code.at == line.at && starts_with(code, "n4ig");
        for (size_t i = 0; i < sizeof leads / sizeof *leads; i++) {
            int size = (int)strlen(leads[i]);
            is_led |=
                code.at - line.at >= size && starts_with((span){code.at - size, code.at}, leads[i]);
        }
        if (is_led) {
            read_code(code, out);
            out->source = (span){code.at, find_any(code, " \t\"'`,;<>()")};
            while (out->source.at > line.at && !is_one_of(out->source.at[-1], " \t\"'`,;<>()")) {
                out->source.at--;
            }
            return true;
        }
    }
    return false;
}
