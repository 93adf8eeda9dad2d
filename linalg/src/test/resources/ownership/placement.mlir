// PASSES: func.func(buffer-hoisting)
// CHECK: memref.alloc
// CHECK-NEXT: scf.if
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

// UNCHANGED
func.func @f(%in: memref<4xf32>, %n: index, %p: i1) {
  %r = scf.if %p -> memref<4xf32> {
    %m = memref.alloc() : memref<4xf32>
    scf.yield %m : memref<4xf32>
  } else {
    scf.yield %in : memref<4xf32>
  }
  memref.dealloc %r : memref<4xf32>
  return
}

// -----

// UNCHANGED
func.func @f(%in: memref<4xf32>, %n: index, %p: i1) {
  scf.if %p {
    %m = memref.alloc() : memref<4xf32>
    memref.copy %in, %m : memref<4xf32> to memref<4xf32>
  }
  return
}

// -----

// PASSES: func.func(buffer-loop-hoisting)
// CHECK: memref.alloc
// CHECK-NEXT: scf.for
// CHECK-NEXT: memref.copy
// CHECK-NEXT: }
// CHECK-NEXT: memref.dealloc
func.func @f(%in: memref<4xf32>, %n: index, %p: i1) {
  scf.for %i = %n to %n step %n {
    %m = memref.alloc() : memref<4xf32>
    memref.copy %in, %m : memref<4xf32> to memref<4xf32>
    memref.dealloc %m : memref<4xf32>
  }
  return
}

// -----

// UNCHANGED
func.func @f(%in: memref<4xf32>, %n: index, %p: i1) {
  scf.for %i = %n to %n step %n {
    %m = memref.alloc(%i) : memref<?xf32>
  }
  return
}

// -----

// UNCHANGED
func.func @f(%in: memref<4xf32>, %n: index, %p: i1) -> memref<4xf32> {
  %r = scf.for %i = %n to %n step %n iter_args(%last = %in) -> memref<4xf32> {
    %m = memref.alloc() : memref<4xf32>
    scf.yield %m : memref<4xf32>
  }
  return %r : memref<4xf32>
}

// -----

// PASSES: func.func(promote-buffers-to-stack{max-alloc-size-in-bytes=16})
// CHECK: memref.alloca() : memref<4xf32>
// CHECK: memref.alloc() : memref<5xf32>
func.func @f(%in: memref<4xf32>, %n: index, %p: i1) {
  %m = memref.alloc() : memref<4xf32>
  %big = memref.alloc() : memref<5xf32>
  return
}

// -----

// UNCHANGED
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

// UNCHANGED
func.func @f(%in: memref<4xf32>, %n: index, %p: i1) {
  %m = memref.alloc() : memref<4xf32>
  memref.dealloc %m : memref<4xf32>
  return
}

// -----

// PASSES: buffer-results-to-out-params{add-result-attr}
// CHECK: @g(%arg0: memref<4xf32> {bufferize.result})
// CHECK: memref.copy %alloc, %arg0
// CHECK: call @g(%alloc)
func.func private @g() -> memref<4xf32> {
  %m = memref.alloc() : memref<4xf32>
  return %m : memref<4xf32>
}
func.func @f() -> memref<4xf32> {
  %r = call @g() : () -> memref<4xf32>
  return %r : memref<4xf32>
}

// -----

// UNCHANGED
func.func @f() -> memref<4xf32> {
  %m = memref.alloc() : memref<4xf32>
  return %m : memref<4xf32>
}

// -----

func.func private @g(%n: index) -> memref<?xf32> {
  %m = memref.alloc(%n) : memref<?xf32>
  return %m : memref<?xf32>
}
func.func @f(%n: index) {
  // expected-error @below {{not known before the call}}
  %r = call @g(%n) : (index) -> memref<?xf32>
  return
}

// -----

// PASSES: buffer-results-to-out-params{hoist-dynamic-allocs}
// CHECK: @g(%arg0: index, %arg1: memref<?xf32>)
// CHECK-NEXT: return
// CHECK: memref.alloc(%arg0)
func.func private @g(%n: index) -> memref<?xf32> {
  %m = memref.alloc(%n) : memref<?xf32>
  return %m : memref<?xf32>
}
func.func @f(%n: index) {
  %r = call @g(%n) : (index) -> memref<?xf32>
  return
}
