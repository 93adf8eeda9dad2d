// CHECK: linalg.generic {doc = "sum", indexing_maps = [#map, #map1], iterator_types = ["reduction"]}
// CHECK-SAME: attrs = {tag}
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK: linalg.map { arith.addf } ins
// CHECK: linalg.reduce { arith.subf } ins
// CHECK: linalg.reduce ins
// CHECK-NEXT: (%in: f32, %init: f32) {
func.func @bodies(%x: memref<4xf32>, %s: memref<f32>) {
  linalg.generic {doc = "sum", indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
      ins(%x : memref<4xf32>) outs(%s : memref<f32>) attrs = {tag} {
  ^bb0(%a: f32, %b: f32):
    %c = arith.addf %a, %b : f32
    linalg.yield %c : f32
  }
  linalg.map { arith.addf } ins(%x, %x : memref<4xf32>, memref<4xf32>) outs(%x : memref<4xf32>)
  linalg.reduce { arith.subf } ins(%x : memref<4xf32>) outs(%s : memref<f32>) dimensions = [0]
  linalg.reduce ins(%x : memref<4xf32>) outs(%s : memref<f32>) dimensions = [0] (%a: f32, %b: f32) {
    %c = arith.subf %a, %b : f32
    linalg.yield %c : f32
  }
  return
}

// -----

// CHECK: linalg.matmul ins
// CHECK: linalg.matmul indexing_maps = [#map, #map1, #map2] {cast = #linalg.type_fn<cast_unsigned>} ins
// CHECK: linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins
// CHECK: %pack = linalg.pack %{{.*}} inner_dims_pos = [0] inner_tiles = [2] into
func.func @named(%a: tensor<4x4xf32>, %t: tensor<2x4x2xf32>) {
  %0 = linalg.matmul ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  %1 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
      {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  %2 = linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  %3 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %t : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}
