package org.mlir4j.pdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.pdl.engine.Natives;
import org.mlir4j.pdl.engine.PdlPatterns;
import org.mlir4j.pdl.pdll.Pdll;
import org.mlir4j.pdl.transform.ConvertPdlToPdlInterp;
import org.mlir4j.rewrite.GreedyDriver;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.conversion.Conversion;
import org.mlir4j.rewrite.conversion.ConversionTarget;
import org.mlir4j.rewrite.conversion.TypeConverter;

class EngineTest {
  private static final String SUM =
      """
      func.func @f(%x: i32, %y: i32, %f: f32) -> i32 {
        %two = arith.constant 2 : i32
        %product = arith.muli %two, %x : i32
        %sum = arith.addi %product, %y : i32
        return %sum : i32
      }\
      """;

  private final Context context = Context.create().allowUnregistered(true);
  private final Natives natives = new Natives();

  private PatternSet compile(String pdll) {
    return Pdll.read(context, SourceFile.of("p.pdll", pdll), List.of()).patterns(natives);
  }

  private String apply(PatternSet patterns, String text) {
    ModuleOp module = context.parse(text);
    new GreedyDriver(patterns).fold(false).run(module);
    module.verify();
    return module.toString();
  }

  private String apply(String pdll, String text) {
    return apply(compile(pdll), text);
  }

  @Test
  void aPatternAppliesOnlyWhereItMatches() {
    String pattern =
        "Pattern => replace op<arith.muli>(op<arith.constant> {value = attr<\"2 : i32\">}, x: Value) with op<arith.subi>(x, x);";
    assertThat(apply(pattern, SUM))
        .contains("arith.subi %arg0, %arg0 : i32")
        .doesNotContain("muli");
    assertThat(apply(pattern, SUM.replace("constant 2", "constant 3"))).contains("muli");
  }

  @Test
  void aResultThatIsNamedTwiceMustBeThereTwice() {
    String pattern =
        "Pattern { let p = op<arith.muli>.result; replace op<arith.addi>(p, p) with p; }";
    assertThat(apply(pattern, SUM)).contains("addi");
    assertThat(apply(pattern, SUM.replace("%product, %y", "%product, %product")))
        .doesNotContain("addi");
  }

  @Test
  void aRangeOfTypesThatIsNamedTwiceMustAgree() {
    String pattern =
        "Pattern => replace op<t.cast>(all: ValueRange<types: TypeRange>) -> (types) with all;";
    String text = "%a = \"t.a\"() : () -> i32\n%b = \"t.cast\"(%a) : (i32) -> i64";
    assertThat(apply(pattern, text)).contains("t.cast");
    assertThat(apply(pattern, text.replace("i64", "i32"))).doesNotContain("t.cast");
  }

  @Test
  void groupsFollowTheDefinitionOfTheOp() {
    String text =
        "func.func @f(%a: i32) -> i32 {\n %r:2 = arith.mulsi_extended %a, %a : i32\n %s = arith.addi %r#0, %a : i32\n return %s : i32 }";
    String pattern =
        "Pattern => replace op<arith.addi>(op<arith.mulsi_extended>.low, x: Value) with x;";
    assertThat(apply(pattern, text)).contains("return %arg0");
    assertThat(apply(pattern, text.replace("%r#0", "%r#1"))).contains("addi");
  }

  @Test
  void javaSuppliesConstraintsAndRewrites() {
    natives
        .constraint("IsArgument", given -> given.value(0).definingOp() == null)
        .query(
            "Log2",
            given ->
                given.attribute(0) instanceof IntegerAttr n && Long.bitCount(n.longValue()) == 1
                    ? List.of(IntegerAttr.get(n.type(), Long.numberOfTrailingZeros(n.longValue())))
                    : null)
        .rewrite(
            "Shift",
            (rewriter, given) -> List.of(Arith.shli(rewriter, given.value(0), given.value(1))));
    String pattern =
        """
        Constraint IsArgument(v: Value);
        Constraint Log2(a: Attr) -> Attr;
        Rewrite Shift(v: Value, by: Value) -> Value [{ return shift(v, by); }];
        Pattern {
          let factor = op<arith.constant> {value = a: Attr};
          let bits = Log2(a);
          not IsArgument(factor);
          replace op<arith.muli>(factor, x: IsArgument) with Shift(x, op<arith.constant> {value = bits});
        }\
        """;
    assertThat(apply(pattern, SUM)).contains("arith.shli %arg0, %c1_i32");
    assertThat(apply(pattern, SUM.replace("constant 2", "constant 3"))).contains("muli");
    assertThat(apply(pattern, SUM.replace("%two, %x", "%two, %two"))).contains("muli");
  }

