/* Writes its input as text for the page, 13 bits in two characters, where base64 has 12. The 91
 * characters are those from '#' to '~' but '<', which could end a script. base/packed.ts reads it.
 */
#include <stdio.h>

enum { BASE = 91, PAIR_BITS = 13, SINGLE_BITS = 6 };

static void put_digit(unsigned digit) {
    putchar((int)('#' + digit + ('#' + digit >= '<')));
}

int main(void) {
    unsigned bits = 0;
    int count = 0;
    for (int byte; (byte = getchar()) != EOF;) {
        bits |= (unsigned)byte << count;
        count += 8;
        if (count >= PAIR_BITS) {
            unsigned pair = bits % (1u << PAIR_BITS);
            put_digit(pair % BASE);
            put_digit(pair / BASE);
            bits >>= PAIR_BITS;
            count -= PAIR_BITS;
        }
    }
    /* The padding must come to less than a byte. */
    if (count > 0) {
        put_digit(bits % BASE);
    }
    if (count > SINGLE_BITS) {
        put_digit(bits / BASE);
    }
    return ferror(stdin) || fflush(stdout) != 0;
}
