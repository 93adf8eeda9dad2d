package org.mlir4j.gpu.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.jvm.CompiledFunction;
import org.mlir4j.jvm.Jit;
import org.mlir4j.jvm.JitOptions;
import org.mlir4j.runtime.NdArray;

/** What holds on every device. A machine with none has no cases. */
class DeviceTest {
  private static final String DOUBLE =
      """
      func.func @double(%m: memref<?x?xi32, strided<[?, ?], offset: ?>>, %threads: index) {
        %c1 = arith.constant 1 : index
        gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %threads, %sy = %c1, %sz = %c1) {
          %v = memref.load %m[%tx, %bx] : memref<?x?xi32, strided<[?, ?], offset: ?>>
          %w = arith.addi %v, %v : i32
          memref.store %w, %m[%tx, %bx] : memref<?x?xi32, strided<[?, ?], offset: ?>>
          gpu.terminator
        }
        return
      }\
      """;

  private static Stream<DynamicTest> onEach(Consumer<Device> test) {
    return Devices.PRESENT.entrySet().stream()
        .map(each -> DynamicTest.dynamicTest(each.getKey(), () -> test.accept(each.getValue())));
  }

  private static CompiledFunction compile(String text, String name, Device device) {
    return Jit.compile(Context.create().parse(text), JitOptions.standard().accelerator(device))
        .function(name);
  }

  @TestFactory
  Stream<DynamicTest> eachCallSeesWhatJavaWrote() {
    return onEach(device -> {
      CompiledFunction twice = compile(DOUBLE, "double", device);
      int[] cells = {1, 2};
      var _ = twice.call(NdArray.of(cells, 2, 1), 2);
      cells[0] = 50;
      var _ = twice.call(NdArray.of(cells, 2, 1), 1);
      assertThat(cells).containsExactly(100, 4);
    });
  }

  @TestFactory
  Stream<DynamicTest> threadsMayOwnColumnsOfOneArray() {
    return onEach(device -> {
      CompiledFunction twice = compile(DOUBLE, "double", device);
      int[] cells = IntStream.generate(() -> 1).limit(12).toArray();
      IntStream.range(0, 4)
          .parallel()
          .forEach(column ->
              IntStream.range(0, 20)
                  .forEach(
                      _ -> twice.call(NdArray.of(cells, 3, 4).slice(1, column, column + 1), 3)));
      assertThat(cells).containsOnly(1 << 20);
    });
  }

  @TestFactory
  Stream<DynamicTest> tooLargeALaunchIsLocatedAndHarmless() {
    return onEach(device -> {
      CompiledFunction twice = compile(DOUBLE, "double", device);
      int[] cells = {3};
      assertThatThrownBy(() -> twice.call(NdArray.of(cells, 1, 1), 5000))
          .isInstanceOf(MlirException.class)
          .hasMessageContaining(":3:")
          .hasMessageContaining("5000 threads");
      var _ = twice.call(NdArray.of(cells, 1, 1), 1);
      assertThat(cells).containsExactly(6);
    });
  }

  @TestFactory
  Stream<DynamicTest> operandsThatDoNotFitAreRefusedBeforeTheLaunch() {
    return onEach(device ->
        assertThatThrownBy(() ->
                compile(
                        """
                        func.func @copy(%a: memref<?xf32>, %b: memref<?xf32>) {
                          linalg.copy ins(%a : memref<?xf32>) outs(%b : memref<?xf32>)
                          return
                        }\
                        """,
                        "copy", device)
                    .call(new float[9], new float[3]))
            .hasMessageContaining("as large as"));
  }

  @TestFactory
  Stream<DynamicTest> aClosedDeviceSaysSo() {
    return Devices.PRESENT.keySet().stream()
        .map(name ->
            DynamicTest.dynamicTest(
                name,
                () -> {
                  CompiledFunction twice;
                  try (Device device = name.equals("cuda") ? Device.cuda() : Device.vulkan()) {
                    twice = compile(DOUBLE, "double", device);
                  }
                  assertThatThrownBy(() -> twice.call(NdArray.of(new int[1], 1, 1), 1))
                      .hasMessageContaining("closed");
                }));
  }

  @TestFactory
  Stream<DynamicTest> integersThatVulkanPacksAreRefused() {
    return Stream.ofNullable(Devices.PRESENT.get("vulkan"))
        .map(device ->
            DynamicTest.dynamicTest(
                "vulkan",
                () ->
                    assertThatThrownBy(() -> compile(DOUBLE.replace("i32", "i4"), "double", device))
                        .hasMessageContaining("memref of i4")));
  }

  @TestFactory
  Stream<DynamicTest> vectorsThatADevicePadsAreRefused() {
    return onEach(device ->
        assertThatThrownBy(() -> compile(DOUBLE.replace("i32", "vector<3xi32>"), "double", device))
            .hasMessageContaining(":3:")
            .hasMessageContaining("memref of vector<3xi32>"));
  }
}
