/* The table of scans.h, for the vectors that the including file is compiled for. */
#include "logic/board/scans/intersections.h"
#include "logic/board/scans/singles.h"
#include "logic/board/scans/subsets.h"

const board_scans SCANS = {.load = load_digits,
                           .place_singles = place_every_single,
                           .units_with_hidden_pairs = units_with_hidden_pairs,
                           .intersecting_digits = intersecting_digits,
                           .take_intersections = take_intersections,
                           .find_subsets = find_subsets};
