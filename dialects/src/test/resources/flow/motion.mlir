// PASSES: control-flow-sink
func.func @with_what_it_needs(%c: i1, %x: i32) {
  // CHECK: scf.if
  // CHECK-NEXT: arith.addi
  // CHECK-NEXT: arith.muli
  %a = arith.addi %x, %x : i32
  %b = arith.muli %a, %a : i32
  scf.if %c {
    vector.print %b : i32
  }
  return
}
// -----
// UNCHANGED
func.func @loads_shared_values_symbols_and_loops(%c: i1, %x: i32, %m: memref<i32>) -> i32 {
  %loaded = memref.load %m[] : memref<i32>
  %shared = arith.addi %x, %x : i32
  %invariant = arith.muli %x, %x : i32
  %symbol = arith.index_cast %x : i32 to index
  scf.if %c {
    vector.print %loaded : i32
    vector.print %shared : i32
    affine.for %i = 0 to %symbol {
    }
  }
  scf.for %i = %x to %x step %x : i32 {
    vector.print %invariant : i32
  }
  return %shared : i32
}
// -----
// PASSES: topological-sort
// CHECK: arith.constant
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.addi
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.xori
%cycle = arith.muli %back, %sum : i32
%back = arith.xori %cycle, %one : i32
%sum = arith.addi %difference, %one : i32
%one = arith.constant 1 : i32
%difference = arith.subi %one, %one : i32
// -----
// PASSES: lift-cf-to-scf
func.func @wide_switch(%x: i128) -> i1 {
  // CHECK: arith.cmpi eq, %arg0
  // CHECK: scf.index_switch
  %yes = arith.constant true
  %no = arith.constant false
  cf.switch %x : i128, [default: ^end(%no : i1), 1: ^end(%yes : i1)]
^end(%r: i1):
  return %r : i1
}
// -----
func.func @endless_and_unreachable() -> i32 {
  // CHECK: scf.while
  // CHECK-NOT: cf.br
  // CHECK: return
  cf.br ^again
^again:
  cf.br ^again
^never:
  cf.br ^again
}
// -----
func.func @two_kinds_of_end(%c: i1) {
  // CHECK: cf.cond_br
  // CHECK: ub.unreachable
  cf.cond_br %c, ^stop, ^end
^stop:
  ub.unreachable
^end:
  return
}
// -----
func.func @endless_on_one_side(%c: i1) {
  // CHECK-NOT: cond_br
  // CHECK: scf.if
  // CHECK-NEXT: scf.while
  cf.cond_br %c, ^again, ^end
^again:
  cf.br ^again
^end:
  return
}
