// PASSES: affine-scalrep
// CHECK-NOT: memref.alloc
// CHECK: %[[X:.*]] = affine.load
// CHECK-NEXT: %[[Y:.*]] = arith.addf %[[X]], %[[X]]
// CHECK-NEXT: affine.store %[[Y]]
// CHECK-NEXT: }
func.func @forward(%m: memref<8xf32>) {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 7 {
    %x = affine.load %m[%i] : memref<8xf32>
    affine.store %x, %t[%i] : memref<8xf32>
    affine.store %x, %m[%i + 1] : memref<8xf32>
    %y = affine.load %t[%i] : memref<8xf32>
    %z = affine.load %m[%i] : memref<8xf32>
    %sum = arith.addf %y, %z : f32
    affine.store %sum, %m[%i + 1] : memref<8xf32>
  }
  return
}

// -----
// UNCHANGED: a store through a view, or one in a later iteration, comes between.
func.func @overwritten(%m: memref<8xf32>, %x: f32) -> f32 {
  %view = memref.cast %m : memref<8xf32> to memref<?xf32>
  %first = affine.load %m[0] : memref<8xf32>
  affine.store %x, %view[0] : memref<?xf32>
  %second = affine.load %m[0] : memref<8xf32>
  affine.for %i = 0 to 8 {
    %old = affine.load %m[0] : memref<8xf32>
    %new = arith.addf %old, %first : f32
    affine.store %new, %m[%i] : memref<8xf32>
  }
  return %second : f32
}

// -----
// PASSES: affine-loop-invariant-code-motion
// CHECK: affine.load
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: affine.for
func.func @invariant(%a: memref<8xf32>, %b: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %x = affine.load %a[0] : memref<8xf32>
    %y = arith.mulf %x, %x : f32
    affine.store %y, %b[%i] : memref<8xf32>
  }
  return
}

// -----
// UNCHANGED: the loop may not run, or a call may write.
func.func private @update(f32)
func.func @variant(%m: memref<8xf32>, %x: f32, %n: index) {
  affine.for %i = 0 to %n {
    affine.store %x, %m[0] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %y = affine.load %m[0] : memref<8xf32>
    func.call @update(%y) : (f32) -> ()
  }
  return
}
