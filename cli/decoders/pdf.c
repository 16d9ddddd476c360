/* nonet-pdf: draws each page of a PDF, and scans it. */
#include "decoders/companion.h"

#include <math.h>
#include <poppler.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

/* The scanner looks at no more pixels than this. A small page is enlarged only so far. */
enum { MOST_PAGES = 2000, PAGE_PIXELS = 3150000, MOST_DPI = 300, LONGEST_SIDE = 16000 };

static PopplerDocument *open_document(void) {
    size_t size;
    const uint8_t *bytes = read_whole_file(&size);
    if (!bytes) {
        give_up("the PDF has more than %d MB", MOST_MEGABYTES);
    }
    /* Poppler would mend a cut file, without the pages that it lacks. */
    size_t tail = MIN(size, 4096);
    if (!memmem(bytes + size - tail, tail, "%%EOF", 5)) {
        give_up("the PDF is cut short");
    }
    start_clock();
    GError *error = NULL;
    PopplerDocument *document =
        poppler_document_new_from_bytes(g_bytes_new_static(bytes, size), NULL, &error);
    if (g_error_matches(error, POPPLER_ERROR, POPPLER_ERROR_ENCRYPTED)) {
        give_up("the PDF needs a password; save a copy without one");
    }
    if (!document) {
        give_up("the PDF cannot be opened: %s", error ? error->message : "it is damaged");
    }
    return document;
}

static cairo_surface_t *draw_page(PopplerPage *page) {
    double width;
    double height;
    poppler_page_get_size(page, &width, &height);
    double scale = fmin(sqrt(PAGE_PIXELS / (width * height)),
                        fmin(MOST_DPI / 72.0, LONGEST_SIDE / fmax(width, height)));
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)fmax(width * scale, 1), (int)fmax(height * scale, 1));
    cairo_t *pen = cairo_create(surface);
    cairo_set_source_rgb(pen, 1, 1, 1);
    cairo_paint(pen);
    cairo_scale(pen, scale, scale);
    poppler_page_render(page, pen);
    cairo_destroy(pen);
    if (cairo_surface_status(surface) != CAIRO_STATUS_SUCCESS) {
        give_up("the page cannot be drawn: %s",
                cairo_status_to_string(cairo_surface_status(surface)));
    }
    cairo_surface_flush(surface);
    return surface;
}

/* Cairo's pixels are whole numbers, which are put in the order of RGBA where they lie. */
static nonet_picture picture_of(cairo_surface_t *surface) {
    uint8_t *pixels = cairo_image_surface_get_data(surface);
    nonet_picture picture = {.pixels = pixels,
                             .width = cairo_image_surface_get_width(surface),
                             .height = cairo_image_surface_get_height(surface),
                             .stride = cairo_image_surface_get_stride(surface),
                             .format = NONET_PIXELS_RGBA};
    for (size_t at = 0; at < picture.stride * picture.height; at += 4) {
        uint32_t pixel;
        memcpy(&pixel, pixels + at, sizeof pixel);
        pixel = GUINT32_TO_BE(pixel << 8 | 255);
        memcpy(pixels + at, &pixel, sizeof pixel);
    }
    return picture;
}

/* Pages of text, and blank grids to work in, are no fault of a book. */
static bool has_puzzle(const nonet_scan *scans) {
    return scans->count > 1 || scans->marking ||
           (scans->refusal != NONET_REFUSAL_NO_GRID && scans->refusal != NONET_REFUSAL_NO_DIGITS);
}

int main(void) {
    start_companion();
#ifndef SANITIZED /* a sanitizer reserves terabytes */
    const rlim_t most_memory = 2000000000;
    setrlimit(RLIMIT_DATA, &(struct rlimit){most_memory, most_memory});
#endif
    PopplerDocument *document = open_document();
    int count = poppler_document_get_n_pages(document);
    if (count > MOST_PAGES) {
        give_up("the PDF has %d pages, and at most %d are read; split it", count, MOST_PAGES);
    }
    bool has_any = false;
    for (int index = 0; index < count; index++) {
        char name[32];
        snprintf(name, sizeof name, "page %d", index + 1);
        send_frame(FRAME_PART, name, strlen(name), (double)index / count);
        start_clock();
        PopplerPage *page = poppler_document_get_page(document, index);
        if (!page) {
            give_up("the page is damaged");
        }
        cairo_surface_t *surface = draw_page(page);
        nonet_picture picture = picture_of(surface);
        const nonet_scan *scans = scan_grids(&picture);
        if (has_puzzle(scans)) {
            send_scans(scans, (double)(index + 1) / count);
            has_any = true;
        }
        cairo_surface_destroy(surface);
        g_object_unref(page);
    }
    if (!has_any) {
        give_up("no Sudoku grid was found on this page or before it");
    }
    finish();
}
