// PASSES: shape-to-shape-lowering,convert-shape-to-std
// CHECK: scf.for
// CHECK: tensor.extract %arg0
// CHECK: arith.muli
// CHECK-NOT: shape.
func.func @f(%x: tensor<?xindex>, %y: tensor<?xindex>, %z: tensor<?xindex>) -> index {
  %n = shape.num_elements %x : tensor<?xindex> -> index
  return %n : index
}

// -----

// CHECK: arith.maxui
// CHECK: tensor.generate
// CHECK: arith.select
// CHECK-NOT: shape.
func.func @f(%x: tensor<?xindex>, %y: tensor<?xindex>, %z: tensor<?xindex>) -> tensor<?xindex> {
  %r = shape.broadcast %x, %y : tensor<?xindex>, tensor<?xindex> -> tensor<?xindex>
  return %r : tensor<?xindex>
}

// -----

// CHECK: memref.dim %arg0
// CHECK: tensor.from_elements
func.func @f(%m: memref<?x2xf32>) -> tensor<?xindex> {
  %r = shape.shape_of %m : memref<?x2xf32> -> tensor<?xindex>
  return %r : tensor<?xindex>
}

// -----

// CHECK: tensor.dim %arg0, %arg1
// CHECK-NEXT: return
func.func @f(%t: tensor<2x?xf32>, %i: index) -> index {
  %s = shape.shape_of %t : tensor<2x?xf32> -> tensor<?xindex>
  %r = shape.get_extent %s, %i : tensor<?xindex>, index -> index
  return %r : index
}

// -----

// UNCHANGED
func.func @f(%s: !shape.shape) -> !shape.size {
  %r = shape.rank %s : !shape.shape -> !shape.size
  return %r : !shape.size
}

// -----

// PASSES: convert-shape-constraints
// CHECK: const_witness true
// CHECK: shape.shape_eq
// CHECK: cf.assert %1, "required equal shapes"
func.func @f(%x: tensor<?xindex>, %y: tensor<?xindex>, %z: tensor<?xindex>) -> !shape.witness {
  %w = shape.cstr_eq %x, %y : tensor<?xindex>, tensor<?xindex>
  return %w : !shape.witness
}

// -----

// PASSES: func.func(remove-shape-constraints)
// CHECK: const_witness true
// CHECK-NEXT: return
func.func @f(%x: tensor<?xindex>, %y: tensor<?xindex>, %z: tensor<?xindex>) -> !shape.witness {
  %w = shape.cstr_eq %x, %y : tensor<?xindex>, tensor<?xindex>
  return %w : !shape.witness
}

// -----

// UNCHANGED
func.func @f(%p: i1) -> !shape.witness {
  %w = shape.cstr_require %p, "kept"
  return %w : !shape.witness
}

// -----

// PASSES: lower-shape-witnesses
// CHECK: cf.assert %false
// CHECK-NEXT: "some.work"
// CHECK-NOT: shape.
func.func @f() {
  %w = shape.const_witness false
  shape.assuming %w {
    "some.work"() : () -> ()
  }
  return
}

// -----

// PASSES: one-shot-bufferize{bufferize-function-boundaries}
// CHECK: shape.assuming %arg0 -> (memref<4xf32>)
func.func @f(%w: !shape.witness, %x: f32) -> tensor<4xf32> {
  %r = shape.assuming %w -> tensor<4xf32> {
    %t = tensor.splat %x : tensor<4xf32>
    shape.assuming_yield %t : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}
