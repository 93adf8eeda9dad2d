llvm.func @types(!llvm.ptr<3>, !llvm.array<2 x array<3 x f32>>, !llvm.struct<packed (i8, ptr)>, !llvm.struct<"list", (i32, array<0 x struct<"list">>)>, !llvm.struct<"hidden", opaque>, !llvm.target<"spirv.Image", i32, 1, 2>, vector<[4]x!llvm.ptr>, !llvm.x86_amx, !llvm.ppc_fp128, ...) -> !llvm.token
"my.op"() {a = !llvm.struct<(!llvm.array<2 x index>, ptr)>, b = !llvm.func<void (...)>} : () -> ()
// CHECK: llvm.func @types(!llvm.ptr<3>, !llvm.array<2 x array<3 x f32>>, !llvm.struct<packed (i8, ptr)>, !llvm.struct<"list", (i32, array<0 x struct<"list">>)>, !llvm.struct<"hidden", opaque>, !llvm.target<"spirv.Image", i32, 1, 2>, vector<[4]x!llvm.ptr>, !llvm.x86_amx, !llvm.ppc_fp128, ...) -> !llvm.token
// CHECK-NEXT: "my.op"() {a = !llvm.struct<(!llvm.array<2 x index>, ptr)>, b = !llvm.func<void (...)>} : () -> ()

// -----

llvm.func @arithmetic(%i: i32, %f: f32, %p: !llvm.ptr, %v: vector<2xi32>, %s: !llvm.struct<(i32, array<2 x f32>)>) {
  %0 = llvm.add %i, %i overflow<nsw, nuw> : i32
  %1 = llvm.udiv exact %i, %i : i32
  %2 = llvm.or disjoint %i, %i : i32
  %3 = llvm.fmul %f, %f {fastmathFlags = #llvm.fastmath<nnan, contract>} : f32
  %4 = llvm.icmp "ule" %v, %v : vector<2xi32>
  %5 = llvm.fcmp "_true" %f, %f : f32
  %6 = llvm.select %5, %p, %p : i1, !llvm.ptr
  %7 = llvm.zext nneg %i : i32 to i64
  %8 = llvm.trunc %i overflow<nuw> : i32 to i8
  %9 = llvm.inttoptr %7 dereferenceable<bytes = 4, mayBeNull = true> : i64 to !llvm.ptr
  %10 = llvm.insertelement %i, %v[%8 : i8] : vector<2xi32>
  %11 = llvm.shufflevector %v, %10 [3, -1, 0] : vector<2xi32>
  %12 = llvm.extractvalue %s[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
  %13 = llvm.insertvalue %12, %s[1, 1] : !llvm.struct<(i32, array<2 x f32>)>
  %14 = "llvm.sub"(%i, %i) <{overflowFlags = #llvm.overflow<nsw>}> : (i32, i32) -> i32
  llvm.return
}
// CHECK: llvm.func @arithmetic(%arg0: i32, %arg1: f32, %arg2: !llvm.ptr, %arg3: vector<2xi32>, %arg4: !llvm.struct<(i32, array<2 x f32>)>) {
// CHECK-NEXT: %0 = llvm.add %arg0, %arg0 overflow<nsw, nuw> : i32
// CHECK-NEXT: %1 = llvm.udiv exact %arg0, %arg0 : i32
// CHECK-NEXT: %2 = llvm.or disjoint %arg0, %arg0 : i32
// CHECK-NEXT: %3 = llvm.fmul %arg1, %arg1 {fastmathFlags = #llvm.fastmath<nnan, contract>} : f32
// CHECK-NEXT: %4 = llvm.icmp "ule" %arg3, %arg3 : vector<2xi32>
// CHECK-NEXT: %5 = llvm.fcmp "_true" %arg1, %arg1 : f32
// CHECK-NEXT: %6 = llvm.select %5, %arg2, %arg2 : i1, !llvm.ptr
// CHECK-NEXT: %7 = llvm.zext nneg %arg0 : i32 to i64
// CHECK-NEXT: %8 = llvm.trunc %arg0 overflow<nuw> : i32 to i8
// CHECK-NEXT: %9 = llvm.inttoptr %7 dereferenceable<bytes = 4, mayBeNull = true> : i64 to !llvm.ptr
// CHECK-NEXT: %10 = llvm.insertelement %arg0, %arg3[%8 : i8] : vector<2xi32>
// CHECK-NEXT: %11 = llvm.shufflevector %arg3, %10 [3, -1, 0] : vector<2xi32>
// CHECK-NEXT: %12 = llvm.extractvalue %arg4[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
// CHECK-NEXT: %13 = llvm.insertvalue %12, %arg4[1, 1] : !llvm.struct<(i32, array<2 x f32>)>
// CHECK-NEXT: %14 = llvm.sub %arg0, %arg0 overflow<nsw> : i32
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }

// -----

llvm.func @memory(%i: i32, %p: !llvm.ptr) {
  %0 = llvm.alloca inalloca %i x !llvm.struct<(i32, i64)> {alignment = 16 : i64} : (i32) -> !llvm.ptr
  %1 = llvm.getelementptr inbounds|nuw %0[%i, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, i64)>
  %2 = llvm.load volatile %1 atomic syncscope("agent") acquire {alignment = 8 : i64} : !llvm.ptr -> i64
  llvm.store %2, %p invariant_group {nontemporal} : i64, !llvm.ptr
  %3 = llvm.atomicrmw _and %p, %i acq_rel : !llvm.ptr, i32
  %4 = llvm.cmpxchg weak %p, %i, %3 seq_cst monotonic : !llvm.ptr, i32
  llvm.fence release
  llvm.return
}
// CHECK: llvm.func @memory(%arg0: i32, %arg1: !llvm.ptr) {
// CHECK-NEXT: %0 = llvm.alloca inalloca %arg0 x !llvm.struct<(i32, i64)> {alignment = 16 : i64} : (i32) -> !llvm.ptr
// CHECK-NEXT: %1 = llvm.getelementptr inbounds|nuw %0[%arg0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, i64)>
// CHECK-NEXT: %2 = llvm.load volatile %1 atomic syncscope("agent") acquire {alignment = 8 : i64} : !llvm.ptr -> i64
// CHECK-NEXT: llvm.store %2, %arg1 invariant_group {nontemporal} : i64, !llvm.ptr
// CHECK-NEXT: %3 = llvm.atomicrmw _and %arg1, %arg0 acq_rel : !llvm.ptr, i32
// CHECK-NEXT: %4 = llvm.cmpxchg weak %arg1, %arg0, %3 seq_cst monotonic : !llvm.ptr, i32
// CHECK-NEXT: llvm.fence release
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }

// -----

llvm.func @printf(!llvm.ptr {llvm.readonly}, ...) -> i32
llvm.func internal fastcc @calls(%i: i32, %p: !llvm.ptr) vscale_range(1, 4) attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">, personality = @printf} {
  %null = llvm.mlir.zero : !llvm.ptr
  %0 = llvm.call tail @printf(%p, %i) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32 {llvm.signext}) -> i32
  llvm.call coldcc %p() ["deopt"(%i : i32), "empty"()] : !llvm.ptr, () -> ()
  %1 = llvm.call_intrinsic "llvm.ctpop"(%i) : (i32) -> i32
  %2 = llvm.inline_asm has_side_effects asm_dialect = intel "bswap $0", "=r,r" %i : (i32) -> i32
  llvm.invoke %p(%i) to ^a(%i : i32) unwind ^pad : !llvm.ptr, (i32) -> ()
