// PASSES: inline
// CHECK-NOT: @double
// CHECK: func.func @main
// CHECK-NEXT: arith.constant 12 : i32
// CHECK-NEXT: return
func.func private @double(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32
  return %y : i32
}
func.func @main() -> i32 {
  %three = arith.constant 3 : i32
  %six = call @double(%three) : (i32) -> i32
  %twelve = call @double(%six) : (i32) -> i32
  return %twelve : i32
}
// -----
// PASSES: inline{default-pipeline=}
// CHECK: func.func @main
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK: cf.br ^bb3(%arg1 : i8)
// CHECK: cf.br ^bb3(%arg2 : i8)
// CHECK: return %0
func.func private @pick(%c: i1, %a: i8, %b: i8) -> i8 {
  cf.cond_br %c, ^first, ^second
^first:
  return %a : i8
^second:
  return %b : i8
}
func.func @main(%c: i1, %a: i8, %b: i8) -> i8 {
  %r = call @pick(%c, %a, %b) : (i1, i8, i8) -> i8
  return %r : i8
}
// -----
// UNCHANGED: branches do not fit in a region of one block
func.func private @spin() {
  cf.br ^end
^end:
  return
}
func.func @main(%c: i1) {
  scf.if %c {
    func.call @spin() : () -> ()
  }
  return
}
// -----
// UNCHANGED: marked, recursive, or with an unknown op
func.func private @marked() attributes {no_inline} {
  return
}
func.func private @plain() {
  return
}
func.func private @again() {
  call @again() : () -> ()
  return
}
func.func private @strange() {
  "some.op"() : () -> ()
  return
}
func.func @main() {
  call @marked() : () -> ()
  call @plain() {no_inline} : () -> ()
  call @again() : () -> ()
  call @strange() : () -> ()
  return
}
// -----
// A cycle of three ends.
// CHECK: func.func @a
// CHECK-NEXT: call @
func.func @a() {
  call @b() : () -> ()
  return
}
func.func @b() {
  call @c() : () -> ()
  return
}
func.func @c() {
  call @a() : () -> ()
  return
}
// -----
// A function whose address is taken stays.
// CHECK: func.func private @kept
// CHECK-NOT: call
func.func private @kept() {
  return
}
func.func @main() -> (() -> ()) {
  call @kept() : () -> ()
  %f = constant @kept : () -> ()
  return %f : () -> ()
}
// -----
// Only the call whose subscript stays a symbol is inlined.
// CHECK: func.func @main
// CHECK: affine.load %arg0[symbol(%arg1)]
// CHECK-NEXT: func.call @get(%arg0, %arg2)
// CHECK: scf.for
// CHECK-NEXT: func.call @get
func.func @get(%m: memref<?xf32>, %i: index) -> f32 {
  %v = affine.load %m[symbol(%i)] : memref<?xf32>
  return %v : f32
}
func.func @main(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %a = func.call @get(%m, %n) : (memref<?xf32>, index) -> f32
    %b = func.call @get(%m, %i) : (memref<?xf32>, index) -> f32
  }
  scf.for %i = %n to %n step %n {
    %c = func.call @get(%m, %i) : (memref<?xf32>, index) -> f32
  }
  return
}
// -----
// PASSES: inline{default-pipeline= inlining-threshold=100}
// UNCHANGED: the callee is larger than its caller
func.func @large(%x: i8) -> i8 {
  %y = arith.muli %x, %x : i8
  %z = arith.muli %y, %y : i8
  return %z : i8
}
func.func @main(%x: i8) -> i8 {
  %r = call @large(%x) : (i8) -> i8
  return %r : i8
}
// -----
// PASSES: inline{default-pipeline= op-pipelines=func.func(cse)}
// CHECK: func.func @main
// CHECK-NEXT: arith.muli
// CHECK-NEXT: return %0, %0
func.func private @square(%x: i8) -> i8 {
  %y = arith.muli %x, %x : i8
  return %y : i8
}
func.func @main(%x: i8) -> (i8, i8) {
  %a = call @square(%x) : (i8) -> i8
  %b = call @square(%x) : (i8) -> i8
  return %a, %b : i8, i8
}
