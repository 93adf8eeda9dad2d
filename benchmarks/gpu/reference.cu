// What the GPU does at best: a copy in GB/s read and written, and cuBLAS's f32 product without TF32 in GFLOP/s.
#include <cublas_v2.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

static void check(int status) {
  if (status != 0) {
    std::fprintf(stderr, "CUDA failed with status %d\n", status);
    std::exit(1);
  }
}

template <typename Call>
static void measure(const char *name, double work, Call call) {
  double best = 0;
  for (int run = 0; run < 5; run++) {
    check(cudaDeviceSynchronize());
    auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < 10; i++) check(call());
    check(cudaDeviceSynchronize());
    best = std::max(best, 10 * work / std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  std::printf("%s %.0f\n", name, best / 1e9);
}

int main() {
  std::vector<float> numbers(8192 * 8192);
  for (size_t i = 0; i < numbers.size(); i++) numbers[i] = std::sin(float(i));
  size_t bytes = numbers.size() * sizeof(float);
  float *a, *b, *c, one = 1;
  for (float **buffer : {&a, &b, &c}) {
    check(cudaMalloc(buffer, bytes));
    check(cudaMemcpy(*buffer, numbers.data(), bytes, cudaMemcpyHostToDevice));
  }
  measure("copy", 2.0 * bytes, [&] { return cudaMemcpyAsync(c, a, bytes, cudaMemcpyDeviceToDevice); });
  cublasHandle_t blas;
  check(cublasCreate(&blas));
  for (int n : {4096, 4001}) {
    measure(n == 4096 ? "cublas_4096" : "cublas_4001", 2.0 * n * n * n,
            [&] { return cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, a, n, b, n, &one, c, n); });
  }
}
