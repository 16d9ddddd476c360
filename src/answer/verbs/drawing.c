/* "drawing": a puzzle's rules as shapes, with a key to them. */
#include "rules/drawing/drawing.h"

#include "answer/verbs/verbs.h"

enum { ALL };

static void write_drawing(json_writer *json, const nonet_request *self) {
    nonet_put_drawing(json, self->subject, number_of(self, ALL));
}

const verb nonet_drawing_verb = {.name = "drawing",
                                 .options = (const option[]){{"all", .kind = OPTION_FLAG}, {0}},
                                 .input = INPUT_POSITION,
                                 .write = write_drawing};
