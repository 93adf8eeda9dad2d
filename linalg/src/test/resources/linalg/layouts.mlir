// PASSES: linalg-fold-unit-extent-dims
// CHECK: tensor.collapse_shape %arg0
// CHECK: iterator_types = ["parallel"]
// CHECK: tensor.expand_shape
func.func @row(%a: tensor<1x4xf32>) -> (tensor<1x4xf32>) {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<1x4xf32>) outs(%a : tensor<1x4xf32>) {
  ^bb0(%x: f32, %o: f32):
    %v = math.exp %x : f32
    linalg.yield %v : f32
  } -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// -----

// UNCHANGED
func.func @no_unit(%a: tensor<4x4xf32>) -> (tensor<4x4xf32>) {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) {
  ^bb0(%x: f32, %o: f32):
    %v = math.exp %x : f32
    linalg.yield %v : f32
  } -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}

// -----

// CHECK: memref.collapse_shape %arg0
// CHECK: outs({{.*}} : memref<4xf32>)
func.func @buffers(%a: memref<1x4xf32>, %b: memref<1x4xf32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<1x4xf32>) outs(%b : memref<1x4xf32>) {
  ^bb0(%x: f32, %o: f32):
    %v = math.exp %x : f32
    linalg.yield %v : f32
  }
  return
}

// -----

// CHECK: tensor.empty
// CHECK: ins(%arg0, %arg1 :
func.func @read_init(%a: tensor<4x4xf32>, %b: tensor<4x4xf32>) -> (tensor<4x4xf32>) {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<4x4xf32>) outs(%b : tensor<4x4xf32>) {
  ^bb0(%x: f32, %o: f32):
    %v = arith.addf %x, %o : f32
    linalg.yield %v : f32
  } -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}

// -----

// UNCHANGED
func.func @partly_kept_init(%a: tensor<4xf32>, %b: tensor<4x4xf32>) -> (tensor<4x4xf32>) {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i, i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<4xf32>) outs(%b : tensor<4x4xf32>) {
  ^bb0(%x: f32, %o: f32):
    %v = arith.addf %x, %o : f32
    linalg.yield %v : f32
  } -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}

// -----

// CHECK: tensor<4xf32> to tensor<6xf32>
func.func @pad(%a: tensor<1x4xf32>, %f: f32) -> (tensor<1x6xf32>) {
  %r = tensor.pad %a low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %f : f32
  } : tensor<1x4xf32> to tensor<1x6xf32>
  return %r : tensor<1x6xf32>
}

// -----

// UNCHANGED
func.func @padded_unit(%a: tensor<1x4xf32>, %f: f32) -> (tensor<2x6xf32>) {
  %r = tensor.pad %a low[1, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %f : f32
  } : tensor<1x4xf32> to tensor<2x6xf32>
  return %r : tensor<2x6xf32>
}

// -----

// CHECK: tensor<4x4xf32> to tensor<4xf32>
// CHECK: tensor<4xf32> into tensor<4x4xf32>
func.func @slices(%a: tensor<4x4xf32>, %b: tensor<4x4xf32>) -> (tensor<4x4xf32>) {
  %p = tensor.extract_slice %a[1, 0] [1, 4] [1, 1] : tensor<4x4xf32> to tensor<1x4xf32>
  %r = tensor.insert_slice %p into %b[2, 0] [1, 4] [1, 1] : tensor<1x4xf32> into tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}

// -----

// PASSES: linalg-fold-unit-extent-dims{use-rank-reducing-slices}
// CHECK: tensor.extract_slice %arg0
// CHECK: iterator_types = ["parallel"]
// CHECK: tensor.insert_slice
func.func @by_slices(%a: tensor<1x4xf32>) -> (tensor<1x4xf32>) {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<1x4xf32>) outs(%a : tensor<1x4xf32>) {
  ^bb0(%x: f32, %o: f32):
    %v = math.exp %x : f32
    linalg.yield %v : f32
  } -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// -----

// PASSES: linalg-block-pack-matmul{block-factors=2,3,4}
// CHECK: padding_value
// CHECK: -> tensor<3x2x2x4xf32>
// CHECK: outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [3, 4]
// CHECK: linalg.generic
// CHECK: linalg.unpack
func.func @product(%a: tensor<5x8xf32>, %b: tensor<8x6xf32>, %c: tensor<5x6xf32>) -> (tensor<5x6xf32>) {
  %r = linalg.matmul ins(%a, %b : tensor<5x8xf32>, tensor<8x6xf32>) outs(%c : tensor<5x6xf32>) -> tensor<5x6xf32>
  return %r : tensor<5x6xf32>
}

// -----

// UNCHANGED
func.func @product(%a: memref<4x8xf32>, %b: memref<8x6xf32>, %c: memref<4x6xf32>) {
  linalg.matmul ins(%a, %b : memref<4x8xf32>, memref<8x6xf32>) outs(%c : memref<4x6xf32>)
  return
}

// -----

// PASSES: linalg-block-pack-matmul{block-factors=2,3,4 allow-padding=false}
// UNCHANGED
func.func @product(%a: tensor<5x8xf32>, %b: tensor<8x6xf32>, %c: tensor<5x6xf32>) -> (tensor<5x6xf32>) {
  %r = linalg.matmul ins(%a, %b : tensor<5x8xf32>, tensor<8x6xf32>) outs(%c : tensor<5x6xf32>) -> tensor<5x6xf32>
  return %r : tensor<5x6xf32>
}
