#include "scrub.h"

#include <glib.h>

/* Blanks the first group of each match, and returns whether there was one. */
static bool blank(nonet_buffer *pdf, const char *pattern) {
    GRegex *regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    GMatchInfo *match = NULL;
    bool found = pdf->size > 0 &&
                 g_regex_match_full(regex, pdf->bytes, (gssize)pdf->size, 0, 0, &match, NULL);
    for (bool more = found; more; more = g_match_info_next(match, NULL)) {
        int start = 0;
        int end = 0;
        g_match_info_fetch_pos(match, 1, &start, &end);
        memset(pdf->bytes + start, ' ', end - start);
    }
    g_match_info_free(match);
    g_regex_unref(regex);
    return found;
}

void scrub_transparency(nonet_buffer *pages) {
    blank(pages, "(/Group <<\\s+/Type /Group\\s+/S /Transparency[^>]*>>)");
}

bool scrub_metadata(nonet_buffer *end) {
    return blank(end, "obj\\s+<< (/Producer \\(cairo[^>]*)>>") &&
           blank(end, "\\s(/Info \\d+ 0 R)\\s");
}
