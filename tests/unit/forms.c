/* Random puzzles, written in every form and encoding, and read back in random pieces. Given a
 * folder, this program writes one file of each form there instead: the fuzzer's seeds. */
#include "support/support.h"

#include <stdio.h>
#include <string.h>

enum { RECORDS = 5, DAMAGED = 2, ROUNDS = 30 };

/* In a picture, @ is the next cell. `row` is drawn nine times, with # for its number. */
typedef struct form {
    const char *blank;
    const char *before, *row, *between_rows, *between_bands, *after;
    const char *header; /* of the file */
} form;

#define PACKED "@@@@@@@@@"
#define COMMAS "@,@,@,@,@,@,@,@,@"
#define RULED "| @ @ @ | @ @ @ | @ @ @ |"
#define RULE "+-------+-------+-------+\n"
#define SOLVED "123456789456789123789123456214365897365897214897214365531642978642978531978531642"

static const form forms[] = {
    {".", "", PACKED, "", "", "\n", ""},
    {"0", "", PACKED, "", "", "\n", "49151\n# from 2011.06.26\n"},
    {"-", "", PACKED, "", "", "  ED=9.1/1.2/1.2 #7\n", ""},
    {"*", "", PACKED, "", "", ":1:" SOLVED "\n", ""},
    {"_", "0a1b2c3d4e5f ", PACKED, "", "", "  7.2\n", ""},
    {"X", "(3) ", PACKED, "", "", "\n// easy\n\n", ""},
    {" ", "", PACKED, "", "", "\n", ""},
    {"0", "", PACKED, "", "", "," SOLVED "\n", "quizzes,solutions\n"},
    {".", "7;\"" SOLVED "\";\"", PACKED, "", "", "\";2,5\n", "Id;Solution;Puzzle;Rating\n"},
    {"0", "set_2\t", PACKED, "", "", "\t" SOLVED "\t12\n", ""},
    {"0", "", PACKED, "/", "/", "\n", ""},
    {"0", "", COMMAS, ",", ",", "\n", ""},
    {".", "", RULED, " ", " |-------+-------+-------| ", "\n", ""},
    {"0", "Grid 01\n", PACKED "\n", "", "", "", ""},
    {".", "", PACKED "\n", "", "", "\n", "#Aauthor\n#B03-08-2006\n"},
    {"0", "2024-01-15\n", PACKED "\n", "", "", "\n", ""},
    {".", "[Puzzle]\n", PACKED "\n", "", "", "[Solution]\n" SOLVED "\n", ""},
    {"-", "Puzzle 12\n------------\n", "@ @ @ @ @ @ @ @ @\n", "", "", "\n", ""},
    {".", "", "@@@|@@@|@@@\n", "", "---|---|---\n", "\n", ""},
    {".", "*-----------*\n", "|@@@|@@@|@@@|\n", "", "|---+---+---|\n", "*-----------*\n", ""},
    {"x", "", "@@@ @@@ @@@\n", "", "\n", "\n\n", ""},
    {"0", "", "@ @ @ @ @ @ @ @ @\n", "\n", "\n", "\n\n\n", ""},
    {".", RULE, RULED "\n", "", RULE, RULE "# multiple\n\n", ""},
    {" ", RULE, RULED "\n", "", RULE, RULE "\n", ""},
    {".", "    1 2 3   4 5 6   7 8 9\n" RULE, "# " RULED "\n", "", RULE, RULE, ""},
    {" ", "╔═══╤═══╗\n", "║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║\n", "╟───┼───╢\n", "╠═══╪═══╣\n",
     "╚═══╧═══╝\n", ""},
    {"·", "Café\n", "r# @ @ @ @ @ @ @ @ @\n", "", "", "", ""},
    {"", "", COMMAS "\n", "", "", "\n", ""},
    {"", "Sudoku 3,,,,,,,,\n", COMMAS "\n", "", "", "", ""},
    {"", "", "@\t@\t@\t@\t@\t@\t@\t@\t@\n", "", "", "\n", ""},
    {"", ",1,2,3,4,5,6,7,8,9\n", "#," COMMAS "\n", "", "", "\n", ""},
    {"0", "A,B,C,D,E,F,G,H,I\n", COMMAS ",\n", "", "", ",,,,,,,,,\n", ""},
    {"", "", "\"@\";\"@\";\"@\";\"@\";\"@\";\"@\";\"@\";\"@\";\"@\"\n", "", "", "\n", ""},
    {"_", "", ",," COMMAS ",,\n", "", ",,,,,,,,,,,,\n", "\n", ""},
    {"0", "[", "[" COMMAS "]", ",", ",", "]\n", ""},
    {"null", "{\"id\": 123456789, \"board\": [\n", "  [" COMMAS "]", ",\n", ",\n", "\n]},\n",
     "[\n"},
    {"-1", "grid = np.array([", "[@ @ @ @ @ @ @ @ @]", "\n ", "\n ", "])\n", ""},
    {"None", "board = (\n", "    (" COMMAS "),  // row\n", "", "\n", ")\n", ""},
    {"0", "int grid[9][9] = {\n", "    {" COMMAS "},\n", "", "    /* band */\n", "};\n", ""},
    {"0", "int grid[81] = {\n", "    " COMMAS ",\n", "", "", "};\n", ""},
    {"", "[", "['@','@','@','@','@','@','@','@','@']", ",", ",", "]\n", ""},
    {"0", "[\n", "[\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@\n]", ",\n", ",\n", "\n]\n", ""},
    {".", "[", "\"" PACKED "\"", ", ", ", ", "]\n", ""},
    {"0", "", "[@, @, @, @, @, @, @, @, @]\n", "", "", "\n", ""},
    {".", "{\"solution\":\"" SOLVED "\",\"puzzle\":\"", PACKED, "", "", "\"},", "["},
    {"0", "<game data=\"", PACKED, "", "", "\"/>", "<?xml version=\"1.0\"?><opensudoku>"},
    {".", "file:///tmp/nonet.html#p=", PACKED, "", "", "&from=mail\n", ""},
    {"0", "See https://sudoku.coach/en/solver/", PACKED, "", "", " for more\n", ""},
    {"0", "Try nonet.html#p=", PACKED, "", "", ".\n", ""},
    {".", ":0000:x:", PACKED, "", "", ":::\n", ""},
    {"_", "Here is the grid: ", "@ @ @ @ @ @ @ @ @", "\n", "\n", " [ok]\n\n", ""},
    {".", "", PACKED "\n", "", "", "(4)r3c2=(4-2)r5c1 => r3c2<>4\n", ""},
    {"&nbsp;", "<table>\n", "<tr><td>@<td>@<td>@<td>@<td>@<td>@<td>@<td>@<td>@</tr>\n", "", "",
     "</table>\n", "<html>"},
    {".", "<puzzle type=\"classic\">\n", "<row>" PACKED "</row>\n", "", "", "</puzzle>\n",
     "<sudoku>"},
    {" ", "\\begin{tabular}{|ccc|ccc|ccc|}\n", "@ & @ & @ & @ & @ & @ & @ & @ & @ \\\\\n", "",
     "\\hline\n", "\\end{tabular}\n", ""},
    {"NA", "     [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n", " [#,] @ @ @ @ @ @ @ @ @\n", "",
     "", "\n", ""},
    {"_", "grid = [|", COMMAS, "|\n", "|\n", "|];\n", "% MiniZinc\n"},
    {"0", "{\"prompt\": \"Solve this:\\n", "@ @ @ @ @ @ @ @ @\\n", "", "", "Thanks.\"}\n", ""},
    {"\\u002e", "{\"cages\": [], \"puzzle\": \"", PACKED, "", "", "\"}\n", ""},
    {".", "7,\"", PACKED, "\n", "\n", "\",easy\n", "id,puzzle,level\n"},
};
enum { FORMS = sizeof forms / sizeof *forms };

