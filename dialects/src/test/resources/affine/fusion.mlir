// PASSES: affine-loop-fusion{fast-mem-space=2 local-buf-threshold=1}
// The rows are fused, and the buffer keeps one.
// CHECK: memref.alloc() : memref<1x10xf32, 2>
// CHECK-NEXT: affine.for
// CHECK-NEXT: affine.for
// CHECK: affine.store {{.*}}[0, %
// CHECK-NEXT: }
// CHECK-NEXT: affine.for {{.*}} = 1 to 9
func.func @stencil(%a: memref<10x10xf32>, %b: memref<10x10xf32>) {
  %t = memref.alloc() : memref<10x10xf32>
  affine.for %i = 0 to 10 {
    affine.for %j = 0 to 10 {
      %x = affine.load %a[%i, %j] : memref<10x10xf32>
      %y = math.exp %x : f32
      affine.store %y, %t[%i, %j] : memref<10x10xf32>
    }
  }
  affine.for %i = 0 to 10 {
    affine.for %j = 1 to 9 {
      %left = affine.load %t[%i, %j - 1] : memref<10x10xf32>
      %middle = affine.load %t[%i, %j] : memref<10x10xf32>
      %right = affine.load %t[%i, %j + 1] : memref<10x10xf32>
      %two = arith.addf %left, %right : f32
      %sum = arith.addf %two, %middle : f32
      affine.store %sum, %b[%i, %j] : memref<10x10xf32>
    }
  }
  return
}

// -----
// PASSES: affine-loop-fusion
// Each element is computed where it is read.
// CHECK-NOT: memref.alloc
// CHECK: affine.for {{.*}} = 0 to 100
// CHECK: math.exp
// CHECK-NOT: affine.for
func.func @flatten(%a: memref<10x10xf32>, %b: memref<100xf32>) {
  %t = memref.alloc() : memref<10x10xf32>
  affine.for %i = 0 to 10 {
    affine.for %j = 0 to 10 {
      %x = affine.load %a[%i, %j] : memref<10x10xf32>
      %y = math.exp %x : f32
      affine.store %y, %t[%i, %j] : memref<10x10xf32>
    }
  }
  affine.for %p = 0 to 100 {
    %x = affine.load %t[%p mod 10, %p floordiv 10] : memref<10x10xf32>
    affine.store %x, %b[%p] : memref<100xf32>
  }
  memref.dealloc %t : memref<10x10xf32>
  return
}

// -----
// UNCHANGED: the consumer overwrites the producer's input.
func.func @transpose(%a: memref<10x10xf32>) {
  %t = memref.alloc() : memref<10x10xf32>
  affine.for %i = 0 to 10 {
    affine.for %j = 0 to 10 {
      %x = affine.load %a[%i, %j] : memref<10x10xf32>
      %y = math.exp %x : f32
      affine.store %y, %t[%i, %j] : memref<10x10xf32>
    }
  }
  affine.for %i = 0 to 10 {
    affine.for %j = 0 to 10 {
      %x = affine.load %t[%j, %i] : memref<10x10xf32>
      affine.store %x, %a[%i, %j] : memref<10x10xf32>
    }
  }
  return
}

// -----
// UNCHANGED: each element would be computed many times.
func.func @costly(%a: memref<10x10xf32>, %b: memref<1000xf32>) {
  %t = memref.alloc() : memref<10x10xf32>
  affine.for %i = 0 to 10 {
    affine.for %j = 0 to 10 {
      %x = affine.load %a[%i, %j] : memref<10x10xf32>
      %y = math.exp %x : f32
      affine.store %y, %t[%i, %j] : memref<10x10xf32>
    }
  }
  affine.for %p = 0 to 1000 {
    %x = affine.load %t[%p mod 10, 3] : memref<10x10xf32>
    affine.store %x, %b[%p] : memref<1000xf32>
  }
  return
}

// -----
// Siblings fuse, but not across a call.
// CHECK: affine.for
// CHECK-NOT: affine.for
// CHECK: call @clock
// CHECK-NEXT: affine.for
func.func private @clock()
func.func @siblings(%a: memref<8xf32>, %b: memref<8xf32>, %c: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : memref<8xf32>
    affine.store %x, %b[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %a[7 - %i] : memref<8xf32>
    affine.store %x, %c[%i] : memref<8xf32>
  }
  call @clock() : () -> ()
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : memref<8xf32>
    affine.store %x, %b[%i] : memref<8xf32>
  }
  return
}
