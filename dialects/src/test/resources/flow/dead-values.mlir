// PASSES: remove-dead-values
// CHECK: @helper(%arg0: i32) -> i32
// CHECK-NEXT: return %arg0
// CHECK: call @helper(%arg1) : (i32) -> i32
func.func private @helper(%a: i32, %b: i32) -> (i32, i32) {
  %square = arith.muli %a, %a : i32
  return %square, %b : i32, i32
}
func.func @main(%x: i32, %y: i32) -> i32 {
  %r:2 = call @helper(%x, %y) : (i32, i32) -> (i32, i32)
  return %r#1 : i32
}
// -----
func.func @carried_in_vain(%from: index, %n: index, %x: f32) {
  // CHECK-NOT: iter_args
  // CHECK-NOT: mulf
  // CHECK: vector.print
  %r = scf.for %i = %from to %n step %n iter_args(%p = %x) -> f32 {
    %q = arith.mulf %p, %p : f32
    vector.print %i : index
    scf.yield %q : f32
  }
  return
}
// -----
// UNCHANGED
func.func private @address_taken(%unused: i32) {
  return
}
func.func @public(%unused: i32) {
  return
}
func.func @main(%x: i32) -> ((i32) -> ()) {
  %y = arith.addi %x, %x : i32
  call @public(%y) : (i32) -> ()
  %f = constant @address_taken : (i32) -> ()
  return %f : (i32) -> ()
}
// -----
// PASSES: duplicate-function-elimination
// CHECK-NOT: @second
// CHECK: func.func @other
// CHECK-NEXT: call @first
func.func private @first(%a: i32, %b: i32) -> i32 {
  %r = arith.subi %a, %b : i32
  return %r : i32
}
func.func private @second(%a: i32, %b: i32) -> i32 {
  %r = arith.subi %a, %b : i32
  return %r : i32
}
func.func @other(%a: i32, %b: i32) -> i32 {
  %r = call @second(%a, %b) : (i32, i32) -> i32
  return %r : i32
}
// -----
// UNCHANGED
func.func private @declared()
func.func private @also_declared()
func.func @left(%a: i32, %b: i32) -> i32 {
  return %a : i32
}
func.func @right(%a: i32, %b: i32) -> i32 {
  return %b : i32
}
// -----
// A loop that cannot run keeps the terminator that it demands.
// PASSES: remove-dead-values
// CHECK: func.func private @never_called()
func.func private @never_called(%n: index, %m: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %0 = scf.while (%i = %c0) : (index) -> index {
    %more = arith.cmpi slt, %i, %n : index
    scf.condition(%more) %i : index
  } do {
  ^bb0(%i: index):
    memref.store %i, %m[%i] : memref<?xindex>
    scf.yield %n : index
  }
  return
}
