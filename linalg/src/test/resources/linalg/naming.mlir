// PASSES: linalg-generalize-named-ops
// CHECK: (d0, d1 * 2 + d3 * 2, d4)
// CHECK: ["parallel", "parallel", "parallel", "reduction", "reduction"]
// CHECK: arith.extsi
// CHECK: arith.muli
func.func @strided(%i: memref<1x9x2xi8>, %k: memref<3x2x4xi8>, %o: memref<1x3x4xi32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<2> : tensor<1xi64>} ins(%i, %k : memref<1x9x2xi8>, memref<3x2x4xi8>) outs(%o : memref<1x3x4xi32>)
  return
}

// -----

// CHECK: arith.andi
// CHECK: arith.ori
func.func @booleans(%a: memref<4xi1>, %s: memref<i1>) {
  linalg.dot ins(%a, %a : memref<4xi1>, memref<4xi1>) outs(%s : memref<i1>)
  return
}

// -----

// PASSES: linalg-generalize-named-ops,linalg-specialize-generic-ops
// UNCHANGED
func.func @there_and_back(%i: memref<1x9x2xi8>, %k: memref<3xi8>, %o: memref<1x4x2xi32>, %a: memref<4x4xi8>, %c: memref<4x4xi32>, %f: memref<4x4xf32>, %g: memref<4xf32>, %v: f32) {
  linalg.pooling_nwc_max_unsigned {strides = dense<2> : tensor<1xi64>, dilations = dense<1> : tensor<1xi64>} ins(%i, %k : memref<1x9x2xi8>, memref<3xi8>) outs(%o : memref<1x4x2xi32>)
  linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %a : memref<4x4xi8>, memref<4x4xi8>) outs(%c : memref<4x4xi32>)
  linalg.sub ins(%f, %f : memref<4x4xf32>, memref<4x4xf32>) outs(%f : memref<4x4xf32>)
  linalg.exp ins(%f : memref<4x4xf32>) outs(%f : memref<4x4xf32>)
  linalg.fill ins(%v : f32) outs(%f : memref<4x4xf32>)
  linalg.broadcast ins(%g : memref<4xf32>) outs(%f : memref<4x4xf32>) dimensions = [1]
  linalg.transpose ins(%f : memref<4x4xf32>) outs(%f : memref<4x4xf32>) permutation = [1, 0]
  return
}

// -----

// CHECK: linalg.div ins(%arg1, %arg0
func.func @swapped(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%a : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32, %z: f32):
    %r = arith.divf %y, %x : f32
    linalg.yield %r : f32
  }
  return
}

// -----

// UNCHANGED
func.func @reads_init(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%a : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32, %z: f32):
    %r = arith.divf %x, %z : f32
    linalg.yield %r : f32
  }
  return
}

// -----

// CHECK: linalg.broadcast
// CHECK: linalg.transpose
// CHECK: linalg.mul
func.func @unfolded(%a: tensor<4xf32>, %b: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<4xf32>, tensor<4x4xf32>) outs(%b : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32, %z: f32):
    %s = arith.mulf %x, %y : f32
    linalg.yield %s : f32
  } -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
