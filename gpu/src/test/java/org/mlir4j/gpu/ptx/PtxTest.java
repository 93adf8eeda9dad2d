package org.mlir4j.gpu.ptx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;

/** The text that the emitter writes. Where {@code ptxas} is installed, it must assemble too. */
class PtxTest {
  private static final boolean HAS_ASSEMBLER =
      Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
          .anyMatch(folder -> new File(folder, "ptxas").canExecute());

  @TempDir Path folder;

  private String assembled(String text) throws IOException, InterruptedException {
    if (HAS_ASSEMBLER) {
      Path source = Files.writeString(folder.resolve("kernel.ptx"), text);
      Process process =
          new ProcessBuilder(
                  "ptxas",
                  "-O0",
                  "-arch=sm_90",
                  "-o",
                  folder.resolve("kernel.o").toString(),
                  source.toString())
              .redirectErrorStream(true)
              .start();
      String messages = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertThat(process.waitFor()).as(messages).isZero();
    }
    return text;
  }

  private String ptx(String module) throws IOException, InterruptedException {
    return assembled(Ptx.of(Ptx.deviceModules(Context.create().parse(module)).getFirst()));
  }

  private String kernel(String parameters, String body) throws IOException, InterruptedException {
    return ptx(
        "llvm.func @k(" + parameters + ") attributes {nvvm.kernel} {\n" + body + "\nllvm.return }");
  }

  @Test
  void accessesAreAsWideAsTheirAlignment() throws Exception {
    assertThat(
            kernel(
                "%p: !llvm.ptr, %s: !llvm.ptr<3>",
                """
                %q = llvm.getelementptr %p[8] : (!llvm.ptr) -> !llvm.ptr, f32
                %v = llvm.load %q {alignment = 16} : !llvm.ptr -> vector<8xf16>
                llvm.store %v, %s {alignment = 8} : vector<8xf16>, !llvm.ptr<3>
                llvm.store %v, %p {alignment = 2} : vector<8xf16>, !llvm.ptr\
                """))
        .containsPattern("ld.global.v4.b32 .*\\+32\\]")
        .containsPattern("st.shared.v2.b32 .*\\+8\\]")
        .containsPattern("st.global.b16 .*\\+14\\]");
  }

  @Test
  void aConstantTermOfAnIndexJoinsTheAddress() throws Exception {
    assertThat(
            kernel(
                "%p: !llvm.ptr, %i: i64",
                """
                %three = llvm.mlir.constant(3) : i64
                %row = llvm.add %i, %three : i64
                %at = llvm.mul %row, %three : i64
                %q = llvm.getelementptr %p[%at] : (!llvm.ptr, i64) -> !llvm.ptr, i64
                llvm.store %i, %q : i64, !llvm.ptr\
                """))
        .containsPattern("st.global.b64 \\[%d\\d+\\+72\\]");
  }

  @Test
  void aPointerOfTwoSpacesStaysGeneric() throws Exception {
    assertThat(
            kernel(
                "%p: !llvm.ptr, %s: !llvm.ptr<3>, %c: i1, %x: i32",
                """
                %g = llvm.addrspacecast %s : !llvm.ptr<3> to !llvm.ptr
                llvm.cond_br %c, ^join(%p : !llvm.ptr), ^other
                ^other:
                llvm.store %x, %g : i32, !llvm.ptr
                llvm.br ^join(%g : !llvm.ptr)
                ^join(%either: !llvm.ptr):
                llvm.store %x, %either : i32, !llvm.ptr\
                """))
        .contains("st.shared.b32", "st.b32")
        .doesNotContain("st.global");
  }

  @Test
  void argumentsThatSwapAreSavedFirst() throws Exception {
    assertThat(
            kernel(
                "%x: i32, %y: i32, %c: i1",
                """
                llvm.br ^loop(%x, %y : i32, i32)
                ^loop(%a: i32, %b: i32):
                llvm.cond_br %c, ^loop(%b, %a : i32, i32), ^done
                ^done:\
                """))
        .containsPattern(
            "mov.b32 (%r\\d+), (%r\\d+);\\s+mov.b32 (%r\\d+), (%r\\d+);\\s+mov.b32 \\4, \\1;\\s+mov.b32 \\2, \\3;");
  }

