// An interpreter with computed gotos and a table of function pointers.
#include "harness.h"

static int64_t add(int64_t a, int64_t b) { return a + b; }
static int64_t scramble(int64_t a, int64_t b) { return (a ^ b) * 33 % 1000003; }
static int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }

int64_t (*primitives[])(int64_t, int64_t) = {add, scramble, larger};
enum { PUSH, COUNTER, APPLY, REPEAT, HALT };
unsigned char program[] = {PUSH, 7, COUNTER, APPLY, 1, PUSH, 99, APPLY, 2, COUNTER, APPLY, 0, REPEAT, 2, HALT};

static uint64_t work(void) {
  static void *const labels[] = {&&push, &&counter, &&apply, &&repeat, &&halt};
  int64_t stack[8], *top = stack, left = 1000000;
  unsigned char *at = program;
  goto *labels[*at++];
push:
  *++top = *at++;
  goto *labels[*at++];
counter:
  *++top = left;
  goto *labels[*at++];
apply:
  top--;
  *top = primitives[*at++](top[0], top[1]);
  goto *labels[*at++];
repeat:
  at = --left ? program + *at : at + 1;
  goto *labels[*at++];
halt:
  return *top;
}
