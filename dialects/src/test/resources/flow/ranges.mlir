// PASSES: int-range-optimizations
func.func @counters_maps_and_sizes(%m: memref<?xf32>, %n: index) {
  // CHECK-NOT: cmpi
  // CHECK-NOT: remui
  // CHECK: vector.print %true
  // CHECK: vector.print %true
  // CHECK: vector.print %arg2
  // CHECK: vector.print %true
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c20 = arith.constant 20 : index
  %size = memref.dim %m, %c0 : memref<?xf32>
  %sized = arith.cmpi sge, %size, %c0 : index
  vector.print %sized : i1
  %end = affine.min affine_map<()[s0] -> (s0, 10)>()[%n]
  scf.for %i = %c0 to %end step %c1 {
    %odd = affine.apply affine_map<(d0) -> (d0 * 2 + 1)>(%i)
    %inside = arith.cmpi ult, %odd, %c20 : index
    vector.print %inside : i1
    %same = arith.remui %i, %c20 : index
    vector.print %same : index
  }
  affine.for %j = 0 to 20 {
    %below = index.cmp slt(%j, %c20)
    vector.print %below : i1
  }
  return
}
// -----
// UNCHANGED
func.func @wraps_around(%x: i4) -> i1 {
  %c125 = arith.constant 125 : i8
  %c0 = arith.constant 0 : i8
  %wide = arith.extui %x : i4 to i8
  %sum = arith.addi %wide, %c125 : i8
  %positive = arith.cmpi sgt, %sum, %c0 : i8
  return %positive : i1
}
// -----
// UNCHANGED
func.func @differs_by_the_width_of_an_index(%x: i32) -> i1 {
  %c0 = index.constant 0
  %i = index.castu %x : i32 to index
  %positive = index.cmp sge(%i, %c0)
  return %positive : i1
}
// -----
func.func private @count_up(%n: i64) {
  // CHECK: arith.cmpi
  %c1 = arith.constant 1 : i64
  %c99 = arith.constant 99 : i64
  %next = arith.addi %n, %c1 : i64
  %small = arith.cmpi slt, %n, %c99 : i64
  vector.print %small : i1
  call @count_up(%next) : (i64) -> ()
  return
}
func.func @main() {
  %c0 = arith.constant 0 : i64
  call @count_up(%c0) : (i64) -> ()
  return
}
// -----
// PASSES: arith-unsigned-when-equivalent
func.func @only_without_negatives(%x: i8, %y: i32) -> (i32, i1, i32) {
  // CHECK: arith.divui
  // CHECK: arith.cmpi ult
  // CHECK: arith.divsi
  %c3 = arith.constant 3 : i32
  %wide = arith.extui %x : i8 to i32
  %third = arith.floordivsi %wide, %c3 : i32
  %small = arith.cmpi slt, %third, %c3 : i32
  %any = arith.divsi %y, %c3 : i32
  return %third, %small, %any : i32, i1, i32
}
