// PASSES: scf-for-loop-peeling
func.func @reversed_range_stays_empty(%n: index) {
  // CHECK: %0 = affine.max
  // CHECK: scf.for %arg1 = %c0 to %0 step %c4
  // CHECK-NEXT: "my.use"(%c4)
  // CHECK: scf.for %arg1 = %0 to %arg0 step %c4
  // CHECK-NEXT: affine.apply
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c4 {
    %left = affine.min affine_map<(d0)[s0] -> (4, s0 - d0)>(%i)[%n]
    "my.use"(%left) : (index) -> ()
  }
  return
}
// -----
func.func @size_is_not_negative(%m: memref<?xf32>) {
  // CHECK: %0 = affine.apply
  // CHECK: scf.for %arg1 = %0 to %dim
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %n = memref.dim %m, %c0 : memref<?xf32>
  scf.for %i = %c0 to %n step %c4 { "my.use"(%i) : (index) -> () }
  return
}
// -----
// UNCHANGED
func.func @whole_steps() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c12 = arith.constant 12 : index
  scf.for %i = %c0 to %c12 step %c4 { "my.use"(%i) : (index) -> () }
  return
}
// -----
// PASSES: scf-for-to-while
func.func @unsigned(%a: i8, %b: i8, %s: i8) {
  // CHECK: scf.while
  // CHECK-NEXT: arith.cmpi ult
  scf.for unsigned %i = %a to %b step %s : i8 { "my.use"(%i) : (i8) -> () }
  return
}
// -----
// PASSES: scf-for-loop-canonicalization
func.func @shape_is_kept(%m: memref<?xf32>, %other: memref<?xf32>, %n: index) {
  // CHECK: memref.dim %arg0
  // CHECK-NEXT: memref.dim %arg5
  %r:2 = scf.for %i = %n to %n step %n iter_args(%x = %m, %y = %m) -> (memref<?xf32>, memref<?xf32>) {
    %p = memref.dim %x, %n : memref<?xf32>
    %q = memref.dim %y, %n : memref<?xf32>
    "my.use"(%p, %q) : (index, index) -> ()
    scf.yield %x, %other : memref<?xf32>, memref<?xf32>
  }
  return
}
// -----
// PASSES: scf-parallel-loop-tiling{parallel-loop-tile-sizes=4}
// UNCHANGED
func.func @reduces(%n: index) -> index {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %a : index
    }
  }
  return %r : index
}
