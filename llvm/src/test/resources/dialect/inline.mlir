// PASSES: inline
llvm.func @callee(%n: i32) attributes {sym_visibility = "private"} {
  %one = llvm.mlir.constant(1 : i32) : i32
  %fixed = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  %sized = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  llvm.store %fixed, %sized : !llvm.ptr, !llvm.ptr
  llvm.return
}
llvm.func @a_loop_does_not_grow_the_stack(%n: i32) {
  llvm.br ^loop
^loop:
  llvm.call @callee(%n) : (i32) -> ()
  llvm.br ^loop
}
// CHECK: llvm.func @a_loop_does_not_grow_the_stack(%arg0: i32) {
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT: %1 = llvm.alloca %0 x i8 : (i32) -> !llvm.ptr
// CHECK-NEXT: llvm.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: %2 = llvm.intr.stacksave : !llvm.ptr
// CHECK-NEXT: llvm.intr.lifetime.start %1 : !llvm.ptr
// CHECK-NEXT: %3 = llvm.alloca %arg0 x i8 : (i32) -> !llvm.ptr
// CHECK-NEXT: llvm.store %1, %3 : !llvm.ptr, !llvm.ptr
// CHECK-NEXT: llvm.intr.stackrestore %2 : !llvm.ptr
// CHECK-NEXT: llvm.intr.lifetime.end %1 : !llvm.ptr
// CHECK-NEXT: llvm.br ^bb1
// CHECK-NEXT: }

// -----

llvm.func @callee(%p: !llvm.ptr {llvm.byval = i64}, %x: i64) attributes {sym_visibility = "private"} {
  llvm.store %x, %p : i64, !llvm.ptr
  llvm.return
}
llvm.func @by_value(%p: !llvm.ptr, %x: i64) {
  llvm.call @callee(%p, %x) : (!llvm.ptr, i64) -> ()
  llvm.return
}
// CHECK: llvm.func @by_value(%arg0: !llvm.ptr, %arg1: i64) {
// CHECK-NEXT: %0 = llvm.mlir.constant(8 : i64) : i64
// CHECK-NEXT: %1 = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT: %2 = llvm.alloca %1 x i64 {alignment = 4 : i64} : (i64) -> !llvm.ptr
// CHECK-NEXT: "llvm.intr.memcpy"(%2, %arg0, %0) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT: llvm.store %arg1, %2 : i64, !llvm.ptr
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }

// -----

llvm.func @unknown()
llvm.func @callee(%p: !llvm.ptr {llvm.noalias}, %q: !llvm.ptr) attributes {sym_visibility = "private"} {
  llvm.call @unknown() : () -> ()
  llvm.store %p, %q : !llvm.ptr, !llvm.ptr
  llvm.call @unknown() : () -> ()
  llvm.store %q, %p : !llvm.ptr, !llvm.ptr
  llvm.return
}
llvm.func @a_call_can_reach_a_leaked_pointer(%p: !llvm.ptr, %q: !llvm.ptr) {
  llvm.call @callee(%p, %q) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
// CHECK: #alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "callee">
// CHECK: #alias_scope = #llvm.alias_scope<id = distinct[1]<>, domain = #alias_scope_domain>
// CHECK: llvm.func @unknown()
// CHECK-NEXT: llvm.func @a_call_can_reach_a_leaked_pointer(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
// CHECK-NEXT: llvm.intr.experimental.noalias.scope.decl #alias_scope
// CHECK-NEXT: llvm.call @unknown() {noalias_scopes = [#alias_scope]} : () -> ()
// CHECK-NEXT: llvm.store %arg0, %arg1 {noalias_scopes = [#alias_scope]} : !llvm.ptr, !llvm.ptr
// CHECK-NEXT: llvm.call @unknown() : () -> ()
// CHECK-NEXT: llvm.store %arg1, %arg0 {alias_scopes = [#alias_scope]} : !llvm.ptr, !llvm.ptr
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }

// -----

#scope = #llvm.alias_scope<id = "s", domain = <id = "d">>
llvm.func @callee(%p: !llvm.ptr) attributes {sym_visibility = "private"} {
  llvm.store %p, %p {alias_scopes = [#scope]} : !llvm.ptr, !llvm.ptr
  llvm.return
}
llvm.func @each_copy_has_its_own_scopes(%p: !llvm.ptr) {
  llvm.call @callee(%p) : (!llvm.ptr) -> ()
  llvm.call @callee(%p) {access_groups = [#llvm.access_group<id = distinct[0]<>>]} : (!llvm.ptr) -> ()
  llvm.return
}
// CHECK: #access_group = #llvm.access_group<id = distinct[0]<>>
// CHECK: #alias_scope_domain = #llvm.alias_scope_domain<id = distinct[1]<>>
// CHECK: #alias_scope_domain1 = #llvm.alias_scope_domain<id = distinct[2]<>>
// CHECK: #alias_scope = #llvm.alias_scope<id = distinct[3]<>, domain = #alias_scope_domain>
// CHECK: #alias_scope1 = #llvm.alias_scope<id = distinct[4]<>, domain = #alias_scope_domain1>
// CHECK: llvm.func @each_copy_has_its_own_scopes(%arg0: !llvm.ptr) {
// CHECK-NEXT: llvm.store %arg0, %arg0 {alias_scopes = [#alias_scope]} : !llvm.ptr, !llvm.ptr
// CHECK-NEXT: llvm.store %arg0, %arg0 {access_groups = [#access_group], alias_scopes = [#alias_scope1]} : !llvm.ptr, !llvm.ptr
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }

// -----

// UNCHANGED
llvm.func @refusing() attributes {no_inline} {
  llvm.return
}
llvm.func @twice() attributes {passthrough = ["returns_twice"]} {
  llvm.return
}
llvm.func @variadic(...) {
  llvm.return
}
llvm.func @tagged() {
  llvm.blocktag <id = 0>
  llvm.return
}
llvm.func @caller() {
  llvm.call @refusing() : () -> ()
  llvm.call @twice() : () -> ()
  llvm.call @variadic() vararg(!llvm.func<void (...)>) : () -> ()
  llvm.call @tagged() : () -> ()
  llvm.return
}

// -----

// PASSES: canonicalize
// CHECK: llvm.return
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: llvm.blocktag <id = 1>
// CHECK-NEXT: llvm.unreachable
// CHECK-NEXT: }
llvm.func @tagWithoutBranch() -> !llvm.ptr {
  %a = llvm.blockaddress <function = @tagWithoutBranch, tag = <id = 1>> : !llvm.ptr
  llvm.return %a : !llvm.ptr
^tagged:
  llvm.blocktag <id = 1>
  llvm.br ^end
^end:
  llvm.return %a : !llvm.ptr
}

// -----

// PASSES: llvm-legalize-for-export
// UNCHANGED
func.func @otherDialect(%c: i1, %a: memref<3xf32>, %b: memref<3xf32>) {
  cf.cond_br %c, ^join(%a : memref<3xf32>), ^join(%b : memref<3xf32>)
^join(%m: memref<3xf32>):
  return
}

// -----

// A call without a location takes that of its function, since it now needs one.
// PASSES: ensure-debug-info-scope-on-llvm-func
// CHECK: llvm.call @callee
llvm.func @callee() {
  llvm.return
}
llvm.func @caller() {
  llvm.call @callee() : () -> () loc(unknown)
  llvm.return
}
