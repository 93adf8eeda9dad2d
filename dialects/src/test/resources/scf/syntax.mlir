func.func @f(%n: index, %k: i8, %c: i1, %t: tensor<2xf32>) {
  // CHECK: scf.for unsigned %arg4 = %arg1 to %arg1 step %arg1 : i8 {
  scf.for unsigned %i = %k to %k step %k : i8 {}
  // CHECK: scf.if %arg2 -> (i8) {
  %0 = scf.if %c -> i8 { scf.yield %k : i8 } else { scf.yield %k : i8 } {my.note}
  // CHECK: scf.execute_region -> i8 no_inline {
  %1 = scf.execute_region -> i8 no_inline { scf.yield %k : i8 }
  // CHECK: scf.forall (%arg4) in (%arg0) shared_outs(%arg5 = %arg3) -> (tensor<2xf32>) {
  // CHECK-NEXT: scf.forall.in_parallel {
  %2 = scf.forall (%i) = (0) to (%n) step (1) shared_outs(%o = %t) -> tensor<2xf32> {}
  // CHECK: scf.index_switch %arg0
  // CHECK-NEXT: case -2 {
  scf.index_switch %n case -2 { scf.yield } default {}
  return
}
// -----
func.func @f(%n: index, %x: f32) {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {} // expected-error {{where [f32] is expected}}
  return
}
// -----
func.func @f(%c: i1) {
  %r = scf.if %c -> i1 { scf.yield %c : i1 } // expected-error {{needs an else block}}
  return
}
// -----
func.func @f() {
  scf.while : () -> () { scf.yield } do { scf.yield } // expected-error {{must end with 'scf.condition'}}
  return
}
// -----
func.func @f(%n: index) {
  scf.index_switch %n case 1 { scf.yield } case 1 { scf.yield } default {} // expected-error {{case 1 stands twice}}
  return
}
// -----
func.func @f(%n: index) {
  %zero = arith.constant 0 : index
  scf.parallel (%i) = (%n) to (%n) step (%zero) {} // expected-error {{a step must be positive}}
  return
}
// -----
func.func @f(%n: index) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {} // expected-error {{needs a reduction}}
  return
}
// -----
func.func @f(%n: index) {
  scf.forall (%i) in (%n) {
    scf.forall.in_parallel { vector.print %i : index } // expected-error {{only updates of shared outputs}}
  }
  return
}
// -----
func.func @f(%n: index) {
  scf.forall (%i, %j) in (%n) {} // expected-error {{it needs 2 upper bounds}}
  return
}
// -----
func.func @f() {
  scf.execute_region {} // expected-error {{region}}
  return
}
