// PASSES: gpu-launch-sink-index-computations,gpu-kernel-outlining
// CHECK: module attributes {gpu.container_module}
// CHECK: gpu.launch_func @fill_kernel::@fill_kernel blocks in (%arg1, %c4, %c4) threads in (%c4, %c4, %c4) args(%arg0 : memref<?xindex>, %{{.*}} : index)
// CHECK: gpu.module @fill_kernel
// CHECK: gpu.func @fill_kernel({{.*}}) workgroup({{.*}}) kernel attributes {known_block_size = array<i32: 4, 4, 4>} {
// CHECK: memref.dim
// CHECK-NOT: arith.muli
// CHECK: gpu.return
// CHECK: func.func private @helper
func.func private @helper(index)
func.func @fill(%data: memref<?xindex>, %n: index) {
  %zero = arith.constant 0 : index
  %four = arith.constant 4 : index
  %size = memref.dim %data, %zero : memref<?xindex>
  %costly = arith.muli %n, %n : index
  gpu.launch blocks(%bx, %by, %bz) in (%a = %n, %b = %four, %c = %four) threads(%tx, %ty, %tz) in (%d = %four, %e = %four, %f = %four) workgroup(%tile : memref<4xf32, 3>) {
    memref.store %size, %data[%tx] : memref<?xindex>
    func.call @helper(%costly) : (index) -> ()
    gpu.terminator
  }
  return
}
// -----
// Two kernels of one name in one module, and a cluster's size in blocks.
// CHECK: gpu.launch_func @shared::@twice_kernel clusters
// CHECK: gpu.launch_func @shared::@twice_kernel_0 blocks
// CHECK: gpu.cluster_dim_blocks x
func.func @twice(%n: index) {
  gpu.launch clusters(%cx, %cy, %cz) in (%g = %n, %h = %n, %i = %n) blocks(%bx, %by, %bz) in (%a = %n, %b = %n, %c = %n) threads(%tx, %ty, %tz) in (%d = %n, %e = %n, %f = %n) module(@shared) {
    gpu.terminator
  }
  gpu.launch blocks(%bx, %by, %bz) in (%a = %n, %b = %n, %c = %n) threads(%tx, %ty, %tz) in (%d = %n, %e = %n, %f = %n) module(@shared) {
    gpu.terminator
  }
  return
}
// -----
// UNCHANGED
func.func @nothing() {
  return
}
