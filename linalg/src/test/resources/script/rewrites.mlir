// PASSES: transform-interpreter,test-transform-dialect-erase-schedule

// Invariant ops leave a loop.
// CHECK: arith.addi
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.addi
!op = !transform.any_op
func.func private @use(index)
func.func @f(%n: index) {
  %c0 = arith.constant 0 : index
  %end = arith.constant 4 : index
  %step = arith.constant 1 : index
  scf.for %i = %c0 to %end step %step {
    %twice = arith.addi %n, %n : index
    %at = arith.addi %twice, %i : index
    func.call @use(%at) : (index) -> ()
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %for = transform.structured.match ops{["scf.for"]} in %root : (!op) -> !op
    transform.apply_licm to %for : !op
    transform.yield
  }
}

// -----

// An iteration that unrolling leaves over follows the loop.
// CHECK: scf.for %{{.*}} to %c4{{.*}} step %c2
// CHECK: call @use
// CHECK: call @use
// CHECK-NEXT: }
// CHECK: call @use
!op = !transform.any_op
func.func private @use(index)
func.func @f(%n: index) {
  %c0 = arith.constant 0 : index
  %end = arith.constant 5 : index
  %step = arith.constant 1 : index
  scf.for %i = %c0 to %end step %step {
    %twice = arith.addi %n, %n : index
    %at = arith.addi %twice, %i : index
    func.call @use(%at) : (index) -> ()
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %for = transform.structured.match ops{["scf.for"]} in %root : (!op) -> !op
    transform.loop.unroll %for {factor = 2} : !op
    transform.yield
  }
}

// -----

// Too many copies are refused.
!op = !transform.any_op
func.func private @use(index)
func.func @f(%n: index) {
  %c0 = arith.constant 0 : index
  %end = arith.constant 1000000000000 : index
  %step = arith.constant 1 : index
  // expected-note @below {{this is the target}}
  scf.for %i = %c0 to %end step %step {
    %twice = arith.addi %n, %n : index
    %at = arith.addi %twice, %i : index
    func.call @use(%at) : (index) -> ()
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %for = transform.structured.match ops{["scf.for"]} in %root : (!op) -> !op
    // expected-error @below {{cannot be unrolled}}
    transform.loop.unroll %for {factor = 1000000000} : !op
    transform.yield
  }
}

// -----

// A short last iteration is peeled.
// CHECK: scf.for %{{.*}} to %c6
// CHECK: scf.for %{{.*}} = %c6
!op = !transform.any_op
func.func private @use(index)
func.func @f(%n: index) {
  %c0 = arith.constant 0 : index
  %end = arith.constant 7 : index
  %step = arith.constant 2 : index
  scf.for %i = %c0 to %end step %step {
    %twice = arith.addi %n, %n : index
    %at = arith.addi %twice, %i : index
    func.call @use(%at) : (index) -> ()
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %for = transform.structured.match ops{["scf.for"]} in %root : (!op) -> !transform.op<"scf.for">
    transform.loop.peel %for : (!transform.op<"scf.for">) -> (!op, !op)
    transform.yield
  }
}

// -----

// There is none to peel.
!op = !transform.any_op
func.func private @use(index)
func.func @f(%n: index) {
  %c0 = arith.constant 0 : index
  %end = arith.constant 8 : index
  %step = arith.constant 2 : index
  // expected-note @below {{this is the target}}
  scf.for %i = %c0 to %end step %step {
    %twice = arith.addi %n, %n : index
    %at = arith.addi %twice, %i : index
    func.call @use(%at) : (index) -> ()
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %for = transform.structured.match ops{["scf.for"]} in %root : (!op) -> !transform.op<"scf.for">
    // expected-error @below {{no iteration to peel}}
    transform.loop.peel %for : (!transform.op<"scf.for">) -> (!op, !op)
    transform.yield
  }
}

// -----

// A nest is merged.
// CHECK-NOT: affine.max
// CHECK: scf.for
// CHECK-NEXT: affine.delinearize_index
// CHECK-NEXT: call @use
!op = !transform.any_op
func.func private @use(index, index)
func.func @f(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %c0 to %c4 step %c1 {
      func.call @use(%i, %j) : (index, index) -> ()
    }
  } {outer}
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %for = transform.structured.match attributes {outer} in %root : (!op) -> !op
    transform.loop.coalesce %for : (!op) -> !op
    transform.yield
  }
}

// -----

// One loop is no nest.
!op = !transform.any_op
func.func private @use(index)
func.func @f(%n: index) {
  %c0 = arith.constant 0 : index
  %end = arith.constant 8 : index
  %step = arith.constant 1 : index
  // expected-note @below {{this is the target}}
  scf.for %i = %c0 to %end step %step {
    %twice = arith.addi %n, %n : index
    %at = arith.addi %twice, %i : index
    func.call @use(%at) : (index) -> ()
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %for = transform.structured.match ops{["scf.for"]} in %root : (!op) -> !op
    // expected-error @below {{no nest}}
    transform.loop.coalesce %for : (!op) -> !op
    transform.yield
  }
}

// -----