  @Test
  void onlyFlagsAllowContraction() throws Exception {
    assertThat(
            kernel(
                "%x: f32",
                """
                %0 = llvm.fmul %x, %x : f32
                %1 = llvm.fadd %0, %x {fastmathFlags = #llvm.fastmath<contract>} : f32
                %2 = llvm.fdiv %1, %x : f32\
                """))
        .contains("mul.rn.f32", "add.f32", "div.rn.f32");
  }

  @Test
  void theTargetFollowsTheAttributeOrTheOps() throws Exception {
    assertThat(kernel("", "")).contains(".target sm_60");
    assertThat(kernel("%x: i32", "%0 = nvvm.redux.sync add %x, %x : i32 -> i32"))
        .contains(".target sm_80");
    assertThat(
            ptx(
                """
                gpu.module @m [#nvvm.target<chip = "sm_75", features = "+ptx72">] {
                  llvm.mlir.global constant @table(dense<[1, 258]> : tensor<2xi16>) {addr_space = 4 : i32} : !llvm.array<2 x i16>
                  llvm.func @"a.b"() attributes {nvvm.kernel, nvvm.maxntid = array<i32: 64, 2>, nvvm.minctasm = 3} { llvm.return }
                }\
                """))
        .contains(
            ".version 7.2\n.target sm_75",
            ".const .align 16 .b8 table[4] = {1, 0, 2, 1}",
            ".entry a$2eb()\n.maxntid 64,2\n.minnctapersm 3");
  }

  @Test
  void inlineTextGetsItsRegisters() throws Exception {
    assertThat(
            kernel(
                "%x: f32, %h: i16",
                """
                %0 = nvvm.inline_ptx "ex2.approx.f32 {$w0}, {$r0};" ro(%x : f32) -> f32
                %1 = llvm.inline_asm "cvt.u32.u16 $0, $1;", "=r,h" %h : (i16) -> i32\
                """))
        .containsPattern("ex2.approx.f32 %r\\d+, %r\\d+;")
        .containsPattern("cvt.u32.u16 %r\\d+, %h\\d+;");
  }

  @Test
  void whatCannotBeWrittenIsLocated() {
    assertThatThrownBy(() -> kernel("%x: i128", "%0 = llvm.udiv %x, %x : i128"))
        .hasMessageContaining(":2:")
        .hasMessageContaining("cannot divide");
    assertThatThrownBy(() -> kernel("%x: i32", "%0 = arith.addi %x, %x : i32"))
        .hasMessageContaining(":2:")
        .hasMessageContaining("lower this first");
    assertThatThrownBy(() -> kernel("%n: i32", "%0 = llvm.alloca %n x i8 : (i32) -> !llvm.ptr"))
        .hasMessageContaining("must be a constant");
    assertThatThrownBy(() ->
            ptx(
                "llvm.func @missing()\nllvm.func @f() { llvm.call @missing() : () -> ()\nllvm.return }"))
        .hasMessageContaining("@missing has no body");
  }

  @Test
  void programsAssemble() throws Exception {
    assumeTrue(HAS_ASSEMBLER);
    for (String name :
        List.of(
            "integer-widths",
            "float-types",
            "math-functions",
            "vectors-and-memory",
            "atomic-updates")) {
      ModuleOp module =
          Context.create().parse(Path.of("src/test/resources/programs", name + ".mlir"));
      Pipeline.parse(
              "builtin.module(gpu-kernel-outlining,gpu.module(lower-affine,arith-expand,convert-scf-to-cf,convert-gpu-to-nvvm,reconcile-unrealized-casts))")
          .run(module);
      assertThat(assembled(Ptx.of(Ptx.deviceModules(module).getFirst())))
          .contains(".entry")
          .doesNotContain(".extern .func");
    }
  }
}
