package org.mlir4j.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.jvm.loops.LlvmLanes;
import org.mlir4j.llvm.importer.LlvmImport;

/** An llvm loop gives the same with a vector loop ahead of it, however its arrays overlap. */
class LlvmLanesTest {
  /**
   * It fills memory, runs a loop on two places in it, and gives a hash of the loop's total and of
   * all memory.
   */
  private static final String HARNESS =
      """
      @memory = internal global [2048 x i32] zeroinitializer
      declare i32 @llvm.smax.i32(i32, i32)
      define i64 @f(i64 %to, i64 %from, i64 %n) {
      entry:
        br label %fill
      fill:
        %i = phi i64 [0, %entry], [%i1, %fill]
        %x = phi i32 [1, %entry], [%x1, %fill]
        %x1 = mul i32 %x, 1664525
        %p = getelementptr i32, ptr @memory, i64 %i
        store i32 %x1, ptr %p
        %i1 = add i64 %i, 1
        %full = icmp eq i64 %i1, 2048
        br i1 %full, label %run, label %fill
      run:
        %a = getelementptr i32, ptr @memory, i64 %to
        %b = getelementptr i32, ptr @memory, i64 %from
        %total = call i32 @loop(ptr %a, ptr %b, i64 %n)
        %h0 = zext i32 %total to i64
        br label %hash
      hash:
        %j = phi i64 [0, %run], [%j1, %hash]
        %h = phi i64 [%h0, %run], [%h2, %hash]
        %q = getelementptr i64, ptr @memory, i64 %j
        %y = load i64, ptr %q
        %h1 = mul i64 %h, 6364136223846793005
        %h2 = add i64 %h1, %y
        %j1 = add i64 %j, 1
        %done = icmp eq i64 %j1, 1024
        br i1 %done, label %end, label %hash
      end:
        ret i64 %h2
      }
      """;

  /** As clang writes it: it tests last. The body defines {@code %term}. */
  private static String countingUp(int step, String body) {
    return """
    define i32 @loop(ptr %a, ptr %b, i64 %n) {
    entry:
      br label %loop
    loop:
      %i = phi i64 [0, %entry], [%next, %loop]
      %sum = phi i32 [5, %entry], [%more, %loop]
      %p = getelementptr i32, ptr %a, i64 %i
      %q = getelementptr i32, ptr %b, i64 %i
      BODY
      %more = add i32 %sum, %term
      %next = add i64 %i, STEP
      %on = icmp ult i64 %next, %n
      br i1 %on, label %loop, label %end
    end:
      ret i32 %more
    }\
    """
        .replace("STEP", Integer.toString(step))
        .replace("BODY", body.replace("; ", "\n"));
  }

  /**
   * As FIR is lowered: it tests first, and has a narrow index and a stride that only the running
   * program knows.
   */
  private static String countingDown() {
    return """
    define i32 @loop(ptr %a, ptr %b, i64 %n) {
    entry:
      %odd = and i64 %n, 1
      %stride = shl i64 4, %odd
      br label %test
    test:
      %i = phi i32 [-9, %entry], [%next, %body]
      %left = phi i64 [%n, %entry], [%fewer, %body]
      %on = icmp sgt i64 %left, 0
      br i1 %on, label %body, label %end
    body:
      %wide = sext i32 %i to i64
      %index = sub i64 %wide, -9
      %offset = mul i64 %index, %stride
      %p = getelementptr i8, ptr %a, i64 %offset
      %q = getelementptr i8, ptr %b, i64 %offset
      %x = load i32, ptr %q
      %y = call i32 @llvm.smax.i32(i32 %x, i32 7)
      store i32 %y, ptr %p
      %next = add i32 %i, 1
      %fewer = sub i64 %left, 1
      br label %test
    end:
      ret i32 %i
    }\
    """;
  }

  /** Two copies of the work on short vectors, each with a total of its own. */
  private static String interleaved(int secondFactor) {
    return """
    define i32 @loop(ptr %a, ptr %b, i64 %n) {
    entry:
      br label %loop
    loop:
      %i = phi i64 [0, %entry], [%next, %loop]
      %s = phi <2 x i32> [<i32 1, i32 2>, %entry], [%s1, %loop]
      %t = phi <2 x i32> [zeroinitializer, %entry], [%t1, %loop]
      %p = getelementptr i32, ptr %a, i64 %i
      %p2 = getelementptr i8, ptr %p, i64 8
      %q = getelementptr i32, ptr %b, i64 %i
      %q2 = getelementptr i8, ptr %q, i64 8
      %x = load <2 x i32>, ptr %q
      %x2 = load <2 x i32>, ptr %q2
      %y = mul <2 x i32> %x, splat (i32 3)
      %y2 = mul <2 x i32> %x2, splat (i32 FACTOR)
      store <2 x i32> %y, ptr %p
      store <2 x i32> %y2, ptr %p2
      %s1 = add <2 x i32> %s, %y
      %t1 = add <2 x i32> %t, %y2
      %next = add i64 %i, 4
      %done = icmp sge i64 %next, %n
      br i1 %done, label %end, label %loop
    end:
      %both = xor <2 x i32> %s1, %t1
      %low = extractelement <2 x i32> %both, i64 0
      %high = extractelement <2 x i32> %both, i64 1
      %total = sub i32 %low, %high
      ret i32 %total
    }\
    """
        .replace("FACTOR", Integer.toString(secondFactor));
  }

