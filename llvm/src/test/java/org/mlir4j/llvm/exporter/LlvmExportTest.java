package org.mlir4j.llvm.exporter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.definition.OpDeclaration;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.schema.format.Field;

class LlvmExportTest {
  private static String export(String source) {
    return LlvmExport.of(Context.create().parse(source)).toString();
  }

  /** Each line of the expectation is part of the text, after the one before it. */
  private static void check(String source, String expected) {
    String text = export(source);
    int at = 0;
    for (String line : expected.lines().toList()) {
      at = text.indexOf(line, at);
      assertTrue(at >= 0, () -> "missing: " + line + "\n" + text);
      at += line.length();
    }
  }

  private static void refuses(String source, int line, String words) {
    MlirException error = assertThrows(MlirException.class, () -> export(source));
    String message = String.valueOf(error.getMessage());
    assertTrue(message.contains(words) && message.contains(":" + line + ":"), message);
  }

  @Test
  void blockArgumentsBecomePhisAndSecondEdgesTakeADetour() {
    check(
        """
        llvm.func @pick(%c: i1, %a: i32) -> i32 {
          %one = llvm.mlir.constant(1 : i32) : i32
          llvm.cond_br %c weights([3, 5]), ^end(%a : i32), ^end(%one : i32)
        ^end(%x: i32):
          %y = llvm.add %x, %one overflow<nsw> : i32
          llvm.return %y : i32
        }
        """,
        """
        define i32 @pick(i1 %0, i32 %1) {
        br i1 %0, label %3, label %6, !prof !0
        %4 = phi i32 [ 1, %6 ], [ %1, %2 ]
        %5 = add nsw i32 %4, 1
        6:
        br label %3
        !0 = !{!"branch_weights", i32 3, i32 5}
        """);
  }

  @Test
  void namesAndStringsAreEscaped() {
    check(
        """
        llvm.mlir.global internal constant @"a \\22b"("é\\0A\\00")
        llvm.func @"1st"() attributes {passthrough = ["cold", "mine", ["k", "\\22"], ["allocsize", "4294967295"]]}
        """,
        """
        @"a \\22b" = internal constant [4 x i8] c"\\C3\\A9\\0A\\00"
        declare void @"1st"() cold "mine" "k"="\\22" allocsize(0)
        """);
  }

  @Test
  void numbersKeepTheirBits() {
    check(
        """
        llvm.mlir.global @signalling(0x7F800001 : f32) : f32
        llvm.mlir.global @minus(-0.0 : f64) : f64
        llvm.mlir.global @half(1.0 : f16) : f16
        llvm.mlir.global @wide(-18446744073709551616 : i128) : i128
        llvm.mlir.global @rows(dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>) : !llvm.array<2 x vector<2xi8>>
        llvm.mlir.global @huge(dense<0> : tensor<4000000000xi8>) : !llvm.array<4000000000 x i8>
        """,
        """
        float 0x7FF0000020000000
        double 0x8000000000000000
        half 0xH3C00
        i128 -18446744073709551616
        [<2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>]
        [4000000000 x i8] zeroinitializer
        """);
  }

  @Test
  void anInsertionLeavesASharedAggregateAlone() {
    check(
        """
        llvm.mlir.global @g() : !llvm.array<2 x array<2 x i8>> {
          %two = llvm.mlir.constant(2 : i8) : i8
          %four = llvm.mul %two, %two : i8
          %none = llvm.mlir.zero : !llvm.array<2 x i8>
          %row = llvm.insertvalue %two, %none[0] : !llvm.array<2 x i8>
          %all = llvm.mlir.undef : !llvm.array<2 x array<2 x i8>>
          %a = llvm.insertvalue %row, %all[0] : !llvm.array<2 x array<2 x i8>>
          %b = llvm.insertvalue %row, %a[1] : !llvm.array<2 x array<2 x i8>>
          %c = llvm.insertvalue %four, %b[1, 1] : !llvm.array<2 x array<2 x i8>>
          llvm.return %c : !llvm.array<2 x array<2 x i8>>
        }
        """,
        "[[2 x i8] [i8 2, i8 0], [2 x i8] [i8 2, i8 4]]");
  }

  @Test
  void anAddressBecomesBytesOnlyUnderAStatedLayout() {
    String globals =
        """
        llvm.mlir.global external @pair() : !llvm.struct<(i32, i64)>
        llvm.mlir.global @second() : !llvm.ptr {
          %base = llvm.mlir.addressof @pair : !llvm.ptr
          %field = llvm.getelementptr %base[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, i64)>
          llvm.return %field : !llvm.ptr
        }
        """;
    check(globals, "getelementptr ({ i32, i64 }, ptr @pair, i32 0, i32 1)");
    check(
        "module attributes {llvm.data_layout = \"e-i64:64\"} {" + globals + "}",
        """
        target datalayout = "e-i64:64"
        getelementptr inbounds nuw (i8, ptr @pair, i64 8)
        """);
  }

  @Test
  void intrinsicsAreNamedByTheirTypesAndDeclared() {
    check(
        """
        llvm.func @f(%p: !llvm.ptr, %mask: vector<4xi1>) -> vector<4xf32> {
          %same = llvm.bitcast %p : !llvm.ptr to !llvm.ptr
          %v = llvm.intr.masked.load %same, %mask {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
          %r = llvm.intr.sqrt(%v) {fastmathFlags = #llvm.fastmath<fast>} : (vector<4xf32>) -> vector<4xf32>
          %s = llvm.intr.sqrt(%r) : (vector<4xf32>) -> vector<4xf32>
          llvm.return %s : vector<4xf32>
        }
        """,
        """
        %3 = call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 4 %0, <4 x i1> %1, <4 x float> poison)
        %4 = call fast <4 x float> @llvm.sqrt.v4f32(<4 x float> %3)
        %5 = call <4 x float> @llvm.sqrt.v4f32(<4 x float> %4)
        declare <4 x float> @llvm.sqrt.v4f32(<4 x float>)
        """);
  }

