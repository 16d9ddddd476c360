/* The grid of a scan as a square picture, to check the reading against. */
#include "scan/mesh.h"

enum { LARGEST_SIDE = 4096 };

/* Averages `samples` by `samples` points of one pixel of the square. */
static void draw_pixel(const nonet_picture *picture, int ground, const mesh *grid, point pixel,
                       int side, int samples, uint8_t *rgba) {
    int sums[3] = {0};
    for (int y = 0; y < samples; y++) {
        for (int x = 0; x < samples; x++) {
            point within = times((point){(float)x + 0.5f, (float)y + 0.5f}, 1 / (float)samples);
            point at = times(plus(pixel, within), 9 / (float)side);
            int column = (int)lesser(at.x, 8);
            int row = (int)lesser(at.y, 8);
            int colour[3];
            nonet_colour_at(picture, ground,
                            nonet_point_in_cell(grid, row * 9 + column, at.x - (float)column,
                                                at.y - (float)row),
                            colour);
            for (int i = 0; i < 3; i++) {
                sums[i] += colour[i];
            }
        }
    }
    for (int i = 0; i < 3; i++) {
        rgba[i] = (uint8_t)(sums[i] / (samples * samples));
    }
    rgba[3] = 255;
}

nonet_status nonet_straighten(const nonet_picture *picture, const nonet_scan *scan, int side,
                              uint8_t *rgba) {
    nonet_picture source;
    if (!nonet_copy_picture(&source, picture) || !source.pixels || !scan || scan->refusal ||
        !rgba || side < 9 || side > LARGEST_SIDE) {
        return NONET_INVALID;
    }
    mesh grid = {0};
    for (int row = 0; row <= 9; row++) {
        for (int column = 0; column <= 9; column++) {
            nonet_point at = scan->crossings[row][column];
            grid.nodes[row][column] = (point){(float)at.x, (float)at.y};
        }
    }
    float shrinking = length(minus(grid.nodes[0][0], grid.nodes[9][9])) / (1.4f * (float)side);
    int ground = nonet_choose_ground(&source);
    int samples = (int)clamp(shrinking + 1, 2, 4);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++, rgba += 4) {
            draw_pixel(&source, ground, &grid, (point){(float)x, (float)y}, side, samples, rgba);
        }
    }
    return NONET_OK;
}
