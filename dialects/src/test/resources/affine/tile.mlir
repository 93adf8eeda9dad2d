// PASSES: affine-loop-tile{tile-sizes=4,5 separate}
// CHECK: affine.for {{.*}} = 0 to 10 step 4
// CHECK-NEXT: affine.for {{.*}} = 0 to 10 step 5
// CHECK-NEXT: affine.if
// CHECK-NOT: min
// CHECK: else
// CHECK-NEXT: to min
func.func @fill(%m: memref<10x10xf32>, %x: f32) {
  affine.for %i = 0 to 10 {
    affine.for %j = 0 to 10 {
      affine.store %x, %m[%i, %j] : memref<10x10xf32>
    }
  }
  return
}

// -----
// UNCHANGED: a dependence leads down and to the left; calls keep their order; a triangle is no box.
func.func private @report(index, index)
func.func @unsafe(%m: memref<10x10xf32>, %y: f32) {
  affine.for %i = 1 to 10 {
    affine.for %j = 0 to 9 {
      %x = affine.load %m[%i - 1, %j + 1] : memref<10x10xf32>
      affine.store %x, %m[%i, %j] : memref<10x10xf32>
    }
  }
  affine.for %i = 0 to 10 {
    affine.for %j = 0 to 10 {
      func.call @report(%i, %j) : (index, index) -> ()
    }
  }
  affine.for %i = 0 to 10 {
    affine.for %j = 0 to affine_map<(d) -> (d)>(%i) {
      affine.store %y, %m[%i, %j] : memref<10x10xf32>
    }
  }
  return
}
