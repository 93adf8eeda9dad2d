func.func @f(%v: tensor<3xf32>) {
  // expected-error @below {{in the width}}
  %r = tensor.bitcast %v : tensor<3xf32> to tensor<3xi16>
  return
}
// -----
func.func @f(%v: tensor<3xf32>) {
  // expected-error @below {{cannot be cast}}
  %r = tensor.cast %v : tensor<3xf32> to tensor<4xf32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{at least one}}
  %r = tensor.concat dim(0) : () -> tensor<1xf32>
  return
}
// -----
func.func @f(%v: tensor<3xf32>) {
  // expected-error @below {{no dimension 1}}
  %r = tensor.concat dim(1) %v : (tensor<3xf32>) -> tensor<3xf32>
  return
}
// -----
func.func @f(%x: tensor<4x6xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{differ in rank}}
  %r = tensor.concat dim(0) %v, %x : (tensor<3xf32>, tensor<4x6xf32>) -> tensor<7xf32>
  return
}
// -----
func.func @f(%v: tensor<3xf32>) {
  // expected-error @below {{join to}}
  %r = tensor.concat dim(0) %v, %v : (tensor<3xf32>, tensor<3xf32>) -> tensor<7xf32>
  return
}
// -----
func.func @f(%z: tensor<f32>, %i: index) {
  // expected-error @below {{no dimensions}}
  %r = tensor.dim %z, %i : tensor<f32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{1 dynamic size}}
  %r = tensor.empty() : tensor<?xf32>
  return
}
// -----
func.func @f(%e: f32, %i: index) {
  // expected-error @below {{0 dynamic size}}
  %r = tensor.splat %e[%i] : tensor<2xf32>
  return
}
// -----
func.func @f(%x: tensor<4x6xf32>, %i: index) {
  // expected-error @below {{2 index}}
  %r = tensor.extract %x[%i] : tensor<4x6xf32>
  return
}
// -----
func.func @f(%x: tensor<4x6xf32>, %e: f32, %i: index) {
  // expected-error @below {{2 index}}
  %r = tensor.insert %e into %x[%i] : tensor<4x6xf32>
  return
}
// -----
func.func @f(%v: tensor<3xf32>) {
  // expected-error @below {{reaches outside}}
  %r = tensor.extract_slice %v[1] [3] [1] : tensor<3xf32> to tensor<3xf32>
  return
}
// -----
func.func @f(%x: tensor<4x6xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{the slice is a}}
  %r = tensor.insert_slice %v into %x[0, 0] [2, 3] [1, 1] : tensor<3xf32> into tensor<4x6xf32>
  return
}
// -----
func.func @f(%v: tensor<3xf32>) {
  // expected-error @below {{in_parallel}}
  tensor.parallel_insert_slice %v into %v[0] [3] [1] : tensor<3xf32> into tensor<3xf32>
  return
}
// -----
func.func @f(%e: f32) {
  // expected-error @below {{does not have 1 element}}
  %r = tensor.from_elements %e : tensor<4294967296x4294967296xf32>
  return
}
// -----
func.func @f(%x: tensor<4x6xf32>, %at: tensor<3x1xi32>) {
  // expected-error @below {{no dimension 2}}
  %r = tensor.gather %x[%at] gather_dims([2]) : (tensor<4x6xf32>, tensor<3x1xi32>) -> tensor<3x6xf32>
  return
}
// -----
func.func @f(%x: tensor<4x6xf32>, %at: tensor<3x1xi32>) {
  // expected-error @below {{must increase}}
  %r = tensor.gather %x[%at] gather_dims([1, 0]) : (tensor<4x6xf32>, tensor<3x1xi32>) -> tensor<3xf32>
  return
}
// -----
func.func @f(%x: tensor<4x6xf32>, %at: tensor<3x1xi32>) {
  // expected-error @below {{the slices must be}}
  %r = tensor.gather %x[%at] gather_dims([1]) : (tensor<4x6xf32>, tensor<3x1xi32>) -> tensor<3x6xf32>
  return
}
// -----
func.func @f(%v: tensor<3xf32>, %at: tensor<3x1xi32>) {
  // expected-error @below {{unique}}
  %r = tensor.scatter %v into %v[%at] scatter_dims([0]) : (tensor<3xf32>, tensor<3xf32>, tensor<3x1xi32>) -> tensor<3xf32>
  return
}
// -----
func.func @f(%x: tensor<4x6xf32>, %s: tensor<1xi64>) {
  // expected-error @below {{number of elements}}
  %r = tensor.reshape %x(%s) : (tensor<4x6xf32>, tensor<1xi64>) -> tensor<23xf32>
  return
}
// -----
func.func @f(%x: tensor<4x6xf32>, %s: tensor<1xi64>) {
  // expected-error @below {{exactly 2}}
  %r = tensor.reshape %x(%s) : (tensor<4x6xf32>, tensor<1xi64>) -> tensor<?x?xf32>
  return
}
// -----
func.func @f(%x: tensor<4x6xf32>) {
  // expected-error @below {{do not collapse}}
  %r = tensor.collapse_shape %x [[0, 1]] : tensor<4x6xf32> into tensor<23xf32>
  return
}
// -----
func.func @f(%v: tensor<3xf32>) {
  // expected-error @below {{2 output sizes}}
  %r = tensor.expand_shape %v [[0, 1]] output_shape [3] : tensor<3xf32> into tensor<3x1xf32>
  return
}
// -----
func.func @f(%e: f32) {
  // expected-error @below {{1 argument}}
  %r = tensor.generate {
    tensor.yield %e : f32
  } : tensor<2xf32>
  return
}
// -----
func.func @f(%e: f32) {
  // expected-error @below {{must yield}}
  %r = tensor.generate {
    tensor.yield %e : f32
  } : tensor<i32>
  return
}
// -----
func.func @f(%v: tensor<3xf32>, %e: f32) {
  // expected-error @below {{the size 5}}
  %p = tensor.pad %v low[1] high[1] {
  ^bb0(%p0: index):
    tensor.yield %e : f32
  } : tensor<3xf32> to tensor<6xf32>
  return
}
