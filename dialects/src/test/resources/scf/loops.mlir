// PASSES: canonicalize
func.func @f(%n: index, %x: f32, %y: f32, %m: index) -> (f32, f32, f32) {
  // CHECK: %0 = arith.negf %arg1
  // CHECK-NEXT: return %arg1, %0, %arg2
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %end = arith.addi %n, %c2 overflow<nsw> : index
  %never = scf.for %i = %c9 to %c2 step %n iter_args(%a = %x) -> f32 { scf.yield %y : f32 }
  %once = scf.for %i = %n to %end step %c9 iter_args(%a = %x) -> f32 {
    %b = arith.negf %a : f32
    scf.yield %b : f32
  }
  %idle = scf.for %i = %c2 to %c9 step %c2 iter_args(%a = %x) -> f32 { scf.yield %y : f32 }
  return %never, %once, %idle : f32, f32, f32
}
// -----
// Neither loop is empty: -1 is large without a sign, and the distance from -100 to 100 needs nine bits.
// UNCHANGED
func.func @f() {
  %low = arith.constant -100 : i8
  %high = arith.constant 100 : i8
  %all = arith.constant -1 : i8
  scf.for unsigned %i = %high to %all step %high : i8 { vector.print %i : i8 }
  scf.for %i = %low to %high step %high : i8 { vector.print %i : i8 }
  return
}
// -----
// One value is invariant and two are twins.
func.func @f(%n: index, %x: f32, %y: f32, %m: index) -> (f32, f32, f32) {
  // CHECK: %0 = scf.for {{.*}} iter_args(%arg5 = %arg2) -> (f32)
  // CHECK-NEXT: arith.addf %arg5, %arg1
  // CHECK: return %arg1, %0, %0
  %r:3 = scf.for %i = %n to %m step %n iter_args(%a = %x, %b = %y, %c = %y) -> (f32, f32, f32) {
    %s = arith.addf %c, %a : f32
    scf.yield %a, %s, %s : f32, f32, f32
  }
  return %r#0, %r#1, %r#2 : f32, f32, f32
}
// -----
// Values that take turns are not invariant, although two start alike.
// UNCHANGED
func.func @f(%x: i32, %y: i32) -> i32 {
  %r:2 = scf.while (%a = %x, %b = %x) : (i32, i32) -> (i32, i32) {
    %c = "my.test"() : () -> i1
    scf.condition(%c) %a, %b : i32, i32
  } do {
^bb0(%a: i32, %b: i32):
    vector.print %a : i32
    scf.yield %b, %y : i32, i32
  }
  return %r#1 : i32
}
// -----
// Both copies of the guarded value are the new one inside the loop, and the old one after it.
func.func @f(%x: i32, %y: i32) -> i32 {
  // CHECK: scf.condition
  // CHECK: %[[NEW:.*]] = "my.next"
  // CHECK-NEXT: "my.use"(%[[NEW]], %[[NEW]])
  // CHECK: return %arg1
  %r:2 = scf.while : () -> (i32, i32) {
    %c = "my.test"() : () -> i1
    %v = scf.if %c -> i32 {
      %new = "my.next"() : () -> i32
      scf.yield %new : i32
    } else {
      scf.yield %y : i32
    }
    scf.condition(%c) %v, %v : i32, i32
  } do {
^bb0(%a: i32, %b: i32):
    "my.use"(%a, %b) : (i32, i32) -> ()
    scf.yield
  }
  return %r#1 : i32
}
// -----
func.func @f(%x: i32) {
  // CHECK: "my.use"(%true, %true, %false)
  %r:2 = scf.while : () -> (i1, i32) {
    %v = "my.next"() : () -> i32
    %c = arith.cmpi slt, %v, %x : i32
    scf.condition(%c) %c, %v : i1, i32
  } do {
^bb0(%c: i1, %v: i32):
    %same = arith.cmpi slt, %v, %x : i32
    %opposite = arith.cmpi sge, %v, %x : i32
    "my.use"(%c, %same, %opposite) : (i1, i1, i1) -> ()
    scf.yield
  }
  return
}
// -----
func.func @f(%x: i1, %y: f32) -> f32 {
  // CHECK: scf.condition(%arg2) %arg2, %arg3 : i1, f32
  // CHECK: return %0#1
  %r:2 = scf.while (%a = %x, %b = %y) : (i1, f32) -> (f32, i1) {
    scf.condition(%a) %b, %a : f32, i1
  } do {
^bb0(%b: f32, %a: i1):
    %n:2 = "my.next"(%b) : (f32) -> (i1, f32)
    scf.yield %n#0, %n#1 : i1, f32
  }
  "my.use"(%r#1) : (i1) -> ()
  return %r#0 : f32
}
// -----
func.func @f(%n: index) {
  // CHECK: scf.parallel (%arg1, %arg2) = (%c0, %c1) to (%arg0, %arg0) step (%c1, %c1)
  // CHECK-NEXT: "my.use"(%c0, %arg1, %arg2)
  // CHECK-NOT: "my.never"
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i, %j) = (%c0, %c0) to (%c1, %n) step (%c1, %c1) {
    scf.parallel (%k) = (%c1) to (%n) step (%c1) { "my.use"(%i, %j, %k) : (index, index, index) -> () }
  }
  scf.parallel (%i) = (%c1) to (%c0) step (%c1) { "my.never"() : () -> () }
  return
}
// -----
// UNCHANGED
func.func @f(%m: index, %n: index) {
  scf.parallel (%i) = (%m) to (%n) step (%n) {
    scf.parallel (%j) = (%i) to (%n) step (%n) { vector.print %j : index }
  }
  scf.forall (%i) in (%n) { vector.print %i : index }
  return
}
// -----
func.func @f(%t: tensor<2xf32>) -> tensor<2xf32> {
  // CHECK: scf.forall (%arg1) in (4) {
  // CHECK-NEXT: "my.use"(%c3, %arg1, %arg0)
  // CHECK: vector.print %c3
  // CHECK-NEXT: return %arg0
  %c4 = arith.constant 4 : index
  %r = scf.forall (%i, %j) = (3, 0) to (4, %c4) step (1, 1) shared_outs(%o = %t) -> tensor<2xf32> {
    "my.use"(%i, %j, %o) : (index, index, tensor<2xf32>) -> ()
  }
  scf.forall (%i) = (3) to (5) step (2) { vector.print %i : index }
  return %r : tensor<2xf32>
}
