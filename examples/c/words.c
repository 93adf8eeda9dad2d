// The string library: formatting, a hash table, and qsort calling back.
#include <ctype.h>
#include <stdarg.h>
#include "harness.h"

enum { SLOTS = 4096 };
typedef struct { char text[12]; int count; } Word;

static void format(char *into, const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  vsnprintf(into, 12, pattern, arguments);
  va_end(arguments);
}

static int by_count(const void *left, const void *right) {
  const Word *a = left, *b = right;
  return a->count != b->count ? b->count - a->count : strcmp(a->text, b->text);
}

static uint64_t work(void) {
  Word *table = calloc(SLOTS, sizeof *table);
  for (int i = 0; i < 100000; i++) {
    char text[12];
    unsigned slot = 0, number = next_random() % 90;
    format(text, "%c%x-%s", 'A' + next_random() % 12, number, i % 3 ? "of" : "To");
    for (char *c = text; *c; c++) slot = slot * 131 + (*c = tolower(*c));
    while (table[slot %= SLOTS].count && strcmp(table[slot].text, text)) slot++;
    strcpy(table[slot].text, text);
    table[slot].count++;
  }
  qsort(table, SLOTS, sizeof *table, by_count);
  uint64_t sum = 0;
  for (int i = 0; i < 100; i++) sum = sum * 131 + table[i].count + strtol(table[i].text + 1, 0, 16);
  free(table);
  return sum;
}
