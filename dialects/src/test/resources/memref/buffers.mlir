// PASSES: canonicalize
func.func @f(%n: index) -> (memref<?x?xf32>, index, index) {
  // CHECK: %alloc = memref.alloc(%arg0) {alignment = 16 : i64} : memref<4x?xf32>
  // CHECK-NEXT: %cast = memref.cast %alloc
  // CHECK-NEXT: return %cast, %arg0, %c2
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %m = memref.alloc(%c4, %n) {alignment = 16} : memref<?x?xf32>
  %size = memref.dim %m, %c1 : memref<?x?xf32>
  %rank = memref.rank %m : memref<?x?xf32>
  return %m, %size, %rank : memref<?x?xf32>, index, index
}
// -----
// Nothing reads the buffers, but the reallocation still frees its source.
func.func @f(%x: f32, %old: memref<2xf32>) {
  // CHECK: func.func
  // CHECK-NEXT: memref.dealloc %arg1
  // CHECK-NEXT: return
  %m = memref.alloc() : memref<f32>
  memref.store %x, %m[] : memref<f32>
  memref.dealloc %m : memref<f32>
  %new = memref.realloc %old : memref<2xf32> to memref<4xf32>
  memref.dealloc %new : memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %n: memref<4xf32>, %empty: memref<0xf32>, %other: memref<?xf32>, %i: index) {
  // CHECK: func.func
  // CHECK-NEXT: %0 = memref.load %arg0
  // CHECK-NEXT: memref.store %0, %arg0
  // CHECK-NEXT: memref.copy %arg0, %arg1
  // CHECK-NEXT: memref.dealloc %arg0
  %c = memref.cast %m : memref<4xf32> to memref<?xf32>
  %x = memref.load %c[%i] : memref<?xf32>
  memref.store %x, %c[%i] : memref<?xf32>
  memref.copy %c, %n : memref<?xf32> to memref<4xf32>
  memref.copy %c, %m : memref<?xf32> to memref<4xf32>
  memref.copy %empty, %other : memref<0xf32> to memref<?xf32>
  memref.dealloc %c : memref<?xf32>
  return
}
// -----
// The size is read before the shape is overwritten.
func.func @f(%m: memref<*xf32>, %shape: memref<?xi32>, %i: index, %x: i32) -> index {
  // CHECK: memref.load %arg1[%arg2]
  // CHECK-NEXT: arith.index_cast
  // CHECK-NEXT: memref.store
  %r = memref.reshape %m(%shape) : (memref<*xf32>, memref<?xi32>) -> memref<*xf32>
  memref.store %x, %shape[%i] : memref<?xi32>
  %size = memref.dim %r, %i : memref<*xf32>
  return %size : index
}
// -----
func.func @f(%c: i1) {
  // CHECK: func.func
  // CHECK-NEXT: memref.alloca()
  // CHECK-NEXT: scf.if
  // CHECK-NOT: memref.alloca()
  scf.if %c {
    memref.alloca_scope {
      %m = memref.alloca() : memref<f32>
      func.call @g(%m) : (memref<f32>) -> ()
    }
  }
  return
}
func.func private @g(%m: memref<f32>) {
  return
}
// -----
// UNCHANGED
func.func @f(%holder: memref<memref<f32>>, %any: memref<*xf32>, %four: memref<4xf32>) -> (memref<?xf32>, memref<5xf32>, index, index) {
  %negative = arith.constant -1 : index
  %escapes = memref.alloc() : memref<f32>
  memref.store %escapes, %holder[] : memref<memref<f32>>
  memref.alloca_scope {
    %m = memref.alloca() : memref<f32>
    "my.use"(%m) : (memref<f32>) -> ()
  }
  %ranked = memref.cast %any : memref<*xf32> to memref<f32>
  memref.dealloc %ranked : memref<f32>
  %bad = memref.alloc(%negative) : memref<?xf32>
  %some = memref.cast %four : memref<4xf32> to memref<?xf32>
  %five = memref.cast %some : memref<?xf32> to memref<5xf32>
  %size = memref.dim %four, %negative : memref<4xf32>
  %rank = memref.rank %any : memref<*xf32>
  return %bad, %five, %size, %rank : memref<?xf32>, memref<5xf32>, index, index
}
