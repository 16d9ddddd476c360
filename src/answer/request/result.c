/* A result as JSON, and as a tree of values. The tree is read from the JSON, on first need, so that
 * the two cannot differ and an answer that is only printed pays for neither. */
#include "answer/request/request.h"

#include "text/syntax/tree.h"

#include <stdlib.h>

nonet_status nonet_result_json(const nonet_result *result, const nonet_field *fields,
                               size_t field_count, nonet_buffer *out) {
    if (!result || !out || (field_count && !fields)) {
        return NONET_INVALID;
    }
    const nonet_request *self = (const nonet_request *)result;
    json_writer json = nonet_begin_object(out);
    nonet_put_fields(&json, fields, field_count);
    if (result->error) {
        nonet_put_string(&json, "puzzle", "-");
        put_status(&json, self);
        nonet_put_string(&json, "error", result->error);
        return nonet_end_answer(&json);
    }
    if (self->has_subject) {
        nonet_put_puzzle(&json, self->subject);
    }
    if (self->verb->write) {
        self->verb->write(&json, self);
    }
    return nonet_end_answer(&json);
}

typedef struct result_data {
    bool is_current;
    nonet_buffer json, values, texts;
    tree parse;
} result_data;

void nonet_outdate_result_data(result_data *data) {
    if (data) {
        data->is_current = false;
    }
}

void nonet_free_result_data(result_data *data) {
    if (data) {
        nonet_buffer_free(&data->json);
        nonet_buffer_free(&data->values);
        nonet_buffer_free(&data->texts);
        nonet_free_tree(&data->parse);
        free(data);
    }
}

/* The next free value and the next free character; both have room enough. */
typedef struct room {
    nonet_value *values;
    char *texts;
} room;

static const char *copy_text(room *left, span text) {
    size_t size = text.end - text.at;
    if (size == 0) {
        return "";
    }
    char *copy = memcpy(left->texts, text.at, size);
    copy[size] = '\0';
    left->texts += size + 1;
    return copy;
}

/* The library writes no sign and no exponent. */
static double number_in(const char *text) {
    double number = 0;
    double scale = 0;
    for (; *text; text++) {
        number = *text == '.' ? number : number * 10 + (*text - '0');
        scale = *text == '.' ? 1 : scale * 10;
    }
    return scale > 0 ? number / scale : number;
}

static void copy_node(room *left, const node *from, nonet_value *to) {
    static const nonet_kind kinds[] = {
        [NODE_NULL] = NONET_KIND_NULL,     [NODE_FALSE] = NONET_KIND_BOOL,
        [NODE_TRUE] = NONET_KIND_BOOL,     [NODE_NUMBER] = NONET_KIND_NUMBER,
        [NODE_STRING] = NONET_KIND_TEXT,   [NODE_LIST] = NONET_KIND_LIST,
        [NODE_OBJECT] = NONET_KIND_OBJECT,
    };
    *to = (nonet_value){.kind = kinds[from->kind], .name = copy_text(left, from->name), .text = ""};
    if (to->kind == NONET_KIND_LIST || to->kind == NONET_KIND_OBJECT) {
        nonet_value *items = left->values;
        left->values += from->count;
        FOR_CHILDREN(child, from) {
            copy_node(left, child, &items[to->count++]);
        }
        to->items = items;
    } else if (to->kind == NONET_KIND_BOOL) {
        to->number = from->kind == NODE_TRUE;
        to->text = from->kind == NODE_TRUE ? "true" : "false";
    } else if (to->kind != NONET_KIND_NULL) {
        to->text = copy_text(left, from->text);
        to->number = to->kind == NONET_KIND_NUMBER ? number_in(to->text) : 0;
    }
}

static bool build_data(result_data *data, const nonet_result *result) {
    buffer_clear(&data->json);
    buffer_clear(&data->values);
    buffer_clear(&data->texts);
    if (nonet_result_json(result, NULL, 0, &data->json) != NONET_OK ||
        nonet_parse_json(&data->parse,
                         (span){data->json.bytes, data->json.bytes + data->json.size}) != PARSED) {
        return false;
    }
    /* Each text's terminator takes the place of a quote, a comma or a bracket. */
    const node *root = root_of(&data->parse);
    room left = {buffer_extend(&data->values, root->extent * sizeof(nonet_value)),
                 buffer_extend(&data->texts, data->json.size)};
    if (!left.values || !left.texts) {
        return false;
    }
    nonet_value *top = left.values++;
    copy_node(&left, root, top);
    return true;
}

const nonet_value *nonet_result_data(const nonet_result *result) {
    nonet_request *self = (nonet_request *)result;
    if (!self || !(self->data = self->data ? self->data : calloc(1, sizeof *self->data))) {
        return NULL;
    }
    result_data *data = self->data;
    data->is_current = data->is_current || build_data(data, result);
    return data->is_current ? buffer_items(&data->values) : NULL;
}

const nonet_value *nonet_member(const nonet_value *object, const char *name) {
    static const nonet_value missing = {.name = "", .text = ""};
    for (size_t i = 0; object && name && object->kind == NONET_KIND_OBJECT && i < object->count;
         i++) {
        if (strcmp(object->items[i].name, name) == 0) {
            return &object->items[i];
        }
    }
    return &missing;
}
