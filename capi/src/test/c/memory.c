// Fails if 10,000 contexts, each of which is used, leave memory behind. The heap must be small, fixed and touched.
#include "show.h"
#include <unistd.h>

MlirContext context;

static void useContext(void) {
  context = mlirContextCreate();
  static char text[4096];
  mlirStringAttrGetValue(mlirStringAttrGet(context, mlirStringRefCreate(text, sizeof text)));
  MlirLocation nowhere = mlirLocationUnknownGet(context);
  MlirModule module = mlirModuleCreateEmpty(nowhere);
  MlirRegion region = mlirRegionCreate();
  mlirRegionAppendOwnedBlock(region, mlirBlockCreate(LIST(MlirType, TYPE("tensor<2xi8>")), &nowhere));
  MlirOperationState state = mlirOperationStateGet(TEXT("builtin.module"), nowhere);
  mlirOperationStateAddOwnedRegions(&state, 1, &region);
  mlirBlockAppendOwnedOperation(mlirModuleGetBody(module), mlirOperationCreate(&state));
  mlirPassManagerCreate(context);
  mlirContextDestroy(context);
}

static long residentKilobytes(void) {
  long size, resident;
  FILE *file = fopen("/proc/self/statm", "r");
  if (!file || fscanf(file, "%ld %ld", &size, &resident) != 2) abort();
  fclose(file);
  return resident * (sysconf(_SC_PAGESIZE) / 1024);
}

int main(void) {
  for (int i = 0; i < 2000; i++) useContext();
  long before = residentKilobytes();
  for (int i = 0; i < 10000; i++) useContext();
  long growth = residentKilobytes() - before;
  printf("10,000 contexts: %ld kB more\n", growth);
  // The JIT's code takes some. The strings alone would take ten times this.
  return growth > 4000;
}
