/* ---- Reading a picture ------------------------------------------------------------------- */

/* The value of each is its number of bytes a pixel. */
typedef enum nonet_pixel_format {
    NONET_PIXELS_GREY = 1,
    NONET_PIXELS_RGB = 3,
    NONET_PIXELS_RGBA = 4, /* not premultiplied; read as if it lay on white */
} nonet_pixel_format;

/* Decoded pixels, from the top row down. Any side of the puzzle may be up. */
typedef struct nonet_picture {
    const uint8_t *pixels;
    int width, height;
    size_t stride; /* bytes from one row to the next; 0 when there is no padding */
    nonet_pixel_format format;
} nonet_picture;

enum { NONET_MAX_PIXELS = 100000000 };

/* In pixels, from the picture's top left corner. */
typedef struct nonet_point {
    int x, y;
} nonet_point;

/* Why a picture gave no puzzle. */
typedef enum nonet_refusal {
    NONET_REFUSAL_NONE = 0,
    NONET_REFUSAL_NO_GRID = 1,
    NONET_REFUSAL_CUT_OFF = 2,    /* part of the grid is hidden or outside the picture */
    NONET_REFUSAL_OTHER_SIZE = 3, /* the grid is not 9 by 9 */
    NONET_REFUSAL_NO_DIGITS = 4,  /* the grid is empty, or nothing in it can be read */
    NONET_REFUSAL_TOO_LARGE = 5,  /* more than NONET_MAX_PIXELS */
} nonet_refusal;

/* "no grid", "cut off", "other size", "no digits" or "too large", and a sentence for the user.
 * NULL for NONET_REFUSAL_NONE and when out of range. */
NONET_API const char *nonet_refusal_name(nonet_refusal refusal);
NONET_API const char *nonet_refusal_message(nonet_refusal refusal);

typedef struct nonet_scan_options {
    size_t size; /* sizeof(nonet_scan_options) */

    /* Four points near the grid's corners, in any order, such as a user drags onto it. NULL to
     * search the whole picture. */
    const nonet_point *corners;
    const nonet_stop *stop;
} nonet_scan_options;

typedef struct nonet_scan {
    nonet_refusal refusal; /* unless this is NONET_REFUSAL_NONE, the rest is zero */

    /* Handwriting, and digits in a second colour or weight, are entries. Pencil marks are not
     * read, so no candidate is ruled out. */
    nonet_position position;
    nonet_status verdict; /* on the givens: NONET_UNIQUE, NONET_MULTIPLE or NONET_UNSOLVABLE */

    /* The cells to check: those that were hard to read, and those where the rules overruled what
     * was seen. Unless the verdict is NONET_UNIQUE there is at least one. */
    bool doubtful[NONET_CELLS];

    /* The outer corners of r1c1, r1c9, r9c9 and r9c1, so they also tell which way is up. */
    nonet_point corners[4];

    /* Where the ten lines across meet the ten lines down, which on a curled page are not straight.
     */
    nonet_point crossings[10][10];
} nonet_scan;

/* Finds a puzzle in a photo or a screenshot and reads it, with the same result on every CPU. Of
 * several puzzles it takes the largest. Returns NONET_OK whether the picture was read or refused,
 * or else NONET_INVALID, NONET_STOPPED or NONET_NO_MEMORY. A picture that is too large is refused
 * before `pixels` is looked at, so that may be NULL. `options` may be NULL. */
NONET_API nonet_status nonet_scan_picture(const nonet_picture *picture,
                                          const nonet_scan_options *options, nonet_scan *scan);

/* Draws the grid of a scan upright and square, as `side` by `side` RGBA pixels with no margin: each
 * cell takes a ninth of the side. `side` is from 9 to 4096. */
NONET_API nonet_status nonet_straighten(const nonet_picture *picture, const nonet_scan *scan,
                                        int side, uint8_t *rgba);

/* Appends the object that `nonet scan --format json` prints: the subject's fields, then `puzzle`,
 * `status`, `position`, `doubtful` and `corners`. A refusal has the status "invalid", its message
 * as `error` and its name as `cause`. The subject's own puzzle is not used, and it may be NULL. */
NONET_API nonet_status nonet_json_scan(nonet_buffer *out, const nonet_subject *subject,
                                       const nonet_scan *scan);