^a(%x: i32):
  llvm.switch %x : i32, ^b [-1: ^a(%2 : i32), 7: ^b]
^b:
  llvm.blocktag <id = 1>
  %3 = llvm.blockaddress <function = @calls, tag = <id = 1>> : !llvm.ptr
  llvm.indirectbr %3 : !llvm.ptr, [^b, ^a(%i : i32)]
^pad:
  %5 = llvm.landingpad cleanup (catch %null : !llvm.ptr) : !llvm.struct<(ptr, i32)>
  llvm.resume %5 : !llvm.struct<(ptr, i32)>
}
// CHECK: llvm.func @printf(!llvm.ptr {llvm.readonly}, ...) -> i32
// CHECK-NEXT: llvm.func internal fastcc @calls(%arg0: i32, %arg1: !llvm.ptr) vscale_range(1, 4) attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">, personality = @printf} {
// CHECK-NEXT: %0 = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT: %1 = llvm.call tail @printf(%arg1, %arg0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32 {llvm.signext}) -> i32
// CHECK-NEXT: llvm.call coldcc %arg1() ["deopt"(%arg0 : i32), "empty"()] : !llvm.ptr, () -> ()
// CHECK-NEXT: %2 = llvm.call_intrinsic "llvm.ctpop"(%arg0) : (i32) -> i32
// CHECK-NEXT: %3 = llvm.inline_asm has_side_effects asm_dialect = intel "bswap $0", "=r,r" %arg0 : (i32) -> i32
// CHECK-NEXT: llvm.invoke %arg1(%arg0) to ^bb1(%arg0 : i32) unwind ^bb3 : !llvm.ptr, (i32) -> ()
// CHECK-NEXT: ^bb1(%4: i32):
// CHECK-NEXT: llvm.switch %4 : i32, ^bb2 [
// CHECK-NEXT: -1: ^bb1(%3 : i32),
// CHECK-NEXT: 7: ^bb2
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: llvm.blocktag <id = 1>
// CHECK-NEXT: %5 = llvm.blockaddress <function = @calls, tag = <id = 1>> : !llvm.ptr
// CHECK-NEXT: llvm.indirectbr %5 : !llvm.ptr, [
// CHECK-NEXT: ^bb2,
// CHECK-NEXT: ^bb1(%arg0 : i32)
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: %6 = llvm.landingpad cleanup (catch %0 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
// CHECK-NEXT: llvm.resume %6 : !llvm.struct<(ptr, i32)>
// CHECK-NEXT: }

// -----

llvm.comdat @table {
  llvm.comdat_selector @one samesize
}
llvm.mlir.global private unnamed_addr constant @text("hi\0A\00")
llvm.mlir.global linkonce_odr hidden thread_local @count(3 : i32) comdat(@table::@one) {addr_space = 1 : i32} : i32
llvm.mlir.alias weak @other : i8 {
  %0 = llvm.mlir.addressof @text : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @pick() -> !llvm.ptr {
  %0 = llvm.dso_local_equivalent @pick : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc protected @picked : !llvm.func<void ()>, !llvm.ptr @pick
llvm.mlir.global_ctors ctors = [@pick], priorities = [1 : i32], data = [#llvm.zero]
llvm.linker_options ["-lm"]
llvm.module_flags [#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>]
// CHECK: llvm.comdat @table {
// CHECK-NEXT: llvm.comdat_selector @one samesize
// CHECK-NEXT: }
// CHECK-NEXT: llvm.mlir.global private unnamed_addr constant @text("hi\0A\00") {addr_space = 0 : i32}
// CHECK-NEXT: llvm.mlir.global linkonce_odr hidden thread_local @count(3 : i32) comdat(@table::@one) {addr_space = 1 : i32} : i32
// CHECK-NEXT: llvm.mlir.alias weak @other : i8 {
// CHECK-NEXT: %0 = llvm.mlir.addressof @text : !llvm.ptr
// CHECK-NEXT: llvm.return %0 : !llvm.ptr
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func @pick() -> !llvm.ptr {
// CHECK-NEXT: %0 = llvm.dso_local_equivalent @pick : !llvm.ptr
// CHECK-NEXT: llvm.return %0 : !llvm.ptr
// CHECK-NEXT: }
// CHECK-NEXT: llvm.mlir.ifunc external protected @picked : !llvm.func<void ()>, !llvm.ptr @pick
// CHECK-NEXT: llvm.mlir.global_ctors ctors = [@pick], priorities = [1 : i32], data = [#llvm.zero]
// CHECK-NEXT: llvm.linker_options ["-lm"]
// CHECK-NEXT: llvm.module_flags [#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>]

// -----

llvm.func @intrinsics(%i: i32, %f: f64, %p: !llvm.ptr, %v: vector<4xf32>, %m: vector<4xi1>, %b: i1) {
  %0 = llvm.intr.powi(%f, %i) : (f64, i32) -> f64
  %1 = "llvm.intr.ctlz"(%i) <{is_zero_poison = true}> : (i32) -> i32
  %2 = llvm.intr.experimental.constrained.fptrunc %f tonearest strict : f64 to f32
  %3 = llvm.intr.expect.with.probability %i, %1, 7.5e-01 : i32
  %4 = llvm.intr.masked.load %p, %m, %v {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  %5 = llvm.intr.vector.extract %v[2] : vector<2xf32> from vector<4xf32>
  %6 = llvm.intr.matrix.transpose %v {columns = 2 : i32, rows = 2 : i32} : vector<4xf32> into vector<4xf32>
  %7 = "llvm.intr.vp.fadd"(%v, %v, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.memcpy.inline"(%p, %p) <{isVolatile = false, len = 4 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.intr.assume %b ["align"(%p, %i : !llvm.ptr, i32)] : i1
  llvm.intr.vacopy %p to %p : !llvm.ptr, !llvm.ptr
  llvm.intr.ubsantrap <{failureKind = 3 : i8}>
  llvm.return
}
// CHECK: llvm.func @intrinsics(%arg0: i32, %arg1: f64, %arg2: !llvm.ptr, %arg3: vector<4xf32>, %arg4: vector<4xi1>, %arg5: i1) {
// CHECK-NEXT: %0 = llvm.intr.powi(%arg1, %arg0) : (f64, i32) -> f64
// CHECK-NEXT: %1 = "llvm.intr.ctlz"(%arg0) <{is_zero_poison = true}> : (i32) -> i32
// CHECK-NEXT: %2 = llvm.intr.experimental.constrained.fptrunc %arg1 tonearest strict : f64 to f32
// CHECK-NEXT: %3 = llvm.intr.expect.with.probability %arg0, %1, 7.500000e-01 : i32
// CHECK-NEXT: %4 = llvm.intr.masked.load %arg2, %arg4, %arg3 {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT: %5 = llvm.intr.vector.extract %arg3[2] : vector<2xf32> from vector<4xf32>
// CHECK-NEXT: %6 = llvm.intr.matrix.transpose %arg3 {columns = 2 : i32, rows = 2 : i32} : vector<4xf32> into vector<4xf32>
// CHECK-NEXT: %7 = "llvm.intr.vp.fadd"(%arg3, %arg3, %arg4, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT: "llvm.intr.memcpy.inline"(%arg2, %arg2) <{isVolatile = false, len = 4 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
// CHECK-NEXT: llvm.intr.assume %arg5 ["align"(%arg2, %arg0 : !llvm.ptr, i32)] : i1
// CHECK-NEXT: llvm.intr.vacopy %arg2 to %arg2 : !llvm.ptr, !llvm.ptr
// CHECK-NEXT: llvm.intr.ubsantrap <{failureKind = 3 : i8}>
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }

// -----

#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#group = #llvm.access_group<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = "s", domain = <id = "d">>
llvm.func @metadata(%p: !llvm.ptr) {
  %0 = llvm.load %p {access_groups = [#group], noalias_scopes = [#scope], tbaa = [#llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>]} : !llvm.ptr -> i32
  llvm.br ^a {loop_annotation = #llvm.loop_annotation<unroll = <count = 4 : i32>, mustProgress = true, parallelAccesses = #group>}
^a:
  llvm.unreachable
}
// CHECK: #access_group = #llvm.access_group<id = distinct[0]<>>
// CHECK: #alias_scope_domain = #llvm.alias_scope_domain<id = "d">
// CHECK: #loop_unroll = #llvm.loop_unroll<count = 4 : i32>
// CHECK: #tbaa_root = #llvm.tbaa_root<id = "root">
// CHECK: #alias_scope = #llvm.alias_scope<id = "s", domain = #alias_scope_domain>
// CHECK: #loop_annotation = #llvm.loop_annotation<unroll = #loop_unroll, mustProgress = true, parallelAccesses = #access_group>
// CHECK: #tbaa_type_desc = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_root, 0>}>
// CHECK: #tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
// CHECK: llvm.func @metadata(%arg0: !llvm.ptr) {
// CHECK-NEXT: %0 = llvm.load %arg0 {access_groups = [#access_group], noalias_scopes = [#alias_scope], tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
// CHECK-NEXT: llvm.br ^bb1 {loop_annotation = #loop_annotation}
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: llvm.unreachable
// CHECK-NEXT: }

// -----

#file = #llvm.di_file<"a.c" in "src">
#self = #llvm.di_composite_type<recId = distinct[0]<>, isRecSelf = true>
#next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, dwarfAddressSpace = 0>
#node = #llvm.di_composite_type<recId = distinct[0]<>, tag = DW_TAG_structure_type, flags = "Public|NonTrivial", elements = #next, #llvm.di_subrange<count = 4>>
#function = #llvm.di_subprogram<name = "f", file = #file, subprogramFlags = Definition>
llvm.func @debug(%p: !llvm.ptr) {
  llvm.intr.dbg.value #llvm.di_local_variable<scope = #function, type = #node> #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_convert(8, DW_ATE_signed)]> = %p : !llvm.ptr
  llvm.return
}
// CHECK: #di_composite_type = #llvm.di_composite_type<recId = distinct[0]<>, isRecSelf = true>
// CHECK: #di_file = #llvm.di_file<"a.c" in "src">
// CHECK: #di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #di_composite_type, dwarfAddressSpace = 0>
// CHECK: #di_subprogram = #llvm.di_subprogram<name = "f", file = #di_file, subprogramFlags = Definition>
// CHECK: #di_composite_type1 = #llvm.di_composite_type<recId = distinct[0]<>, tag = DW_TAG_structure_type, flags = "Public|NonTrivial", elements = #di_derived_type, #llvm.di_subrange<count = 4 : i64>>
// CHECK: #di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, type = #di_composite_type1>
// CHECK: llvm.func @debug(%arg0: !llvm.ptr) {
// CHECK-NEXT: llvm.intr.dbg.value #di_local_variable #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_convert(8, DW_ATE_signed)]> = %arg0 : !llvm.ptr
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
