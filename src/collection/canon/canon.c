#include "collection/canon/canon.h"

nonet_status nonet_canon(const nonet_grid *grid, nonet_grid *form) {
    if (!grid_is_valid(grid) || !form) {
        return NONET_INVALID;
    }
#ifdef __x86_64__
    if (nonet_kernel_name(NONET_KERNEL_AVX2)) {
        nonet_canon_avx2(grid, form);
        return NONET_OK;
    }
#endif
    nonet_canon_portable(grid, form);
    return NONET_OK;
}
