/* Stands in for NVIDIA's driver library. Every kernel adds its last parameter to the first int of
   its first buffer. With -include cuda.h, a compiler checks these signatures against the real ones. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef CUDA_VERSION
typedef int CUresult, CUdevice, CUdevice_attribute, CUfunction_attribute, CUjit_option;
typedef unsigned long long CUdeviceptr;
typedef void *CUcontext, *CUmodule, *CUfunction, *CUstream;
#endif

#define REQUIRE(condition) if (!(condition)) return 1

static _Thread_local CUcontext current;
static char context, text[1 << 16];
static int parameters, dynamicBytes;

CUresult cuGetErrorString(CUresult status, const char **name) { *name = "invalid argument"; return 0; }
CUresult cuInit(unsigned flags) { REQUIRE(flags == 0); return 0; }
CUresult cuDeviceGet(CUdevice *device, int ordinal) { *device = 7; return 0; }
CUresult cuCtxSetCurrent(CUcontext given) { current = given; return 0; }
CUresult cuCtxSynchronize(void) { REQUIRE(current); return 0; }
CUresult cuCtxDestroy_v2(CUcontext given) { REQUIRE(given == (CUcontext) &context); return 0; }
CUresult cuMemFree_v2(CUdeviceptr memory) { REQUIRE(current); free((void *) memory); return 0; }

CUresult cuDeviceGetName(char *name, int length, CUdevice device) {
  snprintf(name, length, "stand-in %d", device);
  return 0;
}

CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute which, CUdevice device) {
  static const int known[] = {[1] = 1024, 1024, 1024, 64, 2147483647, 65535, 65535, [97] = 232448};
  REQUIRE(device == 7 && which <= 97 && known[which]);
  *value = known[which];
  return 0;
}

CUresult cuCtxCreate_v2(CUcontext *made, unsigned flags, CUdevice device) {
  REQUIRE(device == 7);
  *made = current = (CUcontext) &context;
  return 0;
}

CUresult cuMemAlloc_v2(CUdeviceptr *memory, size_t bytes) {
  REQUIRE(current && bytes);
  if (bytes > 1 << 20) return 2;
  *memory = (CUdeviceptr) malloc(bytes);
  return 0;
}

CUresult cuMemsetD8_v2(CUdeviceptr to, unsigned char value, size_t bytes) {
  REQUIRE(current);
  memset((void *) to, value, bytes);
  return 0;
}

CUresult cuMemcpyHtoD_v2(CUdeviceptr to, const void *from, size_t bytes) {
  REQUIRE(current);
  memcpy((void *) to, from, bytes);
  return 0;
}

CUresult cuMemcpyDtoH_v2(void *to, CUdeviceptr from, size_t bytes) {
  REQUIRE(current);
  memcpy(to, (void *) from, bytes);
  return 0;
}

CUresult cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned count, CUjit_option *options, void **values) {
  REQUIRE(current && count == 2 && options[0] == 5 && options[1] == 6);
  if (strstr(image, "refused_kernel")) {
    snprintf(values[0], (size_t) values[1], "too much shared data\n");
    return 218;
  }
  snprintf(text, sizeof text, "%s", (const char *) image);
  *module = (CUmodule) text;
  return 0;
}

CUresult cuModuleGetFunction(CUfunction *function, CUmodule module, const char *name) {
  char *at = strstr((char *) module, ".entry ");
  REQUIRE(current && at && !strncmp(at + strlen(".entry "), name, strlen(name)));
  for (parameters = 0; (at = strstr(at + 1, ".param .b64 $P")); parameters++) {}
  *function = (CUfunction) &parameters;
  return 0;
}

CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute which, int value) {
  REQUIRE(current && which == 8);
  dynamicBytes = value;
  return 0;
}

CUresult cuLaunchKernel(CUfunction function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by, unsigned bz,
                        unsigned shared, CUstream stream, void **arguments, void **extra) {
  REQUIRE(current && function == (CUfunction) &parameters && !stream && !extra);
  REQUIRE(gx == 2 && gy == 3 && gz == 4 && bx == 4 && by == 3 && bz == 2 && shared == 65536 && dynamicBytes == 65536);
  **(int **) arguments[1] += *(long long *) arguments[parameters - 1];
  return 0;
}
