// PASSES: convert-gpu-to-loops
// Without barriers, the threads of a block run one after another.
// CHECK: func.func @fill(
// CHECK: scf.parallel
// CHECK-NOT: scf.while
// CHECK: call @fill_thread
func.func @fill(%m: memref<?xindex>, %n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    memref.store %bx, %m[%tx] : memref<?xindex>
    gpu.terminator
  }
  return
}

// -----
// CHECK: llvm.call @printf
func.func @prints(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.printf "thread %lld\n", %tx : index
    gpu.terminator
  }
  return
}

// -----
// UNCHANGED
func.func @host(%n: index) -> index {
  return %n : index
}