  @Test
  void constraintsFromTableGenRun() {
    String include = "#include \"src/test/resources/org/mlir4j/pdl/Tests.td\"\n";
    String pattern =
        include
            + "Pattern => replace op<arith.muli>(op<arith.constant> {value = _: Whole}, x: Value<_: Word>) with x;";
    assertThat(apply(pattern, SUM)).doesNotContain("muli");
    assertThat(apply(pattern, SUM.replace("i32", "i64"))).contains("muli");
    assertThatThrownBy(() -> apply(pattern.replace("Word", "Odd"), SUM))
        .hasMessageContaining("'Odd' is not supplied");
    String calls = "func.func @f() { func.call @f() : () -> () \"t.stay\"() : () -> () return }";
    assertThat(apply(include + "Pattern => erase _: CallOpInterface;", calls))
        .contains("t.stay")
        .doesNotContain("call");
    assertThatThrownBy(() -> apply(include + "Pattern => erase _: Rare;", calls))
        .hasMessageContaining("has Rare is not known");
  }

  @Test
  void aConversionRunsPatterns() {
    ModuleOp module =
        context.parse(
            "func.func @f(%a: i64) -> i64 {\n %b = \"t.twice\"(%a) : (i64) -> i64\n return %b : i64 }");
    TypeConverter types =
        new TypeConverter().keepOthers().add(IntegerType.class, _ -> context.i32());
    new Conversion(new ConversionTarget().illegalDialects("t").legalDialects("arith"), types)
        .addAll(
            compile(
                """
                Rewrite convertValue(v: Value) -> Value;
                Rewrite convertTypes(t: TypeRange) -> TypeRange;
                Pattern => replace op<t.twice>(x: Value) -> (t: TypeRange) with op<arith.addi>(convertValue(x), convertValue(x)) -> (convertTypes(t));\
                """))
        .partial(module);
    module.verify();
    assertThat(module.toString()).contains("arith.addi %0, %0 : i32", "i32 to i64");
  }

  @Test
  void furtherRootsAreFoundAmongUsers() {
    ModuleOp patterns =
        context.parse(
            """
            pdl.pattern : benefit(1) {
              %v = operand
              %open = operation "t.open"(%v : !pdl.value)
              %close = operation "t.close"(%v : !pdl.value)
              rewrite { erase %open erase %close }
            }\
            """);
    String text =
        "func.func @f(%a: i32, %b: i32) {\n \"t.open\"(%a) : (i32) -> ()\n \"t.open\"(%b) : (i32) -> ()\n \"t.use\"(%b) : (i32) -> ()\n \"t.close\"(%b) : (i32) -> ()\n return }";
    String result = apply(PdlPatterns.compile(patterns, natives), text);
    assertThat(result)
        .contains("\"t.open\"(%arg0)", "t.use")
        .containsOnlyOnce("t.open")
        .doesNotContain("t.close");
    ConvertPdlToPdlInterp.lower(patterns, _ -> "both");
    assertThat(apply(PdlPatterns.compile(context.parse(patterns.toString()), natives), text))
        .isEqualTo(result);
  }

