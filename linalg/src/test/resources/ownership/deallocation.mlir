// PASSES: ownership-based-buffer-deallocation
// CHECK: scf.if %arg2 -> (memref<4xf32>, i1)
// CHECK: bufferization.clone
// CHECK: bufferization.dealloc
func.func @f(%in: memref<4xf32>, %n: index, %p: i1) -> memref<4xf32> {
  %r = scf.if %p -> memref<4xf32> {
    %m = memref.alloc() : memref<4xf32>
    scf.yield %m : memref<4xf32>
  } else {
    scf.yield %in : memref<4xf32>
  }
  return %r : memref<4xf32>
}

// -----

func.func @f(%in: memref<4xf32>, %n: index, %p: i1) {
  // expected-error @below {{it frees memory}}
  memref.dealloc %in : memref<4xf32>
  return
}

// -----

// PASSES: buffer-deallocation-pipeline
// CHECK: memref.copy
// CHECK-NEXT: memref.dealloc %alloc
// CHECK-NEXT: return
func.func @f(%in: memref<4xf32>, %n: index, %p: i1) {
  %m = memref.alloc() : memref<4xf32>
  memref.copy %in, %m : memref<4xf32> to memref<4xf32>
  return
}

// -----

// PASSES: buffer-deallocation-simplification
// CHECK-NOT: bufferization.dealloc
// CHECK: return %arg2
func.func @f(%in: memref<4xf32>, %n: index, %p: i1) -> i1 {
  %r = bufferization.dealloc (%in : memref<4xf32>) if (%p) retain (%in : memref<4xf32>)
  return %r : i1
}

// -----

// UNCHANGED
func.func @f(%in: memref<4xf32>, %n: index, %p: i1, %other: memref<4xf32>) -> i1 {
  %r = bufferization.dealloc (%in : memref<4xf32>) if (%p) retain (%other : memref<4xf32>)
  return %r : i1
}

// -----

// PASSES: convert-bufferization-to-memref
// CHECK: memref.alloc
// CHECK-NEXT: memref.copy
// CHECK-NEXT: scf.if %arg2
// CHECK-NEXT: memref.dealloc %arg0
func.func @f(%in: memref<4xf32>, %n: index, %p: i1) -> memref<4xf32> {
  %r = bufferization.clone %in : memref<4xf32> to memref<4xf32>
  bufferization.dealloc (%in : memref<4xf32>) if (%p)
  return %r : memref<4xf32>
}

// -----

// PASSES: bufferize-and-deallocate
// CHECK: memref.load
// CHECK-NEXT: memref.dealloc %alloc_0
// CHECK-NOT: memref.dealloc
func.func @f(%x: f32, %i: index) -> f32 {
  %own = memref.alloc() : memref<4xf32>
  %t = tensor.splat %x : tensor<4xf32>
  %r = tensor.extract %t[%i] : tensor<4xf32>
  memref.store %r, %own[%i] : memref<4xf32>
  return %r : f32
}

// -----

// UNCHANGED
func.func @f(%in: memref<4xf32>, %n: index, %p: i1) {
  %m = memref.alloc() : memref<4xf32>
  memref.copy %in, %m : memref<4xf32> to memref<4xf32>
  return
}

// -----

// Ownership goes to the result that may be another buffer, not to the one that is always the same.
// CHECK: scf.if %arg2
// CHECK-NEXT: memref.dealloc %alloc
// CHECK-NEXT: scf.yield %arg1, %alloc, %false, %false
// CHECK: scf.yield %alloc, %alloc, %true, %false
func.func @f(%x: f32, %in: tensor<4xf32>, %p: i1) {
  %t = tensor.splat %x : tensor<4xf32>
  %r:2 = scf.if %p -> (tensor<4xf32>, tensor<4xf32>) {
    scf.yield %in, %t : tensor<4xf32>, tensor<4xf32>
  } else {
    scf.yield %t, %t : tensor<4xf32>, tensor<4xf32>
  }
  return
}

// -----

// PASSES: bufferization-lower-deallocations
// CHECK: memref.alloc() : memref<9xindex>
// CHECK: scf.for
// CHECK: memref.dealloc %arg0
func.func @many(%m: memref<f32>, %p: i1) {
  bufferization.dealloc (%m, %m, %m, %m, %m, %m, %m, %m, %m :
      memref<f32>, memref<f32>, memref<f32>, memref<f32>, memref<f32>,
      memref<f32>, memref<f32>, memref<f32>, memref<f32>)
      if (%p, %p, %p, %p, %p, %p, %p, %p, %p)
  return
}
