// PASSES: toy-to-linalg
// CHECK: affine_map<(d0, d1) -> (d1)>
func.func @centre(%x: tensor<3x2xf64>) -> tensor<3x2xf64> {
  // CHECK: linalg.fill
  // CHECK: linalg.reduce
  %s = toy.sum %x : tensor<3x2xf64> -> tensor<2xf64>
  // CHECK: linalg.generic
  // CHECK: arith.subf
  %d = toy.binary sub %x, %s : (tensor<3x2xf64>, tensor<2xf64>) -> tensor<3x2xf64>
  return %d : tensor<3x2xf64>
}
// -----
func.func @early(%x: tensor<3x2xf64>) {
  // expected-error @below {{run toy-infer-shapes first}}
  %s = toy.sum %x : tensor<3x2xf64> -> tensor<*xf64>
  return
}
