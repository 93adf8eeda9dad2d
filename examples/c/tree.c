// A search tree on the heap: malloc, free and pointer chasing.
#include "harness.h"

typedef struct Node { uint32_t key, weight; struct Node *child[2]; } Node;

static Node *insert(Node *node, uint32_t key) {
  if (!node) {
    node = malloc(sizeof *node);
    *node = (Node){key, next_random(), {0, 0}};
    return node;
  }
  int side = key > node->key;
  Node *child = node->child[side] = insert(node->child[side], key);
  if (child->weight <= node->weight) return node;
  node->child[side] = child->child[!side];
  child->child[!side] = node;
  return child;
}

static uint64_t drain(Node *node, uint64_t sum) {
  if (!node) return sum;
  sum = drain(node->child[1], drain(node->child[0], sum) * 31 + node->key);
  free(node);
  return sum;
}

static uint64_t work(void) {
  Node *root = 0;
  for (int i = 0; i < 100000; i++) root = insert(root, next_random());
  return drain(root, 0);
}
