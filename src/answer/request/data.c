/* A result as a tree of values. It is read from the result's JSON, on first need, so that the two
 * cannot differ. */
#include "answer/request/request.h"

#include <stdlib.h>

typedef struct result_data {
    bool is_current;
    nonet_buffer json, values;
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
        free(data);
    }
}

/* Reads only what the library's own writer writes, and leaves each text terminated where it lies.
 * The items of lists and objects that are still open are stacked from the start of one array, and
 * move to its end when they close. */
typedef struct reading {
    char *at;
    nonet_value *open, *closed;
} reading;

static const char *take_text(reading *self) {
    char *text = self->at + 1;
    char *end = text + strcspn(text, "\"\\");
    char *to = end;
    while (*end != '"') {
        if (*end != '\\') {
            *to++ = *end++;
        } else if (end[1] == 'u') {
            *to++ = (char)((end[4] - '0') * 16 + (end[5] > '9' ? end[5] - 'a' + 10 : end[5] - '0'));
            end += 6;
        } else {
            *to++ = (char)(end[1] == 'n' ? '\n' : end[1]);
            end += 2;
        }
    }
    *to = '\0';
    self->at = end + 1;
    return text;
}

/* A number moves back over the character before it, so that its terminator does not overwrite the
 * one after: ":7.2," becomes "7.2\0,". */
static void take_number(reading *self, nonet_value *value) {
    char *to = self->at - 1;
    double scale = 0;
    value->text = to;
    for (; *self->at != ',' && *self->at <= '9'; *to++ = *self->at++) {
        scale = *self->at == '.' ? 1 : scale * 10;
        value->number = *self->at < '0' ? value->number : value->number * 10 + (*self->at - '0');
    }
    *to = '\0';
    value->number /= (scale > 0 ? scale : 1) * (*value->text == '-' ? -1 : 1);
}

static void take_value(reading *self, const char *name) {
    nonet_value value = {.name = name, .text = ""};
    char first = *self->at;
    if (first == '"') {
        value.kind = NONET_KIND_TEXT;
        value.text = take_text(self);
    } else if (first == '{' || first == '[') {
        value.kind = first == '{' ? NONET_KIND_OBJECT : NONET_KIND_LIST;
        for (self->at++; *self->at != '}' && *self->at != ']'; value.count++) {
            self->at += *self->at == ',';
            const char *key = first == '{' ? take_text(self) : "";
            self->at += first == '{';
            take_value(self, key);
        }
        self->at++;
        self->open -= value.count;
        self->closed -= value.count;
        value.items = memmove(self->closed, self->open, value.count * sizeof value);
    } else if (first == 'n') {
        self->at += strlen("null");
    } else if (first == 't' || first == 'f') {
        value = (nonet_value){NONET_KIND_BOOL, name, first == 't' ? "true" : "false",
                              .number = first == 't'};
        self->at += strlen(value.text);
    } else {
        value.kind = NONET_KIND_NUMBER;
        take_number(self, &value);
    }
    *self->open++ = value;
}

static bool build_data(result_data *data, const nonet_result *result) {
    buffer_clear(&data->json);
    nonet_status status = nonet_result_json(result, NULL, 0, &data->json);
    add_char(&data->json, '\0');
    if (status != NONET_OK || buffer_failed(&data->json)) {
        return false;
    }
    unsigned most = 1; /* values, since each but the first follows a comma or a bracket */
    for (const char *at = data->json.bytes, *end = at + data->json.size; at < end; at++) {
        most += (*at == ',') | (*at == '[') | (*at == '{');
    }
    nonet_value *values = buffer_refill(&data->values, most * sizeof *values);
    if (values) {
        take_value(&(reading){data->json.bytes, values, values + most}, "");
    }
    return values != NULL;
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
        if (*object->items[i].name == *name && strcmp(object->items[i].name, name) == 0) {
            return &object->items[i];
        }
    }
    return &missing;
}
