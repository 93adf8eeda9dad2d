func.func @f(%a: index, %b: index, %m: memref<?xf32>, %f: f32) {
  // CHECK: affine.for %arg4 = max #map()[%arg0] to %arg1 step 2 iter_args(%arg5 = %arg3) -> (f32) {
  // CHECK-NEXT: affine.load %arg2[%arg4 * 2 + symbol(%arg0)] {my.flag} : memref<?xf32>
  // CHECK-NEXT: affine.store %1, %arg2[%arg4 floordiv 3] : memref<?xf32>
  %r = affine.for %i = max affine_map<()[s0] -> (s0, 0)>()[%a] to %b step 2 iter_args(%x = %f) -> f32 {
    %e = affine.load %m[symbol(%a) + 2 * %i] {my.flag} : memref<?xf32>
    affine.store %e, %m[%i floordiv 3] : memref<?xf32>
    affine.yield %e : f32
  }
  return
}
// -----
func.func @f(%a: index, %b: index, %f: f32) {
  // CHECK: affine.parallel (%arg3, %arg4) = (max(%arg0, 0), 0) to (symbol(%arg1), 4) step (2, 1) reduce ("addf") -> (f32) {
  // CHECK-NEXT: affine.if #set(%arg3)[%arg1] -> f32 {
  %r = affine.parallel (%i, %j) = (max(%a, 0), 0) to (symbol(%b), 4) step (2, 1) reduce ("addf") -> f32 {
    %r1 = affine.if affine_set<(d0)[s0] : (d0 - s0 >= 0)>(%i)[%b] -> f32 {
      affine.yield %f : f32
    } else {
      affine.yield %f : f32
    }
    affine.yield %r1 : f32
  }
  return
}
// -----
func.func @f(%a: index, %m: memref<?xf32>, %tag: memref<1xi32>) {
  // CHECK: affine.dma_start %arg1[%arg0], %arg1[0], %arg2[0], %arg0, %arg0, %arg0 : memref<?xf32>, memref<?xf32>, memref<1xi32>
  // CHECK: affine.dma_wait %arg2[0], %arg0 : memref<1xi32>
  // CHECK: affine.prefetch %arg1[%arg0 + 8], write, locality<2>, instr : memref<?xf32>
  // CHECK: affine.vector_store %0, %arg1[4] : memref<?xf32>, vector<4xf32>
  affine.dma_start %m[%a], %m[0], %tag[0], %a, %a, %a : memref<?xf32>, memref<?xf32>, memref<1xi32>
  affine.dma_wait %tag[0], %a : memref<1xi32>
  affine.prefetch %m[%a + 8], write, locality<2>, instr : memref<?xf32>
  %x = affine.vector_load %m[%a] : memref<?xf32>, vector<4xf32>
  affine.vector_store %x, %m[4] : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // CHECK: affine.delinearize_index %arg0 into (%arg1, 4) : index, index, index
  // CHECK: affine.linearize_index disjoint [%0#2, %0#0] by (4, %arg1) : index
  %d:3 = affine.delinearize_index %a into (%b, 4) : index, index, index
  %l = affine.linearize_index disjoint [%d#2, %d#0] by (4, %b) : index
  return
}
// -----
func.func @f(%a: index) {
  // Pure functions of symbols, and sizes that were chosen outside, are symbols.
  // CHECK: symbol(
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
    %rest = arith.remsi %a, %a : index
    %twice = arith.addi %rest, %a : index
    %buffer = memref.alloc(%twice) : memref<?xf32>
    %size = memref.dim %buffer, %zero : memref<?xf32>
    %e = affine.load %buffer[symbol(%size) - symbol(%twice)] : memref<?xf32>
  }
  return
}