  @Test
  void aBlockWhoseAddressIsTakenLaterHasAName() {
    check(
        """
        llvm.func @first() {
          llvm.br ^there
        ^there:
          llvm.blocktag <id = 7>
          llvm.return
        }
        llvm.func @second() -> !llvm.ptr {
          %a = llvm.blockaddress <function = @first, tag = <id = 7>> : !llvm.ptr
          llvm.return %a : !llvm.ptr
        }
        """,
        "tag7:\nret ptr blockaddress(@first, %tag7)");
  }

  @Test
  void aRecursiveDebugTypeIsOneNode() {
    check(
        """
        #file = #llvm.di_file<"list.c" in "/src">
        #unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
        #self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
        #next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self>
        #node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", elements = #next>
        #f = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "f", file = #file, subprogramFlags = Definition>
        #n = #llvm.di_local_variable<scope = #f, name = "n", type = #node>
        llvm.func @f(%p: !llvm.ptr) {
          llvm.intr.dbg.declare #n = %p : !llvm.ptr loc("list.c":3:4)
          llvm.return loc("list.c":3:4)
        } loc(fused<#f>["list.c":2:1])
        """,
        """
        define void @f(ptr %0) !dbg !0 {
        #dbg_declare(ptr %0, !1, !DIExpression(), !2)
        ret void, !dbg !2
        !llvm.dbg.cu = !{!5}
        !2 = !DILocation(line: 3, column: 4, scope: !0)
        !6 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node"
        !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6)
        """);
  }

  @Test
  void aForeignOpNamesThePassThatRemovesIt() {
    refuses(
        """
        llvm.func @f(%a: i32) -> i32 {
          %b = arith.addi %a, %a : i32
          llvm.return %b : i32
        }
        """,
        2, "convert-arith-to-llvm");
  }

  @Test
  void anInitializerThatOnlyRunningCouldComputeIsRefused() {
    refuses(
        """
        llvm.mlir.global @g() : i64 {
          %self = llvm.mlir.addressof @g : !llvm.ptr
          %bits = llvm.ptrtoint %self : !llvm.ptr to i64
          %square = llvm.mul %bits, %bits : i64
          llvm.return %square : i64
        }
        """,
        4, "constant expression");
  }

  @Test
  void threadsChangeNeitherTheTextNorTheModule() {
    String source =
        IntStream.range(0, 400)
            .mapToObj(i ->
                """
                llvm.func @f%d(%%c: i1, %%s: !llvm.struct<"s%d", (i8)>) {
                  llvm.cond_br %%c weights([1, %d]), ^end, ^end
                ^end:
                  llvm.return
                }
                """
                    .formatted(i, i % 7, i % 90))
            .collect(Collectors.joining());
    ModuleOp alone = Context.create().useThreads(1).parse(source);
    ModuleOp shared = Context.create().useThreads(4).parse(source);
    String before = shared.toString();
    String text = LlvmExport.of(alone).toString();
    assertEquals(text, LlvmExport.of(shared).toString());
    assertEquals(text, LlvmExport.ofExclusive(shared).toString());
    assertEquals(before, shared.toString());
    assertFalse(text.contains("!91 ="));
  }

  /** toy.lane(x) → zext(laneid + x) */
  private record Lane(Operation op) implements Exportable {
    @Override
    public int temporaryCount() {
      return 2;
    }

    @Override
    public void export(Emitter out) {
      String lane = out.temporary();
      out.callIntrinsic("llvm.nvvm.read.ptx.sreg.laneid", op.context().i32(), List.of());
      String sum = out.temporary();
      out.text("add ").operand(op.operandAt(0)).text(", " + lane);
      out.result().text("zext i32 " + sum + " to ").type(op.resultAt(0).type());
    }
  }

  @Test
  void anotherDialectJoinsByAnInterface() {
    Context context = Context.create();
    context
        .catalog()
        .define(
            new OpDeclaration("toy.lane")
                .operand("x", Field.Arity.ONE, TypeConstraint.ANY)
                .result("lane", Field.Arity.ONE, TypeConstraint.ANY)
                .adapt(Exportable.class, Lane::new));
    String text =
        LlvmExport.of(
                context.parse(
                    """
                    llvm.func @f(%x: i32) -> i64 {
                      %lane = "toy.lane"(%x) : (i32) -> i64
                      llvm.return %lane : i64
                    }
                    """))
            .toString();
    assertTrue(
        text.contains(
            """
              %2 = call i32 @llvm.nvvm.read.ptx.sreg.laneid()
              %3 = add i32 %0, %2
              %4 = zext i32 %3 to i64
              ret i64 %4
            }

            declare i32 @llvm.nvvm.read.ptx.sreg.laneid()
            """),
        text);
  }

  @Test
  void aRowOfAConstantIsWrittenWithoutTheOthers() {
    check(
        """
        llvm.func @f() -> vector<2xi8> {
          %all = llvm.mlir.constant(dense<[[1, 2], [3, 4]]> : vector<2x2xi8>) : !llvm.array<2 x vector<2xi8>>
          %row = llvm.extractvalue %all[1] : !llvm.array<2 x vector<2xi8>>
          llvm.return %row : vector<2xi8>
        }
        """,
        "ret <2 x i8> <i8 3, i8 4>");
  }
}
