// PASSES: canonicalize
func.func @f(%a: index, %m: memref<?xf32>, %f: f32) {
  // CHECK: affine.store %arg2, %arg1[%arg3 * 2 + symbol(%arg0) + 2]
  affine.for %i = 0 to 8 {
    %x = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    affine.store %f, %m[%x * 2 + %a] : memref<?xf32>
  }
  return
}
// -----
func.func @f(%a: index) {
  // CHECK: %0 = ub.poison
  // CHECK: "my.use"(%c-2, %0, %arg0)
  %n = arith.constant -7 : index
  %zero = arith.constant 0 : index
  %x = affine.apply affine_map<(d0) -> (d0 floordiv 4)>(%n)
  %y = affine.apply affine_map<(d0)[s0] -> (d0 mod s0)>(%n)[%zero]
  %z = affine.apply affine_map<(d0, d1) -> (d1)>(%n, %a)
  "my.use"(%x, %y, %z) : (index, index, index) -> ()
  return
}
// -----
func.func @f(%m: memref<?xf32>, %f: f32) {
  // The bounds and steps of loops decide divisions.
  // CHECK: affine.store %arg1, %arg0[%arg3]
  // CHECK-NEXT: affine.store %arg1, %arg0[%arg2 floordiv 8]
  // CHECK-NEXT: affine.store %arg1, %arg0[0]
  affine.for %i = 0 to 64 step 8 {
    affine.for %j = 0 to 8 {
      affine.store %f, %m[(%i + %j) mod 8] : memref<?xf32>
      affine.store %f, %m[(%i + %j) floordiv 8] : memref<?xf32>
      affine.store %f, %m[%j floordiv 8] : memref<?xf32>
    }
  }
  return
}
// -----
func.func @f(%m: memref<?xf32>, %f: f32) {
  // UNCHANGED
  affine.for %i = 0 to 64 step 8 {
    affine.for %j = 0 to 9 {
      affine.store %f, %m[(%i + %j) mod 8] : memref<?xf32>
      affine.store %f, %m[%j floordiv 8] : memref<?xf32>
    }
  }
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // CHECK: affine_map<()[s0, s1] -> (4, s1, s0)>
  // CHECK: affine.min #map()[%arg0, %arg1]
  // CHECK-NOT: affine.min
  %x = affine.min affine_map<()[s0] -> (s0, 4, s0)>()[%b]
  %y = affine.min affine_map<()[s0, s1] -> (s0, s1)>()[%a, %x]
  "my.use"(%y) : (index) -> ()
  return
}
// -----
func.func @f(%a: index) {
  // UNCHANGED
  %x = affine.max affine_map<()[s0] -> (4, s0)>()[%a]
  %y = affine.min affine_map<()[s0] -> (9, s0)>()[%x]
  "my.use"(%y) : (index) -> ()
  return
}
// -----
func.func @f(%a: index) {
  // CHECK: arith.constant 7
  // CHECK: affine.apply
  %n = arith.constant 3 : index
  %x = affine.max affine_map<(d0) -> (d0 + 4, 5)>(%n)
  %y = affine.min affine_map<(d0) -> (d0 + 4)>(%a)
  "my.use"(%x, %y) : (index, index) -> ()
  return
}
// -----
// CHECK: arith.constant 3 : i32
// CHECK: affine.load
// CHECK: affine.load
memref.global constant @fixed : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
memref.global @changing : memref<2x2xi32> = dense<1>
func.func @f() -> (i32, i32, i32) {
  %fixed = memref.get_global @fixed : memref<2x2xi32>
  %changing = memref.get_global @changing : memref<2x2xi32>
  %x = affine.load %fixed[1, 0] : memref<2x2xi32>
  %outside = affine.load %fixed[0, 2] : memref<2x2xi32>
  %y = affine.load %changing[1, 0] : memref<2x2xi32>
  return %x, %outside, %y : i32, i32, i32
}
// -----
func.func @f(%a: index, %m: memref<?xf32>, %tag: memref<1xi32>) {
  // CHECK-NOT: memref.cast
  %view = memref.cast %m : memref<?xf32> to memref<8xf32>
  %e = affine.load %view[0] : memref<8xf32>
  affine.store %e, %view[1] : memref<8xf32>
  affine.prefetch %view[2], read, locality<0>, data : memref<8xf32>
  affine.dma_start %view[0], %view[4], %tag[0], %a : memref<8xf32>, memref<8xf32>, memref<1xi32>
  return
}
// -----
// A product of two dimensions could not be read back.
// UNCHANGED
func.func @f() {
  affine.parallel (%i, %j) = (0, 0) to (8, 8) {
    %x = affine.min affine_map<()[s0, s1] -> (s0 * s1)>()[%i, %j]
    %d:2 = affine.delinearize_index %x into (%i, %j) : index, index
    %l = affine.linearize_index [%d#0, %d#1] by (%i, %j) : index
    "my.use"(%l) : (index) -> ()
  }
  return
}
