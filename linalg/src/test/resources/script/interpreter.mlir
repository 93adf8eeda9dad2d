// PASSES: transform-interpreter,test-transform-dialect-erase-schedule

// Handles lead from op to op, and to values.
// CHECK-NOT: transform.named_sequence
!op = !transform.any_op
func.func @f(%x: i32) -> i32 {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %x, %x : i32
  %dead = arith.subi %a, %x : i32
  %c = arith.muli %a, %b : i32
  return %c : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %mul = transform.structured.match ops{["arith.muli"]} in %root : (!op) -> !op
    %b = transform.get_producer_of_operand %mul[1] : (!op) -> !op
    %users = transform.get_consumers_of_result %b[0] : (!op) -> !op
    // expected-remark @below {{arith.muli}}
    transform.print %users : !op
    %f = transform.get_parent_op %mul {isolated_from_above} : (!op) -> !op
    // expected-remark @below {{func.func @f}}
    transform.print %f {skip_regions} : !op
    %operands = transform.get_operand %mul[all] : (!op) -> !transform.any_value
    %parts:2 = transform.split_handle %operands : (!transform.any_value) -> (!transform.any_value, !transform.any_value)
    transform.yield
  }
}

// -----

// A position must exist.
!op = !transform.any_op
func.func @f(%x: i32) -> i32 {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %x, %x : i32
  %dead = arith.subi %a, %x : i32
  // expected-note @below {{this is the target}}
  %c = arith.muli %a, %b : i32
  return %c : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %mul = transform.structured.match ops{["arith.muli"]} in %root : (!op) -> !op
    // expected-error @below {{position -2}}
    transform.get_result %mul[-2] : (!op) -> !transform.any_value
    transform.yield
  }
}

// -----

// A handle follows its op through the sharing of subexpressions.
// CHECK: arith.addi
// CHECK-NEXT: arith.muli
!op = !transform.any_op
func.func @f(%x: i32) -> i32 {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %x, %x : i32
  %dead = arith.subi %a, %x : i32
  %c = arith.muli %a, %b : i32
  return %c : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %adds = transform.structured.match ops{["arith.addi"]} in %root : (!op) -> !op
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    transform.apply_cse to %f : !op
    %one = transform.merge_handles deduplicate %adds : !op
    %two:2 = transform.split_handle %adds : (!op) -> (!op, !op)
    %only = transform.split_handle %one : (!op) -> !op
    transform.yield
  }
}

// -----

// An erased op leaves its handles.
// CHECK-NOT: arith.subi
!op = !transform.any_op
func.func @f(%x: i32) -> i32 {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %x, %x : i32
  %dead = arith.subi %a, %x : i32
  %c = arith.muli %a, %b : i32
  return %c : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %sub = transform.structured.match ops{["arith.subi"]} in %root : (!op) -> !op
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    transform.apply_dce to %f : !op
    transform.print %sub : !op
    transform.yield
  }
}

// -----

// A handle cannot follow an op that becomes something else.
!op = !transform.any_op
func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %a = arith.addi %x, %zero : i32
  return %a : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %add = transform.structured.match ops{["arith.addi"]} in %root : (!op) -> !op
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    transform.apply_patterns to %f {
      transform.apply_patterns.canonicalization
    } : !op
    // expected-error @below {{replaced by something else}}
    transform.print %add : !op
    transform.yield
  }
}

// -----

// Consuming an op ends the handles to what it holds.
!op = !transform.any_op
func.func @f(%x: i32) -> i32 {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %x, %x : i32
  %dead = arith.subi %a, %x : i32
  %c = arith.muli %a, %b : i32
  return %c : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %mul = transform.structured.match ops{["arith.muli"]} in %root : (!op) -> !op
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    // expected-note @below {{consumed here}}
    transform.apply_registered_pass "cse" to %f : (!op) -> !op
    // expected-error @below {{an earlier step consumed}}
    transform.print %mul : !op
    transform.yield
  }
}

// -----

