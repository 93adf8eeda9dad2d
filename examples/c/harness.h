// Each program defines work(), which gives a checksum. With a count as its argument, it is
// repeated that often, and the best time in milliseconds goes to standard error.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static uint64_t work(void);

static uint64_t seed;

static inline uint32_t next_random(void) {
  seed = seed * 6364136223846793005u + 1442695040888963407u;
  return seed >> 33;
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
  double best = 1e30;
  uint64_t checksum = 0;
  for (int left = argc > 1 ? atoi(argv[1]) : 1; left > 0; left--) {
    seed = 1;
    double start = now();
    checksum = work();
    double took = now() - start;
    best = took < best ? took : best;
  }
  if (argc > 1) fprintf(stderr, "%.3f\n", best);
  printf("%016llx\n", (unsigned long long)checksum);
  return 0;
}
