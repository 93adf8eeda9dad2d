// Rotations, byte swaps and table look-ups: a CRC and a stream cipher's rounds.
#include "harness.h"

#define ROTATE(x, n) ((x) << (n) | (x) >> (32 - (n)))

static void mix(uint32_t *a, uint32_t *b, uint32_t *c, uint32_t *d) {
  *a += *b, *d = ROTATE(*d ^ *a, 16), *c += *d, *b = ROTATE(*b ^ *c, 12);
  *a += *b, *d = ROTATE(*d ^ *a, 8), *c += *d, *b = ROTATE(*b ^ *c, 7);
}

static uint64_t work(void) {
  uint32_t table[256], x[16], crc = ~0u;
  for (uint32_t i = 0; i < 256; i++) {
    table[i] = i;
    for (int bit = 0; bit < 8; bit++) table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xEDB88320 : 0);
  }
  for (int i = 0; i < 16; i++) x[i] = next_random();
  for (int block = 0; block < 20000; block++) {
    for (int round = 0; round < 10; round++) {
      for (int i = 0; i < 4; i++) mix(x + i, x + 4 + i, x + 8 + i, x + 12 + i);
      for (int i = 0; i < 4; i++) mix(x + i, x + 4 + (i + 1) % 4, x + 8 + (i + 2) % 4, x + 12 + (i + 3) % 4);
    }
    for (int i = 0; i < 64; i++) crc = crc >> 8 ^ table[(crc ^ ((uint8_t *)x)[i]) & 255];
  }
  return (uint64_t)__builtin_bswap32(crc) << 32 | __builtin_popcount(x[0]);
}
