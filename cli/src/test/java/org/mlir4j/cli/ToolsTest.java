package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reducer, the graph, the report, help and completion. */
class ToolsTest {
  private static final String HOSTILE = "</script><img src=x onerror=alert(1)>";
  private static final String PROGRAM =
      """
      func.func @f(%%a: i32, %%c: i1, %%m: memref<4xi32>) -> i32 attributes {note = "%s\\22 &lt;"} {
        %%zero = arith.constant 0 : i32
        %%b = arith.addi %%a, %%zero : i32
        cf.cond_br %%c, ^loop, ^done(%%b : i32)
      ^loop:
        %%r = affine.for %%i = 0 to 4 iter_args(%%x = %%b) -> i32 {
          %%v = affine.load %%m[%%i] : memref<4xi32>
          %%y = arith.xori %%x, %%v : i32
          affine.yield %%y : i32
        }
        cf.br ^done(%%r : i32)
      ^done(%%result: i32):
        return %%result : i32
      }
      llvm.func @g(%%x: i64) -> i64 {
        %%y = llvm.mul %%x, %%x : i64
        llvm.return %%y : i64
      }
      """
          .formatted(HOSTILE);

  @TempDir Path folder;

  private String input() throws IOException {
    return Files.writeString(folder.resolve("in put.mlir"), PROGRAM).toString();
  }

  @Test
  void reduceKeepsWhatTheCommandNeeds() throws IOException {
    for (String op : List.of("arith.xori", "llvm.mul")) {
      Outcome outcome = Outcome.of("", "reduce", input(), "--", "grep", "-q", op, "{}");
      assertThat(outcome.out().strip().lines()).hasSize(6).anyMatch(line -> line.contains(op));
      assertThat(outcome.err()).contains("done: 4 of");
    }
  }

  @Test
  void reduceKeepsTheFailureOfPasses() {
    Outcome outcome =
        Outcome.of(
            PROGRAM
                + "func.func @h(%w: i128) -> i128 { %d = arith.addi %w, %w : i128\n return %d : i128 }",
            "reduce",
            "-",
            "--pass-pipeline=convert-arith-to-spirv");
    assertThat(outcome.out()).contains("i128").doesNotContain("affine", "llvm.func");
  }

  @Test
  void reduceRefusesWhatItCannotDo() throws IOException {
    assertThat(Outcome.of("", "reduce", input(), "--", "false").err())
        .contains("does not exit with 0");
    assertThat(Outcome.of("", "reduce", input(), "--pass-pipeline=cse").err())
        .contains("do not fail");
    assertThat(Outcome.of("", "reduce", input(), "--", "no-such-command").err())
        .contains("cannot run 'no-such-command'");
    assertThat(
            Outcome.of("", "reduce", input(), "-o", folder + "/./in put.mlir", "--", "true").err())
        .contains("would be lost");
    assertThat(folder.resolve("in put.mlir")).hasContent(PROGRAM);
  }

  @Test
  void theGraphHasTheEdgesThatAreAskedForAndKeepsTextAsText() {
    assertThat(Outcome.of(PROGRAM, "opt", "--view-op-graph=max-label-len=99").err())
        .startsWith("digraph")
        .contains(" -> ", "\\\\22 &amp;lt;\\\"")
        .doesNotContain("dashed");
    assertThat(
            Outcome.of(
                    PROGRAM,
                    "opt",
                    "--view-op-graph=print-control-flow-edges print-data-flow-edges=false")
                .err()
                .lines()
                .filter(line -> line.matches(" *n\\d+ -> .*")))
        .isNotEmpty()
        .allMatch(line -> line.contains("dashed"));
  }

  @Test
  void opsAreCounted() {
    assertThat(Outcome.of(PROGRAM, "opt", "--print-op-stats").err())
        .contains("\n    arith.xori     , 1\n");
    assertThat(Outcome.of(PROGRAM, "opt", "--print-op-stats=json").err())
        .contains("\"cf.br\" : 1,");
  }

  private Path report() throws IOException {
    Path page = folder.resolve("report.html");
    var _ = Outcome.of("", "opt", input(), "--canonicalize", "--lower-affine", "--report=" + page);
    return page;
  }

  @Test
  void theReportIsWrittenWhenAPassFails() {
    Path page = folder.resolve("failed.html");
    assertThat(Outcome.of(PROGRAM, "opt", "--lower-to=spirv", "--report=" + page).err())
        .contains("error");
    assertThat(page).content().contains("\"failed\":true");
  }

  @Test
  void aBrowserShowsTheChangesAndKeepsTextAsText() throws IOException, InterruptedException {
    Assumptions.assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(place -> Files.isExecutable(Path.of(place, "chromium"))));
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--virtual-time-budget=20000",
                "--dump-dom",
                report().toUri().toString()));
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox");
    }
    Process browser =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String page = new String(browser.getInputStream().readAllBytes(), UTF_8);
    assertThat(browser.waitFor()).isZero();
    assertThat(page)
        .contains(
            ">lower-affine</td>",
            "2 lines removed, 0 added",
            "<span class=\"op\">arith.addi</span>",
            "&lt;/script&gt;")
        .doesNotContain(HOSTILE);
  }

  @Test
  void helpDescribesWhatHasAName() {
    assertThat(Outcome.of("", "help", "arith.addi").out())
        .contains("The sum of two integers.", "$lhs `,` $rhs", "`Commutative`");
    assertThat(Outcome.of("", "help", "canonicalize").out()).contains("`top-down`");
    assertThat(Outcome.of("", "help", "!llvm.ptr", "run").out())
        .contains("## `!llvm.ptr`", "--device");
    assertThat(Outcome.of("", "help", "arith.adi").err()).contains("did you mean 'arith.addi'");
  }

  @Test
  void thePagesSayWhatHelpSays() {
    var _ = Outcome.of("", "help", "--pages=" + folder);
    assertThat(folder.resolve("dialects/scf.md"))
        .content()
        .contains(Outcome.of("", "help", "scf.for").out());
    assertThat(folder.resolve("passes/cse.md")).hasContent(Outcome.of("", "help", "cse").out());
    assertThat(folder.resolve("README.md"))
        .content()
        .contains("(dialects/spirv.md)", "(passes/cse.md)");
  }

  @Test
  void bashCompletesPasses() throws IOException, InterruptedException {
    Path script =
        Files.writeString(
            folder.resolve("complete"),
            Outcome.of("", "completion", "bash").out()
                + "COMP_WORDS=(mlir4j opt --canon) COMP_CWORD=2; _mlir4j; echo ${COMPREPLY[@]}");
    Process shell = new ProcessBuilder("bash", script.toString()).start();
    assertThat(shell.getInputStream()).hasContent("--canonicalize");
    assertThat(shell.waitFor()).isZero();
  }
}