// A consumed handle may not list an op twice.
!op = !transform.any_op
func.func @f(%x: i32) -> i32 {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %x, %x : i32
  %dead = arith.subi %a, %x : i32
  %c = arith.muli %a, %b : i32
  return %c : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %both = transform.merge_handles %f, %f : !op
    // expected-error @below {{lists something twice}}
    transform.apply_registered_pass "cse" to %both : (!op) -> !op
    transform.yield
  }
}

// -----

// A pass takes options from parameters.
// CHECK-NOT: arith.subi
!op = !transform.any_op
func.func @f(%x: i32) -> i32 {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %x, %x : i32
  %dead = arith.subi %a, %x : i32
  %c = arith.muli %a, %b : i32
  return %c : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %limit = transform.param.constant 3 : i64 -> !transform.param<i64>
    transform.apply_registered_pass "canonicalize" with options = {"max-iterations" = %limit, "top-down" = false} to %f : (!op, !transform.param<i64>) -> !op
    transform.yield
  }
}

// -----

// A pass must exist.
!op = !transform.any_op
func.func @f(%x: i32) -> i32 {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %x, %x : i32
  %dead = arith.subi %a, %x : i32
  %c = arith.muli %a, %b : i32
  return %c : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    // expected-error @below {{no pass named 'polish'}}
    transform.apply_registered_pass "polish" to %f : (!op) -> !op
    transform.yield
  }
}

// -----

// A silenceable failure ends the script if nothing suppresses it.
!op = !transform.any_op
func.func @f(%x: i32) -> i32 {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %x, %x : i32
  %dead = arith.subi %a, %x : i32
  // expected-note @below {{this is the target}}
  %c = arith.muli %a, %b : i32
  return %c : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %mul = transform.structured.match ops{["arith.muli"]} in %root : (!op) -> !op
    // expected-error @below {{cannot stand for 'arith.muli'}}
    transform.cast %mul : !op to !transform.op<"scf.for">
    transform.yield
  }
}

// -----

// The steps after a suppressed failure run.
// CHECK-NOT: arith.subi
!op = !transform.any_op
func.func @f(%x: i32) -> i32 {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %x, %x : i32
  %dead = arith.subi %a, %x : i32
  %c = arith.muli %a, %b : i32
  return %c : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @tidy(%f: !op {transform.readonly}) {
    %g = transform.cast %f : !op to !transform.op<"scf.for">
    transform.apply_dce to %f : !op
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    transform.include @tidy failures(suppress) (%f) : (!op) -> ()
    transform.yield
  }
}

// -----

// A definite failure is not suppressed.
!op = !transform.any_op
func.func @f(%x: i32) -> i32 {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %x, %x : i32
  %dead = arith.subi %a, %x : i32
  %c = arith.muli %a, %b : i32
  return %c : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    transform.sequence %root : !op failures(suppress) {
    ^bb0(%all: !op):
      %adds = transform.structured.match ops{["arith.addi"]} in %all : (!op) -> !op
      // expected-error @below {{a handle to one op, not to 2}}
      transform.structured.match in %adds : (!op) -> !op
    }
    transform.yield
  }
}

// -----

// A foreach joins what its iterations yield.
!op = !transform.any_op
func.func @f(%x: i32) -> i32 {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %x, %x : i32
  %dead = arith.subi %a, %x : i32
  %c = arith.muli %a, %b : i32
  return %c : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %adds = transform.structured.match ops{["arith.addi"]} in %root : (!op) -> !op
    %users = transform.foreach %adds : !op -> !op {
    ^bb0(%add: !op):
      %some = transform.get_consumers_of_result %add[0] : (!op) -> !op
      transform.yield %some : !op
    }
    // expected-error @below {{stands for 3 thing(s)}}
    %two:2 = transform.split_handle %users : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// A declaration needs a library.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @elsewhere()
  transform.named_sequence @__transform_main(%root: !op) {
    // expected-error @below {{no preloaded library}}
    transform.include @elsewhere failures(propagate) () : () -> ()
    transform.yield
  }
}
// -----
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    // expected-error @below {{its options must use each of its 0 parameter(s) once}}
    %0 = transform.apply_registered_pass "canonicalize" with options = {"top-down" = [[#transform.param_operand<index = 3>]]} to %root : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