  @TestFactory
  Stream<DynamicTest> badRewritesAreLocatedErrors() {
    natives
        .rewrite("Wrong", (_, _) -> List.of("text"))
        .rewrite("Picky", (_, given) -> List.of(given.type(0)));
    return """
    replace r with (x, x); | cannot be replaced by 2 value(s)
    replace r with r; | its own result
    replace r with op<arith.subi>(r, x); | uses the result that it replaces
    replace r with op<arith.subi>(x); | needs 2 operand(s)
    replace r with op<arith.subi>; | needs 2 operand(s)
    replace r with op<arith.constant>; | 'value' is missing
    replace r with op<arith.addf>(x, x); | must be a float
    replace r with op<arith.subi>(x, x) -> (type<"f32">); | is not valid
    replace r with op<arith.constant> {value = attr<"1.0 : f32">}; | a user cannot take f32 in place of i32
    replace r with op<scf.for>; | is not valid
    replace r with op<arith.nope>; | there is no op named 'arith.nope'
    replace r with op<t.a>(r.5); | does not have
    replace r with x; replace r with x; | has been erased or replaced
    replace r with x; op<t.a>(r.0); | has been erased or replaced
    erase r; | still used
    replace r with Wrong(x); | should give [!pdl.value]
    replace r with Picky(x); | expects a !pdl.type as argument 0
    replace r with Wrung(x); | the native rewrite 'Wrung' is not supplied
    replace r with convertValue(x); | only in a dialect conversion
    """
        .lines()
        .map(line ->
            DynamicTest.dynamicTest(
                line,
                () -> {
                  String[] parts = line.split(" \\| ", -1);
                  String declared =
                      Stream.of("Wrong", "Picky", "Wrung", "convertValue")
                          .map("Rewrite %s(v: Value) -> Value;"::formatted)
                          .collect(Collectors.joining());
                  assertThatThrownBy(() ->
                          apply(
                              declared
                                  + "Pattern { let r = op<arith.muli>(_: Value, x: Value); rewrite r with {\n"
                                  + parts[0]
                                  + "}; }",
                              SUM))
                      .isInstanceOf(MlirException.class)
                      .hasMessageStartingWith("p.pdll:2:")
                      .hasMessageContaining(parts[1]);
                }));
  }

  @Test
  void otherFaultsAreErrorsToo() {
    assertThatThrownBy(() -> apply("Pattern => erase op<func.return>;", SUM))
        .hasMessageContaining("without a terminator");
    assertThatThrownBy(() ->
            apply(
                "Pattern Swap => replace op<arith.addi>(a: Value, b: Value) with op<arith.addi>(b, a);",
                SUM))
        .hasMessageContaining("does not end")
        .hasMessageContaining("'Swap'");
    Map.of(
            "pdl_interp.branch ^a\n^a: pdl_interp.branch ^a",
            "jumps back",
            "pdl_interp.erase %op\npdl_interp.finalize",
            "only a rewrite can change IR",
            "pdl_interp.record_match @nope : benefit(1), loc([%op]) -> ^a\n^a: pdl_interp.finalize",
            "there is no 'pdl_interp.func' @nope")
        .forEach((body, message) ->
            assertThatThrownBy(() ->
                    PdlPatterns.compile(
                        context.parse(
                            "pdl_interp.func @matcher(%op: !pdl.operation) {" + body + "}"),
                        natives))
                .hasMessageContaining(message));
    assertThatThrownBy(() -> PdlPatterns.compile(context.parse(SUM), natives))
        .hasMessageContaining("holds only 'pdl.pattern'");
  }

  @Test
  void randomRewritesGiveValidIrOrALocatedError() {
    List<String> names =
        context.catalog().names("op").stream()
            .filter(name ->
                name.matches(
                    "(arith|math|func|scf|cf|memref|tensor|vector|affine|complex|index)\\.\\w+"))
            .toList();
    Random random = new Random(3);
    IntFunction<List<String>> pools =
        List.of(
                List.of("x", "y", "f", "(x, x)", "()", "m"),
                List.of(
                    "",
                    "",
                    "{value = attr<\"1 : i32\">}",
                    "{predicate = attr<\"1\">}",
                    "{operandSegmentSizes = attr<\"array<i32: 1, 7>\">}"),
                List.of(
                    "", "", "-> (type<\"i32\">)", "-> (type<\"memref<2xf32>\">, type<\"index\">)"))
            ::get;
    IntFunction<String> pick =
        pool -> pools.apply(pool).get(random.nextInt(pools.apply(pool).size()));
    String text =
        "func.func @f(%x: i32, %y: index, %f: tensor<2xf32>, %m: memref<2xf32>) -> i32 { %r = \"t.r\"(%x, %y, %f, %m) : (i32, index, tensor<2xf32>, memref<2xf32>) -> i32 return %r : i32 }";
    for (int round = 0; round < 600; round++) {
      String made =
          "op<%s>(%s) %s %s"
              .formatted(
                  names.get(random.nextInt(names.size())),
                  Stream.generate(() -> pick.apply(0))
                      .limit(random.nextInt(4))
                      .collect(Collectors.joining(", ")),
                  pick.apply(1),
                  pick.apply(2));
      try {
        ModuleOp module = context.parse(text);
        compile(
                "Pattern => replace op<t.r>(x: Value, y: Value, f: Value, m: Value) with "
                    + made
                    + ";")
            .applyGreedily(module);
        assertThatCode(module::verify).as(made).doesNotThrowAnyException();
      } catch (MlirException e) {
        assertThat(e).as(made).hasMessageStartingWith("p.pdll:1:");
      } catch (RuntimeException e) {
        throw new AssertionError(made, e);
      }
    }
  }

