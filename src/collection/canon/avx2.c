#include "collection/canon/canon.h"

#ifdef __x86_64__
#include "collection/canon/start.h"

void nonet_canon_avx2(const nonet_grid *grid, nonet_grid *form) {
    find_form(grid, form);
}
#endif
