package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.SourceFile;

class BytecodeCommandTest {
  @TempDir Path folder;

  private static byte[] stored(String name) throws IOException {
    try (InputStream in =
        requireNonNull(BytecodeCommandTest.class.getResourceAsStream("stored/" + name))) {
      return in.readAllBytes();
    }
  }

  private String emit(String text) {
    String file = folder.resolve("out.mlirbc").toString();
    assertThat(Outcome.of(text, "opt", "--emit-bytecode", "-o", file).err()).isEmpty();
    return file;
  }

  /** These files are never written again: what a release stored must open in every later one. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6})
  void storedFilesOpenWhole(int version) throws IOException {
    Path file =
        Files.write(folder.resolve("sample.mlirbc"), stored("sample-" + version + ".mlirbc"));
    Outcome expected =
        Outcome.of(new String(stored("sample.mlir"), UTF_8), "opt", "--mlir-print-debuginfo");
    assertThat(expected.status()).isZero();
    assertThat(Outcome.of("", "opt", "--mlir-print-debuginfo", file.toString()))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6})
  void everyVersionReadsBack(int version) throws IOException {
    String text = new String(stored("sample.mlir"), UTF_8);
    String file = folder.resolve("out.mlirbc").toString();
    Outcome.of(text, "opt", "--emit-bytecode", "--emit-bytecode-version=" + version, "-o", file);
    assertThat(Files.readAllBytes(Path.of(file))[4]).isEqualTo((byte) (2 * version + 1));
    assertThat(Outcome.of("", "opt", "--mlir-print-debuginfo", file))
        .isEqualTo(Outcome.of(text, "opt", "--mlir-print-debuginfo"));
  }

  @Test
  void everyCommandTellsBytecodeFromText() {
    String file =
        emit(
            "llvm.func @main() -> i32 { %0 = llvm.mlir.constant(0 : i32) : i32 llvm.return %0 : i32 }");
    assertThat(Outcome.of("", "translate", "--mlir-to-llvmir", file).out()).contains("ret i32 0");
    file = emit("func.func @main() { %0 = arith.constant 42 : i32 vector.print %0 : i32 return }");
    assertThat(Outcome.of("", "opt", "--split-input-file", file).out())
        .contains("arith.constant 42");
    assertThat(Outcome.of("", "run", file).out()).isEqualTo("42\n");
    assertThat(
            Outcome.of("", "compile", file, "-o", folder.resolve("main.jar").toString()).status())
        .isZero();
  }

  @Test
  void versionsAreChecked() {
    Outcome.of("", "opt", "--emit-bytecode", "--emit-bytecode-version=7").assertRefused("0 to 6");
    Outcome.of("", "opt", "--emit-bytecode-version=5").assertRefused("needs --emit-bytecode");
  }

  @Test
  void distinctAttributesAndParametersWithoutAnEncodingSurvive() {
    String text =
        """
        #unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = <"a" in "b">, isOptimized = false, emissionKind = Full, splitDebugFilename = "a.dwo">
        #domain = #llvm.alias_scope_domain<id = distinct[1]<>>
        module attributes {a.all = [#unit, distinct[0]<>, #llvm.alias_scope<id = distinct[2]<>, domain = #domain>, #llvm.alias_scope<id = distinct[3]<>, domain = #domain>]} {}
        """;
    assertThat(Outcome.of("", "opt", emit(text))).isEqualTo(Outcome.of(text, "opt"));
  }

  @Test
  void damagedFilesGiveOnlyErrors() throws IOException {
    Random random = new Random(1);
    Context context = Main.newContext();
    int refused = 0;
    int trials = Integer.getInteger("mlir4j.trials", 1500);
    for (String name : List.of("sample-6.mlirbc", "sample-5.mlirbc", "sample-0.mlirbc")) {
      byte[] whole = stored(name);
      for (int trial = 0; trial < trials; trial++) {
        byte[] bytes = whole.clone();
        for (int left = 1 + random.nextInt(2); left > 0; left--) {
          int at = random.nextInt(bytes.length);
          bytes[at] =
              (byte)
                  (random.nextBoolean() ? random.nextInt() : bytes[at] + 2 * random.nextInt(-2, 3));
        }
        try {
          assertThat(context.parse(new SourceFile(name, bytes)).toString()).contains("module");
        } catch (MlirException expected) {
          refused++;
        }
      }
    }
    assertThat(refused).isBetween(trials, 3 * trials - 1);
  }
}
