// PASSES: canonicalize
// CHECK: %[[ZERO:.*]] = arith.constant 0 : index
// CHECK: threads(%[[X:[a-z0-9]*]],
// CHECK-NEXT: gpu.barrier
// CHECK-NEXT: gpu.all_reduce add %arg1 uniform
// CHECK: "my.use"(%[[X]], %[[ZERO]], %arg1,
func.func @launch(%n: index, %x: f32) {
  %one = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%a = %n, %b = %n, %c = %n) threads(%tx, %ty, %tz) in (%d = %n, %e = %one, %f = %n) {
    gpu.barrier
    gpu.barrier
    %sum = gpu.all_reduce add %x {} : (f32) -> f32
    %same = gpu.subgroup_reduce add %x cluster(size = 1) : (f32) -> f32
    "my.use"(%tx, %ty, %same, %sum) : (index, index, f32, f32) -> ()
    gpu.terminator
  }
  return
}
// -----
// CHECK: func.func @tokens
// CHECK-NEXT: return %arg0
func.func @tokens(%t: !gpu.async.token) -> !gpu.async.token {
  %idle = gpu.wait async
  %joined = gpu.wait async [%idle, %t]
  gpu.wait
  return %joined : !gpu.async.token
}
// -----
// CHECK-NOT: gpu.memcpy
// CHECK: gpu.memset %arg1, %arg2 : memref<4xf32>, f32
// CHECK-NEXT: return %arg0
func.func @memory(%n: index, %from: memref<4xf32>, %x: f32) -> index {
  %zero = arith.constant 0 : index
  %to = gpu.alloc (%n) : memref<?xf32>
  %size = memref.dim %to, %zero : memref<?xf32>
  %vague = memref.cast %from : memref<4xf32> to memref<?xf32>
  gpu.memcpy %to, %vague : memref<?xf32>, memref<?xf32>
  gpu.dealloc %to : memref<?xf32>
  gpu.memset %vague, %x : memref<?xf32>, f32
  return %size : index
}
// -----
// UNCHANGED
func.func @kept(%t: !gpu.async.token, %from: memref<4xf32>, %x: f32) -> (memref<4xf32>, f32) {
  gpu.wait [%t]
  gpu.barrier
  %sum = gpu.all_reduce add %x {} : (f32) -> f32
  gpu.barrier
  %to = gpu.alloc () : memref<4xf32>
  gpu.memcpy %to, %from : memref<4xf32>, memref<4xf32>
  return %to, %sum : memref<4xf32>, f32
}
// -----
// PASSES: int-range-optimizations
// CHECK: arith.cmpi ult, %block_id_x
// CHECK: return %true, %c64,
func.func @ranges() -> (i1, index, i1) attributes {gpu.known_block_size = array<i32: 64, 1, 1>} {
  %size = gpu.block_dim x
  %thread = gpu.thread_id x
  %block = gpu.block_id x
  %inside = arith.cmpi ult, %thread, %size : index
  %unknown = arith.cmpi ult, %block, %size : index
  return %inside, %size, %unknown : i1, index, i1
}
// -----
// PASSES: func.func(affine-scalrep)
// CHECK-NOT: gpu.
func.func @unread(%x: f32) -> f32 {
  %m = gpu.alloc () : memref<f32>
  affine.store %x, %m[] : memref<f32>
  %y = affine.load %m[] : memref<f32>
  gpu.dealloc %m : memref<f32>
  return %y : f32
}
// -----
// PASSES: fold-memref-alias-ops
// CHECK: gpu.subgroup_mma_load_matrix %arg0[%arg1, %arg1]
// CHECK: gpu.subgroup_mma_load_matrix %transpose
func.func @views(%m: memref<1x64xf16>, %i: index, %other: memref<64x1xf16, strided<[1, 64]>>) -> (!gpu.mma_matrix<1x16xf16, "AOp">, !gpu.mma_matrix<1x16xf16, "AOp">) {
  %part = memref.subview %m[0, 0] [1, 32] [1, 1] : memref<1x64xf16> to memref<1x32xf16, strided<[64, 1]>>
  %a = gpu.subgroup_mma_load_matrix %part[%i, %i] {leadDimension = 64 : index} : memref<1x32xf16, strided<[64, 1]>> -> !gpu.mma_matrix<1x16xf16, "AOp">
  %turned = memref.transpose %other (d0, d1) -> (d1, d0) : memref<64x1xf16, strided<[1, 64]>> to memref<1x64xf16, strided<[64, 1]>>
  %b = gpu.subgroup_mma_load_matrix %turned[%i, %i] {leadDimension = 64 : index} : memref<1x64xf16, strided<[64, 1]>> -> !gpu.mma_matrix<1x16xf16, "AOp">
  return %a, %b : !gpu.mma_matrix<1x16xf16, "AOp">, !gpu.mma_matrix<1x16xf16, "AOp">
}
