// PASSES: canonicalize
func.func @known() {
  // CHECK-NOT: constant
  // CHECK: call @known()
  %f = constant @known : () -> ()
  call_indirect %f() : () -> ()
  return
}
// -----
// UNCHANGED
func.func @unknown(%f: () -> ()) {
  call_indirect %f() : () -> ()
  return
}
