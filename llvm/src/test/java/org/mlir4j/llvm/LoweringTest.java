package org.mlir4j.llvm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.llvm.conversion.ConvertToLlvm;

class LoweringTest {
  private static final String FUNCTION =
      """
      func.func @fNUMBER(%n: index, %c: i1) {
        cf.assert %c, "NUMBER"
        affine.for %i = 0 to %n {
          %m = memref.alloc(%n) : memref<?xf32>
          %half = memref.subview %m[0] [%i] [2] : memref<?xf32> to memref<?xf32, strided<[2]>>
          %x = memref.load %half[%i] : memref<?xf32, strided<[2]>>
          %y = math.erf %x : f32
          vector.print %y : f32
        }
        return
      }
      """;

  private static ModuleOp lowered(String text, int threads) {
    ModuleOp module = Context.create().useThreads(threads).parse(text);
    ConvertToLlvm.planner().run(module);
    module.verify();
    return module;
  }

  private static long count(ModuleOp module, String dialect) {
    return module.findAll(Operation.class).stream()
        .filter(op -> op.definition().dialectName().equals(dialect))
        .count();
  }

  @Test
  void threadsDoNotChangeTheResult() {
    String text =
        IntStream.range(0, 200)
            .mapToObj(i -> FUNCTION.replace("NUMBER", Integer.toString(i)))
            .collect(Collectors.joining());
    ModuleOp module = lowered(text, 4);
    assertEquals(lowered(text, 1).toString(), module.toString());
    assertEquals(0, count(module, "memref") + count(module, "math") + count(module, "func"));
  }

  @Test
  void aLongBlockIsCutAtEachAssertion() {
    ModuleOp module =
        lowered(
            "func.func @f(%c: i1, %n: index) -> index {\ncf.br ^next(%n : index)\n^next(%i: index):\n"
                + "cf.assert %c, \"no\"\n".repeat(600)
                + "return %i : index\n}",
            1);
    assertEquals(600, module.findAll(CondBrOp.class).size());
  }

  @Test
  void aLeftoverOpNamesThePassAndItsReason() {
    MlirException error =
        assertThrows(
            MlirException.class,
            () ->
                lowered(
                    "func.func @f(%x: f8E5M2) -> f8E5M2 {\n%y = arith.negf %x : f8E5M2\nreturn %y : f8E5M2\n}",
                    1));
    String report = error.diagnostic().toString();
    assertTrue(
        report.contains("convert-to-llvm") && report.contains("cannot compute with f8E5M2"),
        report);
  }
}
