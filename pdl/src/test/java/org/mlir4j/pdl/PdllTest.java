package org.mlir4j.pdl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.pdl.engine.Natives;
import org.mlir4j.pdl.pdll.Pdll;
import org.mlir4j.pdl.pdll.syntax.Syntax;
import org.mlir4j.pdl.transform.ConvertPdlToPdlInterp;

class PdllTest {
  private static final Path FOLDER = Path.of("src/test/resources/org/mlir4j/pdl");
  private final Context context = Context.create().allowUnregistered(true);

  private Pdll read(String text) {
    return Pdll.read(context, SourceFile.of("p.pdll", text), List.of(FOLDER));
  }

  private static String tour() {
    return new String(SourceFile.read(FOLDER.resolve("tour.pdll")).bytes(), UTF_8);
  }

  @Test
  void theWholeLanguageBecomesPdl() {
    String pdl = read(tour()).module().toString();
    assertThat(pdl)
        .contains(
            "pdl.pattern @Fold : benefit(3)",
            "apply_native_constraint \"Halves\"",
            "{isNegated = true}",
            "apply_native_rewrite \"Sum\"",
            "= range %",
            "\"a\\22b\\0A\" = ",
            "erase %");
    assertThat(context.parse(pdl)).hasToString(pdl);
    assertThat(read("\uFEFF" + tour().replace("\n", "\r\n")).module()).hasToString(pdl);
  }

  @Test
  void tableGenNamesResultsAndConstraints() {
    assertThat(
            read("""
            #include "Pair.td"
            #include "Pair.td"
            Pattern {
              let s = op<t.split>(_: Value<_: Number>, _: Value) {label = _: Label};
              replace op<t.use>(s.head, s.tail) with op<t.both>();
            }\
            """)
                .module()
                .toString())
        .contains(
            "\"Number\"(%0 : !pdl.type)",
            "\"Label\"",
            "results 0 of %5  -> !pdl.value",
            "results 1 of %5  -> !pdl.range<value>",
            "range : !pdl.range<value>");
  }

  @Test
  void filesThatIncludeEachOtherAreReadOnce(@TempDir Path folder) throws IOException {
    Path first =
        Files.writeString(
            folder.resolve("a.pdll"), "#include \"b.pdll\"\nPattern A => erase Foo();");
    Files.writeString(
        folder.resolve("b.pdll"), "#include \"a.pdll\"\nConstraint Foo() => op<t.foo>;");
    assertThat(Pdll.read(context, SourceFile.read(first), List.of()).module().toString())
        .containsOnlyOnce("t.foo");
  }

  @Test
  void theTreeAndItsNamesKnowTheirPlaces() {
    Pdll file = read("Pattern P {\n  let root = op<t.a>;\n  erase root;\n}");
    assertThat(
            ((Syntax.PatternDefinition) file.items().getFirst())
                .body().stream().map(each -> each.span().text()))
        .containsExactly("let root = op<t.a>", "erase root");
    assertThat(file.mentions().getFirst().span().location().position()).isEqualTo("p.pdll:2:7");
    Pdll.Mention use = file.mentions().get(1);
    assertThat(
            List.of(
                use.span().location().position(), use.definition().file().position(), use.type()))
        .containsExactly("p.pdll:3:9", "p.pdll:2:7", "Op<t.a>");
  }

