/* gdk-pixbuf's decoders fill a cut file up with grey, read no orientation from PNG or WebP, and
 * give the size of a HEIC only once it is decoded. So this walks over the parts of a file. */
#include "decoders/container.h"

#include <libexif/exif-data.h>
#include <string.h>

typedef struct {
    const uint8_t *bytes;
    uint64_t size;
} span;

static span part_of(span whole, uint64_t start, uint64_t size) {
    start = start < whole.size ? start : whole.size;
    return (span){whole.bytes + start, size < whole.size - start ? size : whole.size - start};
}

static bool has_text(span whole, uint64_t start, const char *text) {
    span part = part_of(whole, start, strlen(text));
    return part.size == strlen(text) && memcmp(part.bytes, text, part.size) == 0;
}

static uint64_t big_endian(span whole, uint64_t start, int size) {
    span part = part_of(whole, start, size);
    uint64_t value = 0;
    for (uint64_t i = 0; i < part.size; i++) {
        value = value << 8 | part.bytes[i];
    }
    return value;
}

static uint32_t little_endian(span whole, uint64_t start) {
    return __builtin_bswap32((uint32_t)big_endian(whole, start, 4));
}

/* libexif wants the label that JPEG puts before the data, and reads 64 KB at most. */
static int orientation_in(span exif) {
    enum { LABEL_SIZE = 6 };
    unsigned char labelled[UINT16_MAX] = "Exif";
    exif = part_of(exif, has_text(exif, 0, "Exif") ? LABEL_SIZE : 0, sizeof labelled - LABEL_SIZE);
    memcpy(labelled + LABEL_SIZE, exif.bytes, exif.size);
    ExifData *data = exif_data_new_from_data(labelled, LABEL_SIZE + (unsigned)exif.size);
    if (!data) {
        return 0;
    }
    const ExifEntry *tag = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int orientation =
        tag && tag->size >= 2 ? exif_get_short(tag->data, exif_data_get_byte_order(data)) : 0;
    exif_data_unref(data);
    return orientation;
}

static container inspect_png(span file) {
    container found = {.is_cut = true};
    for (uint64_t at = 8; at < file.size && found.is_cut; at += 12 + big_endian(file, at, 4)) {
        found.is_cut = !has_text(file, at + 4, "IEND");
        if (has_text(file, at + 4, "eXIf")) {
            found.orientation = orientation_in(part_of(file, at + 8, big_endian(file, at, 4)));
        }
    }
    return found;
}

static container inspect_webp(span file) {
    uint64_t end = 8 + (uint64_t)little_endian(file, 4);
    container found = {.is_cut = end > file.size};
    for (uint64_t at = 12; at < end && at < file.size;) {
        uint64_t size = little_endian(file, at + 4);
        if (has_text(file, at, "EXIF")) {
            found.orientation = orientation_in(part_of(file, at + 8, size));
        }
        at += 8 + size + size % 2;
    }
    return found;
}

/* A marker is 0xFF and a code. Segments are passed over whole, since one may hold a thumbnail. */
static container inspect_jpeg(span file) {
    enum { FIRST_RESTART = 0xD0, START = 0xD8, END = 0xD9, FIRST_SEGMENT = 0xC0 };
    for (uint64_t at = 0; at + 1 < file.size; at++) {
        int code = file.bytes[at] == 0xFF ? file.bytes[at + 1] : 0;
        if (code == END) {
            return (container){0};
        }
        if (code >= FIRST_SEGMENT && code < 0xFF && (code < FIRST_RESTART || code > START)) {
            at += 1 + big_endian(file, at + 2, 2);
        }
    }
    return (container){.is_cut = true};
}

/* HEIC and AVIF are boxes within boxes, and each image has its size in meta/iprp/ipco/ispe. */
static void inspect_boxes(span boxes, int depth, container *found) {
    static const char *const PATH[] = {"meta", "iprp", "ipco", "ispe"};
    for (uint64_t at = 0; at + 8 <= boxes.size;) {
        uint64_t size = big_endian(boxes, at, 4);
        uint64_t header = size == 1 ? 16 : 8;
        size = size == 1 ? big_endian(boxes, at + 8, 8) : size;
        if (size < header || size > boxes.size - at) {
            /* Phones append data of their own, which is no box. */
            found->is_cut |= size >= header &&
                             (has_text(boxes, at + 4, "mdat") || has_text(boxes, at + 4, "meta"));
            return;
        }
        /* The first and the last start with a version. */
        span content = part_of(part_of(boxes, at, size), header + (depth % 3 ? 0 : 4), size);
        if (has_text(boxes, at + 4, PATH[depth]) && depth < 3) {
            inspect_boxes(content, depth + 1, found);
        } else if (has_text(boxes, at + 4, PATH[depth])) {
            uint64_t pixels = big_endian(content, 0, 4) * big_endian(content, 4, 4);
            found->pixels = pixels > found->pixels ? pixels : found->pixels;
        }
        at += size;
    }
}

container inspect_container(const uint8_t *bytes, size_t size) {
    span file = {bytes, size};
    container found = {0};
    if (has_text(file, 0, "\x89PNG")) {
        found = inspect_png(file);
    } else if (has_text(file, 0, "\xFF\xD8\xFF")) {
        found = inspect_jpeg(file);
    } else if (has_text(file, 0, "RIFF") && has_text(file, 8, "WEBP")) {
        found = inspect_webp(file);
    } else if (has_text(file, 4, "ftyp")) {
        inspect_boxes(file, 0, &found);
    } else if (has_text(file, 0, "BM")) {
        found.is_cut = little_endian(file, 2) > size;
    } else if (has_text(file, 0, "GIF8")) {
        found.is_cut = !memchr(bytes + size - 2, ';', 2);
    }
    return found;
}
