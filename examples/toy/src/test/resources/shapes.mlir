// PASSES: func.func(toy-infer-shapes)
// CHECK: @centre(%arg0: tensor<3x2xf64>) -> tensor<3x2xf64>
func.func @centre(%x: tensor<3x2xf64>) -> tensor<*xf64> {
  // CHECK: toy.sum %arg0 : tensor<3x2xf64> -> tensor<2xf64>
  %s = toy.sum %x : tensor<3x2xf64> -> tensor<*xf64>
  %d = toy.binary sub %x, %s : (tensor<3x2xf64>, tensor<*xf64>) -> tensor<*xf64>
  return %d : tensor<*xf64>
}
// -----
func.func @unlike(%x: tensor<3x2xf64>, %y: tensor<3xf64>) {
  // expected-error @below {{the shapes [3, 2] and [3] do not end alike}}
  %d = toy.binary add %x, %y : (tensor<3x2xf64>, tensor<3xf64>) -> tensor<*xf64>
  return
}
// -----
func.func @unknown(%x: tensor<*xf64>) {
  // expected-error @below {{the shapes of its operands are not known}}
  %s = toy.sum %x : tensor<*xf64> -> tensor<*xf64>
  return
}
// -----
func.func @wrong(%x: tensor<3x2xf64>) {
  // expected-error @below {{its result must have the shape [2]}}
  %s = toy.sum %x : tensor<3x2xf64> -> tensor<3xf64>
  return
}
