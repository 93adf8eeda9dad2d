// PASSES: transform-interpreter,test-transform-dialect-erase-schedule,canonicalize,cse

// The producer of an init moves inside.
// CHECK-NOT: linalg.fill
// CHECK: scf.for
// CHECK: linalg.fill {{.*}} -> tensor<4x5xf32>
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
    transform.structured.fuse %mm tile_sizes [4, 5] : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// It stays outside a tiled reduction.
// CHECK: linalg.fill {{.*}} -> tensor<8x10xf32>
// CHECK: scf.for
// CHECK-NOT: linalg.fill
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
    transform.structured.fuse %mm tile_sizes [4, 0, 2] : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// A loop made by tiling fills its output, whatever the sizes.
// CHECK-NOT: linalg.fill
// CHECK: scf.forall
// CHECK: linalg.fill
!op = !transform.any_op
func.func @f(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %zero = arith.constant 0.0 : f32
  %fill = linalg.fill ins(%zero : f32) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  %r = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%fill : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %mm = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %fill = transform.structured.match ops{["linalg.fill"]} in %root : (!op) -> !op
    %tiled, %loop = transform.structured.tile_using_forall %mm tile_sizes [4] : (!op) -> (!op, !op)
    transform.structured.fuse_into_containing_op %fill into %loop : (!op, !op) -> (!op, !op)
    transform.yield
  }
}

// -----

// So does one whose bounds show it.
// CHECK-NOT: linalg.fill
// CHECK: scf.forall
// CHECK: linalg.fill {{.*}} -> tensor<2xf32>
!op = !transform.any_op
func.func @f(%c: tensor<8xf32>, %v: f32) -> tensor<8xf32> {
  %fill = linalg.fill ins(%v : f32) outs(%c : tensor<8xf32>) -> tensor<8xf32>
  %r = scf.forall (%i) in (4) shared_outs(%o = %fill) -> tensor<8xf32> {
    %at = affine.apply affine_map<(i) -> (i * 2)>(%i)
    %part = tensor.extract_slice %o[%at] [2] [1] : tensor<8xf32> to tensor<2xf32>
    %new = math.exp %part : tensor<2xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %new into %o[%at] [2] [1] : tensor<2xf32> into tensor<8xf32>
    }
  }
  return %r : tensor<8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %fill = transform.structured.match ops{["linalg.fill"]} in %root : (!op) -> !op
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    transform.structured.fuse_into_containing_op %fill into %loop : (!op, !op) -> (!op, !op)
    transform.yield
  }
}

// -----

// One that leaves elements out keeps its init.
!op = !transform.any_op
func.func @f(%c: tensor<8xf32>, %v: f32) -> tensor<8xf32> {
  // expected-note @below {{this is the target}}
  %fill = linalg.fill ins(%v : f32) outs(%c : tensor<8xf32>) -> tensor<8xf32>
  %r = scf.forall (%i) in (3) shared_outs(%o = %fill) -> tensor<8xf32> {
    %at = affine.apply affine_map<(i) -> (i * 2)>(%i)
    %part = tensor.extract_slice %o[%at] [2] [1] : tensor<8xf32> to tensor<2xf32>
    %new = math.exp %part : tensor<2xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %new into %o[%at] [2] [1] : tensor<2xf32> into tensor<8xf32>
    }
  }
  return %r : tensor<8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %fill = transform.structured.match ops{["linalg.fill"]} in %root : (!op) -> !op
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    // expected-error @below {{cannot be computed tile by tile}}
    transform.structured.fuse_into_containing_op %fill into %loop : (!op, !op) -> (!op, !op)
    transform.yield
  }
}

// -----

// Later users get the tiles of a loop that computes all.
// CHECK-NOT: linalg.fill
// CHECK: :2 = scf.forall
!op = !transform.any_op
func.func @f(%c: tensor<8xf32>, %d: tensor<8xf32>, %v: f32) -> (tensor<8xf32>, tensor<8xf32>) {
  %fill = linalg.fill ins(%v : f32) outs(%c : tensor<8xf32>) -> tensor<8xf32>
  %r = scf.forall (%i) in (4) shared_outs(%o = %d) -> tensor<8xf32> {
    %at = affine.apply affine_map<(i) -> (i * 2)>(%i)
    %part = tensor.extract_slice %fill[%at] [2] [1] : tensor<8xf32> to tensor<2xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %o[%at] [2] [1] : tensor<2xf32> into tensor<8xf32>
    }
  }
  return %r, %fill : tensor<8xf32>, tensor<8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %fill = transform.structured.match ops{["linalg.fill"]} in %root : (!op) -> !op
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    transform.structured.fuse_into_containing_op %fill into %loop : (!op, !op) -> (!op, !op)
    transform.yield
  }
}

// -----

// They keep the producer if it computes only some.
// CHECK: %[[WHOLE:.*]] = linalg.fill {{.*}} -> tensor<8xf32>
// CHECK: linalg.fill {{.*}} -> tensor<2xf32>
// CHECK: return %{{.*}}, %[[WHOLE]]
!op = !transform.any_op
func.func @f(%c: tensor<8xf32>, %d: tensor<8xf32>, %v: f32) -> (tensor<8xf32>, tensor<8xf32>) {
  %fill = linalg.fill ins(%v : f32) outs(%c : tensor<8xf32>) -> tensor<8xf32>
  %r = scf.forall (%i) in (3) shared_outs(%o = %d) -> tensor<8xf32> {
    %at = affine.apply affine_map<(i) -> (i * 2)>(%i)
    %part = tensor.extract_slice %fill[%at] [2] [1] : tensor<8xf32> to tensor<2xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %o[%at] [2] [1] : tensor<2xf32> into tensor<8xf32>
    }
  }
  return %r, %fill : tensor<8xf32>, tensor<8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %fill = transform.structured.match ops{["linalg.fill"]} in %root : (!op) -> !op
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    transform.structured.fuse_into_containing_op %fill into %loop : (!op, !op) -> (!op, !op)
    transform.yield
  }
}

// -----

// A slice goes through a reshape to its producer.
// CHECK: scf.for
// CHECK: linalg.abs {{.*}} -> tensor<12xf32>
!op = !transform.any_op
func.func @f(%x: tensor<24xf32>, %out: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %abs = linalg.abs ins(%x : tensor<24xf32>) outs(%x : tensor<24xf32>) -> tensor<24xf32>
  %rows = tensor.expand_shape %abs [[0, 1]] output_shape [4, 6] : tensor<24xf32> into tensor<4x6xf32>
  %r = linalg.exp ins(%rows : tensor<4x6xf32>) outs(%out : tensor<4x6xf32>) -> tensor<4x6xf32>
  return %r : tensor<4x6xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %exp = transform.structured.match ops{["linalg.exp"]} in %root : (!op) -> !op
    transform.structured.fuse %exp tile_sizes [2] {apply_cleanup} : (!op) -> (!op, !op)
    transform.yield
  }
}
