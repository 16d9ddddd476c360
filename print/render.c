#include "render.h"

#include "draw.h"
#include "output/output.h"
#include "pages.h"
#include "scrub.h"
#include "system/progress.h"
#include "system/report.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <zlib.h>

enum { WRITE_SIZE = 1 << 16 };

/* cairo hands over a few bytes at a time. */
static cairo_status_t collect(void *pending, const unsigned char *bytes, unsigned size) {
    text_add_bytes(pending, bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

static void check(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS) {
        fail("cannot draw: %s", cairo_status_to_string(status));
    }
}

static void finish(cairo_surface_t *surface) {
    cairo_surface_finish(surface);
    check(cairo_surface_status(surface));
    cairo_surface_destroy(surface);
}

static void write_rest(nonet_buffer *pending) {
    output_text(pending);
    nonet_buffer_free(pending);
}

static void draw_on(cairo_surface_t *surface, const book_plan *book, size_t number) {
    const print_request *request = book->request;
    page_plan page = lay_out_page(book, number);
    page_pen pen = {.canvas = cairo_create(surface), .book = book, .page = &page};
    if (request->file_type == FILE_PNG && request->bare) {
        int pixels = cairo_image_surface_get_width(surface);
        pen.pixel = POINTS_PER_INCH / (double)request->dpi;
        page.slots[0].side = pixels * pen.pixel;
    } else if (request->file_type == FILE_SVG && request->in_pixels) {
        pen.pixel = 1;
    }
    /* On a screen, nothing else would supply the white of the paper. */
    if (request->file_type != FILE_PDF) {
        cairo_set_source_rgb(pen.canvas, 1, 1, 1);
        cairo_paint(pen.canvas);
    }
    draw_page(&pen);
    check(cairo_status(pen.canvas));
    cairo_destroy(pen.canvas);
    progress_advance(0, (double)(number - book->first_page + 1) / (double)book->page_count);
}

/* The date that SOURCE_DATE_EPOCH gives, or NULL if it is unset or empty. */
static GDateTime *fixed_date(void) {
    const gint64 end_of_year_9999 = 253402300799;
    const char *epoch = getenv("SOURCE_DATE_EPOCH");
    gint64 seconds = 0;
    if (!epoch || !*epoch) {
        return NULL;
    }
    if (!g_ascii_string_to_signed(epoch, 10, 0, end_of_year_9999, &seconds, NULL)) {
        fail("SOURCE_DATE_EPOCH must be a whole number of seconds from 1970 to 9999, not '%s'",
             epoch);
    }
    return g_date_time_new_from_unix_utc(seconds);
}

static void describe_pdf(cairo_surface_t *surface, const book_plan *book) {
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE,
                                   *book->title ? book->title : word(&book->words, WORD_TITLE));
    if (*book->author) {
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_AUTHOR, book->author);
    }
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Nonet " NONET_VERSION);

    /* The date is all that differs between two runs. */
    GDateTime *fixed = fixed_date();
    if (fixed) {
        char *date = g_date_time_format(fixed, "%Y-%m-%dT%H:%M:%SZ");
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, date);
        g_free(date);
        g_date_time_unref(fixed);
    }
}

static void add_bookmarks(cairo_surface_t *surface, const book_plan *book) {
    int named = named_part_count(book);
    for (int i = 0; named > 1 && i < book->part_count; i++) {
        const book_part *part = &book->parts[i];
        if (part->name) {
            char *link = g_strdup_printf("page=%zu", part->first_page - book->first_page + 1);
            cairo_pdf_surface_add_outline(surface, CAIRO_PDF_OUTLINE_ROOT, part->name, link, 0);
            g_free(link);
        }
    }
}

void render_pdf(const book_plan *book, size_t first_page, size_t last_page) {
    const print_request *request = book->request;
    nonet_buffer pending = {0};
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(collect, &pending, request->width, request->height);
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    if (!request->print_shop) {
        describe_pdf(surface, book);
    }
    for (size_t number = first_page; number <= last_page; number++) {
        draw_on(surface, book, number);
        cairo_surface_show_page(surface);
        if (pending.size >= WRITE_SIZE) {
            if (request->print_shop) {
                scrub_transparency(&pending);
            }
            output_text(&pending);
        }
    }
    if (!request->print_shop && !request->only_page) {
        add_bookmarks(surface, book);
    }
    finish(surface);
    if (request->print_shop) {
        scrub_transparency(&pending);
        if (!scrub_metadata(&pending)) {
            say("warning: cairo %s has left its name and the date in the file",
                cairo_version_string());
        }
    }
    write_rest(&pending);
}

void render_svg(const book_plan *book, size_t page_number) {
    const print_request *request = book->request;
    nonet_buffer pending = {0};
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(collect, &pending, request->width, request->height);
    cairo_svg_surface_set_document_unit(surface,
                                        request->in_pixels ? CAIRO_SVG_UNIT_PX : CAIRO_SVG_UNIT_PT);
    draw_on(surface, book, page_number);
    finish(surface);
    write_rest(&pending);
}

static void add_big_endian(nonet_buffer *out, uint32_t number) {
    uint32_t swapped = GUINT32_TO_BE(number);
    text_add_bytes(out, &swapped, sizeof swapped);
}

static void add_resolution_chunk(nonet_buffer *png, int dpi) {
    enum { NAME_SIZE = 4, DATA_SIZE = 9 };
    uint32_t dots_a_metre = (uint32_t)lround(dpi / 0.0254);
    add_big_endian(png, DATA_SIZE);
    size_t start = png->size;
    text_add(png, "pHYs");
    add_big_endian(png, dots_a_metre);
    add_big_endian(png, dots_a_metre);
    text_add(png, "\1"); /* the unit is the metre */
    add_big_endian(png, crc32(0, (const Bytef *)png->bytes + start, NAME_SIZE + DATA_SIZE));
}

typedef struct {
    nonet_buffer pending;
    size_t size;
    int dpi;
} png_stream;

/* cairo leaves out the resolution, without which the picture would print at the wrong size. It
 * belongs straight after the header. */
static cairo_status_t collect_png(void *context, const unsigned char *bytes, unsigned size) {
    enum { HEADER_SIZE = 33 };
    png_stream *png = context;
    collect(&png->pending, bytes, size);
    png->size += size;
    if (png->size == HEADER_SIZE) {
        add_resolution_chunk(&png->pending, png->dpi);
    }
    return CAIRO_STATUS_SUCCESS;
}

void render_png(const book_plan *book, size_t page_number) {
    png_stream png = {.dpi = (int)book->request->dpi};
    double scale = png.dpi / POINTS_PER_INCH;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)lround(book->request->width * scale),
                                   (int)lround(book->request->height * scale));
    cairo_surface_set_device_scale(surface, scale, scale);
    draw_on(surface, book, page_number);
    check(cairo_surface_write_to_png_stream(surface, collect_png, &png));
    finish(surface);
    write_rest(&png.pending);
}
