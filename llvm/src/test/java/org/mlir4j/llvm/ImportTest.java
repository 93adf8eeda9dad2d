package org.mlir4j.llvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.PrintOptions;
import org.mlir4j.llvm.importer.LlvmImport;

class ImportTest {
  private static final String LOOP =
      """
      define i32 @sum(i32 %n) {
      entry:
        br label %loop
      dead:
        br label %loop
      loop:
        %i = phi i32 [ 0, %entry ], [ %next, %loop ], [ 77, %dead ]
        %next = add nsw i32 %i, 1
        %more = icmp slt i32 %next, %n
        br i1 %more, label %loop, label %done, !llvm.loop !0
      done:
        ret i32 %next
      }
      !0 = distinct !{!0, !{!"llvm.loop.unroll.count", i32 4}}
      """;
  private static final String DEBUG =
      """
      define i32 @f(i32 %x) !dbg !3 {
        #dbg_value(i32 %late, !5, !DIExpression(), !4)
        %early = add i32 %x, %x, !dbg !4
        #dbg_value(i32 7, !5, !DIExpression(), !4)
        %late = mul i32 %early, %x
        ret i32 %late
      }
      !1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
      !2 = !DIFile(filename: "f.c", directory: "/")
      !3 = distinct !DISubprogram(name: "f", file: !2, line: 3, unit: !1)
      !4 = !DILocation(line: 5, column: 6, scope: !3)
      !5 = !DILocalVariable(name: "v", scope: !3, type: !6)
      !6 = !DICompositeType(tag: DW_TAG_structure_type, name: "node", elements: !{!7})
      !7 = !DIDerivedType(tag: DW_TAG_member, name: "next", baseType: !6)
      """;

  private final List<Diagnostic> warnings = new ArrayList<>();
  private final Context context = Context.create().onDiagnostic(warnings::add);

  private ModuleOp read(String text) {
    context.forgetTypeNames();
    return LlvmImport.read(context, SourceFile.of("in.ll", text));
  }

  private String text(String source) {
    return read(source).toString();
  }

