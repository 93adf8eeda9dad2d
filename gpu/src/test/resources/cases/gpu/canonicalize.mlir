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
