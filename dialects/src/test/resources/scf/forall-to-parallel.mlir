// PASSES: scf-forall-to-parallel
func.func @f(%n: index) {
  // CHECK: scf.parallel (%arg1, %arg2) = (%c0, %c2) to (%arg0, %c8) step (%c1, %c3) {
  // CHECK-NEXT: vector.print %arg2
  // CHECK-NEXT: scf.reduce
  scf.forall (%i, %j) = (0, 2) to (%n, 8) step (1, 3) { vector.print %j : index }
  return
}
// -----
// UNCHANGED
func.func @f(%n: index) {
  scf.for %i = %n to %n step %n {}
  return
}
