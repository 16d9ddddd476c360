/* Source code that fills a matrix by columns, or transposes one: R's matrix, array, cbind and dput,
 * the reshape of Julia, MATLAB and Fortran, and NumPy's .T and order="F". */
#ifndef NONET_TEXT_LOOSE_MATRIX_CALLS_H
#define NONET_TEXT_LOOSE_MATRIX_CALLS_H

#include "text/chars/span.h"

typedef enum {
    CALL_NONE,
    CALL_OTHER,    /* only what follows it may transpose it */
    CALL_R_MATRIX, /* by columns, if it is given an R vector and no byrow */
    CALL_RESHAPE,  /* by columns, unless it is given an order */
    CALL_TRANSPOSES,
} call_kind;

typedef struct matrix_call {
    call_kind kind;
    bool has_vector, is_by_row;
} matrix_call;

/* `arguments` is the rest of the line, after the bracket. */
call_kind nonet_call_named(span name, span arguments);

/* `name` is the last that an argument has had. */
void nonet_note_argument(matrix_call *self, span name, span value);

/* Whether the text after a bracket starts with MATLAB's ' or .' */
bool nonet_is_prime(span after);

/* Whether the text after a list, past its closing brackets, transposes it. */
bool nonet_suffix_transposes(span after);

/* Whether the call's value is the transpose of what was listed in it. */
bool nonet_call_transposes(const matrix_call *self, span after);

#endif
