#include "logic/board/scans.h"

#ifdef __x86_64__
#include "logic/board/scans_body.h"

const board_scans nonet_avx2_scans = {load_digits, place_every_single, units_with_twins,
                                      intersecting_digits};
#endif
