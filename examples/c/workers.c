// Threads and atomics: the longest Collatz chain, with work shared through a counter.
#include <pthread.h>
#include <stdatomic.h>
#include "harness.h"

static atomic_uint next;
static atomic_ulong longest;

static void *search(void *limit) {
  for (unsigned from; (from = atomic_fetch_add(&next, 1000)) < *(unsigned *)limit;) {
    for (uint64_t start = from; start < from + 1000; start++) {
      unsigned long steps = 0, seen = atomic_load(&longest);
      for (uint64_t n = start; n > 1; n = n & 1 ? 3 * n + 1 : n / 2) steps++;
      while (seen < (steps << 32 | start) && !atomic_compare_exchange_weak(&longest, &seen, steps << 32 | start)) {}
    }
  }
  return 0;
}

static uint64_t work(void) {
  unsigned limit = 200000;
  pthread_t other;
  next = longest = 0;
  pthread_create(&other, 0, search, &limit);
  search(&limit);
  pthread_join(other, 0);
  return longest;
}
