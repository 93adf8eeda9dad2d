// PASSES: one-shot-bufferize
// CHECK: memref.subview %{{.*}}[%c0{{.*}}, 0]
func.func @emptyConcat(%t: tensor<?x?xf32>) -> tensor<0x?xf32> {
  %r = tensor.concat dim(0) %t : (tensor<?x?xf32>) -> tensor<0x?xf32>
  return %r : tensor<0x?xf32>
}

// -----

// PASSES: fold-tensor-subset-ops
// CHECK: tensor.insert_slice %arg2 into %arg0[%c66]
func.func @pastTheEnd(%t: tensor<16xf32>, %p: tensor<?xf32>, %q: tensor<?xf32>, %n: index) -> tensor<16xf32> {
  %w = tensor.insert_slice %q into %p[64] [%n] [1] : tensor<?xf32> into tensor<?xf32>
  %r = tensor.insert_slice %w into %t[2] [%n] [1] : tensor<?xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}

// -----

// PASSES: convert-tensor-to-linalg
func.func @negativePadding(%t: tensor<8xf32>, %x: f32) -> tensor<8xf32> {
  // expected-error @below {{a negative padding cannot be lowered}}
  %r = tensor.pad %t low[1] high[-1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<8xf32> to tensor<8xf32>
  return %r : tensor<8xf32>
}

// -----

// PASSES: convert-shape-to-std
func.func @noDimensions(%t: tensor<f32>, %i: index) -> index {
  %s = shape.shape_of %t : tensor<f32> -> tensor<?xindex>
  // expected-error @below {{it has no dimensions}}
  %r = shape.get_extent %s, %i : tensor<?xindex>, index -> index
  return %r : index
}

// -----

// PASSES: scf-forall-to-parallel
func.func @noStep(%n: index) {
  // expected-error @below {{'scf.forall': a step must be positive, not 0}}
  scf.forall (%i) = (0) to (%n) step (0) { vector.print %i : index }
  return
}

// -----

func.func @subscripts(%tag: memref<1xi32>, %n: index) {
  // expected-error @below {{takes 1 subscript(s), not 2}}
  affine.dma_wait %tag[0, 0], %n : memref<1xi32>
  return
}

// -----

// PASSES: lower-fir
func.func @undeclared() {
  // expected-error @below {{@missing is not declared}}
  fir.call @missing() : () -> ()
  return
}

// -----

// expected-error @below {{but its value has type i32}}
fir.global @mistyped : i64 {
  %c = arith.constant 7 : i32
  fir.has_value %c : i32
}

// -----

// PASSES: gpu-schedule
// CHECK: linalg.matvec
func.func @uncountable(%a: memref<4294967296x4294967296xf32>, %x: memref<4294967296xf32>, %y: memref<4294967296xf32>) {
  linalg.matvec ins(%a, %x : memref<4294967296x4294967296xf32>, memref<4294967296xf32>) outs(%y : memref<4294967296xf32>)
  return
}

// -----

// CHECK-NOT: linalg.matvec
func.func @noRows(%a: memref<0x?xf32>, %x: memref<?xf32>, %y: memref<0xf32>) {
  linalg.matvec ins(%a, %x : memref<0x?xf32>, memref<?xf32>) outs(%y : memref<0xf32>)
  return
}

// -----

// PASSES: canonicalize
// CHECK: tensor.cast
func.func @paddedTooFar(%t: tensor<8xf32>, %x: f32) -> tensor<?xf32> {
  %any = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %r = tensor.pad %any low[2] high[9223372036854775807] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// PASSES: map-memref-spirv-storage-class
// expected-error @below {{a constant memref cannot be given a storage class}}
%m = arith.constant dense<1.0> : memref<2xf32>

// -----

// PASSES: one-shot-bufferize{bufferize-function-boundaries}
func.func private @takesATensor(tensor<f32>)
// expected-error @below {{if its address is taken}}
%f = func.constant @takesATensor : (tensor<f32>) -> ()

// -----

%x = arith.constant 1.0 : f32
// expected-error @below {{it uses a tensor before that is defined}}
%a = tensor.insert %x into %b[] : tensor<f32>
%b = tensor.insert %x into %a[] : tensor<f32>

// -----
// PASSES: canonicalize

spirv.func @neverContinues(%go: i1) "None" {
  spirv.mlir.loop {
    spirv.Branch ^test
  ^test:
    spirv.BranchConditional %go, ^once, ^done
  ^once:
    spirv.Return
  ^again:
    spirv.Branch ^test
  ^done:
    spirv.mlir.merge
  }
  spirv.Return
  // CHECK: // no predecessors
}

// -----
// PASSES: fir-to-llvm-ir

// expected-error @below {{must be an integer, not vector<2xi64>}}
func.func @lengthOfLanes(%length: vector<2xi64>) {
  %a = fir.alloca !fir.char<1,?>(%length : vector<2xi64>)
  return
}

// -----
// PASSES: transform-interpreter

func.func @wide(%image: memref<1x100000x100000xf32>, %filter: memref<1x100000xf32>) {
  linalg.depthwise_conv_1d_nwc_wc ins(%image, %filter : memref<1x100000x100000xf32>, memref<1x100000xf32>)
      outs(%image : memref<1x100000x100000xf32>)
  return
  // CHECK-NOT: vector.shuffle
  // CHECK: vector.fma
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %g = transform.structured.vectorize_children_and_apply_patterns %f {flatten_1d_depthwise_conv} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
