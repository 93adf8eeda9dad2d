// Backtracking on bit masks.
#include "harness.h"

static int count(unsigned all, unsigned columns, unsigned left, unsigned right) {
  if (columns == all) return 1;
  int found = 0;
  for (unsigned open = all & ~(columns | left | right); open; open &= open - 1) {
    unsigned bit = open & -open;
    found += count(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
  }
  return found;
}

static uint64_t work(void) { return count((1u << (11 + seed)) - 1, 0, 0, 0); }
