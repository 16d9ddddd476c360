/* NONET_KEEP_STATE is part of version 1.1.0, though the header in this folder lacks it. */
#include "../asserts.h"

#include <nonet.h>

CONSTANT(NONET_KEEP_STATE, 4);

int main(void) {
    nonet_reader *reader = nonet_reader_create();
    nonet_status status = nonet_reader_keep(reader, NONET_KEEP_STATE);
    nonet_reader_free(reader);
    return status != NONET_OK;
}
