// Lists of sizes hold numbers, handles and scalable entries.
// CHECK: tile_sizes [{{.}}8], 0, %0] interchange = [1, 0]
// CHECK: num_threads *(%0) :
// CHECK: pad_to_multiple_of [%0]
// CHECK: [except(0, -1)]
// CHECK: transform.structured.vectorize %padded :
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %n = transform.param.constant 4 : i64 -> !transform.param<i64>
    %a, %loops:2 = transform.structured.tile_using_for %root tile_sizes [[8], 0, %n] interchange = [1, 0] : (!op, !transform.param<i64>) -> (!op, !op, !op)
    %b, %loop = transform.structured.tile_using_forall %a num_threads *(%n) : (!op, !transform.param<i64>) -> (!op, !op)
    %c:3 = transform.structured.pad %b pad_to_multiple_of [%n] {padding_dimensions = [1]} : (!op, !transform.param<i64>) -> (!op, !op, !op)
    %d = transform.get_operand %c#0[except(0, -1)] : (!op) -> !transform.any_value
    transform.structured.vectorize %c#0 vector_sizes [] : !op
    transform.yield
  }
}

// -----

// Each loop has a result.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    // expected-error @below {{makes 2 loop(s)}}
    transform.structured.tile_using_for %root tile_sizes [2, 3] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// A forall needs sizes.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    // expected-error @below {{needs 'num_threads' or 'tile_sizes'}}
    transform.structured.tile_using_forall %root : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// An interchange lists different loops.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    // expected-error @below {{different loops}}
    transform.structured.fuse %root tile_sizes [2, 0] interchange [1, 1] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// An order is a permutation.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    // expected-error @below {{must be a permutation}}
    transform.structured.interchange %root iterator_interchange = [0, 2] : (!op) -> !op
    transform.yield
  }
}

// -----

// Flags are 0 or 1.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    // expected-error @below {{must be 0 or 1}}
    transform.structured.pad %root {nofold_flags = [2]} : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// Peeling needs a handle to loops.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    // expected-error @below {{needs !transform.op<"scf.for">}}
    transform.loop.peel %root : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// The overflow goes to a result.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    // expected-error @below {{no result #1}}
    transform.split_handle %root {overflow_result = 1} : (!op) -> !op
    transform.yield
  }
}

// -----

// What is included exists.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    // expected-error @below {{no named sequence @other}}
    transform.include @other failures(propagate) () : () -> ()
    transform.yield
  }
}

// -----

// A sequence does not include itself.
module attributes {transform.with_named_sequence} {
  // expected-error @below {{may not include itself}}
  transform.named_sequence @again() {
    // expected-note @below {{closes the cycle}}
    transform.include @again failures(propagate) () : () -> ()
    transform.yield
  }
}

// -----

// A read-only argument is not consumed.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  // expected-error @below {{but the body consumes it}}
  transform.named_sequence @f(%x: !op {transform.readonly}) {
    transform.loop.unroll %x {factor = 2} : !op
    transform.yield
  }
}

// -----

// A handle is consumed once.
!op = !transform.any_op
// expected-error @below {{consumed twice}}
transform.sequence failures(propagate) {
^bb0(%x: !op):
  // expected-note @below {{once here}}
  transform.loop.unroll %x {factor = 2} : !op
  // expected-note @below {{and once here}}
  transform.loop.unroll %x {factor = 2} : !op
}

// -----

// Named sequences stand in a marked module.
module {
  // expected-error @below {{needs the attribute}}
  transform.named_sequence private @f()
}

// -----

// Asking whether a handle is consumed stops at the first sequence that is missing.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    // expected-error @below {{no named sequence @other}}
    transform.include @other failures(propagate) (%root) : (!op) -> ()
    transform.yield
  }
}
