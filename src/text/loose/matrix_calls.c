#include "text/loose/matrix_calls.h"

#include "text/names/names.h"

call_kind nonet_call_named(span name, span arguments) {
    arguments = trimmed(arguments);
    /* In PHP and NumPy an array is by rows, and `t` may be any function. */
    if (nonet_is_word(name, "matrix structure ") ||
        (equals(name, "array") &&
         (starts_with(arguments, "c(") || starts_with(arguments, "data")))) {
        return CALL_R_MATRIX;
    }
    if (equals(name, "reshape")) {
        return CALL_RESHAPE;
    }
    bool is_round_call = starts_with(arguments, "matrix(") || starts_with(arguments, "array(") ||
                         starts_with(arguments, "rbind(") || starts_with(arguments, "cbind(");
    bool transposes = nonet_is_word(name, "cbind hcat transpose permutedims ") ||
                      equals(name, "np.transpose") ||
                      (equals(name, "t") && (is_round_call || length_of(arguments) == 0));
    return transposes ? CALL_TRANSPOSES : CALL_NONE;
}

void nonet_note_argument(matrix_call *self, span name, span value) {
    if (self->kind == CALL_RESHAPE) {
        self->is_by_row |= equals(name, "order") && !equals(value, "f");
    } else if (self->kind == CALL_R_MATRIX) {
        self->is_by_row |= equals(value, "t") || equals(value, "true") ||
                           (equals(name, "byrow") && equals(value, "1"));
    }
}

bool nonet_is_prime(span after) {
    return (starts_with(after, "'") && !starts_with(after, "''")) || starts_with(after, ".'");
}

bool nonet_suffix_transposes(span after) {
    enum { LONGEST_SUFFIX = 64 };
    after.end = length_of(after) > LONGEST_SUFFIX ? after.at + LONGEST_SUFFIX : after.end;
    after = trimmed_of(after, " )]");
    after.end = find_any(after, ";#[{:");
    bool transposes = false;
    bool follows_order = false;
    for (span rest = after, word; length_of(word = take_word(&rest, " .,()='\"|%>")) > 0;) {
        span before = trimmed((span){after.at, word.at});
        bool is_applied = length_of(before) > 0 &&
                          (word.at[-1] == '.' || before.end[-1] == '%' || before.end[-1] == '>');
        transposes ^= (is_applied && (equals(word, "t") || equals(word, "transpose"))) ||
                      (follows_order && equals(word, "f"));
        follows_order = equals(word, "order");
    }
    return transposes;
}

bool nonet_call_transposes(const matrix_call *self, span after) {
    bool by_columns = self->kind != CALL_OTHER && !self->is_by_row &&
                      (self->kind != CALL_R_MATRIX || self->has_vector);
    bool is_primed = self->kind == CALL_RESHAPE && nonet_is_prime(after);
    bool is_outermost = self->kind == CALL_OTHER || !starts_with(after, ")");
    return by_columns ^ is_primed ^ (is_outermost && nonet_suffix_transposes(after));
}
