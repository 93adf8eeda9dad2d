// PASSES: convert-func-to-llvm
// CHECK: llvm.func @pair(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i64 {llvm.noundef}) -> !llvm.struct<(i64, i64)>
// CHECK: llvm.call @pair
// CHECK: llvm.extractvalue %{{.*}}[1] : !llvm.struct<(i64, i64)>
func.func @pair(%m: memref<?xf32>, %i: index {llvm.noundef}) -> (index, index) {
  %0:2 = call @pair(%m, %i) : (memref<?xf32>, index) -> (index, index)
  return %0#1, %0#0 : index, index
}
// -----
// CHECK: llvm.call @unranked
// CHECK: llvm.call @free
// CHECK: llvm.call @malloc
// CHECK: llvm.return
func.func @unranked() -> memref<*xf32> {
  %0 = call @unranked() : () -> memref<*xf32>
  return %0 : memref<*xf32>
}
// -----
// CHECK: llvm.func @caller(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64)
// CHECK: llvm.call @bare(%{{.*}}) : (!llvm.ptr) -> ()
func.func @caller(%m: memref<f32>) {
  call @bare(%m) : (memref<f32>) -> ()
  return
}
func.func private @bare(memref<f32>) attributes {llvm.bareptr}
// -----
// PASSES: convert-func-to-llvm{use-bare-ptr-memref-call-conv}
// CHECK: llvm.func @fixed(%arg0: !llvm.ptr) -> !llvm.ptr
// CHECK: func.func private @dynamic
func.func @fixed(%m: memref<4xf32>) -> memref<4xf32> {
  return %m : memref<4xf32>
}
func.func private @dynamic(memref<?xf32>)
// -----
// PASSES: func.func(llvm-request-c-wrappers),convert-func-to-llvm
// CHECK: llvm.func @_mlir_ciface_same(%arg0: !llvm.ptr, %arg1: !llvm.ptr)
// CHECK: llvm.call @same
// CHECK: llvm.func private @in_c
// CHECK: llvm.call @_mlir_ciface_in_c
// CHECK: llvm.func @_mlir_ciface_in_c(!llvm.ptr) -> i32
func.func @same(%m: memref<f32>) -> memref<f32> {
  return %m : memref<f32>
}
func.func private @in_c(memref<f32>) -> i32
// -----
// expected-error @+1 {{a variadic function cannot have a C wrapper}}
func.func private @variadic(i32) attributes {func.varargs = true}
// -----
// PASSES: convert-cf-to-llvm
// CHECK: llvm.mlir.global private constant @assert_msg_0
// CHECK: llvm.func @abort()
// CHECK: llvm.br ^bb3(%{{.*}} : i64)
// CHECK: llvm.switch
// CHECK: llvm.mlir.addressof @assert_msg :
// CHECK: llvm.mlir.addressof @assert_msg_0 :
func.func @checks(%c: i1, %i: index, %n: i32) {
  cf.assert %c, "a"
  cf.assert %c, "b"
  cf.br ^next(%i : index)
^next(%j: index):
  cf.switch %n : i32, [default: ^end, 1: ^next(%j : index)]
^end:
  return
}
// -----
// CHECK: cf.assert
func.func @one_block_only(%c: i1) {
  scf.if %c {
    cf.assert %c, "a"
  }
  return
}
// -----
// PASSES: set-llvm-module-datalayout{data-layout=e-i64:64}
// CHECK: llvm.data_layout = "e-i64:64"
module {}
// -----
// PASSES: convert-func-to-llvm
// expected-error @+1 {{it asks for internal linkage, which a function without a body cannot have}}
func.func private @elsewhere() attributes {llvm.linkage = #llvm.linkage<internal>}
// -----
// expected-error @+1 {{'llvm.linkage' must be #llvm.linkage, not "weak"}}
func.func private @misspelled() attributes {llvm.linkage = "weak"}
// -----
// expected-error @+1 {{for LLVM, 'section' must be}}
func.func private @numbered() attributes {section = 3}
// -----
// PASSES: convert-arith-to-llvm
func.func @too_early(%m: memref<?xf32>) {
  affine.for %i = 0 to 3 {
    %one = arith.constant 1 : index
    // expected-error @+2 {{run lower-affine first}}
    // expected-note @unknown {{not valid after pass}}
    %v = affine.load %m[%i + symbol(%one)] : memref<?xf32>
  }
  return
}
// -----
// The caller finds the elements at a bare pointer, which the allocated one is not.
// PASSES: convert-func-to-llvm{use-bare-ptr-memref-call-conv}
// CHECK: %[[P:.*]] = llvm.extractvalue %{{.*}}[1]
// CHECK-NEXT: llvm.return %[[P]]
memref.global @table : memref<4xf32>
func.func @global() -> memref<4xf32> {
  %m = memref.get_global @table : memref<4xf32>
  return %m : memref<4xf32>
}
// -----
// An assertion needs blocks of its own, so it waits until the loop is lowered.
// PASSES: convert-cf-to-llvm
// UNCHANGED
func.func @in_loop(%c: i1) {
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    cf.assert %c, "fails"
    scf.yield
  }
  return
}
// -----
// PASSES: convert-func-to-llvm
// CHECK: llvm.func @free(!llvm.struct<"_Converted.row", (i64, f32)>)
func.func private @free(!llvm.struct<"row", (index, f32)>)
// The name that this struct would get is taken, so it stays.
// CHECK: func.func private @taken(!llvm.struct<"cell", (index)>)
func.func private @taken(!llvm.struct<"cell", (index)>)
llvm.func @owner(!llvm.struct<"_Converted.cell", (i8)>)
