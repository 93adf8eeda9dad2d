// PASSES: fold-memref-alias-ops
// CHECK: affine.apply
// CHECK: vector.mask %arg3 { vector.transfer_write %arg2, %arg0[%c1, %0]
func.func @f(%b: memref<4x8xf32>, %i: index, %v: vector<4xf32>, %m: vector<4xi1>, %s: f32) {
  %u = memref.subview %b[1, 2] [1, 4] [1, 1] : memref<4x8xf32> to memref<4xf32, strided<[1], offset: 10>>
  vector.mask %m { vector.transfer_write %v, %u[%i] {in_bounds = [true]} : vector<4xf32>, memref<4xf32, strided<[1], offset: 10>> } : vector<4xi1>
  return
}
// -----
// UNCHANGED
func.func @f(%b: memref<4x8xf32>, %i: index, %v: vector<4xf32>, %m: vector<4xi1>, %s: f32) {
  %u = memref.subview %b[1, 2] [1, 4] [1, 1] : memref<4x8xf32> to memref<4xf32, strided<[1], offset: 10>>
  vector.transfer_write %v, %u[%i] : vector<4xf32>, memref<4xf32, strided<[1], offset: 10>>
  return
}
// -----
// CHECK: maskedstore %arg0[%c1, %0]
func.func @f(%b: memref<4x8xf32>, %i: index, %v: vector<4xf32>, %m: vector<4xi1>, %s: f32) {
  %u = memref.subview %b[1, 2] [1, 4] [1, 1] : memref<4x8xf32> to memref<4xf32, strided<[1], offset: 10>>
  vector.maskedstore %u[%i], %m, %v : memref<4xf32, strided<[1], offset: 10>>, vector<4xi1>, vector<4xf32>
  return
}
// -----
// CHECK: linearize_index
// CHECK: transfer_read %arg5[%0]
func.func @f(%b: memref<4x8xf32>, %i: index, %v: vector<4xf32>, %m: vector<4xi1>, %s: f32, %l: memref<32xf32>) {
  %u = memref.expand_shape %l [[0, 1]] output_shape [4, 8] : memref<32xf32> into memref<4x8xf32>
  %r = vector.transfer_read %u[%i, %i], %s {in_bounds = [true]} : memref<4x8xf32>, vector<4xf32>
  "test.use"(%r) : (vector<4xf32>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%b: memref<4x8xf32>, %i: index, %v: vector<4xf32>, %m: vector<4xi1>, %s: f32, %l: memref<32xf32>) {
  %u = memref.expand_shape %l [[0, 1]] output_shape [4, 8] : memref<32xf32> into memref<4x8xf32>
  %r = vector.transfer_read %u[%i, %i], %s {in_bounds = [true, true]} : memref<4x8xf32>, vector<2x4xf32>
  "test.use"(%r) : (vector<2x4xf32>) -> ()
  return
}