// A named op is spelled out, and its loops reordered.
// CHECK: (d0, d1, d2) -> (d1, d0)
// CHECK: iterator_types = ["reduction", "parallel", "parallel"]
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
    %generic = transform.structured.generalize %mm : (!op) -> !op
    transform.structured.interchange %generic iterator_interchange = [2, 0, 1] : (!op) -> !op
    transform.yield
  }
}

// -----

// Only a generic op has loops to reorder.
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
    // expected-error @below {{does not apply to 'linalg.matmul'}}
    transform.structured.interchange %mm iterator_interchange = [2, 0, 1] : (!op) -> !op
    transform.yield
  }
}

// -----

// Ops become loops once they are bufferized.
// CHECK-NOT: linalg.
// CHECK: arith.mulf
!op = !transform.any_op
func.func @f(%a: tensor<8x6xf32>, %b: tensor<6x10xf32>, %c: tensor<8x10xf32>) -> tensor<8x10xf32> {
  %zero = arith.constant 0.0 : f32
  %fill = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  %r = linalg.matmul ins(%a, %b : tensor<8x6xf32>, tensor<6x10xf32>) outs(%fill : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %r : tensor<8x10xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %g = transform.bufferization.one_shot_bufferize %f {memcpy_op = "linalg.copy"} : (!op) -> !op
    %mm = transform.structured.match interface{LinalgOp} in %g : (!op) -> !op
    transform.structured.convert_to_loops %mm : (!op) -> !op
    transform.yield
  }
}

// -----

// Ops on tensors do not.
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
    // expected-error @below {{only an op on memrefs}}
    transform.structured.convert_to_loops %mm : (!op) -> !op
    transform.yield
  }
}

// -----

// Packing is spelled out.
// CHECK: tensor.expand_shape
// CHECK: linalg.transpose
// CHECK: linalg.transpose
// CHECK: tensor.collapse_shape
!op = !transform.any_op
func.func @f(%x: tensor<6x8xf32>, %to: tensor<3x2x2x4xf32>) -> tensor<6x8xf32> {
  %p = linalg.pack %x inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %to : tensor<6x8xf32> -> tensor<3x2x2x4xf32>
  %u = linalg.unpack %p inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %x : tensor<3x2x2x4xf32> -> tensor<6x8xf32>
  return %u : tensor<6x8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %pack = transform.structured.match ops{["linalg.pack"]} in %root : (!op) -> !transform.op<"linalg.pack">
    transform.structured.lower_pack %pack : (!transform.op<"linalg.pack">)
        -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    %unpack = transform.structured.match ops{["linalg.unpack"]} in %root : (!op) -> !transform.op<"linalg.unpack">
    transform.structured.lower_unpack %unpack : (!transform.op<"linalg.unpack">)
        -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
    transform.yield
  }
}

// -----

// One inner tile is a slice.
// CHECK-NOT: linalg.transpose
// CHECK: tensor.insert_slice
// CHECK-NEXT: tensor.extract_slice
!op = !transform.any_op
func.func @f(%x: tensor<6x8xf32>, %to: tensor<1x1x6x8xf32>) -> tensor<6x8xf32> {
  %p = linalg.pack %x inner_dims_pos = [0, 1] inner_tiles = [6, 8] into %to : tensor<6x8xf32> -> tensor<1x1x6x8xf32>
  %u = linalg.unpack %p inner_dims_pos = [0, 1] inner_tiles = [6, 8] into %x : tensor<1x1x6x8xf32> -> tensor<6x8xf32>
  return %u : tensor<6x8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %pack = transform.structured.match ops{["linalg.pack"]} in %root : (!op) -> !transform.op<"linalg.pack">
    transform.structured.lower_pack %pack : (!transform.op<"linalg.pack">)
        -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    %unpack = transform.structured.match ops{["linalg.unpack"]} in %root : (!op) -> !transform.op<"linalg.unpack">
    transform.structured.lower_unpack %unpack : (!transform.op<"linalg.unpack">)
        -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
    transform.yield
  }
}

// -----

// A set of patterns takes options.
// CHECK: [0, 16, 1, 17, 4, 20,
// CHECK: [0, 1, 16, 17, 4, 5,
// CHECK: [0, 1, 2, 3, 8, 9,
!op = !transform.any_op
func.func @f(%m: vector<16x16xf32>) -> vector<16x16xf32> {
  %t = vector.transpose %m, [1, 0] : vector<16x16xf32> to vector<16x16xf32>
  return %t : vector<16x16xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_transpose lowering_strategy = shuffle_16x16
    } : !op
    transform.yield
  }
}

// -----
// PASSES: transform-interpreter,test-transform-dialect-erase-schedule

// The step passes on its options for tests.
// CHECK: __opresult_alias_set_attr__
!op = !transform.any_op
func.func @f(%a: tensor<8xf32>, %x: f32) -> tensor<8xf32> {
  %fill = linalg.fill ins(%x : f32) outs(%a : tensor<8xf32>) -> tensor<8xf32>
  return %fill : tensor<8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %g = transform.bufferization.one_shot_bufferize %f {test_analysis_only = true, dump_alias_sets = true} : (!op) -> !op
    transform.yield
  }
}
