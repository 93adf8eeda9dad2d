package org.mlir4j.gpu.device;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.jvm.Jit;

/** Kernels on the JVM. */
class HostTest {
  private static String launch(int threads, String body) {
    return """
    func.func @main() {
      %%c1 = arith.constant 1 : index
      %%n = arith.constant %d : index
      %%m = memref.alloc() : memref<4xindex>
      gpu.launch blocks(%%bx, %%by, %%bz) in (%%gx = %%c1, %%gy = %%c1, %%gz = %%c1) threads(%%tx, %%ty, %%tz) in (%%sx = %%n, %%sy = %%c1, %%sz = %%c1) {
        %s
        gpu.terminator
      }
      return
    }\
    """
        .formatted(threads, body);
  }

  private static void run(String text) {
    var _ = Jit.compile(Context.create().parse(text)).function("main").call();
  }

  @Test
  void anAccessOutOfBoundsIsLocated() {
    assertThatThrownBy(() -> run(launch(5, "memref.store %tx, %m[%tx] : memref<4xindex>")))
        .isInstanceOf(MlirException.class)
        .hasMessageContaining(":6:")
        .hasMessageContaining("index 4 is out of bounds");
  }

  @Test
  void threadsAtDifferentBarriersAreAFault() {
    assertThatThrownBy(() ->
            run(
                launch(
                    2,
                    "%first = arith.cmpi ult, %tx, %c1 : index\n scf.if %first { gpu.barrier } else { gpu.barrier }")))
        .hasMessageContaining("the same barrier");
  }

  @Test
  void tooLargeABlockIsRefused() {
    assertThatThrownBy(() -> run(launch(1025, ""))).hasMessageContaining("0 to 1024 threads");
  }

  @Test
  void aFormatCannotTakeANumberForAnAddress() {
    assertThatThrownBy(() -> run(launch(1, "gpu.printf \"%s\", %tx : index")))
        .hasMessageContaining("conversions of numbers");
    assertThatThrownBy(() -> run(launch(1, "gpu.printf \"%d %d\", %tx : index")))
        .hasMessageContaining("2 conversions");
  }

  @Test
  void recursionThroughABarrierIsRefused() {
    assertThatThrownBy(() ->
            run(
                launch(1, "func.call @again() : () -> ()")
                    + "func.func private @again() { gpu.barrier\n call @again() : () -> ()\n return }"))
        .hasMessageContaining("recursive");
  }
}
