package org.mlir4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mlir4j.ir.Context;

/** A jar is loaded where it can see nothing else of mlir4j. */
class JarTest {
  private static final String MODULE =
      """
      func.func @product(%a: tensor<?x64xf32>) -> tensor<?x64xf32> {
        %c0 = arith.constant 0 : index
        %zero = arith.constant 0.0 : f32
        %weights = arith.constant dense<0.5> : tensor<64x64xf32>
        %rows = tensor.dim %a, %c0 : tensor<?x64xf32>
        %empty = tensor.empty(%rows) : tensor<?x64xf32>
        %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<?x64xf32>) -> tensor<?x64xf32>
        %c = linalg.matmul ins(%a, %weights : tensor<?x64xf32>, tensor<64x64xf32>) outs(%zeros : tensor<?x64xf32>) -> tensor<?x64xf32>
        return %c : tensor<?x64xf32>
      }
      func.func @"wide.quotient"(%a: i64) -> i64 {
        %big = arith.constant 1267650600228229401496703205376 : i128
        %wide = arith.extsi %a : i64 to i128
        %quotient = arith.divsi %big, %wide : i128
        %low = arith.trunci %quotient : i128 to i64
        return %low : i64
      }
      """;

  @Test
  void standsAlone(@TempDir Path folder) throws Exception {
    Path jar = folder.resolve("kernels.jar");
    try (OutputStream out = Files.newOutputStream(jar)) {
      Jit.writeJar(Context.create().parse(MODULE), "com.example.Kernels", out);
    }
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
      Class<?> kernels = loader.loadClass("com.example.Kernels");
      float[] ones = new float[9 * 64];
      Arrays.fill(ones, 1);
      assertThat((float[]) kernels.getMethod("product", float[].class).invoke(null, (Object) ones))
          .hasSize(9 * 64)
          .containsOnly(32);
      assertThat(kernels.getMethod("wide_quotient", long.class).invoke(null, 1L << 60))
          .isEqualTo(1L << 40);
      assertThatThrownBy(() -> kernels.getMethod("wide_quotient", long.class).invoke(null, 0L))
          .isInstanceOf(InvocationTargetException.class)
          .cause()
          .hasMessageContainingAll(":14:", "division by zero");
    }
  }

  @Test
  void refusesNativeCodeAndBadNames() {
    assertThatThrownBy(() ->
            Jit.writeJar(
                Context.create().parse("llvm.func @f() { llvm.return }"),
                "A",
                OutputStream.nullOutputStream()))
        .hasMessageContaining("a jar cannot hold");
    assertThatThrownBy(() ->
            Jit.writeJar(Context.create().parse(MODULE), "a/b", OutputStream.nullOutputStream()))
        .hasMessageContaining("name of a Java class");
  }
}
