package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunCommandTest {
  private static final String PROGRAM =
      """
      func.func @main() { vector.print str "main" return }
      func.func @answer() -> (i32, f32) {
        %n = arith.constant 42 : i32
        %x = arith.sitofp %n : i32 to f32
        return %n, %x : i32, f32
      }
      func.func @endless() {
        vector.print str ""
        call @endless() : () -> ()
        return
      }
      """;

  @Test
  void callsMainOrTheNamedFunction() {
    assertThat(Outcome.of(PROGRAM, "run")).isEqualTo(new Outcome(0, "main", ""));
    assertThat(Outcome.of(PROGRAM, "run", "-O3", "-e", "answer").out())
        .isEqualTo("42\n4.200000e+01\n");
    assertThat(Outcome.of(PROGRAM, "run", "-e=answer", "--entry-point-result=void").out())
        .isEmpty();
  }

  @Test
  void failuresAreErrors() {
    Outcome.of(PROGRAM, "run", "-e", "absent").assertRefused("no function @absent");
    Outcome.of(PROGRAM, "run", "-e", "endless").assertRefused("recursion");
    Outcome.of(PROGRAM, "run", "--canonicalize").assertRefused("no flag");
  }

  /** The launcher goes on without a cache if training fails, so only this would tell. */
  @ParameterizedTest
  @ValueSource(strings = {"opt", "run"})
  void trainingSucceeds(String profile) {
    assertThatCode(() -> Training.main(new String[] {profile})).doesNotThrowAnyException();
  }

  private static final String ON_ARRAYS =
      """
      func.func @scale(%t: tensor<2x?xf32>, %by: f32) -> tensor<2x?xf32> {
        %scaled = linalg.map ins(%t : tensor<2x?xf32>) outs(%t : tensor<2x?xf32>) (%x: f32, %old: f32) {
          %y = arith.mulf %x, %by : f32
          linalg.yield %y : f32
        }
        return %scaled : tensor<2x?xf32>
      }
      func.func @copy(%from: memref<2x3xf32>, %to: memref<2x3xf32>) {
        memref.copy %from, %to : memref<2x3xf32> to memref<2x3xf32>
        return
      }
      """;

  /** 1 to 6, by columns and big-endian. */
  private static String save(Path file, String descr, String shape) throws IOException {
    String header = "{'descr': '" + descr + "', 'fortran_order': True, 'shape': " + shape + ", }\n";
    ByteBuffer bytes =
        ByteBuffer.allocate(10 + header.length() + 24)
            .put(("\u0093NUMPY\1\0" + (char) header.length() + "\0" + header).getBytes(ISO_8859_1));
    IntStream.rangeClosed(1, 6).forEach(bytes::putFloat);
    return Files.write(file, bytes.array()).toString();
  }

  @Test
  void callsAFunctionOnNumPyFiles(@TempDir Path folder) throws IOException {
    String in = save(folder.resolve("in.npy"), ">f4", "(2, 3)");
    String out = folder.resolve("out.npy").toString();
    assertThat(Outcome.of(ON_ARRAYS, "run", "-e", "copy", "--input", in, "--output", out))
        .isEqualTo(new Outcome(0, "", ""));
    assertThat(Files.size(Path.of(out))).isEqualTo(128 + 24);
    assertThat(Outcome.of(ON_ARRAYS, "run", "-e", "scale", "--input", out, "--input", "-2").out())
        .isEqualTo("[[-2.0, -6.0, -10.0], [-4.0, -8.0, -12.0]]\n");
  }

  @Test
  void namesTheArgumentThatAFileDoesNotFit(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("in.npy");
    BiConsumer<String, String> refuses =
        (input, cause) ->
            Outcome.of(ON_ARRAYS, "run", "-e", "scale", "--input", input, "--input", "1")
                .assertRefused(cause);
    refuses.accept(save(file, ">f4", "(3, 2)"), "argument 0 has the type tensor<2x?xf32>");
    refuses.accept(save(file, "<i4", "(2, 3)"), "the dtype i4, not f4");
    refuses.accept(save(file, "<f4", "(2, 99999999999999999999)"), "cut short");
    refuses.accept(save(file, "<U4", "(2, 3)"), "dtype '<U4'");
    refuses.accept(Files.writeString(file, "text").toString(), "not a NumPy");
    Outcome.of(ON_ARRAYS, "run", "-e", "scale").assertRefused("takes 2 arguments");
  }
}
