/* Writes its input as text for the page: 13 bits in two characters, which is 8% less than base64.
 * The digits, lowest first, are '#' to '~' without '<', so the text is safe in a script element, an
 * editor and mail. base/packed.ts reads it. */
#include <stdio.h>

enum { BASE = 91, PAIR_BITS = 13, SINGLE_BITS = 6, LINE = 990 };

static void put_digit(unsigned digit) {
    static int column;
    int code = '#' + (int)digit;
    putchar(code + (code >= '<'));
    if (++column % LINE == 0) {
        putchar('\n');
    }
}

static void put_pair(unsigned number) {
    put_digit(number % BASE);
    put_digit(number / BASE);
}

int main(void) {
    unsigned bits = 0;
    int count = 0;
    for (int byte; (byte = getchar()) != EOF;) {
        bits |= (unsigned)byte << count;
        count += 8;
        if (count >= PAIR_BITS) {
            put_pair(bits % (1 << PAIR_BITS));
            bits >>= PAIR_BITS;
            count -= PAIR_BITS;
        }
    }
    /* A pair for a few last bits would have room for a byte that is not there. */
    if (count > SINGLE_BITS) {
        put_pair(bits);
    } else if (count > 0) {
        put_digit(bits);
    }
    return ferror(stdin) || fflush(stdout) != 0;
}
