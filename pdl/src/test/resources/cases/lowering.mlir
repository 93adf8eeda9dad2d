// PASSES: convert-pdl-to-pdl-interp
// Patterns share the questions that they have in common.
// CHECK: switch_operation_name of %arg0 to ["t.a", "t.b"]
// CHECK: switch_operand_count of %arg0 to dense<[0, 1]>
// CHECK-NOT: pdl.pattern
pdl.pattern : benefit(1) {
  %op = operation "t.a"
  rewrite %op { erase %op }
}
pdl.pattern : benefit(2) {
  %v = operand
  %op = operation "t.a"(%v : !pdl.value)
  rewrite %op { erase %op }
}
pdl.pattern : benefit(3) {
  %op = operation "t.b"
  rewrite %op { erase %op }
}
// -----
// A new op infers its result types if it can, and else takes those of the op that it replaces.
// CHECK: create_operation "arith.addi"{{.*}} -> <inferred>
// CHECK: get_value_type
// CHECK: create_operation "arith.extsi"{{.*}} -> (%{{.*}} : !pdl.range<type>)
pdl.pattern : benefit(1) {
  %v = operand
  %t = type
  %op = operation "t.a"(%v : !pdl.value) -> (%t : !pdl.type)
  rewrite %op {
    %sum = operation "arith.addi"(%v, %v : !pdl.value, !pdl.value)
    %s = result 0 of %sum
    %wide = operation "arith.extsi"(%s : !pdl.value)
    replace %op with %wide
  }
}
// -----
// Matching starts at the root from which the other takes the fewest loops.
// CHECK: check_operation_name of %arg0 is "t.far"
// CHECK: foreach
// CHECK-NOT: foreach
pdl.pattern : benefit(1) {
  %v = operand
  %t = type
  %near = operation "t.near"(%v : !pdl.value)
  %step = operation "t.step"(%v : !pdl.value) -> (%t : !pdl.type)
  %s = result 0 of %step
  %far = operation "t.far"(%s : !pdl.value)
  rewrite with "r"(%near, %far : !pdl.operation, !pdl.operation)
}
// -----
pdl.pattern : benefit(1) {
  // expected-error @below {{not connected to the matched operations}}
  %a = attribute
  %op = operation "t.a"
  rewrite %op with "r"(%a : !pdl.attribute)
}
// -----
// expected-error @below {{can never match}}
pdl.pattern : benefit(1) {
  %one = attribute = 1
  %two = attribute = 2
  %op = operation "t.a" {"n" = %one, "n" = %two}
  rewrite %op with "r"
}
