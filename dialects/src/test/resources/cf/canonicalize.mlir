// PASSES: canonicalize
func.func @f(%x: i32) -> i32 {
  // CHECK: func.func
  // CHECK-NEXT: return %arg0
  %true = arith.constant true
  %two = arith.constant 2 : i8
  cf.assert %true, "gone"
  cf.cond_br %true, ^a(%x : i32), ^never
^a(%y: i32):
  cf.switch %two : i8, [default: ^never, 2: ^b]
^b:
  return %y : i32
^never:
  cf.br ^never
}
// -----
func.func @f(%c: i1, %x: i32, %y: i32) -> i32 {
  // CHECK: %0 = arith.select %arg0, %arg1, %arg2
  // CHECK-NEXT: return %0
  cf.cond_br %c, ^hop(%x : i32), ^end(%y : i32)
^hop(%v: i32):
  cf.br ^end(%v : i32)
^end(%r: i32):
  return %r : i32
}
// -----
func.func @f(%c: i1) -> i1 {
  // CHECK: ^bb1:
  // CHECK-NEXT: return %true
  // CHECK-NEXT: ^bb2:
  // CHECK-NEXT: return %false
  cf.cond_br %c, ^again, ^no
^again:
  cf.cond_br %c, ^yes, ^no
^yes:
  %t = arith.constant true
  return %t : i1
^no:
  return %c : i1
}
// -----
func.func @f(%c: i1) {
  // CHECK: func.func
  // CHECK-NEXT: return
  cf.cond_br %c, ^bad, ^good
^bad:
  ub.unreachable
^good:
  return
}
// -----
func.func @f(%x: i8) -> i8 {
  // CHECK: default: ^bb1,
  // CHECK-NEXT: 1: ^bb2
  // CHECK-NEXT: ]
  // CHECK-NEXT: ^bb1:
  // CHECK-NEXT: cf.switch
  // CHECK-NEXT: default: ^bb3,
  // CHECK-NEXT: 3: ^bb2
  // CHECK-NEXT: ]
  // CHECK-NEXT: ^bb2:
  // CHECK-NEXT: return
  cf.switch %x : i8, [default: ^rest, 1: ^one, 2: ^rest]
^rest:
  cf.switch %x : i8, [default: ^other, 1: ^other, 3: ^one]
^one:
  return %x : i8
^other:
  "my.exit"() : () -> ()
  return %x : i8
}
// -----
// Jumps that go round for ever must not keep the pass busy.
func.func @f(%c: i1) {
  // CHECK: cf.br
  cf.cond_br %c, ^a, ^b
^a:
  cf.br ^b
^b:
  cf.br ^a
}
// -----
// UNCHANGED
func.func @f(%c: i1, %d: i1, %x: i8) -> i8 {
  cf.assert %c, "stays"
  cf.cond_br %c, ^a, ^hop(%x : i8)
^a:
  cf.cond_br %d, ^b, ^c
^b:
  cf.switch %x : i8, [default: ^c, 1: ^hop(%x : i8)]
^hop(%v: i8):
  "my.use"(%v) : (i8) -> ()
  cf.br ^c
^c:
  return %x : i8
}
// -----
// PASSES: canonicalize
// Two edges become a selection where they are the only way in.
func.func @f(%c: i1, %x: i32, %y: i32) -> i32 {
  // CHECK: %[[S:.*]] = arith.select %arg0, %arg1, %arg2
  // CHECK-NEXT: return %[[S]]
  cf.cond_br %c, ^join(%x : i32), ^join(%y : i32)
^join(%r: i32):
  return %r : i32
}
// -----
// UNCHANGED
func.func @f(%c: i1, %d: i1, %x: i32, %y: i32, %z: i32) -> i32 {
  cf.cond_br %d, ^choose, ^join(%z : i32)
^choose:
  cf.cond_br %c, ^join(%x : i32), ^join(%y : i32)
^join(%r: i32):
  return %r : i32
}
// -----
// Each way into a chain of forwarders goes to its end, with the values swapped as often as it would have been.
func.func @f(%x: i32, %y: i32, %n: i32) {
  // CHECK: default: ^bb1(%arg1, %arg0 : i32, i32),
  // CHECK-NEXT: 1: ^bb1(%arg0, %arg2 : i32, i32),
  // CHECK-NEXT: 2: ^bb1(%arg2, %arg1 : i32, i32)
  cf.switch %n : i32, [default: ^a(%x, %y : i32, i32), 1: ^b(%x, %n : i32, i32), 2: ^c(%y, %n : i32, i32)]
^a(%a0: i32, %a1: i32):
  cf.br ^b(%a1, %a0 : i32, i32)
^b(%b0: i32, %b1: i32):
  cf.br ^c(%b1, %b0 : i32, i32)
^c(%c0: i32, %c1: i32):
  cf.br ^end(%c1, %c0 : i32, i32)
^end(%r0: i32, %r1: i32):
  "test.use"(%r0, %r1) : (i32, i32) -> ()
  return
}
