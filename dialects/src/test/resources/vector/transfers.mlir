// PASSES: canonicalize
// CHECK: "test.use"(%arg1)
func.func @f(%t: tensor<8xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %s: f32, %i: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %a = vector.transfer_write %v, %t[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
  %b = vector.transfer_write %w, %a[%c4] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
  %r = vector.transfer_read %b[%c0], %s {in_bounds = [true]} : tensor<8xf32>, vector<4xf32>
  "test.use"(%r) : (vector<4xf32>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%t: tensor<8xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %s: f32, %i: index) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %a = vector.transfer_write %v, %t[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
  %b = vector.transfer_write %w, %a[%c3] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
  %r = vector.transfer_read %b[%c0], %s {in_bounds = [true]} : tensor<8xf32>, vector<4xf32>
  "test.use"(%r) : (vector<4xf32>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%t: tensor<8xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %s: f32, %i: index) {
  %a = vector.transfer_write %v, %t[%i] : vector<4xf32>, tensor<8xf32>
  %r = vector.transfer_read %a[%i], %s : tensor<8xf32>, vector<4xf32>
  "test.use"(%r) : (vector<4xf32>) -> ()
  return
}
// -----
// CHECK: "test.use"(%arg0)
func.func @f(%t: tensor<8xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %s: f32, %i: index) {
  %a = vector.transfer_read %t[%i], %s {in_bounds = [true]} : tensor<8xf32>, vector<4xf32>
  %r = vector.transfer_write %a, %t[%i] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
  "test.use"(%r) : (tensor<8xf32>) -> ()
  return
}
// -----
// CHECK: %0 = vector.transfer_write %arg1, %arg0[%c4]
// CHECK: transfer_write %arg2, %0[%c0]
func.func @f(%t: tensor<8xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %s: f32, %i: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %a = vector.transfer_write %v, %t[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
  %b = vector.transfer_write %v, %a[%c4] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
  %r = vector.transfer_write %w, %b[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
  "test.use"(%r) : (tensor<8xf32>) -> ()
  return
}
// -----
// CHECK: broadcast %arg1 : vector<4xf32> to vector<2x4xf32>
// CHECK: transpose %0, [1, 0]
func.func @f(%t: tensor<8xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %s: f32, %i: index) {
  %a = vector.transfer_write %v, %t[%i] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
  %r = vector.transfer_read %a[%i], %s {in_bounds = [true, true], permutation_map = affine_map<(d0) -> (d0, 0)>} : tensor<8xf32>, vector<4x2xf32>
  "test.use"(%r) : (vector<4x2xf32>) -> ()
  return
}
// -----
// CHECK: transfer_read %arg0[%c4], %arg3 {in_bounds = [true]}
func.func @f(%t: tensor<8xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %s: f32, %i: index) {
  %c4 = arith.constant 4 : index
  %m = vector.constant_mask [4] : vector<4xi1>
  %u = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %r = vector.transfer_read %u[%c4], %s, %m : tensor<?xf32>, vector<4xf32>
  "test.use"(%r) : (vector<4xf32>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%t: tensor<8xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %s: f32, %i: index) {
  %c5 = arith.constant 5 : index
  %r = vector.transfer_read %t[%c5], %s : tensor<8xf32>, vector<4xf32>
  "test.use"(%r) : (vector<4xf32>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%t: tensor<8xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %s: f32, %i: index) {
  %c0 = arith.constant 0 : index
  %r = vector.transfer_read %t[%c0], %s : tensor<8xf32>, vector<[4]xf32>
  "test.use"(%r) : (vector<[4]xf32>) -> ()
  return
}
// -----
// CHECK: extract_slice %arg0[2]
// CHECK: transfer_write
// CHECK: insert_slice
func.func @f(%t: tensor<8xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %s: f32, %i: index, %e: tensor<4xf32>) {
  %c0 = arith.constant 0 : index
  %a = vector.transfer_write %v, %e[%c0] : vector<4xf32>, tensor<4xf32>
  %p = tensor.extract_slice %a[0] [%i] [1] : tensor<4xf32> to tensor<?xf32>
  %r = tensor.insert_slice %p into %t[2] [%i] [1] : tensor<?xf32> into tensor<8xf32>
  "test.use"(%r) : (tensor<8xf32>) -> ()
  return
}
// -----
// CHECK: %0 = vector.transfer_write %arg1, %arg0[%arg2] : vector<4xf32>, tensor<8xf32>
// CHECK: tensor.cast %0
func.func @cast(%t: tensor<8xf32>, %v: vector<4xf32>, %i: index) -> tensor<?xf32> {
  %u = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %0 = vector.transfer_write %v, %u[%i] : vector<4xf32>, tensor<?xf32>
  return %0 : tensor<?xf32>
}
// -----
// UNCHANGED
func.func @masked_cast(%t: tensor<8xf32>, %v: vector<4xf32>, %i: index, %m: vector<4xi1>) -> tensor<?xf32> {
  %u = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %0 = vector.mask %m { vector.transfer_write %v, %u[%i] : vector<4xf32>, tensor<?xf32> } : vector<4xi1> -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
