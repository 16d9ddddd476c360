#include "pipeline/format.h"

void add_rows(nonet_buffer *out, const arguments *parsed, const nonet_grid *grid,
              const nonet_grid *givens) {
    char rows[NONET_TEXT_SIZE];
    if (parsed->format == FORMAT_SHEET) {
        nonet_write_sheet(grid, rows);
    } else {
        nonet_write_grid(grid, givens, givens ? parsed->emphasis : NONET_EMPHASIS_NONE, rows);
    }
    text_add(out, rows);
}

void add_board(nonet_buffer *out, const arguments *parsed, const nonet_grid *grid,
               const nonet_grid *givens, const char *remark) {
    add_rows(out, parsed, grid, givens);
    if (remark) {
        text_printf(out, "# %s\n", remark);
    }
    text_add(out, "\n");
}

size_t fitting_length(const char *line, size_t length, size_t room) {
    if (length <= room) {
        return length;
    }
    size_t cut = room;
    while (cut > 0 && line[cut] != ' ') {
        cut--;
    }
    return cut ? cut : length;
}

static int count_commas(const char *header) {
    int commas = 0;
    for (; header && *header; header++) {
        commas += *header == ',';
    }
    return commas;
}

void add_invalid_record(nonet_buffer *out, output_format format, const char *csv_header,
                        const nonet_subject *subject, const char *fault) {
    if (format == FORMAT_JSON) {
        nonet_json_invalid(out, subject, fault);
        text_add(out, "\n");
    } else if (format == FORMAT_CSV) {
        text_add(out, "-,invalid");
        for (int commas = count_commas(csv_header); commas > 1; commas--) {
            text_add(out, ",");
        }
        text_add(out, "\n");
    } else {
        text_add(out, format == FORMAT_LINE ? "-\tinvalid\n" : "-\tinvalid\n\n");
    }
}

void add_marked_puzzle(nonet_buffer *out, const arguments *parsed, const nonet_grid *givens,
                       const nonet_candidates *marks) {
    if (marks && parsed->format == FORMAT_GRID) {
        char rows[NONET_TEXT_SIZE];
        nonet_write_candidate_grid(marks, rows);
        text_printf(out, "%s\n", rows);
    } else if (marks) {
        nonet_write_candidate_line(marks, text_extend(out, NONET_CANDIDATE_LINE));
        text_add(out, parsed->format == FORMAT_SHEET ? "\n\n" : "");
    } else if (is_board_format(parsed->format)) {
        add_board(out, parsed, givens, NULL, NULL);
    } else {
        add_line(out, givens);
    }
}

void add_ratings(nonet_buffer *out, const nonet_rating *rating, const char *between) {
    const int values[] = {rating->er, rating->ep, rating->ed};
    for (int i = 0; i < 3; i++) {
        text_add(out, i ? between : "");
        nonet_buffer_add_tenths(out, values[i]);
        text_add(out, (i ? rating->start_lower_bound : rating->lower_bound) ? "+" : "");
    }
}
