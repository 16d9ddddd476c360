/* Writes its input as text for the page: six bytes in seven characters, where base64 takes eight.
 * The digits, lowest first, are all of ASCII but the three that a browser would not hand back from
 * a script element: NUL, the carriage return and '<'. base/packed.ts reads it. */
#include <stdint.h>
#include <stdio.h>

enum { BASE = 125, GROUP = 6 };

static void put_digit(int digit) {
    int code = digit + 1;
    code += code >= '\r';
    code += code >= '<';
    putchar(code);
}

int main(void) {
    for (size_t count = GROUP; count == GROUP;) {
        unsigned char bytes[GROUP];
        count = fread(bytes, 1, GROUP, stdin);
        uint64_t number = 0;
        for (size_t i = 0; i < count; i++) {
            number |= (uint64_t)bytes[i] << 8 * i;
        }
        for (size_t i = 0; count > 0 && i <= count; i++, number /= BASE) {
            put_digit((int)(number % BASE));
        }
    }
    return ferror(stdin) || fflush(stdout) != 0;
}
