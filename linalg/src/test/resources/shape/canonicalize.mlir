// PASSES: canonicalize
// CHECK: const_shape [3, 5]
// CHECK: const_shape [3, 1, 5]
// CHECK: const_size 15
// CHECK: const_size 2
// CHECK-NOT: shape.broadcast
func.func @f() -> (!shape.shape, !shape.shape, !shape.size, !shape.size) {
  %a = shape.const_shape [3, 1] : !shape.shape
  %b = shape.const_shape [5] : !shape.shape
  %r = shape.broadcast %a, %b : !shape.shape, !shape.shape -> !shape.shape
  %c = shape.concat %a, %b : !shape.shape, !shape.shape -> !shape.shape
  %n = shape.num_elements %r : !shape.shape -> !shape.size
  %k = shape.rank %r : !shape.shape -> !shape.size
  return %r, %c, %n, %k : !shape.shape, !shape.shape, !shape.size, !shape.size
}

// -----

// UNCHANGED
func.func @f() -> (!shape.shape, !shape.witness, !shape.witness) {
  %a = shape.const_shape [3] : !shape.shape
  %b = shape.const_shape [5] : !shape.shape
  %r = shape.broadcast %a, %b : !shape.shape, !shape.shape -> !shape.shape
  %w = shape.cstr_broadcastable %a, %b : !shape.shape, !shape.shape
  %e = shape.cstr_eq %a, %b : !shape.shape, !shape.shape
  return %r, %w, %e : !shape.shape, !shape.witness, !shape.witness
}

// -----

// CHECK: const_shape [3]
// CHECK: const_shape [1]
// CHECK-NOT: split_at
func.func @f() -> (!shape.shape, !shape.shape) {
  %a = shape.const_shape [3, 1] : !shape.shape
  %b = shape.const_shape [5] : !shape.shape
  %i = arith.constant -1 : index
  %h, %t = "shape.split_at"(%a, %i) : (!shape.shape, index) -> (!shape.shape, !shape.shape)
  return %h, %t : !shape.shape, !shape.shape
}

// -----

// CHECK: arith.constant -4
// CHECK: shape.div
// CHECK-NOT: shape.add
func.func @f(%n: index) -> (index, index) {
  %a = arith.constant -7 : index
  %b = arith.constant 2 : index
  %zero = arith.constant 0 : index
  %q = shape.div %a, %b : index, index -> index
  %u = shape.div %b, %zero : index, index -> index
  %s = shape.add %u, %zero : index, index -> index
  return %q, %s : index, index
}

// -----

// A sum that is a size is not replaced by an index.
// UNCHANGED
func.func @f(%n: index) -> !shape.size {
  %zero = shape.const_size 0
  %s = shape.add %n, %zero : index, !shape.size -> !shape.size
  return %s : !shape.size
}

// -----

// CHECK: return %arg0
func.func @f(%n: index) -> index {
  %s = shape.index_to_size %n
  %i = shape.size_to_index %s : !shape.size
  return %i : index
}

// -----

// CHECK: const_shape [2, 3] : tensor<2xindex>
// CHECK: tensor.dim %arg1, %arg2
func.func @f(%t: tensor<2x3xf32>, %u: tensor<?x3xf32>, %i: index) -> (tensor<2xindex>, index) {
  %s = shape.shape_of %t : tensor<2x3xf32> -> tensor<?xindex>
  %c = tensor.cast %s : tensor<?xindex> to tensor<2xindex>
  %d = shape.shape_of %u : tensor<?x3xf32> -> tensor<?xindex>
  %e = tensor.extract %d[%i] : tensor<?xindex>
  return %c, %e : tensor<2xindex>, index
}

// -----

// CHECK: return %arg1
func.func @f(%t: tensor<*xf32>, %x: tensor<?xindex>) -> tensor<?xindex> {
  %r = tensor.reshape %t(%x) : (tensor<*xf32>, tensor<?xindex>) -> tensor<*xf32>
  %s = shape.shape_of %r : tensor<*xf32> -> tensor<?xindex>
  return %s : tensor<?xindex>
}

// -----

// CHECK: shape.broadcast %arg0, %arg1 : tensor<2xindex>, tensor<3xindex> -> tensor<3xindex>
func.func @f(%x: tensor<2xindex>, %y: tensor<3xindex>) -> tensor<?xindex> {
  %none = shape.const_shape [] : tensor<0xindex>
  %c = tensor.cast %y : tensor<3xindex> to tensor<?xindex>
  %r = shape.broadcast %x, %none, %c, %x : tensor<2xindex>, tensor<0xindex>, tensor<?xindex>, tensor<2xindex> -> tensor<?xindex>
  return %r : tensor<?xindex>
}

// -----

// CHECK: const_shape [3, 5]
// CHECK: shape.broadcast %arg0, %0 :
func.func @f(%x: !shape.shape) -> !shape.shape {
  %a = shape.const_shape [3, 1] : !shape.shape
  %b = shape.const_shape [5] : !shape.shape
  %r = shape.broadcast %a, %x, %b : !shape.shape, !shape.shape, !shape.shape -> !shape.shape
  return %r : !shape.shape
}

// -----

// CHECK-NOT: cstr_broadcastable %arg0, %arg1 :
// CHECK: cstr_broadcastable %arg0, %arg1, %arg2
// CHECK-NEXT: return
func.func @f(%x: tensor<?xindex>, %y: tensor<?xindex>, %z: tensor<?xindex>) -> !shape.witness {
  %v = shape.cstr_broadcastable %x, %y : tensor<?xindex>, tensor<?xindex>
  %w = shape.cstr_broadcastable %x, %y, %z : tensor<?xindex>, tensor<?xindex>, tensor<?xindex>
  %r = shape.assuming_all %v, %w
  return %r : !shape.witness
}

// -----

// CHECK: cstr_eq %arg0, %arg1, %arg1, %arg2
func.func @f(%x: tensor<?xindex>, %y: tensor<?xindex>, %z: tensor<?xindex>) -> !shape.witness {
  %v = shape.cstr_eq %x, %y : tensor<?xindex>, tensor<?xindex>
  %w = shape.cstr_eq %y, %z : tensor<?xindex>, tensor<?xindex>
  %r = shape.assuming_all %v, %w
  return %r : !shape.witness
}

// -----

// UNCHANGED
func.func @f(%x: tensor<?xindex>, %y: tensor<?xindex>, %z: tensor<?xindex>) -> !shape.witness {
  %v = shape.cstr_broadcastable %x, %y : tensor<?xindex>, tensor<?xindex>
  %w = shape.cstr_broadcastable %y, %z : tensor<?xindex>, tensor<?xindex>
  %r = shape.assuming_all %v, %w
  return %r : !shape.witness
}

// -----

// CHECK-NOT: shape.
// CHECK: return %arg1
func.func @f(%x: tensor<?xindex>, %n: index) -> index {
  %w = shape.cstr_eq %x, %x : tensor<?xindex>, tensor<?xindex>
  %r = shape.assuming %w -> index {
    shape.assuming_yield %n : index
  }
  return %r : index
}

// -----

// CHECK: shape.assuming %arg0 -> (f32)
func.func @f(%w: !shape.witness) -> f32 {
  %r:2 = shape.assuming %w -> (i32, f32) {
    %v:2 = "some.source"() : () -> (i32, f32)
    shape.assuming_yield %v#0, %v#1 : i32, f32
  }
  return %r#1 : f32
}