  /** An op, or a pattern for one. In a pattern, -1 leaves something open. */
  private record Shape(int name, int operands, boolean more, int type, List<Integer> attributes) {
    static Shape random(Random random, int least) {
      return new Shape(
          random.nextInt(least, 2),
          random.nextInt(4),
          random.nextBoolean(),
          random.nextInt(least, 2),
          Stream.generate(() -> random.nextInt(least < 0 ? -6 : -1, 2)).limit(5).toList());
    }

    boolean matches(Shape op) {
      return (name < 0 || name == op.name)
          && (more ? op.operands >= operands : op.operands == operands)
          && (type < 0 || type == op.type)
          && IntStream.range(0, 5)
              .allMatch(
                  i -> attributes.get(i) < 0 || attributes.get(i).equals(op.attributes.get(i)));
    }

    String entries(String format) {
      return IntStream.range(0, 5)
          .filter(i -> attributes.get(i) >= 0)
          .mapToObj(i -> String.format(format, i, attributes.get(i)))
          .collect(Collectors.joining(", ", "{", "}"));
    }

    String pattern(int benefit) {
      List<String> values = new ArrayList<>(Collections.nCopies(operands, "_: Value"));
      values.addAll(more ? List.of("_: ValueRange") : List.of());
      return "Pattern with benefit(%d) { let r = op<%s>(%s) %s -> (%s); rewrite r with { Saw(r, attr<\"%d\">); }; }\n"
          .formatted(
              benefit,
              name < 0 ? "" : "t.op" + name,
              String.join(", ", values),
              entries("a%d = attr<\"%d\">"),
              type < 0 ? "_: Type" : "type<\"i" + (type + 1) + "\">",
              benefit);
    }

    String op() {
      return "func.func @f(%%x: i8) { \"t.op%d\"(%s) %s : (%s) -> i%d return }"
          .formatted(
              name,
              String.join(", ", Collections.nCopies(operands, "%x")),
              entries("a%d = %d"),
              String.join(", ", Collections.nCopies(operands, "i8")),
              type + 1);
    }
  }

  @Test
  void theMergedMatcherFindsTheBestOfManyPatterns() {
    Random random = new Random(7);
    List<Long> seen = new ArrayList<>();
    natives.rewrite(
        "Saw",
        (_, given) -> {
          seen.add(((IntegerAttr) given.attribute(1)).longValue());
          return List.of();
        });
    for (int round = 0; round < 40; round++) {
      List<Shape> shapes =
          Stream.generate(() -> Shape.random(random, -1)).limit(1 + random.nextInt(40)).toList();
      PatternSet patterns =
          compile(
              "Rewrite Saw(o: Op, n: Attr);"
                  + IntStream.range(0, shapes.size())
                      .mapToObj(i -> shapes.get(i).pattern(i))
                      .collect(Collectors.joining()));
      for (int trial = 0; trial < 40; trial++) {
        Shape shape = Shape.random(random, 0);
        Operation op = context.parse(shape.op()).body().firstOp().regionAt(0).entry().firstOp();
        seen.clear();
        patterns
            .patternsFor(op.definition())
            .forEach(pattern -> new Rewriter(context).apply(pattern, op));
        assertThat(seen)
            .isEqualTo(
                LongStream.range(0, shapes.size())
                    .filter(i -> shapes.get((int) i).matches(shape))
                    .max()
                    .stream()
                    .boxed()
                    .toList());
      }
    }
  }
}
