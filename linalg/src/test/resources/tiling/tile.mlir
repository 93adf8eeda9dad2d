// PASSES: transform-interpreter,test-transform-dialect-erase-schedule,canonicalize,cse

// Only a loop that its size does not divide has a short tile.
// CHECK: scf.for %{{.*}} to %c10 step %c3
// CHECK-NEXT: scf.for %{{.*}} to %c8 step %c4
// CHECK-NEXT: affine.min
// CHECK: linalg.matmul {{.*}} -> tensor<4x?xf32>
!op = !transform.any_op
func.func @f(%a: tensor<8x6xf32>, %b: tensor<6x10xf32>, %c: tensor<8x10xf32>) -> tensor<8x10xf32> {
  %zero = arith.constant 0.0 : f32
  %fill = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  %r = linalg.matmul ins(%a, %b : tensor<8x6xf32>, tensor<6x10xf32>) outs(%fill : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %r : tensor<8x10xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %mm = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    transform.structured.tile_using_for %mm tile_sizes [4, 3] interchange = [1, 0] : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// Threads share the rows.
// CHECK: scf.forall (%{{.*}}) in (2)
// CHECK: linalg.matmul {{.*}} -> tensor<4x10xf32>
!op = !transform.any_op
func.func @f(%a: tensor<8x6xf32>, %b: tensor<6x10xf32>, %c: tensor<8x10xf32>) -> tensor<8x10xf32> {
  %zero = arith.constant 0.0 : f32
  %fill = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  %r = linalg.matmul ins(%a, %b : tensor<8x6xf32>, tensor<6x10xf32>) outs(%fill : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %r : tensor<8x10xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %mm = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    transform.structured.tile_using_forall %mm num_threads [2] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// They cannot share a reduction.
!op = !transform.any_op
func.func @f(%a: tensor<8x6xf32>, %b: tensor<6x10xf32>, %c: tensor<8x10xf32>) -> tensor<8x10xf32> {
  %zero = arith.constant 0.0 : f32
  %fill = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  // expected-note @below {{this is the target}}
  %r = linalg.matmul ins(%a, %b : tensor<8x6xf32>, tensor<6x10xf32>) outs(%fill : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %r : tensor<8x10xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %mm = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    // expected-error @below {{cannot run in parallel}}
    transform.structured.tile_using_forall %mm tile_sizes [0, 0, 2] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// A size is not negative.
!op = !transform.any_op
func.func @f(%a: tensor<8x6xf32>, %b: tensor<6x10xf32>, %c: tensor<8x10xf32>) -> tensor<8x10xf32> {
  %zero = arith.constant 0.0 : f32
  %fill = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  // expected-note @below {{this is the target}}
  %r = linalg.matmul ins(%a, %b : tensor<8x6xf32>, tensor<6x10xf32>) outs(%fill : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %r : tensor<8x10xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %mm = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    // expected-error @below {{may not be negative}}
    transform.structured.tile_using_for %mm tile_sizes [-2] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// A softmax is tiled across its dimension.
// CHECK: linalg.softmax {{.*}} -> tensor<2x6xf32>
!op = !transform.any_op
func.func @f(%x: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %r = linalg.softmax dimension(1) ins(%x : tensor<4x6xf32>) outs(%x : tensor<4x6xf32>) -> tensor<4x6xf32>
  return %r : tensor<4x6xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %s = transform.structured.match ops{["linalg.softmax"]} in %root : (!op) -> !op
    transform.structured.tile_using_for %s tile_sizes [2] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// It is not tiled along it.
!op = !transform.any_op
func.func @f(%x: tensor<4x6xf32>) -> tensor<4x6xf32> {
  // expected-note @below {{this is the target}}
  %r = linalg.softmax dimension(1) ins(%x : tensor<4x6xf32>) outs(%x : tensor<4x6xf32>) -> tensor<4x6xf32>
  return %r : tensor<4x6xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %s = transform.structured.match ops{["linalg.softmax"]} in %root : (!op) -> !op
    // expected-error @below {{d1 cannot be cut}}
    transform.structured.tile_using_for %s tile_sizes [0, 2] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// A reduction gets partial results.
// CHECK: arith.constant 1.0
// CHECK: linalg.fill {{.*}} -> tensor<4x8xf32>
// CHECK: iterator_types = ["parallel", "parallel"]
// CHECK: linalg.reduce
!op = !transform.any_op
func.func @f(%x: tensor<4x30xf32>, %out: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.reduce { arith.mulf } ins(%x : tensor<4x30xf32>) outs(%out : tensor<4xf32>) dimensions = [1]
  return %r : tensor<4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %r = transform.structured.match ops{["linalg.reduce"]} in %root : (!op) -> !op
    transform.structured.tile_reduction_using_for %r by tile_sizes = [0, 8] : (!op) -> (!op, !op, !op, !op)
    transform.yield
  }
}

// -----

// A difference has none.
!op = !transform.any_op
func.func @f(%x: tensor<4x30xf32>, %out: tensor<4xf32>) -> tensor<4xf32> {
  // expected-note @below {{this is the target}}
  %r = linalg.reduce { arith.subf } ins(%x : tensor<4x30xf32>) outs(%out : tensor<4xf32>) dimensions = [1]
  return %r : tensor<4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %r = transform.structured.match ops{["linalg.reduce"]} in %root : (!op) -> !op
    // expected-error @below {{neutral value}}
    transform.structured.tile_reduction_using_for %r by tile_sizes = [0, 8] : (!op) -> (!op, !op, !op, !op)
    transform.yield
  }
}
