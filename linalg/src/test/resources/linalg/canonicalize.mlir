// PASSES: canonicalize
// CHECK: return %arg0
func.func @identity(%a: tensor<4xf32>, %b: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// UNCHANGED
func.func @diagonal_is_no_identity(%a: tensor<4x4xf32>, %b: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4x4xf32>) outs(%b : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}

// -----

// CHECK-NOT: linalg
func.func @nothing_to_do(%a: memref<0xf32>, %b: memref<0xf32>, %c: memref<4xf32>) {
  linalg.copy ins(%a : memref<0xf32>) outs(%b : memref<0xf32>)
  linalg.copy ins(%c : memref<4xf32>) outs(%c : memref<4xf32>)
  return
}

// -----

// CHECK: linalg.copy ins(%arg0 : memref<4xf32>)
func.func @effects_stay(%a: memref<4xf32>, %b: memref<4xf32>) {
  %c = memref.cast %a : memref<4xf32> to memref<?xf32>
  linalg.copy ins(%c : memref<?xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

// CHECK: tensor.cast %arg1
// CHECK: -> tensor<4xf32>
// CHECK: tensor<4xf32> to tensor<?xf32>
func.func @shared_sizes(%a: tensor<4xf32>, %b: tensor<?xf32>) -> tensor<?xf32> {
  %r = linalg.exp ins(%a : tensor<4xf32>) outs(%b : tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// CHECK: tensor.cast %arg0
// CHECK: linalg.fill
// CHECK-NOT: tensor.cast
func.func @learning_cast(%a: tensor<?xf32>, %v: f32) -> tensor<4xf32> {
  %f = linalg.fill ins(%v : f32) outs(%a : tensor<?xf32>) -> tensor<?xf32>
  %r = tensor.cast %f : tensor<?xf32> to tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// CHECK: return %arg0
func.func @extract_fill(%v: f32, %w: f32, %a: tensor<4xf32>, %i: index) -> f32 {
  %f = linalg.fill ins(%v : f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %r = tensor.extract %f[%i] : tensor<4xf32>
  return %r : f32
}

// -----

// CHECK: tensor.expand_shape %arg2
// CHECK: linalg.fill
func.func @reshape_fill(%v: f32, %w: f32, %a: tensor<4xf32>) -> tensor<2x2xf32> {
  %f = linalg.fill ins(%v : f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %r = tensor.expand_shape %f [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// -----

// CHECK: tensor.concat dim(0) %arg2, %arg2
// CHECK: linalg.fill
func.func @concat_fills(%v: f32, %w: f32, %a: tensor<4xf32>) -> tensor<8xf32> {
  %f = linalg.fill ins(%v : f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %r = tensor.concat dim(0) %f, %f : (tensor<4xf32>, tensor<4xf32>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}

// -----

// UNCHANGED
func.func @concat_others(%v: f32, %w: f32, %a: tensor<4xf32>) -> tensor<8xf32> {
  %f = linalg.fill ins(%v : f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %g = linalg.fill ins(%w : f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %r = tensor.concat dim(0) %f, %g : (tensor<4xf32>, tensor<4xf32>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}

// -----

// CHECK: tensor.empty() : tensor<6xf32>
// CHECK-NOT: tensor.pad
func.func @pad_fill(%v: f32, %w: f32, %a: tensor<4xf32>) -> tensor<6xf32> {
  %f = linalg.fill ins(%v : f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %p = tensor.pad %f low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<6xf32>
  return %p : tensor<6xf32>
}

// -----

// UNCHANGED
func.func @pad_with_other(%v: f32, %w: f32, %a: tensor<4xf32>) -> tensor<6xf32> {
  %f = linalg.fill ins(%v : f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %p = tensor.pad %f low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %w : f32
  } : tensor<4xf32> to tensor<6xf32>
  return %p : tensor<6xf32>
}

// -----

// CHECK: tensor.insert_slice %arg2 into %0[3] [4] [1]
func.func @insert_padded(%v: f32, %w: f32, %a: tensor<4xf32>, %b: tensor<16xf32>) -> tensor<16xf32> {
  %p = tensor.pad %a low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<6xf32>
  %f = linalg.fill ins(%v : f32) outs(%b : tensor<16xf32>) -> tensor<16xf32>
  %r = tensor.insert_slice %p into %f[2] [6] [1] : tensor<6xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}

// -----

// UNCHANGED
func.func @insert_padded_in_strides(%v: f32, %w: f32, %a: tensor<4xf32>, %b: tensor<16xf32>) -> tensor<16xf32> {
  %p = tensor.pad %a low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<6xf32>
  %f = linalg.fill ins(%v : f32) outs(%b : tensor<16xf32>) -> tensor<16xf32>
  %r = tensor.insert_slice %p into %f[2] [6] [2] : tensor<6xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}

// -----

// CHECK: linalg.fill ins(%arg0 : f32) outs(%arg3
// CHECK-NOT: linalg.copy
func.func @copy_fill(%v: f32, %w: f32, %a: tensor<4xf32>, %b: tensor<4xf32>) -> tensor<4xf32> {
  %f = linalg.fill ins(%v : f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %r = linalg.copy ins(%f : tensor<4xf32>) outs(%b : tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// UNCHANGED
func.func @converting_copy(%v: f32, %w: f32, %a: tensor<4xf32>, %b: tensor<4xf16>) -> tensor<4xf16> {
  %f = linalg.fill ins(%v : f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %r = linalg.copy ins(%f : tensor<4xf32>) outs(%b : tensor<4xf16>) -> tensor<4xf16>
  return %r : tensor<4xf16>
}

// -----

// CHECK: return %arg0
func.func @transposes(%a: tensor<4x4xf32>, %b: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %t = linalg.transpose ins(%a : tensor<4x4xf32>) outs(%b : tensor<4x4xf32>) permutation = [1, 0]
  %r = linalg.transpose ins(%t : tensor<4x4xf32>) outs(%b : tensor<4x4xf32>) permutation = [1, 0]
  return %r : tensor<4x4xf32>
}

// -----

// CHECK: dimensions = [1]
// CHECK-NOT: linalg.transpose
func.func @transposed_broadcast(%a: tensor<4xf32>, %b: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %t = linalg.broadcast ins(%a : tensor<4xf32>) outs(%b : tensor<4x4xf32>) dimensions = [0]
  %r = linalg.transpose ins(%t : tensor<4x4xf32>) outs(%b : tensor<4x4xf32>) permutation = [1, 0]
  return %r : tensor<4x4xf32>
}

// -----

// CHECK: dimensions = [0, 1]
func.func @broadcasts(%s: tensor<f32>, %a: tensor<4xf32>, %b: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %t = linalg.broadcast ins(%s : tensor<f32>) outs(%a : tensor<4xf32>) dimensions = [0]
  %r = linalg.broadcast ins(%t : tensor<4xf32>) outs(%b : tensor<4x4xf32>) dimensions = [0]
  return %r : tensor<4x4xf32>
}

// -----

// CHECK: return %arg0
func.func @round_trip(%a: tensor<4xf32>, %b: tensor<2x2xf32>, %v: f32) -> tensor<4xf32> {
  %p = linalg.pack %a padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<4xf32> -> tensor<2x2xf32>
  %r = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<2x2xf32> -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// UNCHANGED
func.func @unknown_padding(%b: tensor<2x2xf32>, %v: f32) -> tensor<2x2xf32> {
  %c = arith.constant dense<1.0> : tensor<3xf32>
  %p = linalg.pack %c padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<3xf32> -> tensor<2x2xf32>
  return %p : tensor<2x2xf32>
}

// -----

// CHECK: dense<1.000000e+00> : tensor<2x2xf32>
func.func @packed_splat(%b: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %c = arith.constant dense<1.0> : tensor<4xf32>
  %p = linalg.pack %c inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<4xf32> -> tensor<2x2xf32>
  return %p : tensor<2x2xf32>
}

// -----

// CHECK: tensor.extract_slice %arg0
// CHECK: -> tensor<3xf32>
func.func @cut_last_tile(%a: tensor<4xf32>, %b: tensor<2x2xf32>) -> tensor<3xf32> {
  %u = linalg.unpack %b inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<2x2xf32> -> tensor<4xf32>
  %r = tensor.extract_slice %u[0] [3] [1] : tensor<4xf32> to tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

// UNCHANGED
func.func @cut_whole_tile(%a: tensor<4xf32>, %b: tensor<2x2xf32>) -> tensor<2xf32> {
  %u = linalg.unpack %b inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<2x2xf32> -> tensor<4xf32>
  %r = tensor.extract_slice %u[0] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return %r : tensor<2xf32>
}
