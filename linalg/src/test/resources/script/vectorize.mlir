// PASSES: transform-interpreter,test-transform-dialect-erase-schedule

// A sum of products becomes a contraction of plain reads.
// CHECK-NOT: vector.broadcast
// CHECK: vector.contract
!op = !transform.any_op
func.func @f(%a: tensor<4x6xf32>, %b: tensor<6x8xf32>, %c: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x6xf32>, tensor<6x8xf32>) outs(%c : tensor<4x8xf32>) -> tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    transform.structured.vectorize_children_and_apply_patterns %op : (!op) -> !op
    transform.yield
  }
}

// -----

// What has a dynamic size stays.
// CHECK: linalg.matmul
!op = !transform.any_op
func.func @f(%a: tensor<?x6xf32>, %b: tensor<6x8xf32>, %c: tensor<?x8xf32>) -> tensor<?x8xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x6xf32>, tensor<6x8xf32>) outs(%c : tensor<?x8xf32>) -> tensor<?x8xf32>
  return %r : tensor<?x8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    transform.structured.vectorize_children_and_apply_patterns %op : (!op) -> !op
    transform.yield
  }
}

// -----

// Spare lanes are masked, also in the reduction.
// CHECK: vector.create_mask
// CHECK: { vector.multi_reduction <add>
!op = !transform.any_op
func.func @f(%a: tensor<?x6xf32>, %b: tensor<6x8xf32>, %c: tensor<?x8xf32>) -> tensor<?x8xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x6xf32>, tensor<6x8xf32>) outs(%c : tensor<?x8xf32>) -> tensor<?x8xf32>
  return %r : tensor<?x8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    transform.structured.vectorize %op vector_sizes [4, 8, 6] : !op
    transform.yield
  }
}

// -----

// A scalable size may exceed the same static one.
// CHECK: vector.create_mask {{.*}} : vector<4x[6]xi1>
!op = !transform.any_op
func.func @f(%a: tensor<4x6xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.reduce ins(%a : tensor<4x6xf32>) outs(%c : tensor<4xf32>) dimensions = [1] (%x: f32, %sum: f32) {
    %next = arith.addf %x, %sum : f32
    linalg.yield %next : f32
  }
  return %r : tensor<4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["linalg.reduce"]} in %root : (!op) -> !op
    transform.structured.vectorize %op vector_sizes [4, [6]] : !op
    transform.yield
  }
}

// -----

// A dynamic size needs a vector size.
!op = !transform.any_op
func.func @f(%a: tensor<?x6xf32>, %b: tensor<6x8xf32>, %c: tensor<?x8xf32>) -> tensor<?x8xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x6xf32>, tensor<6x8xf32>) outs(%c : tensor<?x8xf32>) -> tensor<?x8xf32>
  return %r : tensor<?x8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    // expected-error @below {{no vector sizes are given}}
    transform.structured.vectorize %op : !op
    transform.yield
  }
}

// -----

// A vector must hold every iteration.
!op = !transform.any_op
func.func @f(%a: tensor<4x6xf32>, %b: tensor<6x8xf32>, %c: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x6xf32>, tensor<6x8xf32>) outs(%c : tensor<4x8xf32>) -> tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    // expected-error @below {{is less than its size 8}}
    transform.structured.vectorize %op vector_sizes [4, 4, 6] : !op
    transform.yield
  }
}

// -----

// A difference is no reduction.
!op = !transform.any_op
func.func @f(%a: tensor<4x6xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.reduce ins(%a : tensor<4x6xf32>) outs(%c : tensor<4xf32>) dimensions = [1] (%x: f32, %sum: f32) {
    %next = arith.subf %x, %sum : f32
    linalg.yield %next : f32
  }
  return %r : tensor<4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["linalg.reduce"]} in %root : (!op) -> !op
    // expected-error @below {{one associative op}}
    transform.structured.vectorize %op : !op
    transform.yield
  }
}

// -----

// Padding at the end is that of a read.
// CHECK: vector.transfer_read %arg0[%{{.*}}], %arg1
!op = !transform.any_op
func.func @f(%a: tensor<3xf32>, %p: f32) -> tensor<5xf32> {
  %r = tensor.pad %a low[0] high[2] {
  ^bb0(%i: index):
    tensor.yield %p : f32
  } : tensor<3xf32> to tensor<5xf32>
  return %r : tensor<5xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["tensor.pad"]} in %root : (!op) -> !op
    transform.structured.vectorize %op vector_sizes [8] : !op
    transform.yield
  }
}

// -----

// Padding at the start is not.
!op = !transform.any_op
func.func @f(%a: tensor<3xf32>, %p: f32) -> tensor<5xf32> {
  %r = tensor.pad %a low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %p : f32
  } : tensor<3xf32> to tensor<5xf32>
  return %r : tensor<5xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["tensor.pad"]} in %root : (!op) -> !op
    // expected-error @below {{pads at the start}}
    transform.structured.vectorize %op vector_sizes [8] : !op
    transform.yield
  }
}

// -----

// A loop carries what it reads and writes back, past a write elsewhere.
// CHECK: vector.transfer_read
// CHECK-NEXT: iter_args
!op = !transform.any_op
func.func @f(%m: memref<8xf32>, %n: index, %p: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c1 {
    %v = vector.transfer_read %m[%c0], %p {in_bounds = [true]} : memref<8xf32>, vector<4xf32>
    %w = arith.addf %v, %v : vector<4xf32>
    vector.transfer_write %w, %m[%c0] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
    vector.transfer_write %w, %m[%c4] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    transform.structured.hoist_redundant_vector_transfers %op : (!op) -> !op
    transform.yield
  }
}

// -----

// It does not past a write that overlaps.
// CHECK: scf.for
// CHECK-NEXT: vector.transfer_read
!op = !transform.any_op
func.func @f(%m: memref<8xf32>, %n: index, %p: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c1 {
    %v = vector.transfer_read %m[%c0], %p {in_bounds = [true]} : memref<8xf32>, vector<4xf32>
    %w = arith.addf %v, %v : vector<4xf32>
    vector.transfer_write %w, %m[%c0] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
    vector.transfer_write %w, %m[%c1] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    transform.structured.hoist_redundant_vector_transfers %op : (!op) -> !op
    transform.yield
  }
}

// -----

// Nor if it must be known to run, and is not.
// CHECK: scf.for
// CHECK-NEXT: vector.transfer_read
!op = !transform.any_op
func.func @f(%m: memref<8xf32>, %n: index, %p: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c1 {
    %v = vector.transfer_read %m[%c0], %p {in_bounds = [true]} : memref<8xf32>, vector<4xf32>
    %w = arith.addf %v, %v : vector<4xf32>
    vector.transfer_write %w, %m[%c0] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
    vector.transfer_write %w, %m[%c4] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    transform.structured.hoist_redundant_vector_transfers %op {verify_non_zero_trip} : (!op) -> !op
    transform.yield
  }
}
