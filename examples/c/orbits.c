// Structs of doubles, passed and returned by value.
#include <math.h>
#include "harness.h"

typedef struct { double x, y, z; } Vector;
typedef struct { Vector at, speed; double mass; } Body;

static Vector along(Vector a, Vector b, double t) { return (Vector){a.x + t * b.x, a.y + t * b.y, a.z + t * b.z}; }

static double unit(void) { return next_random() / 2147483648.0; }

static uint64_t work(void) {
  Body bodies[24];
  for (int i = 0; i < 24; i++) bodies[i] = (Body){{unit(), unit(), unit()}, {0, 0, 0}, unit()};
  for (int step = 0; step < 4000; step++) {
    for (Body *a = bodies; a < bodies + 24; a++) {
      for (Body *b = a + 1; b < bodies + 24; b++) {
        Vector gap = along(b->at, a->at, -1);
        double square = gap.x * gap.x + gap.y * gap.y + gap.z * gap.z + 0.01;
        double pull = 1e-5 / (square * sqrt(square));
        a->speed = along(a->speed, gap, pull * b->mass);
        b->speed = along(b->speed, gap, -pull * a->mass);
      }
      a->at = along(a->at, a->speed, 1e-3);
    }
  }
  return (int64_t)(1e9 * (bodies[0].at.x + bodies[23].at.z));
}
