func.func @f(%c: i1, %x: i8) {
  // CHECK: cf.assert %arg0, "holds"
  // CHECK-NEXT: cf.cond_br %arg0 weights([3, 1]), ^bb1(%arg1 : i8), ^bb2
  cf.assert %c, "holds"
  cf.cond_br %c weights([3, 1]), ^a(%x : i8), ^b
^a(%y: i8):
  // CHECK: default: ^bb2,
  // CHECK-NEXT: 7: ^bb1(%0 : i8),
  // CHECK-NEXT: 255: ^bb2
  cf.switch %y : i8, [default: ^b, 7: ^a(%y : i8), -1: ^b]
^b:
  cf.br ^a(%x : i8)
}
// -----
func.func @f(%c: i1) {
  cf.cond_br %c weights([0, 0]), ^a, ^a // expected-error {{not both zero}}
^a:
  return
}
// -----
func.func @f(%x: i8) {
  cf.br ^a(%x : i8) // expected-error {{which takes [i1]}}
^a(%y: i1):
  return
}
// -----
func.func @f(%x: i8) {
  cf.switch %x : i8, [1: ^a] // expected-error {{expected 'default'}}
^a:
  return
}
// -----
func.func @f(%x: i8) {
  // expected-error @+1 {{too few groups in 'caseOperands'}}
  "cf.switch"(%x)[^a, ^a] <{case_operand_segments = array<i32>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^a:
  return
}
