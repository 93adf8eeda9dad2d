// PASSES: loop-invariant-code-motion
// CHECK: arith.muli %arg0, %arg0
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.addi
// CHECK-NEXT: scf.if
// CHECK: scf.for
// CHECK-NEXT: arith.subi
func.func @each_as_far_as_it_can(%n: index, %c: i1) {
  scf.for %i = %n to %n step %n {
    scf.for %j = %n to %n step %n {
      %a = arith.muli %n, %n : index
      %b = arith.addi %a, %i : index
      %d = scf.if %c -> index {
        scf.yield %b : index
      } else {
        scf.yield %n : index
      }
      %e = arith.subi %d, %j : index
      "some.use"(%e) : (index) -> ()
    }
  }
  return
}
// -----
// UNCHANGED: it may trap, reads memory, is under a condition, or captures the counter
func.func @stays(%n: index, %c: i1, %m: memref<index>) {
  scf.for %i = %n to %n step %n {
    %q = arith.divui %n, %n : index
    %v = memref.load %m[] : memref<index>
    %r = scf.if %c -> index {
      %s = arith.muli %n, %n : index
      scf.yield %s : index
    } else {
      scf.yield %i : index
    }
  }
  return
}
