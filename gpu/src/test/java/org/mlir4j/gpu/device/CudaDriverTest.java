package org.mlir4j.gpu.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mlir4j.ir.Context;
import org.mlir4j.jvm.CompiledFunction;
import org.mlir4j.jvm.Jit;
import org.mlir4j.jvm.JitOptions;

/** The calls of CUDA's driver, against a stand-in that checks them. It needs a C compiler. */
class CudaDriverTest {
  private static Device device;

  @BeforeAll
  static void open(@TempDir Path folder) throws InterruptedException {
    Path library = folder.resolve("driver.so");
    ProcessBuilder compiler =
        new ProcessBuilder(
            "cc",
            "-shared",
            "-fPIC",
            "-o",
            library.toString(),
            "src/test/resources/device/driver.c");
    try {
      assertThat(compiler.start().waitFor()).isZero();
    } catch (IOException _) {
      abort("there is no C compiler");
    }
    device =
        new Device(
            new CudaDriver(new CudaLibrary(SymbolLookup.libraryLookup(library, Arena.global()))));
  }

  @AfterAll
  static void close() {
    if (device != null) {
      device.close();
    }
  }

  private static CompiledFunction compile(String name, String element) {
    String text =
        """
        func.func @NAME(%m: memref<1xELEMENT>, %v: i32) {
          %c0 = arith.constant 0 : index
          %c2 = arith.constant 2 : index
          %c3 = arith.constant 3 : index
          %c4 = arith.constant 4 : index
          %bytes = arith.constant 65536 : i32
          gpu.launch blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c3, %gz = %c4)
              threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c3, %sz = %c2) dynamic_shared_memory_size %bytes {
            %i = arith.index_cast %v : i32 to index
            %old = memref.load %m[%i] : memref<1xELEMENT>
            memref.store %old, %m[%c0] : memref<1xELEMENT>
            gpu.terminator
          }
          return
        }\
        """
            .replace("NAME", name)
            .replace("ELEMENT", element);
    return Jit.compile(Context.create().parse(text), JitOptions.standard().accelerator(device))
        .function(name);
  }

  @Test
  void buffersAndNumbersReachTheKernelFromAnyThread() {
    CompiledFunction add = compile("add", "i32");
    int[] cells = {30};
    var _ = add.call(cells, 5);
    var _ = CompletableFuture.supplyAsync(() -> add.call(cells, 7)).join();
    assertThat(cells).containsExactly(42);
    assertThat(device.name()).isEqualTo("stand-in 7");
  }

  @Test
  void whatTheCompilerSaysIsLocated() {
    assertThatThrownBy(() -> compile("refused", "i32"))
        .hasMessageContaining(":7:")
        .hasMessageContaining("compiler (too much shared data) failed: invalid argument");
  }

  @Test
  void aLackOfMemoryIsAnError() {
    assertThatThrownBy(() -> device.pool().take(1 << 21)).hasMessageContaining("no memory left");
  }

  @Test
  void elementsThatLieOtherwiseOnTheDeviceAreRefused() {
    for (String element : List.of("vector<3xf32>", "vector<4xi1>", "vector<4xi4>", "i128")) {
      assertThatThrownBy(() -> compile("add", element))
          .hasMessageContaining(":7:")
          .hasMessageContaining("memref of " + element);
    }
    assertThat(compile("add", "vector<3x4xf32>")).isNotNull();
  }
}
