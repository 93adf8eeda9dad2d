// PASSES: llvm-legalize-for-export
#x = #llvm.di_local_variable<scope = #llvm.di_file<"a.c" in "">>
llvm.func @edges_and_fragments(%c: i1, %a: i32, %b: i32) {
  llvm.cond_br %c, ^end(%a : i32), ^end(%b : i32)
^end(%x: i32):
  llvm.intr.dbg.value #x #llvm.di_expression<[DW_OP_LLVM_fragment(8, 32), DW_OP_LLVM_fragment(64, 64)]> = %x : i32
  llvm.return
}
// CHECK: #di_file = #llvm.di_file<"a.c" in "">
// CHECK: #di_local_variable = #llvm.di_local_variable<scope = #di_file>
// CHECK: llvm.func @edges_and_fragments(%arg0: i1, %arg1: i32, %arg2: i32) {
// CHECK-NEXT: llvm.cond_br %arg0, ^bb1(%arg1 : i32), ^bb2(%arg2 : i32)
// CHECK-NEXT: ^bb1(%0: i32):
// CHECK-NEXT: llvm.intr.dbg.value #di_local_variable #llvm.di_expression<[DW_OP_LLVM_fragment(72, 32)]> = %0 : i32
// CHECK-NEXT: llvm.return
// CHECK-NEXT: ^bb2(%1: i32):
// CHECK-NEXT: llvm.br ^bb1(%1 : i32)
// CHECK-NEXT: }

// -----

// UNCHANGED
llvm.func @edges_without_arguments(%c: i1) {
  llvm.cond_br %c, ^end, ^end
^end:
  llvm.return
}