  private void assertRefused(String text, int line, String cause) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOfSatisfying(
            MlirException.class,
            e -> {
              assertThat(e.diagnostic().message()).contains(cause);
              assertThat(((FileLocation) e.diagnostic().location()).line()).isEqualTo(line);
            });
  }

  @Test
  void phisBecomeArgumentsAndDeadBlocksGo() {
    assertThat(text(LOOP))
        .contains("llvm.br ^bb1(%0 : i32)", "overflow<nsw>", "loop_unroll<count = 4 : i32>")
        .doesNotContain("77");
    assertThat(warnings).isEmpty();
  }

  @Test
  void lineEndsAndAByteOrderMarkChangeNothing() {
    assertThat(text("\uFEFF" + LOOP.replace("\n", " ; note\r\n"))).isEqualTo(text(LOOP));
  }

  @Test
  void initializersAreAttributesWhereTheyCanBe() {
    assertThat(
            text(
                """
                %pair = type { i8, ptr }
                @text = constant [3 x i8] c"a\\0A\\00"
                @grid = global [2 x [1 x i16]] [[1 x i16] [i16 -1], [1 x i16] [i16 2]]
                @nan = global float 0x7FF4000000000000
                @wide = global fp128 0xL00000000000000003FFF000000000000
                @link = externally_initialized global %pair { i8 1, ptr getelementptr (i8, ptr @text, i64 2) }
                """))
        .contains(
            "@text(\"a\\0A\\00\")",
            "dense<[[-1], [2]]>",
            "0x7FA00000 : f32",
            "1.000000e+00 : f128",
            "llvm.getelementptr",
            "llvm.insertvalue",
            "externally_initialized");
  }

  @Test
  void intrinsicsBecomeOpsIfThereAreAny() {
    assertThat(
            text(
                """
                define void @f(ptr %p, float %x) nounwind cold "kind"="test" {
                  call void @llvm.memset.p0.i64(ptr align 4 %p, i8 0, i64 8, i1 true)
                  call fast float @llvm.sqrt.f32(float %x)
                  call void @llvm.x86.sse2.pause()
                  store float %1, ptr %p, !tbaa !{!0, !0, i64 0}
                  ret void
                }
                !0 = !{!"float", !{!"root"}, i64 0}
                """))
        .contains(
            "llvm.intr.memset",
            "isVolatile = true",
            "llvm.intr.sqrt",
            "fastmath<fast>",
            "llvm.call_intrinsic \"llvm.x86.sse2.pause\"",
            "no_unwind, passthrough = [\"cold\", [\"kind\", \"test\"]]",
            "alignment = 4 : i64, tbaa = ");
  }

  @Test
  void anInvokeReachesAPhiThroughABlockOfItsOwn() {
    assertThat(
            text(
                """
                declare i32 @g()
                define i32 @f() personality ptr @g {
                  %r = invoke i32 @g() to label %ok unwind label %bad
                ok:
                  %p = phi i32 [ %r, %0 ]
                  ret i32 %p
                bad:
                  %e = landingpad i32 cleanup
                  resume i32 %e
                }
                """))
        .contains("to ^bb1 unwind ^bb3", "llvm.br ^bb2(%0 : i32)");
  }

  @Test
  void debugRecordsStayInPlaceAndCyclesAreCut() {
    ModuleOp module =
        read(DEBUG + "!llvm.module.flags = !{!0}\n!0 = !{i32 2, !\"Debug Info Version\", i32 3}");
    assertThat(module.toString())
        .containsSubsequence("llvm.add", "dbg.value", "llvm.mul", "dbg.value")
        .contains("isRecSelf = true");
    assertThat(module.findAll(AddOp.class).getFirst().location().file().position())
        .isEqualTo("f.c:5:6");
  }

  /** A comment keeps a line from being taken for an earlier one. */
  @Test
  void repeatedLinesAreReadAsTheFirstWas() {
    String round =
        """
          %aN = add nsw i32 %x, %y
          %bN = add nsw i32 %aN, %aN
          %cN = sub i32 N7, %late
          %dN = sub i32 7, %cN, !note !0
          %eN = getelementptr %pair, ptr %p, i32 %bN, i32 1
          %fN = getelementptr %trio, ptr %p, i32 %dN, i32 1
          %gN = load i32, ptr %eN
          %hN = load i32, ptr %fN
            , align 2
          %iN = icmp samesign ult i32 %gN, %hN
          %jN = call i32 @llvm.ctlz.i32(i32 %gN, i1 true)
          %kN = alloca i8
          call void @g(i32 %jN, float 1.500000e+00)
          call void @g(i64 3)
          store i32 %pair, ptr %kN
        """;
    String rounds =
        IntStream.range(0, 6)
            .mapToObj(i -> round.replace("N", "1".repeat(i + 1)))
            .collect(Collectors.joining());
    String file =
        """
        %pair = type { i8, i32 }
        %trio = type { i8, i32, i8 }
        declare void @g(i32, float)
        define void @f(i32 %x, i32 %y, ptr %p, i32 %pair) {
          br label %first
        second:
        ROUNDS  ret void
        first:
          %late = mul i32 %x, %x
          br label %second
        }
        !0 = !{}
        """
            .replace("ROUNDS", rounds);
    assertThat(located(file)).isEqualTo(located(file.replace("\n", ";\n")));
    assertThat(warnings.getFirst().message())
        .isEqualTo(warnings.getLast().message())
        .contains("'samesign' (6)");
    assertRefused(file.replace("nsw i32 %a111111,", "nsw i32 %,"), 83, "expected a name");
    assertRefused(file.replace("nsw i32 %a111111,", "nsw i32 %p,"), 83, "has type");
  }

  private String located(String file) {
    return new FilePrinter(PrintOptions.DEFAULT.locations(true)).print(read(file)).toString();
  }

  @Test
  void whatIsLostIsSaidOnce() {
    assertThat(text(DEBUG + "declare void @g(ptr writable, ptr writable)")).doesNotContain("dbg");
    assertThat(warnings)
        .singleElement()
        .extracting(Diagnostic::message)
        .asString()
        .contains("'writable' on parameters (2)", "Debug Info Version");
  }

  @Test
  void faultsAreLocated() {
    assertRefused(LOOP.replace("%i, 1", "%j, 1"), 8, "'%j' is not defined");
    assertRefused(LOOP.replace("slt i32", "slt i64"), 9, "has type i32, not i64");
    assertRefused(LOOP.replace("label %done,", "label %gone,"), 10, "no block '%gone'");
    assertRefused(LOOP.replace("[ 0, %entry ],", ""), 3, "no value for '%entry'");
    assertRefused(LOOP.replace("add nsw", "fadd"), 8, "llvm.fadd");
    assertRefused("\n@a = global ptr @b", 2, "'@b' is not defined");
    assertRefused("@a = global [2 x i8] [i8 1]", 1, "has 2 member(s), not 1");
    assertRefused("@a = global float 0.1", 1, "f32 can hold");
    assertRefused("@a = external global " + "[1 x ".repeat(20_000), 1, "nested more than");
  }

  @Test
  void damagedTextIsImportedOrRefused() {
    Random random = new Random(4);
    String whole =
        LOOP + DEBUG + "!llvm.module.flags = !{!9}\n!9 = !{i32 2, !\"Debug Info Version\", i32 3}";
    for (int i = 0; i < 400; i++) {
      int from = random.nextInt(whole.length() - 8);
      try {
        read(whole.substring(0, from) + whole.substring(from + 1 + random.nextInt(8))).verify();
      } catch (MlirException e) {
        assertThat(e.diagnostic().location()).isNotNull();
      }
    }
  }

  @Test
  void threadsDoNotChangeTheResult() {
    String body = LOOP.substring(0, LOOP.indexOf("!0 ="));
    String many =
        IntStream.range(0, 2500)
                .mapToObj(i -> body.replace("@sum", "@sum" + i))
                .collect(Collectors.joining())
            + LOOP;
    context.useThreads(1);
    String alone = text(many);
    context.useThreads(4);
    assertThat(text(many)).isEqualTo(alone);
  }
}
