// Loops over bytes and floats that the C compiler vectorizes.
#include "harness.h"

enum { SIDE = 512 };
static uint8_t pixels[SIDE][SIDE];
static float plane[SIDE][SIDE];

static uint64_t work(void) {
  uint64_t sum = 0;
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++) pixels[y][x] = next_random();
  for (int pass = 0; pass < 10; pass++) {
    for (int y = 1; y < SIDE - 1; y++)
      for (int x = 1; x < SIDE - 1; x++)
        plane[y][x] = 0.25f * (pixels[y - 1][x] + pixels[y + 1][x] + pixels[y][x - 1] + pixels[y][x + 1]);
    for (int y = 1; y < SIDE - 1; y++)
      for (int x = 1; x < SIDE - 1; x++) {
        int sharp = 2 * pixels[y][x] - (int)plane[y][x];
        sum += pixels[y][x] = sharp < 0 ? 0 : sharp > 255 ? 255 : sharp;
      }
  }
  return sum;
}
