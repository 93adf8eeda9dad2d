package org.mlir4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.definition.Index;
import org.mlir4j.rewrite.pass.Pipeline;

/** Compiles a user's dialect. */
class ProcessorTest {
  private static final String HEAD =
      """
      package toy;
      import org.mlir4j.ir.*; import org.mlir4j.ir.definition.*; import org.mlir4j.ir.trait.*; import org.mlir4j.schema.*;
      @DialectDef("toy") final class Toy extends ToyOps implements Dialect {}
      """;

  @TempDir Path folder;

  private List<String> compile(String declarations) {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> options =
        List.of("-d", folder.toString(), "-processor", "org.mlir4j.processor.DialectProcessor");
    ToolProvider.getSystemJavaCompiler()
        .getTask(
            null,
            null,
            diagnostics,
            options,
            null,
            List.of(
                SimpleJavaFileObject.forSource(
                    java.net.URI.create("Toy.java"), HEAD + declarations)))
        .call();
    return diagnostics.getDiagnostics().stream()
        .filter(each -> each.getKind() == javax.tools.Diagnostic.Kind.ERROR)
        .map(each -> each.getLineNumber() + ": " + each.getMessage(Locale.ROOT))
        .toList();
  }

  @Test
  void aDialectWithATypeAnEnumAndAFoldWorks() throws Exception {
    assertThat(
            compile(
                """
                @Enumeration enum Side { LEFT, RIGHT }
                @TypeDef("toy.box") abstract class BoxType extends DialectType { @Property abstract long size(); }
                @Op("toy.turn") @Format("$side $box attr-dict `:` type($box)")
                abstract class TurnOp extends Operation implements Pure {
                  @Property abstract Side side();
                  @Operand(BoxType.class) abstract Value box();
                  @Result @TypeOf("box") abstract Value result();
                  @Fold Value cancel() { return box().definingOp() instanceof TurnOp inner && inner.side() != side() ? inner.box() : null; }
                }
                """))
        .isEmpty();
    try (URLClassLoader loader = loader()) {
      Context context = contextOf(loader);
      ModuleOp module =
          context.parse(
              "func.func @f(%a: !toy.box<3>) -> !toy.box<3> { %b = toy.turn left %a : <3> %c = toy.turn right %b : <3> return %c : !toy.box<3> }");
      assertThat(module.toString()).contains("toy.turn right %0 : <3>");
      Pipeline.parse("canonicalize").run(module);
      assertThat(module.toString()).contains("return %arg0").doesNotContain("toy.turn");
    }
  }

  @Test
  void anOpJoinsBufferizationByOneInterface() throws Exception {
    assertThat(
            compile(
                """
                @Op("toy.sort")
                abstract class SortOp extends Operation implements
                    org.mlir4j.dialects.DestinationStyle, org.mlir4j.linalg.bufferization.oneshot.Bufferizable {
                  @Operand abstract Value data();
                  @Result abstract java.util.List<Value> sorted();
                  @Override public Value initOf(int result) { return data(); }
                }
                """))
        .isEmpty();
    try (URLClassLoader loader = loader()) {
      ModuleOp module =
          contextOf(loader)
              .parse(
                  """
                  func.func @f(%a: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
                    %b = "toy.sort"(%a) : (tensor<4xf32>) -> tensor<4xf32>
                    %c = "toy.sort"(%b) : (tensor<4xf32>) -> tensor<4xf32>
                    return %b, %c : tensor<4xf32>, tensor<4xf32>
                  }\
                  """);
      Pipeline.parse("one-shot-bufferize{bufferize-function-boundaries}").run(module);
      assertThat(module.toString())
          .containsSubsequence(
              "\"toy.sort\"(%arg0)",
              "memref.copy %arg0, %alloc", "\"toy.sort\"(%alloc)", "return %arg0, %alloc");
    }
  }

  @Test
  void aFormatAndAParserCannotGoTogether() {
    assertThat(
            compile(
                """
                @TypeDef("toy.box") @Format("`<` $size `>`") abstract class BoxType extends DialectType {
                  @Property abstract long size();
                  @Parse static BoxType parse(org.mlir4j.ir.text.Parser in) { throw in.expected("nothing"); }
                }
                """))
        .anySatisfy(error -> assertThat(error).contains("not both"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Op("toy.") abstract class A extends Operation {}       | an op's name is
          @Op("toy.a b") abstract class A extends Operation {}    | an op's name is
          class A { @Fold static Value f(int op) { return null; } } | a static one takes the op
          @Attach class A implements Pure { A(int op) {} }        | a constructor that takes the op
          """)
  void aBadDeclarationIsAnErrorOnItsLine(String declaration, String cause) {
    assertThat(compile(declaration))
        .anySatisfy(error -> assertThat(error).startsWith("4: ").contains(cause));
  }

  @Test
  void factoriesCopeWithNamesThatJavaCannotTake() {
    assertThat(
            compile(
                """
                @Op("toy.2d") abstract class FlatOp extends Operation { @Operand abstract Value builder(); }
                class User { FlatOp make(Builder b, Value v) { return Toy.op2d(b, v); } }
                """))
        .isEmpty();
  }

  private URLClassLoader loader() throws IOException {
    return new URLClassLoader(new URL[] {folder.toUri().toURL()});
  }

  private static Context contextOf(ClassLoader loader) {
    return Context.create(
        ServiceLoader.load(Index.class, loader).stream().map(ServiceLoader.Provider::get).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          $y attr-dict | no field named 'y'
          $x attr-dict | the type of 'x'
          $x `:` type($x) | attr-dict
          ($x^)? `:` type($x) attr-dict | can be absent
          custom<Odd>($x, type($x)) attr-dict | class named Odd
          """)
  void aBadFormatIsAnErrorOnItsLine(String format, String cause) {
    assertThat(
            compile(
                "@Op(\"toy.bad\")\n@Format(\""
                    + format
                    + "\")\nabstract class BadOp extends Operation { @Operand abstract Value x(); }"))
        .anySatisfy(error -> assertThat(error).startsWith("5: ").contains(cause));
  }
}
