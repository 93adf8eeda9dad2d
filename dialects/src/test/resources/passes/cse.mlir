// PASSES: cse
// CHECK: ^bb1:
// CHECK-NEXT: arith.subi
// CHECK-NEXT: return %0, %1
// CHECK: ^bb2:
// CHECK-NEXT: arith.subi
func.func @only_what_dominates(%a: i8, %b: i8, %c: i1) -> (i8, i8) {
  %sum = arith.addi %a, %b : i8
  cf.cond_br %c, ^left, ^right
^left:
  %swapped = arith.addi %b, %a : i8
  %l = arith.subi %a, %b : i8
  return %swapped, %l : i8, i8
^right:
  %r = arith.subi %a, %b : i8
  return %sum, %r : i8, i8
}
// -----
// CHECK: return %0, %0, %1
func.func @reads_until_a_write(%m: memref<i8>, %x: i8) -> (i8, i8, i8) {
  %a = memref.load %m[] : memref<i8>
  %b = memref.load %m[] : memref<i8>
  memref.store %x, %m[] : memref<i8>
  %c = memref.load %m[] : memref<i8>
  return %a, %b, %c : i8, i8, i8
}
// -----
// UNCHANGED: each allocation is its own, and an unknown op may be isolated
func.func @distinct() -> (memref<i8>, memref<i8>, i8) {
  %a = memref.alloc() : memref<i8>
  %b = memref.alloc() : memref<i8>
  %one = arith.constant 1 : i8
  "some.region"() ({
    %again = arith.constant 1 : i8
    "some.use"(%again) : (i8) -> ()
  }) : () -> ()
  return %a, %b, %one : memref<i8>, memref<i8>, i8
}
