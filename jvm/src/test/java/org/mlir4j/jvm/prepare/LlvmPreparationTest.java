package org.mlir4j.jvm.prepare;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.jvm.Jit;
import org.mlir4j.jvm.loops.ShortLoops;
import org.mlir4j.rewrite.pass.Pipeline;

/** The rewrites that make llvm ops easier for the JIT. */
class LlvmPreparationTest {
  @ParameterizedTest
  @CsvSource({"'', 0", "volatile, 1"})
  void aStructLeavesTheStackUnlessItIsVolatile(String flag, int slots) {
    ModuleOp module =
        Context.create()
            .parse(
                """
                llvm.func @f(%a: i32, %b: i32) -> i32 {
                  %one = llvm.mlir.constant(1 : i32) : i32
                  %slot = llvm.alloca %one x !llvm.struct<(i32, i32)> : (i32) -> !llvm.ptr
                  %none = llvm.mlir.zero : !llvm.struct<(i32, i32)>
                  %pair = llvm.insertvalue %a, %none[0] : !llvm.struct<(i32, i32)>
                  llvm.store FLAG %pair, %slot : !llvm.struct<(i32, i32)>, !llvm.ptr
                  %second = llvm.getelementptr %slot[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, i32)>
                  llvm.store %b, %second : i32, !llvm.ptr
                  %whole = llvm.load %slot : !llvm.ptr -> !llvm.struct<(i32, i32)>
                  %x = llvm.extractvalue %whole[0] : !llvm.struct<(i32, i32)>
                  %y = llvm.extractvalue %whole[1] : !llvm.struct<(i32, i32)>
                  %r = llvm.sub %x, %y : i32
                  llvm.return %r : i32
                }\
                """
                    .replace("FLAG", flag));
    assertThat(Jit.compile(module).function("f").call(9, 2)).containsExactly(7);
    Fields.run(module);
    Pipeline.parse("any(sroa,mem2reg)").run(module);
    assertThat(count(module, "llvm.alloca")).isEqualTo(slots);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 3, slt, 3, 4",
    "0, 4, ne, 4, 5",
    "0, 5, slt, 5, 1",
    "3, 1, slt, 0, 1",
    "-2, 1, ult, 0, 1"
  })
  void onlyAShortLoopIsWrittenOut(int first, int bound, String predicate, int trips, int copies) {
    ModuleOp module =
        Context.create()
            .parse(
                """
                llvm.func @f(%%x: i32) -> i32 {
                  %%first = llvm.mlir.constant(%s : i32) : i32
                  %%bound = llvm.mlir.constant(%s : i32) : i32
                  %%one = llvm.mlir.constant(1 : i32) : i32
                  llvm.br ^test(%%first, %%one : i32, i32)
                ^test(%%i: i32, %%power: i32):
                  %%on = llvm.icmp "%s" %%i, %%bound : i32
                  llvm.cond_br %%on, ^body, ^end
                ^body:
                  %%more = llvm.mul %%power, %%x : i32
                  %%next = llvm.add %%i, %%one : i32
                  llvm.br ^test(%%next, %%more : i32, i32)
                ^end:
                  llvm.return %%power : i32
                }\
                """
                    .formatted(first, bound, predicate));
    assertThat(Jit.compile(module).function("f").call(2)).containsExactly(1 << trips);
    ShortLoops.run(module);
    module.verify();
    assertThat(count(module, "llvm.mul")).isEqualTo(copies);
  }

  private static long count(ModuleOp module, String name) {
    return module.findAll(Operation.class).stream().filter(op -> op.opName().equals(name)).count();
  }
}
