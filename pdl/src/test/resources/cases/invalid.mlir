// expected-error @below {{'attribute', 'operation'}}
func.func private @f(!pdl.range<range<value>>)
// -----
// expected-error @below {{must end with}}
pdl.pattern : benefit(1) {
  %op = operation "t.a"
  "t.end"(%op) : (!pdl.operation) -> ()
}
// -----
// expected-error @below {{matches no operation}}
pdl.pattern : benefit(1) {
  rewrite with "r"
}
// -----
// expected-error @below {{cannot hold}}
pdl.pattern : benefit(1) {
  // expected-note @+2 {{here}}
  %op = operation "t.a"
  "t.other"() : () -> ()
  rewrite %op with "r"
}
// -----
// expected-error @below {{must be connected}}
pdl.pattern : benefit(1) {
  %op = operation "t.a"
  // expected-note @below {{not connected}}
  %b = operation "t.b"
  rewrite %op with "r"(%b : !pdl.operation)
}
// -----
pdl.pattern : benefit(1) {
  // expected-error @below {{never be matched}}
  %v = operand
  %op = operation "t.a"
  rewrite %op with "r"
}
// -----
pdl.pattern : benefit(1) {
  %t = type
  // expected-error @below {{not both}}
  %a = attribute : %t = 1
  %op = operation {"a" = %a}
  rewrite %op with "r"
}
// -----
pdl.pattern : benefit(1) {
  %op = operation "t.a"
  // expected-error @below {{without an index}}
  %r = "pdl.results"(%op) : (!pdl.operation) -> !pdl.value
  rewrite %op with "r"
}
// -----
pdl.pattern : benefit(1) {
  %op = operation "t.a"
  // expected-error @below {{cannot give an operation}}
  %b = apply_native_constraint "c"(%op : !pdl.operation) : !pdl.operation
  rewrite %op with "r"
}
// -----
pdl.pattern : benefit(1) {
  %op = operation "t.a"
  // expected-error @below {{either a body}}
  rewrite %op
}
// -----
pdl.pattern : benefit(1) {
  %op = operation "t.a"
  rewrite %op {
    // expected-error @below {{needs a value}}
    %a = attribute
  }
}
// -----
pdl.pattern : benefit(1) {
  %op = operation "t.a"
  rewrite %op {
    // expected-error @below {{needs a name}}
    %b = operation
  }
}
// -----
pdl.pattern : benefit(1) {
  %op = operation "t.a"
  rewrite %op {
    // expected-error @below {{at least one argument}}
    apply_native_rewrite "n"
  }
}
// -----
pdl.pattern : benefit(1) {
  %op = operation "t.a"
  rewrite %op {
    // expected-error @below {{must be given}}
    %b = operation "arith.extsi"
  }
}
// -----
pdl.pattern : benefit(1) {
  %op = operation "t.a"
  rewrite %op {
    %t = type
    // expected-error @below {{neither a constant nor matched}}
    %b = operation "arith.extsi" -> (%t : !pdl.type)
  }
}
// -----
pdl.pattern : benefit(1) {
  %op = operation "t.a"
  rewrite %op {
    %t = type : i1
    %v = result 0 of %op
    // expected-error @below {{cannot be part of}}
    %r = range %t, %v : !pdl.type, !pdl.value
  }
}
// -----
pdl.pattern : benefit(1) {
  %op = operation "t.a"
  rewrite %op {
    %v = result 0 of %op
    // expected-error @below {{not both}}
    replace %op with (%v : !pdl.value) %op
  }
}
// -----
pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %v: !pdl.value) {
  // expected-error @below {{2 case value(s) for 1}}
  pdl_interp.switch_type %t to [i1, i2](^end) -> ^end
^end:
  pdl_interp.finalize
}
// -----
pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %v: !pdl.value) {
  // expected-error @below {{cannot be inferred}}
  %b = pdl_interp.create_operation "t.b" -> <inferred>
  pdl_interp.finalize
}
// -----
pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %v: !pdl.value) {
  // expected-error @below {{not negative}}
  %b = pdl_interp.get_operand -1 of %op
  pdl_interp.finalize
}
