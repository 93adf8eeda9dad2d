package org.mlir4j.gpu.nvvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.llvm.exporter.LlvmExport;

/** The nvvm dialect as LLVM IR. */
class ExportTest {
  private static String export(String text) {
    return LlvmExport.of(Context.create().parse(text)).toString();
  }

  @Test
  void aKernelHasItsConventionAndBounds() {
    assertThat(
            export(
                """
                gpu.module @apart { llvm.func @hidden() }
                llvm.func @k(%p: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {nvvm.kernel, nvvm.reqntid = array<i32: 8, 4>} {
                  %0 = nvvm.read.ptx.sreg.tid.y range <i32, 0, 4> : i32
                  llvm.return
                }\
                """))
        .contains(
            "define ptx_kernel void @k(ptr byval(i32) \"nvvm.grid_constant\" %0) \"nvvm.reqntid\"=\"8,4\"",
            "call range(i32 0, 4) i32 @llvm.nvvm.read.ptx.sreg.tid.y()")
        .doesNotContain("hidden");
  }

  @Test
  void argumentsAndResultsAreConverted() {
    assertThat(
            export(
                """
                llvm.func @f(%x: i32, %p: !llvm.ptr) -> i32 {
                  nvvm.mbarrier.arrive %p, %x : !llvm.ptr
                  %0 = nvvm.barrier #nvvm.reduction<or> %x -> i32
                  llvm.return %0 : i32
                }\
                """))
        .containsSubsequence(
            "%3 = addrspacecast ptr %1 to ptr addrspace(3)",
            "%4 = call i64 @llvm.nvvm.mbarrier.arrive.scope.cta.space.cta(ptr addrspace(3) %3, i32 %0)",
            "%5 = icmp ne i32 %0, 0",
            "%7 = zext i1 %6 to i32",
            "ret i32 %7");
  }

  @Test
  void aPredicateIsNeverDropped() {
    assertThatThrownBy(() ->
            export(
                """
                llvm.func @f(%p: !llvm.ptr, %c: i1) {
                  nvvm.prefetch tensormap, %p, predicate = %c : !llvm.ptr, i1
                  llvm.return
                }\
                """))
        .hasMessageContaining("convert-nvvm-to-llvm");
  }
}
