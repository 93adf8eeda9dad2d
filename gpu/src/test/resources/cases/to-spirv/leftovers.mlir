// PASSES: convert-func-to-spirv
// CHECK: cf.br ^bb1(%{{.*}} : i32)
// CHECK: affine.for
func.func @opsThatStay(%n: index) {
  cf.br ^next(%n : index)
^next(%m: index):
  affine.for %i = 0 to %m {
    vector.print %i : index
  }
  return
}

// -----

func.func @address() {
  // expected-error @below {{SPIR-V cannot take the address of a function}}
  %f = func.constant @address : () -> ()
  return
}

// -----

func.func @narrowFloat(%x: f8E5M2) -> f8E5M2 {
  // expected-error @below {{the SPIR-V target cannot return}}
  return %x : f8E5M2
}

// -----

// PASSES: convert-vector-to-spirv
// UNCHANGED
func.func @maskedAndUnreachable(%v: vector<4xi32>, %m: vector<4xi1>) {
  %r = vector.mask %m { vector.reduction <add>, %v : vector<4xi32> into i32 } : vector<4xi1> -> i32
  ub.unreachable
}

// -----

// PASSES: convert-arith-to-spirv
func.func @tensors(%t: tensor<2xi32>) -> tensor<2xi32> {
  // expected-error @below {{no pattern converts it}}
  %r = arith.divui %t, %t : tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// PASSES: convert-gpu-to-spirv
gpu.module @outer {
  // expected-error @below {{a module cannot stand inside another}}
  gpu.module @inner {}
}
