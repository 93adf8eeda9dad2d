package org.mlir4j.gpu.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.jvm.Jit;
import org.mlir4j.jvm.JitOptions;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.runtime.NdArray;

class ScheduleTest {
  private static final int SEEDS = Integer.getInteger("seeds", 40);

  private static Object result(ModuleOp module, JitOptions options, RandomOp op) {
    return ((NdArray)
            Jit.compile(module, options).function("f").call(op.arguments().toArray()).getFirst())
        .toArray();
  }

  @TestFactory
  Stream<DynamicTest> kernelsGiveWhatLoopsGive() {
    return IntStream.range(0, SEEDS)
        .mapToObj(seed ->
            DynamicTest.dynamicTest(
                "seed " + seed,
                () -> {
                  RandomOp op = RandomOp.of(seed);
                  ModuleOp module = Context.create().parse(op.text());
                  Object expected = result(module, JitOptions.standard().scheduled(false), op);
                  for (Device device : Devices.PRESENT.values()) {
                    assertThat(
                            Objects.deepEquals(
                                result(module, JitOptions.standard().accelerator(device), op),
                                expected))
                        .as("on %s:\n%s", device.name(), op.text())
                        .isTrue();
                  }
                  Pipeline.parse("gpu-schedule").run(module);
                  assertThat(module.findAll(StructuredOp.class)).isEmpty();
                  assertThat(
                          Objects.deepEquals(
                              result(module, JitOptions.standard().scheduled(false), op), expected))
                      .as(op.text())
                      .isTrue();
                }));
  }
}
