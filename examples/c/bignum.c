// Multiple-precision arithmetic with 128-bit products, and div's struct result.
#include "harness.h"

static uint64_t work(void) {
  static uint64_t limbs[2000];
  int length = 1;
  limbs[0] = 1;
  for (uint64_t factor = 2; factor <= 5000; factor++) {
    uint64_t carry = 0;
    for (int i = 0; i < length; i++) {
      unsigned __int128 product = (unsigned __int128)limbs[i] * factor + carry;
      limbs[i] = product;
      carry = product >> 64;
    }
    if (carry) limbs[length++] = carry;
  }
  uint64_t sum = 0;
  for (int i = 0; i < length; i++) {
    ldiv_t parts = ldiv(limbs[i] >> 1, 1000003);
    if (__builtin_add_overflow(sum, limbs[i], &sum)) sum ^= parts.quot + parts.rem;
  }
  return sum;
}