  /**
   * Each line is a program, with a caret before the place of its error, and then a part of the
   * message.
   */
  @TestFactory
  Stream<DynamicTest> faultsAreLocated() {
    return """
    Pattern => erase ^nope; | 'nope' is not defined
    Pattern => erase op<t.a>^ | expected ';'
    Pattern => erase op<t^>; | expected '.'
    Pattern with benefit(^40000) => erase op<>; | at most 32767
    Pattern with recursion, ^recursion => erase op<>; | at most once
    Pattern => erase op<> {a = attr<^"1>}; | does not end
    Pattern => erase op<> {a = attr<"^\\q">}; | a backslash
    Pattern => erase op<> {a = ^attr<"[1">}; | not an attribute
    Pattern => erase op<> {a, ^a}; | given twice
    Pattern => erase op<> {a = ^_: Type}; | expected Attr, not Type
    Pattern => erase ^_: Value; | expected Op, not Value
    ^Pattern { op<t.a>; } | must end with
    Pattern { erase op<>; ^op<>; } | nothing can follow
    Pattern { let a: Op; let ^a: Op; erase a; } | defined twice
    Pattern { let ^a; erase a; } | needs a value or a constraint
    Pattern { let a: [Op, ^Value]; erase a; } | cannot be both
    Pattern { let a: Op<t.a> = ^_: Op; erase a; } | expected Op<t.a>, not Op
    Pattern { let a: Value<^_: TypeRange>; erase op<>(a); } | expected Type, not TypeRange
    Pattern { let ^a: Value; erase op<>; } | never be matched
    Pattern { ^return op<>; } | 'return' can only
    Pattern => erase (a = op<>).^b; | has no member 'b'
    Pattern => erase op<>(^(_: Value, _: Value)); | only in a rewrite
    Pattern => replace op<> with ^op<>; | needs a name
    Pattern => replace op<> with ^x: Value; | a rewrite matches nothing
    Pattern => ^replace op<> with (); | use 'erase'
    Constraint C(v: Op); Pattern => erase ^C(); | takes 1 argument(s), not 0
    Constraint C(v: Op); Pattern => rewrite r: Op with { ^C(r); }; | cannot be applied in a rewrite
    Constraint C(v: Op) {} Pattern { ^not C(r: Op); erase r; } | only a native constraint
    Rewrite R() -> Op; Pattern => erase ^R(); | cannot be called while matching
    Constraint C(v: Op) { ^erase v; } | cannot change
    Constraint C(v: Op) => ^C(v); | 'C' is not defined
    ^Constraint C() -> Op {} | must end by returning Op
    Constraint C() -> (^only: Op); | one result is not a tuple
    Pattern { Constraint C(v: Op)^; } | can be external
    ^#include "missing.td" | there is no file
    ^#include "a.txt" | only a .pdll or a .td
    #include "Pair.td" Pattern => erase ^op<t.split>(); | has 2 operand group(s), not 0
    #include "Pair.td" Pattern => erase op<t.split>(^op<t.both>, _: Value); | is not one value
    #include "Pair.td" Pattern => erase op<>(op<t.split>.^heed); | head
    """
        .lines()
        .map(line ->
            DynamicTest.dynamicTest(
                line,
                () -> {
                  String[] parts = line.split(" \\| ", -1);
                  assertThatThrownBy(() -> read(parts[0].replace("^", "")))
                      .isInstanceOf(MlirException.class)
                      .hasMessageStartingWith("p.pdll:1:" + (line.indexOf('^') + 1) + ": error: ")
                      .hasMessageContaining(parts[1]);
                }));
  }

  @Test
  void depthAndExpansionHaveLimits() {
    IntFunction<String> nest =
        depth -> "Pattern => erase " + "op<t.a>(".repeat(depth) + ")".repeat(depth) + ";";
    assertThat(
            read(nest.apply(1000)).patterns(new Natives()).patternsFor(context.catalog().op("t.a")))
        .hasSize(1);
    String doubling =
        IntStream.range(0, 60)
            .mapToObj(i -> "Constraint C%d(o: Op) { C%d(o); C%d(o); }".formatted(i + 1, i, i))
            .collect(
                Collectors.joining("\n", "Constraint C0(o: Op) {}", "Pattern => erase _: C60;"));
    for (String text :
        List.of(
            nest.apply(50_000),
            "Pattern => erase a" + ".b".repeat(50_000) + ";",
            "Rewrite R(o: Op) {" + "rewrite o with {".repeat(50_000),
            doubling)) {
      assertThatThrownBy(() -> read(text))
          .isInstanceOf(MlirException.class)
          .hasMessageContaining("the limit of");
    }
  }

  @Test
  void damagedFilesGiveOnlyLocatedErrors() {
    List<String> tokens =
        java.util.regex.Pattern.compile("\"[^\"]*\"|\\w+|->|=>|\\[\\{.*}]|\\S")
            .matcher(tour().replaceAll("//.*", ""))
            .results()
            .map(MatchResult::group)
            .toList();
    Random random = new Random(1);
    int accepted = 0;
    for (int round = 0; round < 1200; round++) {
      List<String> damaged = new ArrayList<>(tokens);
      int at = random.nextInt(tokens.size());
      String token = tokens.get(at);
      List<String> alike =
          tokens.stream()
              .filter(
                  other -> Character.getType(other.charAt(0)) == Character.getType(token.charAt(0)))
              .toList();
      switch (random.nextInt(8)) {
        case 0 -> damaged.remove(at);
        case 1 -> damaged.add(at, tokens.get(random.nextInt(tokens.size())));
        case 2 -> damaged.set(at, token.substring(1) + (char) random.nextInt(256));
        default -> damaged.set(at, alike.get(random.nextInt(alike.size())));
      }
      try {
        ModuleOp module = read(String.join(" ", damaged)).module();
        ConvertPdlToPdlInterp.lower(module, _ -> "rewrite");
        module.verify();
        accepted++;
      } catch (MlirException e) {
        assertThat(e.diagnostic().location()).as(e.getMessage()).isNotNull();
      }
    }
    assertThat(accepted).isGreaterThan(100);
  }
}
