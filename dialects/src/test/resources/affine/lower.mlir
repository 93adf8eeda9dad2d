// PASSES: lower-affine
func.func @f(%a: index, %m: memref<?xf32>, %f: f32) {
  // CHECK: %[[END:.*]] = arith.minsi
  // CHECK: scf.for %[[I:.*]] = %c0 to %[[END]] step %c2 iter_args
  // CHECK: %[[AT:.*]] = arith.addi %[[I]], %c1
  // CHECK: %[[E:.*]] = memref.load %arg1[%[[AT]]]
  // CHECK: arith.cmpi sge
  // CHECK: arith.cmpi eq
  // CHECK: scf.if
  // CHECK: memref.store %[[E]], %arg1[%[[I]]]
  // CHECK: scf.yield %[[E]]
  %r = affine.for %i = 0 to min affine_map<()[s0] -> (s0, 8)>()[%a] step 2 iter_args(%x = %f) -> f32 {
    %e = affine.load %m[%i + 1] : memref<?xf32>
    affine.if affine_set<(d0)[s0] : (d0 - 2 >= 0, s0 == 0)>(%i)[%a] {
      affine.store %e, %m[%i] : memref<?xf32>
    }
    affine.yield %e : f32
  }
  return
}
// -----
func.func @f(%f: f32) {
  // CHECK: %[[ONE:.*]] = arith.constant 1.0
  // CHECK: scf.parallel {{.*}} init (%[[ONE]])
  // CHECK: scf.reduce(%arg0 : f32)
  // CHECK: arith.mulf
  %r = affine.parallel (%i) = (0) to (4) reduce ("mulf") -> f32 {
    affine.yield %f : f32
  }
  return
}
// -----
func.func @f(%f: f32) {
  // CHECK-NOT: parallel
  // CHECK: "my.use"(%arg0)
  %r = affine.parallel () = () to () reduce ("addf") -> f32 {
    affine.yield %f : f32
  }
  "my.use"(%r) : (f32) -> ()
  return
}
// -----
func.func @f(%a: index, %b: index, %m: memref<?xf32>, %tag: memref<1xi32>) {
  // CHECK: memref.dma_start %arg2[%arg0], %arg2[%arg1], %arg0, %arg3[%c0], %arg1, %arg1
  // CHECK: memref.dma_wait %arg3[%c0_0], %arg0
  // CHECK: memref.prefetch %arg2[%arg0], read, locality<1>, data
  // CHECK: vector.load %arg2[%arg0]
  // CHECK: vector.store %0, %arg2[%arg1]
  affine.dma_start %m[%a], %m[%b], %tag[0], %a, %b, %b : memref<?xf32>, memref<?xf32>, memref<1xi32>
  affine.dma_wait %tag[0], %a : memref<1xi32>
  affine.prefetch %m[%a], read, locality<1>, data : memref<?xf32>
  %x = affine.vector_load %m[%a] : memref<?xf32>, vector<4xf32>
  affine.vector_store %x, %m[%b] : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @+1 {{the divisor must be positive}}
  %x = affine.apply affine_map<(d0) -> (d0 mod -2)>(%a)
  return
}
// -----
func.func @f(%a: index) {
  // UNCHANGED
  %x = arith.addi %a, %a : index
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // PASSES: affine-expand-index-ops
  // CHECK: arith.floordivsi %arg0, %arg1
  // CHECK: arith.select
  // CHECK: arith.muli
  // CHECK: affine.apply
  %d:2 = affine.delinearize_index %a into (%b) : index, index
  %l = affine.linearize_index [%d#1, %d#0] by (4) : index
  %x = affine.apply affine_map<(d0) -> (d0 + 1)>(%l)
  "my.use"(%x) : (index) -> ()
  return
}
// -----
func.func @f(%m: memref<?xf32>, %f: f32) {
  // UNCHANGED
  affine.for %i = 0 to 64 {
    %d:2 = affine.delinearize_index %i into (8) : index, index
    affine.store %f, %m[%d#1] : memref<?xf32>
  }
  return
}
// -----
// UNCHANGED
func.func @f(%a: index, %m: memref<?xf32>, %f: f32) {
  affine.for %i = 0 to 64 {
    %d:2 = affine.delinearize_index %a into (8) : index, index
    affine.store %f, %m[symbol(%d#1)] : memref<?xf32>
  }
  return
}