  static Stream<Arguments> loops() {
    return Stream.of(
        Arguments.of(
            true,
            countingUp(
                1,
                "%x = load i32, ptr %q; %y = load i32, ptr %p; %less = icmp slt i32 %x, %y; %term = select i1 %less, i32 %x, i32 9; store i32 %term, ptr %p")),
        Arguments.of(
            true,
            countingUp(
                1,
                "%x = load i32, ptr %b; %y = load i32, ptr %p; %term = xor i32 %x, %y; store i32 %term, ptr %p")),
        Arguments.of(true, countingUp(1, "store i32 3, ptr %p; %term = load i32, ptr %q")),
        Arguments.of(true, countingDown()),
        Arguments.of(true, interleaved(3)),
        Arguments.of(false, interleaved(5)),
        Arguments.of(
            false,
            countingUp(
                1,
                "%byte = trunc i64 %i to i8; %k = sext i8 %byte to i64; %r = getelementptr i32, ptr %a, i64 %k; %term = load i32, ptr %r")),
        Arguments.of(false, countingUp(2, "%term = load i32, ptr %q; store i32 %term, ptr %p")),
        Arguments.of(false, countingUp(1, "%term = load volatile i32, ptr %q")),
        Arguments.of(false, countingUp(1, "%term = load i32, ptr %q; store i32 %sum, ptr %p")),
        Arguments.of(false, countingUp(1, "%term = load i32, ptr %q; store i32 %term, ptr %a")));
  }

  @ParameterizedTest
  @MethodSource("loops")
  void keepsAllResults(boolean vectorized, String loop) {
    CompiledFunction plain = compile(read(loop));
    ModuleOp module = inLanes(loop);
    assertThat(module.toString().contains("_lanes")).isEqualTo(vectorized);
    CompiledFunction changed = compile(module);
    for (long from : new long[] {0, 495, 499, 500, 501, 520, 599, 600, 1200}) {
      for (long count : new long[] {0, 33, 100, 101, 128}) {
        assertThat(changed.call(500L, from, count))
            .as("%s elements from %s", count, from)
            .isEqualTo(plain.call(500L, from, count));
      }
    }
  }

  @Test
  void anIndexThatWrapsIsNotTakenForALine() {
    // The indices are 1 apart, except in iteration 40, where one has wrapped. The address is then
    // below zero.
    String loop =
        countingUp(
            1,
            "%low = trunc i64 %i to i32; %k = sub i32 %low, 40; %l = sub i32 %low, 41; %u = zext i32 %k to i64; %v = zext i32 %l to i64; "
                + "%gap = sub i64 %u, %v; %off = sub i64 %gap, 1; %far = shl i64 %off, 20; %r = getelementptr i32, ptr %q, i64 %far; %term = load i32, ptr %r");
    ModuleOp module = inLanes(loop);
    assertThat(module.toString()).contains("_lanes");
    assertThatThrownBy(() -> compile(module).call(0L, 0L, 100L))
        .hasMessageContaining("out of bounds for any memory");
  }

  @Test
  void aNullPointerIsStillAnError() {
    String loop =
        countingUp(1, "%null = getelementptr i32, ptr null, i64 %i; %term = load i32, ptr %null");
    assertThatThrownBy(() -> compile(inLanes(loop)).call(0L, 0L, 100L))
        .hasMessageContaining("the pointer is null");
  }

  private static ModuleOp read(String loop) {
    return LlvmImport.read(
        Context.create(), new SourceFile("loop.ll", (HARNESS + loop).getBytes(UTF_8)));
  }

  private static ModuleOp inLanes(String loop) {
    ModuleOp module = read(loop);
    LlvmLanes.run(module, () -> 256, 0);
    return module;
  }

  private static CompiledFunction compile(ModuleOp module) {
    return Jit.compile(module, JitOptions.standard().scheduled(false)).function("f");
  }
}
