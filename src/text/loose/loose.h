/* Text with no structure to go by, where what is a grid has to be guessed. A line goes to the first
 * of these that knows it: a named format of several lines, an open list (list.c), HTML (html.c), a
 * whole puzzle (line.c), or a row of a grid (rows/). */
#ifndef NONET_TEXT_LOOSE_LOOSE_H
#define NONET_TEXT_LOOSE_LOOSE_H

#include "text/chars/fold.h"
#include "text/loose/html.h"
#include "text/loose/line.h"
#include "text/loose/list.h"

enum { LONGEST_LINE = 65536 }; /* a longer one comes in pieces */

/* How the rest of a line is read. Lists and HTML have no limit on its length. */
typedef enum { LINE_UNREAD, LINE_AS_LIST, LINE_AS_HTML, LINE_DONE } line_mode;

struct loose {
    uint64_t line; /* the current one, from 1 */
    key_cache *keys;
    bool keeps_titles;
    bool has_one_puzzle_a_line; /* any further grid on it is a reply */

    finds found;
    bool was_words;           /* the last line had no cells, so it may be a table's header */
    uint64_t share_code_line; /* of a comment that may be GNOME Sudoku's share code */
    int dotted_size;     /* of the empty grid that a line of dots may be, if it is not a rule */
    char short_line[96]; /* the first, if it fits, until another comes */
    bool lacks_memory;

    int nesting;  /* of this text in the strings of others */
    span written; /* the line before it was folded */
    line_mode mode;
    row_buffer rows;
    list_state list;
    html html;
    nonet_buffer block; /* the lines so far of what may be a named format */
    uint64_t block_line;
    nonet_buffer folded, rewritten, embedded;
};

/* `self` is zeroed. */
void nonet_start_loose(loose *self, key_cache *keys);
void nonet_free_loose(loose *self);

/* Takes a line of UTF-8, or a piece of one. A draft that is all of a line's puzzle has its `source`
 * in `text`. */
void nonet_take_loose(loose *self, span text, bool ends_line);

/* Ends whatever is open. */
void nonet_close_loose(loose *self);

/* Takes such a line for a puzzle, for a text that has nothing else. */
void nonet_take_dotted_line(loose *self);

/* Likewise a first line such as "4x4 diagonals", which would be a title if anything followed. */
void nonet_take_size_line(loose *self);

/* Whether the drafts found so far may yet be changed, as by a matrix's transposing. */
static inline bool loose_holds_drafts(const loose *self) {
    return self->list.call_count > 0 || self->list.planes > 0;
}

/* Whether a line that is just a puzzle would be a record, and change nothing else. */
bool nonet_loose_is_idle(const loose *self);

/* Whether a grid is held back that the next line may change, and how to settle that without it. */
bool nonet_loose_in_doubt(const loose *self);
void nonet_pause_loose(loose *self);

bool nonet_loose_lacks_memory(const loose *self);

/* Appends every grid of a text, and a fault for what nearly is one. None is joined to another.
 * `self` is used for nothing else, and is ready for the next text afterwards. */
void nonet_find_grids(loose *self, span text, nonet_buffer *drafts);

/* ---- Within this folder -------------------------------------------------------------------- */

/* Reads a line that is no list and no HTML. False, with nothing done, if it has several puzzles. */
bool nonet_take_line(loose *self, span line);

/* Adds a puzzle or a fault, after the rows above it. */
void nonet_take_draft(loose *self, draft *whole, grid_context context);

/* Reads a string as a text of its own, and takes its drafts if one is a puzzle, or in any case if
 * `takes_faults`. Returns whether it took any. */
bool nonet_take_embedded(loose *self, span text, uint64_t line, bool takes_faults);

/* What a title, or a label up to its colon, calls the grid after it. A numbered title with no colon
 * is one of a series of puzzles, which need not wait for anything. */
role nonet_role_of_title(loose *self, span title);

/* Gives the next grid the title of its own label, if that says anything. */
void nonet_note_label(loose *self, span line);

/* Takes a line such as "Type: killer" for the rules of the grids below it. */
void nonet_note_rules(loose *self, span line);

/* Takes signs or walls between the cells of a row for a doubtful mark of its grid. */
void nonet_note_drawing(loose *self, span line, const row *cells);

/* Takes a cage or a row of a map for a doubtful mark, and a second for a sure one. */
void nonet_note_layout(loose *self, span line);

/* With no header to say what they are, the fields beside a puzzle may be titles or labels. */
void nonet_note_remarks(loose *self, span text, draft *whole);

#endif
