#include "logic/board/scans_body.h"

const board_scans nonet_portable_scans = {load_digits, place_every_single, units_with_twins,
                                          intersecting_digits};
