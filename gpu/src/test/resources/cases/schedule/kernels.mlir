// PASSES: gpu-schedule
// A fill goes into the product after it, which passes through workgroup memory.
// CHECK-NOT: linalg.fill
// CHECK: gpu.launch {{.*}} workgroup(
// CHECK: math.fma
// CHECK-NOT: gpu.launch
func.func @product(%a: memref<100x50xf32>, %b: memref<50x70xf32>, %c: memref<100x70xf32>) {
  %zero = arith.constant 0.0 : f32
  linalg.fill ins(%zero : f32) outs(%c : memref<100x70xf32>)
  linalg.matmul ins(%a, %b : memref<100x50xf32>, memref<50x70xf32>) outs(%c : memref<100x70xf32>)
  return
}

// -----
// A long sum is cut into parts.
// CHECK: memref.alloc
// CHECK: gpu.launch
// CHECK: gpu.launch
// CHECK: memref.dealloc
func.func @sum(%a: memref<1000000xf32>, %s: memref<f32>) {
  linalg.reduce { arith.addf } ins(%a : memref<1000000xf32>) outs(%s : memref<f32>) dimensions = [0]
  return
}

// -----
// CHECK: workgroup({{.*}} : memref<32x33xf32
func.func @transpose(%a: memref<100x50xf32>, %b: memref<50x100xf32>) {
  linalg.transpose ins(%a : memref<100x50xf32>) outs(%b : memref<50x100xf32>) permutation = [1, 0]
  return
}

// -----
// Iterations that read what others write stay on the host.
// UNCHANGED
func.func @in_place(%a: memref<50x50xf32>) {
  linalg.transpose ins(%a : memref<50x50xf32>) outs(%a : memref<50x50xf32>) permutation = [1, 0]
  return
}

// -----
// So do numbers that a device may lack.
// UNCHANGED
func.func @wide(%a: memref<50xi128>, %v: i128) {
  linalg.fill ins(%v : i128) outs(%a : memref<50xi128>)
  return
}
