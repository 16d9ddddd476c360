/* Names the files that people take for text, by their first bytes. */
#include "text/chars/binary.h"

#define SCAN_IT ", not text; scan it as a picture"
#define SAVE_AS_CSV "; save it as CSV"

typedef struct signature {
    const char *start;
    const char *later; /* NULL, or more that must stand at `offset` */
    int offset;
    const char *advice;
} signature;

static const char office[] = "this is an xlsx spreadsheet or another Office file" SAVE_AS_CSV;

static const signature signatures[] = {
    {"\x1F\x8B", NULL, 0, "this is a gzip file; unpack it first, or pipe it through zcat"},
    {"PK\3\4", "[Content_Types]", 30, office},
    {"PK\3\4", "_rels/", 30, office},
    {"PK\3\4", "docProps/", 30, office},
    {"PK\3\4", "xl/", 30, office},
    {"PK\3\4", "mimetype", 30, "this is an OpenDocument file" SAVE_AS_CSV},
    {"PK\3\4", NULL, 0, "this is a zip file; unpack it first, or pipe it from unzip -p"},
    {"PK\5\6", NULL, 0, "this is an empty zip file"},
    {"BZh", "1AY&SY", 4, "this is a bzip2 file; unpack it first, or pipe it through bzcat"},
    {"\3757zXZ", NULL, 0, "this is an xz file; unpack it first, or pipe it through xzcat"},
    {"\x28\xB5\x2F\xFD", NULL, 0,
     "this is a zstd file; unpack it first, or pipe it through zstdcat"},
    {"7z\xBC\xAF", NULL, 0, "this is a 7z archive; unpack it first"},
    {"Rar!\x1A", NULL, 0, "this is a RAR archive; unpack it first"},
    {"\xD0\xCF\x11\xE0", NULL, 0, "this is an xls spreadsheet or another Office file" SAVE_AS_CSV},
    {"PAR1\x15", NULL, 0, "this is a Parquet file" SAVE_AS_CSV},
    {"\x93NUMPY", NULL, 0, "this is a NumPy array file" SAVE_AS_CSV},
    {"SQLite format 3", NULL, 0, "this is an SQLite database; export the puzzles as CSV"},
    {"{\\rtf", NULL, 0, "this is a rich text (RTF) file; save it as plain text"},
    {"%PDF-", NULL, 0, "this is a PDF file; take a screenshot of the puzzle, or type it in"},
};

static const signature pictures[] = {
    {"\x89PNG", NULL, 0, "this is a PNG image" SCAN_IT},
    {"\xFF\xD8\xFF", NULL, 0, "this is a JPEG image" SCAN_IT},
    {"GIF8", "a", 5, "this is a GIF image" SCAN_IT},
    {"RIFF", "WEBP", 8, "this is a WebP image" SCAN_IT},
    {"", "ftyphei", 4, "this is a HEIC image" SCAN_IT},
    {"", "ftypmif1", 4, "this is a HEIF image" SCAN_IT},
    {"", "ftypavif", 4, "this is an AVIF image" SCAN_IT},
    /* An empty string stands for a zero byte. */
    {"II*", "", 3, "this is a TIFF image" SCAN_IT},
    {"MM", "", 2, "this is a TIFF image" SCAN_IT},
    {"BM", "", 6, "this is a BMP image" SCAN_IT},
};

static bool stands_at(span head, int offset, const char *bytes, size_t size) {
    return length_of(head) >= offset + (int)size && memcmp(head.at + offset, bytes, size) == 0;
}

static const char *advice_for(span head, const signature *kinds, size_t count) {
    for (const signature *kind = kinds; kind < kinds + count; kind++) {
        const char *later = kind->later;
        if (stands_at(head, 0, kind->start, strlen(kind->start)) &&
            (!later || stands_at(head, kind->offset, later, *later ? strlen(later) : 1))) {
            return kind->advice;
        }
    }
    return NULL;
}

static const char *name_picture(span head) {
    return advice_for(head, pictures, sizeof pictures / sizeof *pictures);
}

const char *nonet_name_binary(span head) {
    const char *advice = advice_for(head, signatures, sizeof signatures / sizeof *signatures);
    return advice ? advice : name_picture(head);
}

bool nonet_is_picture(const void *bytes, size_t size) {
    enum { ENOUGH = 16 };
    const char *head = bytes;
    return head && name_picture((span){head, head + (size < ENOUGH ? size : ENOUGH)});
}
