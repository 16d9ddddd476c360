/* What the readers of other programs' files and links share. */
#ifndef NONET_TEXT_FORMATS_COMMON_H
#define NONET_TEXT_FORMATS_COMMON_H

#include "text/formats/formats.h"

/* Each returns false, and leaves `out` alone, unless the node is in its format. */
typedef bool object_format(const node *object, draft *out);
object_format nonet_read_fpuzzles, nonet_read_ipuz, nonet_read_ksudoku_game,
    nonet_read_opensudoku_game, nonet_read_saved_game;

/* Tries all of them. */
object_format nonet_read_object_format;

bool nonet_read_libresudoku(const node *object, nonet_buffer *drafts);

/* As nonet_read_block. */
typedef int block_format(span lines, bool is_final, draft *out);
block_format nonet_read_iss_lines, nonet_read_sadman, nonet_read_simple_sudoku,
    nonet_read_solo_save, nonet_read_wrapped_jsudoku;

block_format nonet_read_own_grid;

bool nonet_starts_wrapped_jsudoku(span line);
bool nonet_starts_own_grid(span line);
bool nonet_starts_simple_sudoku(span line);
bool nonet_is_iss(span line);

line_format nonet_read_iss, nonet_read_jigsaw_pair, nonet_read_jsudoku, nonet_read_link_3,
    nonet_read_packed_link, nonet_read_short_killer, nonet_read_sudokuwiki_variant,
    nonet_read_sumocue;

/* These return true, as nonet_fault does, but leave an earlier fault as it is. */
bool nonet_refuse_rule(draft *out, span name);
bool nonet_refuse_drawing(draft *out, span name);
bool nonet_refuse_damaged(draft *out, const char *format, const char *part);

/* A title or the like. */
bool nonet_is_remark(const node *member);

/* That, a fact such as the author, or a member that is not set. */
bool nonet_is_harmless(const node *member);

/* `known` is a vocabulary, as in names.h. */
bool nonet_has_only_keys(const node *object, const char *known);

/* Refuses an object with any other key that is not harmless, since that may be a rule. */
bool nonet_refuse_other_keys(const node *object, const char *known, draft *out);

/* Refuses all but `size` lists of `size`. */
bool nonet_refuse_other_shape(const node *rows, int size, draft *out);

/* Undoes a link's escapes of ASCII, such as %2B. */
span nonet_unescape(span text, nonet_buffer *out);

/* Empty if the link has none of that name. */
span nonet_link_parameter(span link, const char *name);

/* Takes the next line, without its break or the spaces round it. */
static inline span take_line(span *lines) {
    span line = up_to(*lines, '\n');
    lines->at = line.end + (line.end < lines->end);
    return trimmed(line);
}

/* Of lines that each have their break. */
static inline span last_line(span lines) {
    span last = {lines.end - 1, lines.end - 1};
    while (last.at > lines.at && last.at[-1] != '\n') {
        last.at--;
    }
    return last;
}

#endif
