// Shortest paths with a binary heap, bit fields and arrays of variable length.
#include "harness.h"

typedef struct { unsigned node : 16, cost : 7; } Edge;
typedef struct { int distance, node; } Entry;

static uint64_t search(int count, Edge edges[count][6]) {
  int distance[count], size = 1;
  Entry heap[6 * count];
  uint64_t sum = 0;
  memset(distance, 0x7F, sizeof distance);
  heap[0] = (Entry){distance[0] = 0, 0};
  while (size) {
    Entry nearest = heap[0], last = heap[--size];
    int at = 0;
    for (int child; (child = 2 * at + 1) < size; at = child) {
      child += child + 1 < size && heap[child + 1].distance < heap[child].distance;
      if (heap[child].distance >= last.distance) break;
      heap[at] = heap[child];
    }
    heap[at] = last;
    if (nearest.distance > distance[nearest.node]) continue;
    sum += nearest.distance;
    for (Edge *edge = edges[nearest.node]; edge < edges[nearest.node] + 6; edge++) {
      Entry reached = {nearest.distance + edge->cost, edge->node};
      if (reached.distance >= distance[reached.node]) continue;
      distance[reached.node] = reached.distance;
      for (at = size++; at && heap[(at - 1) / 2].distance > reached.distance; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
      heap[at] = reached;
    }
  }
  return sum;
}

static uint64_t work(void) {
  int count = 60000;
  Edge(*edges)[6] = malloc(count * sizeof *edges);
  for (int i = 0; i < 6 * count; i++) edges[i / 6][i % 6] = (Edge){next_random() % count, 1 + next_random() % 100};
  uint64_t sum = search(count, edges);
  free(edges);
  return sum;
}