typedef struct buffer {
    char bytes[1 << 16];
    size_t size;
} buffer;

static void add(buffer *out, const char *text) {
    memcpy(out->bytes + out->size, text, strlen(text));
    out->size += strlen(text);
}

typedef enum { INTACT, LETTER_O, CELL_LOST, CELL_ADDED, ROW_LOST, DAMAGES } damage;

/* `picture` is at the @ of the cell. Returns how much of the picture is used. */
static size_t add_cell(buffer *out, const form *shape, const char *picture, int digit,
                       damage slip) {
    char text[] = {(char)('0' + digit), 0};
    size_t separator = strcspn(picture + 1, "@");
    if (slip == CELL_LOST) {
        return 1 + separator;
    }
    if (slip == CELL_ADDED) {
        add(out, "7");
        memcpy(out->bytes + out->size, picture + 1, separator);
        out->size += separator;
    }
    add(out, slip == LETTER_O ? "O" : digit ? text : shape->blank);
    return 1;
}

/* `place` is the first cell of a triad, so that the next cell is in the same one. */
static void add_record(buffer *out, const form *shape, const nonet_grid *grid, damage slip,
                       int place) {
    add(out, shape->before);
    for (int row = 0; row < 9; row++) {
        if (slip == ROW_LOST && row == place / 9) {
            continue;
        }
        int cell = row * 9;
        for (const char *at = shape->row; *at;) {
            if (*at == '@') {
                at += add_cell(out, shape, at, grid->cells[cell], cell == place ? slip : INTACT);
                cell++;
            } else {
                out->bytes[out->size++] = *at == '#' ? (char)('1' + row) : *at;
                at++;
            }
        }
        if (row < 8) {
            add(out, row % 3 == 2 ? shape->between_bands : shape->between_rows);
        }
    }
    add(out, shape->after);
}

typedef enum { UTF8, UTF8_MARKED, FULL_WIDTH, UTF16_LE, UTF16_BE, ENCODINGS } encoding;

