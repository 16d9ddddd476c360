#include "collection/canon/start.h"

void nonet_canon_portable(const nonet_grid *grid, nonet_grid *form) {
    find_form(grid, form);
}
