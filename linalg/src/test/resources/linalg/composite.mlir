// PASSES: linalg-lower-composite-ops
// CHECK: arith.maxnumf
// CHECK: math.exp
// CHECK: arith.addf
// CHECK: arith.divf
func.func @softmax(%a: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = linalg.softmax dimension(1) ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}

// -----

// CHECK: memref.alloc(%dim)
// CHECK: arith.divf
// CHECK: memref.dealloc
func.func @softmax_in_place(%a: memref<?x4xf32>) {
  linalg.softmax dimension(1) ins(%a : memref<?x4xf32>) outs(%a : memref<?x4xf32>)
  return
}

// -----

// UNCHANGED
func.func @integers_stay(%a: memref<4xi32>) {
  linalg.softmax dimension(0) ins(%a : memref<4xi32>) outs(%a : memref<4xi32>)
  return
}

// -----

// CHECK: low[0, 0] high[1, 0]
// CHECK: {{\[}}[0, 1], [2]] output_shape [3, 2, 3]
// CHECK: permutation = [2, 0, 1]
func.func @pack(%a: tensor<5x3xf32>, %b: tensor<3x3x2xf32>, %v: f32) -> tensor<3x3x2xf32> {
  %r = linalg.pack %a padding_value(%v : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<5x3xf32> -> tensor<3x3x2xf32>
  return %r : tensor<3x3x2xf32>
}

// -----

// CHECK: tensor.expand_shape
// CHECK: linalg.transpose
// CHECK: tensor.collapse_shape
// CHECK: tensor.extract_slice
// CHECK: linalg.copy
func.func @dynamic_tiles(%a: tensor<?xf32>, %b: tensor<?x?xf32>, %n: index) -> tensor<?xf32> {
  %p = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%n] into %b : tensor<?xf32> -> tensor<?x?xf32>
  %r = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [%n] into %a : tensor<?x?xf32> -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// CHECK: linalg.fill
// CHECK: tensor<4x3xf32>, tensor<1x3x1x1xf32>, tensor<1x1xf32>
func.func @winograd(%a: tensor<1x3x1x1xf32>, %b: tensor<4x1x1x1xf32>) -> tensor<4x1x1x1xf32> {
  %r = linalg.winograd_filter_transform fmr(F_2_3) ins(%a : tensor<1x3x1x1xf32>) outs(%b : tensor<4x1x1x1xf32>) -> tensor<4x1x1x1xf32>
  return %r : tensor<4x1x1x1xf32>
}
