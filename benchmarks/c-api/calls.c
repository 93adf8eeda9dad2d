// Prints the processor time of the first call, and then of one call of several kinds: the best of 15 rounds.
#include <mlir-c/BuiltinTypes.h>
#include <mlir-c/IR.h>
#include <stdio.h>
#include <time.h>

static MlirContext context;
static MlirLocation nowhere;
static MlirOperation op;
static MlirValue value;

static double nanoseconds(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return time.tv_sec * 1e9 + time.tv_nsec;
}

static void count(void) { mlirOperationGetNumOperands(op); }
static void getHandle(void) { mlirValueGetType(value); }
static void getType(void) { mlirIntegerTypeGet(context, 32); }
static void makeContext(void) { mlirContextDestroy(mlirContextCreateWithThreading(false)); }

static MlirOperation make(void) {
  MlirOperationState state = mlirOperationStateGet(mlirStringRefCreate("builtin.unrealized_conversion_cast", 34), nowhere);
  mlirOperationStateAddOperands(&state, 1, &value);
  return mlirOperationCreate(&state);
}

static void makeOp(void) { mlirOperationDestroy(make()); }

static void measure(const char *name, void (*call)(void), int times) {
  double best = 1e18;
  for (int round = 0; round < 15; round++) {
    double start = nanoseconds(CLOCK_THREAD_CPUTIME_ID);
    for (int i = 0; i < times; i++) call();
    double each = (nanoseconds(CLOCK_THREAD_CPUTIME_ID) - start) / times;
    best = each < best ? each : best;
  }
  printf("%-32s %10.0f ns\n", name, best);
}

int main(void) {
  context = mlirContextCreate();
  printf("%-32s %10.0f ms\n", "start, and the first context", nanoseconds(CLOCK_PROCESS_CPUTIME_ID) / 1e6);
  nowhere = mlirLocationUnknownGet(context);
  MlirType i32 = mlirIntegerTypeGet(context, 32);
  value = mlirBlockGetArgument(mlirBlockCreate(1, &i32, &nowhere), 0);
  op = make();
  measure("mlirOperationGetNumOperands", count, 500000);
  measure("mlirValueGetType", getHandle, 500000);
  measure("mlirIntegerTypeGet", getType, 500000);
  measure("make and destroy an op", makeOp, 100000);
  measure("make and destroy a context", makeContext, 2000);
}
