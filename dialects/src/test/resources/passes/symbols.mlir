// PASSES: symbol-dce
// CHECK-NOT: @dead
// CHECK: func.func private @used
// CHECK: module @inner
// CHECK-NEXT: func.func nested @named
// CHECK-NOT: @dead
func.func private @dead_cycle() {
  call @dead_cycle() : () -> ()
  call @dead_leaf() : () -> ()
  return
}
func.func private @dead_leaf()
func.func private @used()
module @inner attributes {sym_visibility = "private"} {
  func.func nested @named()
  func.func nested @dead_inside()
}
func.func @main() attributes {names = [@inner::@named]} {
  call @used() : () -> ()
  return
}
// -----
// UNCHANGED: a reference inside an unknown op counts
func.func private @used()
"some.region"() ({
  "some.use"() {name = @used} : () -> ()
}) : () -> ()
// -----
// PASSES: symbol-privatize{exclude=main}
// CHECK: func.func @main
// CHECK: func.func private @other
func.func @main() {
  return
}
func.func @other() {
  return
}
// -----
// PASSES: func.func(symbol-dce)
// expected-error @below {{must run on an op with a symbol table}}
func.func @f() {
  return
}
