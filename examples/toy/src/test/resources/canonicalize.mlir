// PASSES: canonicalize
func.func @twice(%x: tensor<2x3xf64>) -> tensor<2x3xf64> {
  // CHECK: return %arg0
  %a = toy.transpose %x : tensor<2x3xf64> -> tensor<3x2xf64>
  %b = toy.transpose %a : tensor<3x2xf64> -> tensor<2x3xf64>
  return %b : tensor<2x3xf64>
}
// -----
func.func @vector(%x: tensor<3xf64>) -> tensor<3xf64> {
  // CHECK: return %arg0
  %a = toy.transpose %x : tensor<3xf64> -> tensor<3xf64>
  return %a : tensor<3xf64>
}
// -----
func.func @both(%a: tensor<3x2xf64>, %b: tensor<4x3xf64>) -> tensor<2x4xf64> {
  // CHECK: [[PRODUCT:%.+]] = toy.matmul %arg1, %arg0
  // CHECK-NEXT: toy.transpose [[PRODUCT]] : tensor<4x2xf64>
  %l = toy.transpose %a : tensor<3x2xf64> -> tensor<2x3xf64>
  %r = toy.transpose %b : tensor<4x3xf64> -> tensor<3x4xf64>
  %p = toy.matmul %l, %r : (tensor<2x3xf64>, tensor<3x4xf64>) -> tensor<2x4xf64>
  return %p : tensor<2x4xf64>
}
// -----
// UNCHANGED
func.func @one(%a: tensor<2x2xf64>) -> tensor<2x2xf64> {
  %l = toy.transpose %a : tensor<2x2xf64> -> tensor<2x2xf64>
  %p = toy.matmul %l, %a : (tensor<2x2xf64>, tensor<2x2xf64>) -> tensor<2x2xf64>
  return %p : tensor<2x2xf64>
}
