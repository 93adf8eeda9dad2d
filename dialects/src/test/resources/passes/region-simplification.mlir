// PASSES: canonicalize
// A value that only feeds itself goes, as does a block that nothing reaches.
// CHECK-NOT: addi
// CHECK-NOT: some.never
func.func @dead(%x: i8, %c: i1) {
  cf.br ^loop(%x : i8)
^loop(%v: i8):
  "some.effect"() : () -> ()
  %w = arith.addi %v, %x : i8
  cf.cond_br %c, ^loop(%w : i8), ^exit
^never:
  "some.never"() : () -> ()
  cf.br ^exit
^exit:
  return
}
// -----
// UNCHANGED: what an unknown branch passes is not known, so the arguments stay
func.func @unknown(%x: i8) {
  "some.br"(%x)[^next] : (i8) -> ()
^next(%unused: i8):
  return
}
// -----
// PASSES: canonicalize{region-simplify=aggressive}
// CHECK: arith.select %arg0, %arg1, %arg2
// CHECK-NEXT: some.use
// CHECK-NEXT: return
func.func @alike(%c: i1, %a: i8, %b: i8) {
  cf.cond_br %c, ^left, ^right
^left:
  "some.use"(%a) : (i8) -> ()
  return
^right:
  "some.use"(%b) : (i8) -> ()
  return
}
// -----
// UNCHANGED: the attributes differ
func.func @unlike(%c: i1) {
  cf.cond_br %c, ^left, ^right
^left:
  "some.use"() {n = 1} : () -> ()
  return
^right:
  "some.use"() {n = 2} : () -> ()
  return
}
// -----
// PASSES: canonicalize{top-down=false}
// A chain of blocks merges in any layout.
// CHECK: some.first
// CHECK-NEXT: some.second
// CHECK-NEXT: some.third
// CHECK-NEXT: return
func.func @backwards() {
  cf.br ^first
^third:
  "some.third"() : () -> ()
  return
^second:
  "some.second"() : () -> ()
  cf.br ^third
^first:
  "some.first"() : () -> ()
  cf.br ^second
}
