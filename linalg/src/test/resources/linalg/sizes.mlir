// PASSES: resolve-shaped-type-result-dims
// CHECK: tensor.dim %arg0
// CHECK-NOT: linalg
func.func @from_input(%a: tensor<?xf32>, %b: tensor<?xf32>) -> index {
  %r = linalg.exp ins(%a : tensor<?xf32>) outs(%b : tensor<?xf32>) -> tensor<?xf32>
  %c0 = arith.constant 0 : index
  %d = tensor.dim %r, %c0 : tensor<?xf32>
  return %d : index
}

// -----

// CHECK: tensor.dim %arg1
func.func @partly_written(%a: tensor<?xf32>, %b: tensor<?xf32>) -> index {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (2 * i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<?xf32>) outs(%b : tensor<?xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<?xf32>
  %c0 = arith.constant 0 : index
  %d = tensor.dim %r, %c0 : tensor<?xf32>
  return %d : index
}

// -----

// CHECK: s0 + 4
func.func @concatenated(%a: tensor<?xf32>, %b: tensor<4xf32>) -> index {
  %r = tensor.concat dim(0) %a, %b : (tensor<?xf32>, tensor<4xf32>) -> tensor<?xf32>
  %c0 = arith.constant 0 : index
  %d = tensor.dim %r, %c0 : tensor<?xf32>
  return %d : index
}

// -----

// CHECK: s0 * 3
func.func @collapsed(%a: tensor<?x3xf32>) -> index {
  %r = tensor.collapse_shape %a [[0, 1]] : tensor<?x3xf32> into tensor<?xf32>
  %c0 = arith.constant 0 : index
  %d = tensor.dim %r, %c0 : tensor<?xf32>
  return %d : index
}