static void add_code(buffer *out, unsigned code, encoding scheme) {
    if (scheme >= UTF16_LE) {
        out->bytes[out->size++] = (char)(scheme == UTF16_LE ? code : code >> 8);
        out->bytes[out->size++] = (char)(scheme == UTF16_LE ? code >> 8 : code);
        return;
    }
    if (scheme == FULL_WIDTH && (code == ' ' || (code >= '0' && code <= '9'))) {
        code = code == ' ' ? 0xA0 : code + 0xFEE0;
    }
    int more = (code >= 0x80) + (code >= 0x800);
    out->bytes[out->size++] = (char)(more ? 0xFF80 >> more | code >> 6 * more : code);
    while (more--) {
        out->bytes[out->size++] = (char)(0x80 | (code >> 6 * more & 0x3F));
    }
}

static void encode(const buffer *text, encoding scheme, const char *line_end, buffer *out) {
    out->size = 0;
    if (scheme == UTF8_MARKED || scheme == UTF16_LE || scheme == UTF16_BE) {
        add_code(out, 0xFEFF, scheme);
    }
    for (size_t i = 0; i < text->size;) {
        unsigned code = (uint8_t)text->bytes[i++];
        int more = (code >= 0xC0) + (code >= 0xE0);
        for (code &= more ? 0x3F >> more : 0x7F; more > 0; more--) {
            code = code << 6 | (text->bytes[i++] & 0x3F);
        }
        for (const char *at = line_end; code == '\n' && *at; at++) {
            add_code(out, (unsigned)*at, scheme);
        }
        if (code != '\n') {
            add_code(out, code, scheme);
        }
    }
}

typedef struct reading {
    int count;
    nonet_grid grids[4 * RECORDS];
    bool faulty[4 * RECORDS];
} reading;

static reading read_in_pieces(const buffer *file, uint64_t *seed) {
    reading result = {0};
    nonet_reader *reader = nonet_reader_create();
    int largest = 1 << random_below(seed, 13);
    for (size_t start = 0; nonet_reader_state(reader) < NONET_READING_DONE;) {
        size_t size = 1 + random_below(seed, largest);
        size = size < file->size - start ? size : file->size - start;
        assert_int_equal(nonet_reader_feed(reader, file->bytes + start, size), NONET_OK);
        start += size;
        if (size == 0) {
            nonet_reader_finish(reader);
        }
        for (const nonet_record *record; (record = nonet_reader_next(reader)); result.count++) {
            assert_in_range(result.count, 0, 4 * RECORDS - 1);
            result.grids[result.count] = record->givens;
            result.faulty[result.count] = record->fault || record->candidates;
        }
    }
    nonet_reader_free(reader);
    return result;
}

static void write_file(const form *shape, damage slip, uint64_t *seed, nonet_grid grids[RECORDS],
                       buffer *text) {
    text->size = 0;
    add(text, shape->header);
    for (int i = 0; i < RECORDS; i++) {
        grids[i] = random_givens(seed, 17 + random_below(seed, 30));
        add_record(text, shape, &grids[i], i == DAMAGED ? slip : INTACT,
                   3 * random_below(seed, 27));
    }
}

static void check_form(const form *shape, damage slip, uint64_t *seed) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    static buffer text;
    static buffer file;
    nonet_grid grids[RECORDS];
    write_file(shape, slip, seed, grids, &text);
    encoding scheme = random_below(seed, ENCODINGS);
    /* The digits of an escape and the spaces within a tag are no cells. */
    bool has_syntax = *shape->blank == '\\' || strstr(shape->header, "sudoku>");
    scheme = scheme == FULL_WIDTH && has_syntax ? UTF8 : scheme;
    encode(&text, scheme, line_ends[random_below(seed, 3)], &file);
    reading read = read_in_pieces(&file, seed);
    bool right = read.count == RECORDS;
    for (int i = 0; right && i < RECORDS; i++) {
        right = slip != INTACT && i == DAMAGED
                    ? read.faulty[i]
                    : !read.faulty[i] && memcmp(&read.grids[i], &grids[i], sizeof *grids) == 0;
    }
    if (!right) {
        printf("%.*s\n", (int)text.size, text.bytes);
        fail_msg("form %d with damage %d gave %d records", (int)(shape - forms), slip, read.count);
    }
}

static void every_form_reads_back(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < FORMS * ROUNDS; i++) {
        check_form(&forms[i % FORMS], INTACT, &seed);
    }
}

static void a_damaged_record_is_one_fault_and_spares_its_neighbours(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int i = 0; i < FORMS * ROUNDS; i++) {
        check_form(&forms[i % FORMS], 1 + i / FORMS % (DAMAGES - 1), &seed);
    }
}

static int write_seeds(const char *folder) {
    static buffer text;
    uint64_t seed = 3;
    for (int i = 0; i < FORMS; i++) {
        nonet_grid grids[RECORDS];
        write_file(&forms[i], INTACT, &seed, grids, &text);
        char path[4096];
        snprintf(path, sizeof path, "%s/form-%d", folder, i);
        FILE *file = fopen(path, "wb");
        if (!file) {
            return 1;
        }
        fwrite(text.bytes, 1, text.size / 2, file);
        fclose(file);
    }
    return 0;
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_reads_back),
        cmocka_unit_test(a_damaged_record_is_one_fault_and_spares_its_neighbours),
    };
    return argc > 1 ? write_seeds(argv[1]) : cmocka_run_group_tests(tests, NULL, NULL);
}
