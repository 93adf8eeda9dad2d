package org.mlir4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OptCommandTest {
  private static final String DEAD =
      "func.func @f() {\n  %f = func.constant @f : () -> ()\n  return\n}\n";
  private static final String CLEAN = "module {\n  func.func @f() {\n    return\n  }\n}\n\n";

  @TempDir Path folder;

  @Test
  void passesAreNamedByFlagsOrByAPipeline() {
    assertThat(Outcome.of(DEAD, "opt", "-cse")).isEqualTo(new Outcome(0, CLEAN, ""));
    assertThat(
            Outcome.of(
                    DEAD,
                    "opt",
                    "--pass-pipeline",
                    "builtin.module(func.func(canonicalize{top-down=false}))",
                    "-")
                .out())
        .isEqualTo(CLEAN);
    assertThat(Outcome.of(DEAD, "opt").out()).contains("constant");
    Outcome.of(DEAD, "opt", "--cse", "--pass-pipeline=cse").assertRefused("cannot go with");
  }

  @Test
  void mistakesGetHints() {
    Outcome.of(DEAD, "opt", "--canonicalise").assertRefused("did you mean 'canonicalize'");
    Outcome.of(DEAD, "opt", "--split-input-files").assertRefused("did you mean 'split-input-file'");
    Outcome.of(DEAD, "opt", "--canonicalize=topdown").assertRefused("did you mean 'top-down'");
    Outcome.of(DEAD, "opts").assertRefused("did you mean 'opt'");
    Outcome.of("", "opt", "-o").assertRefused("-o FILE");
    Outcome.of("", "opt", folder.resolve("absent.mlir").toString()).assertRefused("absent.mlir");
  }

  @Test
  void chunksFailAlone() {
    Outcome outcome =
        Outcome.of(
            DEAD + "// -----\nnonsense\n// -----\n" + DEAD,
            "opt",
            "--cse",
            "--split-input-file",
            "--output-split-marker=// next");
    outcome.assertRefused("<stdin>:6:1:");
    assertThat(outcome.out()).isEqualTo(CLEAN + "// next\n// next\n" + CLEAN);
  }

  @Test
  void diagnosticsCanBeExpected() {
    assertThat(
            Outcome.of(
                "// expected-error-re @below {{no op named '{{[a-z]+}}'}}\nnonsense",
                "opt",
                "--verify-diagnostics"))
        .isEqualTo(new Outcome(0, "", ""));
    Outcome.of("nonsense", "opt", "--verify-diagnostics").assertRefused("unexpected error");
    Outcome.of("// expected-error @+1 {{anything}}\nmodule {}", "opt", "--verify-diagnostics")
        .assertRefused("did not come");
  }

  @Test
  void printingFlags() {
    String constant =
        "module attributes {a.b = dense<[1, 2]> : tensor<2xi8>, a.c = affine_map<() -> ()>} {}";
    assertThat(
            Outcome.of(
                    constant,
                    "opt",
                    "--mlir-elide-elementsattrs-if-larger=1",
                    "--mlir-print-local-scope")
                .out())
        .contains("dense_resource<__elided__>", "a.c = affine_map");
    assertThat(
            Outcome.of(
                    constant,
                    "opt",
                    "--mlir-print-elementsattrs-with-hex-if-larger=1",
                    "--mlir-print-op-generic",
                    "--verify-roundtrip")
                .out())
        .contains("\"builtin.module\"()", "0x0102");
    assertThat(
            Outcome.of(
                    "func.func private @f()",
                    "opt",
                    "--no-implicit-module",
                    "--mlir-print-debuginfo")
                .out())
        .startsWith("func.func private @f() loc(#loc)");
  }

  @Test
  void passesCanBeWatched() {
    assertThat(
            Outcome.of(DEAD, "opt", "--cse", "--canonicalize", "--mlir-print-ir-after-change")
                .err())
        .contains("IR Dump After cse")
        .doesNotContain("After canonicalize");
    assertThat(
            Outcome.of(DEAD, "opt", "--cse", "--canonicalize", "--mlir-print-ir-before=cse").err())
        .contains("IR Dump Before cse", "constant")
        .doesNotContain("canonicalize");
    assertThat(Outcome.of(DEAD, "opt", "--cse", "--mlir-timing").err())
        .contains("Parse", "  cse", "Total");
  }

  @Test
  void helpListsFlagsPassesAndDialects() {
    assertThat(Outcome.of("", "opt", "--help").out())
        .contains("--split-input-file[=MARKER]", "--canonicalize");
    assertThat(Outcome.of("", "opt", "--list-passes").out()).contains("top-down=true");
    assertThat(Outcome.of("", "opt", "--show-dialects").out()).contains("builtin", "func");
  }

  @Test
  void outputIsWrittenWholeOrNotAtAll() throws IOException {
    Path file = Files.writeString(folder.resolve("in.mlir"), DEAD);
    Path link = Files.createSymbolicLink(folder.resolve("link"), file.getFileName());
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Outcome.of("nonsense", "opt", "-o", link.toString()).assertRefused("nonsense");
    assertThat(file).hasContent(DEAD);
    assertThat(Outcome.of("", "opt", "--cse", file.toString(), "-o", link.toString()).status())
        .isZero();
    assertThat(link).isSymbolicLink().hasContent(CLEAN);
    assertThat(Files.getPosixFilePermissions(file)).hasSize(2);
    assertThat(folder.toFile().list()).hasSize(2);
    Outcome.of(DEAD, "opt", "-o", folder.resolve("no/such").toString())
        .assertRefused("folder does not exist");
  }
}
