// PASSES: convert-scf-to-spirv
// A loop that is never entered gives its initial values.
// CHECK: %[[R:.*]] = spirv.Variable
// CHECK-NEXT: spirv.Store "Function" %[[R]], %arg1
// CHECK-NEXT: spirv.mlir.loop
// CHECK: spirv.Load "Function" %[[R]]
func.func @f(%n: index, %x: f32) {
  %r = scf.for %i = %n to %n step %n iter_args(%s = %x) -> f32 {
    %t = arith.addf %s, %s : f32
    scf.yield %t : f32
  }
  return
}
// -----
// CHECK: spirv.mlir.loop
// CHECK: spirv.BranchConditional %arg1, ^bb2(%{{.*}} : i32), ^bb3
// CHECK: spirv.mlir.selection
// CHECK: spirv.Switch
// CHECK-NOT: cast
func.func @f(%n: index, %c: i1) {
  %r = scf.while (%i = %n) : (index) -> index {
    scf.condition(%c) %i : index
  } do {
  ^bb0(%j: index):
    scf.if %c {
      scf.index_switch %j
      case 3 { scf.yield }
      default {}
    }
    scf.yield %j : index
  }
  return
}
// -----
// CHECK: scf.if
func.func @f(%n: i64, %c: i1) {
  %r = scf.if %c -> i64 { scf.yield %n : i64 } else { scf.yield %n : i64 }
  return
}
// -----
// PASSES: convert-cf-to-spirv
// CHECK: spirv.BranchConditional %arg1, ^bb1(%0 : i32), ^bb1(%0 : i32)
func.func @f(%n: index, %c: i1) {
  cf.cond_br %c, ^next(%n : index), ^next(%n : index)
  ^next(%i: index):
  return
}
// -----
// PASSES: convert-func-to-spirv
// A narrow argument is passed sign-extended.
// CHECK: %[[WIDE:.*]] = spirv.ShiftRightArithmetic
// CHECK-NEXT: spirv.FunctionCall @f(%[[WIDE]])
func.func @f(%x: i8) -> i8 {
  %sum = arith.addi %x, %x : i8
  %r = call @f(%sum) : (i8) -> i8
  return %r : i8
}
