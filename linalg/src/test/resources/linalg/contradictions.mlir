// Each op here verifies, as its first size is dynamic, but can never run.

// PASSES: canonicalize
// UNCHANGED
func.func @shared(%a: tensor<?xf32>, %b: tensor<3xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.add ins(%a, %b : tensor<?xf32>, tensor<3xf32>) outs(%c : tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}
func.func @behind_a_cast(%a: tensor<3xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %any = tensor.cast %a : tensor<3xf32> to tensor<?xf32>
  %m = linalg.exp ins(%any : tensor<?xf32>) outs(%c : tensor<4xf32>) -> tensor<4xf32>
  return %m : tensor<4xf32>
}
func.func @behind_a_memref_cast(%a: memref<3xf32>, %c: memref<4xf32>) {
  %any = memref.cast %a : memref<3xf32> to memref<?xf32>
  linalg.exp ins(%any : memref<?xf32>) outs(%c : memref<4xf32>)
  return
}

// -----

// PASSES: linalg-fuse-elementwise-ops
// CHECK: ins(%arg0, %arg1 : tensor<?xf32>, tensor<3xf32>)
#each = affine_map<(i) -> (i)>
func.func @unread(%a: tensor<?xf32>, %b: tensor<3xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.generic {indexing_maps = [#each, #each, #each], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<?xf32>, tensor<3xf32>) outs(%c : tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32, %z: f32):
    %s = arith.addf %y, %z : f32
    linalg.yield %s : f32
  } -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// PASSES: transform-interpreter
!op = !transform.any_op
func.func @tiled(%a: tensor<?xf32>, %b: tensor<3xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  // expected-note @below {{this is the target}}
  %r = linalg.add ins(%a, %b : tensor<?xf32>, tensor<3xf32>) outs(%c : tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %add = transform.structured.match ops{["linalg.add"]} in %root : (!op) -> !op
    // expected-error @below {{its sizes contradict each other: dimension 0 of operand 2 has size 4, but loop d0 runs 3 time(s)}}
    %tile, %loop = transform.structured.tile_using_for %add tile_sizes [2] : (!op) -> (!op, !op)
    transform.yield
  }
}
