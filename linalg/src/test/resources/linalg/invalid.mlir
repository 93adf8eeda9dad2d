func.func @sizes(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error @below {{has size 5, but loop d0 runs 4}}
  linalg.copy ins(%a : memref<4xf32>) outs(%b : memref<5xf32>)
  return
}

// -----

func.func @window(%a: memref<4xf32>, %b: memref<3xf32>) {
  // expected-error @below {{goes from 0 to 4}}
  linalg.conv_1d ins(%a, %b : memref<4xf32>, memref<3xf32>) outs(%b : memref<3xf32>)
  return
}

// -----

func.func @mixed(%a: tensor<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{tensors alone or on memrefs alone}}
  linalg.copy ins(%a : tensor<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @no_result(%a: tensor<4xf32>) {
  // expected-error @below {{its result types should be}}
  linalg.copy ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>)
  return
}

// -----

func.func @arity(%a: memref<4xf32>) {
  // expected-error @below {{it takes 2 input(s)}}
  linalg.add ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @function(%a: memref<4xi32>) {
  // expected-error @below {{'exp' is not defined for i32}}
  linalg.exp ins(%a : memref<4xi32>) outs(%a : memref<4xi32>)
  return
}

// -----

func.func @fill(%v: f64, %a: memref<4xf32>) {
  // expected-error @below {{cannot be filled}}
  linalg.fill ins(%v : f64) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @strides(%a: memref<?x?x?xf32>) {
  // expected-error @below {{it needs 1 strides, not 2}}
  linalg.conv_1d_nwc_wcf {strides = dense<1> : tensor<2xi64>} ins(%a, %a : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%a : memref<?x?x?xf32>)
  return
}

// -----

func.func @stale_maps(%a: memref<4xf32>, %s: memref<f32>) {
  // expected-error @below {{must be the op's own maps}}
  linalg.dot {linalg.memoized_indexing_maps = []} ins(%a, %a : memref<4xf32>, memref<4xf32>) outs(%s : memref<f32>)
  return
}

// -----

func.func @no_range(%a: memref<?xf32>) {
  // expected-error @below {{loop d1 has no range}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : memref<?xf32>) outs(%a : memref<?xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @permutation(%a: memref<4x4xf32>) {
  // expected-error @below {{must hold different numbers}}
  linalg.transpose ins(%a : memref<4x4xf32>) outs(%a : memref<4x4xf32>) permutation = [0, 0]
  return
}

// -----

func.func @broadcast(%a: memref<4xf32>, %b: memref<4x5xf32>) {
  // expected-error @below {{does not have the sizes}}
  linalg.broadcast ins(%a : memref<4xf32>) outs(%b : memref<4x5xf32>) dimensions = [0]
  return
}

// -----

func.func @matmul_maps(%a: memref<?x?xf32>) {
  // expected-error @below {{must use 'k'}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, n)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %a : memref<?x?xf32>, memref<?x?xf32>) outs(%a : memref<?x?xf32>)
  return
}

// -----

func.func @contract(%a: memref<?xf32>) {
  // expected-error @below {{at least one loop}}
  linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>]
      ins(%a, %a : memref<?xf32>, memref<?xf32>) outs(%a : memref<?xf32>)
  return
}

// -----

func.func @index(%a: f32) {
  // expected-error @below {{directly in the body}}
  %i = linalg.index 0 : index
  return
}

// -----

func.func @softmax(%a: memref<4xf32>) {
  // expected-error @below {{has no dimension 1}}
  linalg.softmax dimension(1) ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @pack(%a: tensor<5xf32>, %b: tensor<3x2xf32>) {
  // expected-error @below {{needs a padding_value}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<5xf32> -> tensor<3x2xf32>
  return
}

// -----

func.func @unpack(%a: tensor<5xf32>, %b: tensor<4x2xf32>) {
  // expected-error @below {{is packed as}}
  %0 = linalg.unpack %b inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<4x2xf32> -> tensor<5xf32>
  return
}

// -----

func.func @winograd(%a: tensor<1x4x4x1xf32>, %b: tensor<4x4x1x1xf32>) {
  // expected-error @below {{must be 3}}
  %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%a : tensor<1x4x4x1xf32>) outs(%b : tensor<4x4x1x1xf32>) -> tensor<4x4x1x1xf32>
  return
}

// -----

func.func @float_strides(%a: memref<?x?x?xf32>) {
  // expected-error @below {{'strides' must be}}
  linalg.conv_1d_nwc_wcf <{strides = dense<2.0> : tensor<1xf32>}> ins(%a, %a : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%a : memref<?x?x?xf32>)
  return
}
