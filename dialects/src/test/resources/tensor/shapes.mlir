// PASSES: canonicalize
// CHECK: return %arg0
func.func @f(%x: tensor<2xf32>) -> (tensor<2xf32>) {
  %t = tensor.bitcast %x : tensor<2xf32> to tensor<2xi32>
  %r = tensor.bitcast %t : tensor<2xi32> to tensor<2xf32>
  return %r : tensor<2xf32>
}
// -----
// CHECK: tensor.cast %arg0 : tensor<2x?xf32> to tensor<?x3xf32>
func.func @f(%x: tensor<2x?xf32>) -> (tensor<?x3xf32>) {
  %t = tensor.cast %x : tensor<2x?xf32> to tensor<*xf32>
  %r = tensor.cast %t : tensor<*xf32> to tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}
// -----
// UNCHANGED
func.func @f(%x: tensor<?xf32>) -> (tensor<?xf32>) {
  %t = tensor.cast %x : tensor<?xf32> to tensor<2xf32>
  %r = tensor.cast %t : tensor<2xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}
// -----
// UNCHANGED
func.func @f(%x: tensor<*xf32>, %i: index) -> (index, index) {
  %a = tensor.rank %x : tensor<*xf32>
  %b = tensor.dim %x, %i : tensor<*xf32>
  return %a, %b : index, index
}
// -----
// CHECK: return %arg0, %c3, %c2
func.func @f(%n: index, %e: f32) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%n) : tensor<?x3xf32>
  %u = tensor.insert %e into %t[%n, %n] : tensor<?x3xf32>
  %a = tensor.dim %u, %c0 : tensor<?x3xf32>
  %b = tensor.dim %u, %c1 : tensor<?x3xf32>
  %k = tensor.rank %u : tensor<?x3xf32>
  return %a, %b, %k : index, index, index
}
// -----
// CHECK: tensor.extract %arg1[%arg2]
// CHECK: arith.index_cast
func.func @f(%x: tensor<*xf32>, %s: tensor<?xi32>, %i: index) -> (index) {
  %t = tensor.reshape %x(%s) : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
  %r = tensor.dim %t, %i : tensor<*xf32>
  return %r : index
}
// -----
// CHECK: tensor.empty() : tensor<2x3xf32>
func.func @f(%n: index) -> (tensor<2x3xf32>) {
  %c3 = arith.constant 3 : index
  %t = tensor.empty(%n, %c3) : tensor<?x?xf32>
  %r = tensor.cast %t : tensor<?x?xf32> to tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}
// -----
// CHECK: tensor.empty(%c-1)
func.func @f() -> (tensor<?xf32>) {
  %n = arith.constant -1 : index
  %r = tensor.empty(%n) : tensor<?xf32>
  return %r : tensor<?xf32>
}
// -----
// CHECK: } : tensor<3xf32>
func.func @f(%e: f32) -> (tensor<?xf32>) {
  %c3 = arith.constant 3 : index
  %r = tensor.generate %c3 {
  ^bb0(%j: index):
    tensor.yield %e : f32
  } : tensor<?xf32>
  return %r : tensor<?xf32>
}
// -----
// CHECK: (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<3x3xf32>
// CHECK: tensor.cast %concat
func.func @f(%x: tensor<2x?xf32>, %y: tensor<1x3xf32>) -> (tensor<3x?xf32>) {
  %t = tensor.concat dim(0) %x, %y : (tensor<2x?xf32>, tensor<1x3xf32>) -> tensor<?x?xf32>
  %r = tensor.concat dim(0) %t : (tensor<?x?xf32>) -> tensor<3x?xf32>
  return %r : tensor<3x?xf32>
}
// -----
// UNCHANGED
func.func @f(%x: tensor<?x3xf32>) -> (tensor<8x3xf32>) {
  %r = tensor.concat dim(0) %x, %x : (tensor<?x3xf32>, tensor<?x3xf32>) -> tensor<8x3xf32>
  return %r : tensor<8x3xf32>
}
// -----
// CHECK: return %arg0
func.func @f(%x: tensor<?x3xf32>, %u: tensor<1xindex>) -> (tensor<?x3xf32>) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %d = tensor.dim %x, %c0 : tensor<?x3xf32>
  %s = tensor.from_elements %d, %c3 : tensor<2xindex>
  %t = tensor.reshape %x(%u) : (tensor<?x3xf32>, tensor<1xindex>) -> tensor<?xf32>
  %r = tensor.reshape %t(%s) : (tensor<?xf32>, tensor<2xindex>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}
// -----
// UNCHANGED
func.func @f(%x: tensor<?x?xf32>, %s: tensor<2xindex>) -> (tensor<?x?xf32>) {
  %r = tensor.reshape %x(%s) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
// -----
// CHECK: tensor<2x3xf32> into tensor<6xf32>
func.func @f(%x: tensor<2x3xf32>) -> (tensor<?xf32>) {
  %t = tensor.cast %x : tensor<2x3xf32> to tensor<?x?xf32>
  %r = tensor.collapse_shape %t [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  return %r : tensor<?xf32>
}
// -----
// CHECK: tensor<6xf32> into tensor<2x3xf32>
func.func @f(%x: tensor<6xf32>) -> (tensor<?x3xf32>) {
  %c2 = arith.constant 2 : index
  %t = tensor.cast %x : tensor<6xf32> to tensor<?xf32>
  %r = tensor.expand_shape %t [[0, 1]] output_shape [%c2, 3] : tensor<?xf32> into tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}
// -----
// CHECK: tensor<?xf32> into tensor<?x3xf32>
func.func @f(%x: tensor<6xf32>) -> (tensor<?x3xf32>) {
  %c5 = arith.constant 5 : index
  %t = tensor.cast %x : tensor<6xf32> to tensor<?xf32>
  %r = tensor.expand_shape %t [[0, 1]] output_shape [%c5, 3] : tensor<?xf32> into tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}
// -----
// CHECK: tensor.splat %arg0 : tensor<2xf32>
// CHECK: tensor.from_elements %arg0, %arg0 : tensor<2xf32>
func.func @f(%e: f32) -> (tensor<2xf32>, tensor<2xf32>) {
  %t = tensor.splat %e : tensor<1x2xf32>
  %u = tensor.from_elements %e, %e : tensor<1x2xf32>
  %a = tensor.collapse_shape %t [[0, 1]] : tensor<1x2xf32> into tensor<2xf32>
  %b = tensor.collapse_shape %u [[0, 1]] : tensor<1x2xf32> into tensor<2xf32>
  return %a, %b : tensor<2xf32>, tensor<2xf32>
}
// -----
// UNCHANGED
func.func @f(%x: tensor<?x1xf32>) -> tensor<f32> {
  %r = tensor.collapse_shape %x [] : tensor<?x1xf32> into tensor<f32>
  return %r : tensor<f32>
}
// -----
// UNCHANGED
%c0 = arith.constant 0 : index
%e = "tensor.extract"(%b, %d) : (tensor<?xf32>, index) -> f32
%a = tensor.insert %e into %b[%c0] : tensor<?xf32>
%b = tensor.insert %e into %a[%c0] : tensor<?xf32>
%d = tensor.dim %b, %c0 : tensor<?xf32>
vector.print %d : index
