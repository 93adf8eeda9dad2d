// PASSES: sccp
// The edge that would change the value is never taken.
// CHECK: return %c5_i32
func.func @loop(%c: i1, %x: i32) -> i32 {
  %five = arith.constant 5 : i32
  cf.br ^head(%five : i32)
^head(%v: i32):
  %same = arith.cmpi eq, %v, %five : i32
  cf.cond_br %same, ^latch, ^head(%x : i32)
^latch:
  cf.cond_br %c, ^head(%v : i32), ^exit
^exit:
  return %v : i32
}
// -----
// CHECK: return %0#0, %c1
func.func @counted(%n: index) -> (index, index) {
  %one = arith.constant 1 : index
  %r:2 = scf.for %i = %one to %n step %one iter_args(%sum = %one, %product = %one) -> (index, index) {
    %s = arith.addi %sum, %one : index
    %p = arith.muli %product, %product : index
    scf.yield %s, %p : index, index
  }
  return %r#0, %r#1 : index, index
}
// -----
// CHECK: func.func @main
// CHECK: return %c4_i8, %1, %2
func.func private @hidden(%x: i8) -> i8 {
  %y = arith.addi %x, %x : i8
  return %y : i8
}
func.func @open(%x: i8) -> i8 {
  return %x : i8
}
func.func private @taken(%x: i8) -> i8 {
  return %x : i8
}
func.func @main() -> (i8, i8, i8) attributes {also = @taken} {
  %two = arith.constant 2 : i8
  %a = call @hidden(%two) : (i8) -> i8
  %b = call @open(%two) : (i8) -> i8
  %c = call @taken(%two) : (i8) -> i8
  return %a, %b, %c : i8, i8, i8
}
// -----
// A trial fold leaves the op as it was, and an unknown branch passes unknown values.
// CHECK: arith.addi %c1_i8, %arg0
// CHECK: return %0, %1
func.func @untouched(%x: i8) -> (i8, i8) {
  %one = arith.constant 1 : i8
  %sum = arith.addi %one, %x : i8
  "some.br"(%one)[^next] : (i8) -> ()
^next(%v: i8):
  return %sum, %v : i8, i8
}
