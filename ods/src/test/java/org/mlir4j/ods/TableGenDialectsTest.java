package org.mlir4j.ods;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ods.gap.Gap;
import org.mlir4j.ods.gap.Supplements;

final class TableGenDialectsTest {
  private static final String VALUES =
      "func.func @f(%p: !farm.pen<f32, 2>, %b: i8, %v: vector<4xf32>, %m: !farm.map<4 x [a]>, %x: f32, %i: vector<4xi8>, %s: vector<2x2xf32>) {\n";
  private final Context context = Context.create();

  private static Path folder() {
    try {
      return Path.of(requireNonNull(TableGenDialectsTest.class.getResource("Farm.td")).toURI())
          .getParent();
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private TableGenDialects read(String text, Supplements supplements) {
    return TableGenDialects.read(
        context, SourceFile.of("test.td", text), List.of(folder()), Set.of(), supplements);
  }

  private TableGenDialects farm() {
    return read("include \"Farm.td\"", new Supplements());
  }

  private ModuleOp parse(String ops) {
    return context.parse(VALUES + ops + "\nreturn\n}");
  }

  private Operation first(String ops) {
    return parse(ops).regionAt(0).entry().ops().getFirst().regionAt(0).entry().ops().getFirst();
  }

  @Test
  void readsAndPrintsFormats() {
    farm().load();
    for (String op :
        List.of(
            "farm.feed %p : <f32, 2>",
            "farm.feed %p {note} : <f32, 2>",
            "farm.feed %p with %b in <spring> 7 : <f32, 2>",
            "farm.weigh %v {scales = array<i64: 3>} : vector<4xf32>")) {
      assertThat(parse(op).toString())
          .contains(
              op.replace("%p", "%arg0").replace("%b", "%arg1").replace("%v", "%arg2"),
              "!farm.map<4 x [a]>");
    }
  }

  @Test
  void fillsInDefaultsAndResultTypes() {
    farm().load();
    assertThat(first("farm.feed %p : <f32, 2>").attribute("season"))
        .hasToString("#farm.season<fall>");
    Operation weigh = first("farm.weigh %v : vector<4xf32>");
    assertThat(weigh.attribute("scales")).hasToString("array<i64: 1, 2>");
    assertThat(weigh.resultTypes()).containsExactly(context.f32());
    assertThat(context.parseType("!farm.pen<f32, 1>")).hasToString("!farm.pen<f32>");
  }

  @Test
  void checksConstraints() {
    farm().load();
    Map.of(
            "farm.feed %p 1 : <f32, 2>",
            "at least 2",
            "farm.weigh %i : vector<4xi8>",
            "a container of a real",
            "farm.weigh %s : vector<2x2xf32>",
            "the herd is a row",
            "\"farm.name\"(%x) <{text = \"a\"}> : (f32) -> ()",
            "must be tame",
            "\"farm.feed\"(%p) : (!farm.pen<f32, 2>) -> !farm.pen<f32>",
            "to go with 'in'")
        .forEach((op, message) ->
            assertThatThrownBy(() -> parse(op))
                .isInstanceOf(MlirException.class)
                .hasMessageContaining(message));
  }

  @Test
  void knowsEffects() {
    farm().load();
    assertThat(Effects.isDead(first("farm.feed %p : <f32, 2>"))).isTrue();
    assertThat(Effects.isDead(first("farm.weigh %v : vector<4xf32>"))).isFalse();
  }

  @Test
  void listsWhatIsLeftToCpp() {
    assertThat(farm().load().gaps())
        .containsExactly(
            new Gap(Gap.Kind.DIRECTIVE, "Tag", List.of("farm.name")),
            new Gap(Gap.Kind.SYNTAX, "", List.of("!farm.map")),
            new Gap(Gap.Kind.PREDICATE, "farm::isTame", List.of("farm.name")),
            new Gap(Gap.Kind.VERIFIER, "", List.of("farm.name")));
    assertThat(parse("\"farm.name\"(%b) <{text = \"a\"}> : (i8) -> ()").toString())
        .contains("\"farm.name\"(%arg1)");
  }

  @Test
  void takesSupplements() {
    Directive tag =
        new Directive() {
          @Override
          public void parse(OpParser in, Parsed arguments) {
            arguments.setAttribute(0, StringAttr.get(context, in.keyword()));
          }

          @Override
          public void print(OpPrinter out, Printed arguments) {
            out.print(((StringAttr) arguments.attribute(0)).value());
          }
        };
    Supplements supplements =
        new Supplements()
            .directive("Tag", tag)
            .predicate("::farm::isTame", type -> type instanceof IntegerType)
            .verifier(
                "farm.name",
                op -> {
                  if (op.attribute("text").toString().contains("Wolf")) {
                    throw op.error("no wolves");
                  }
                });
    assertThat(read("include \"Farm.td\"", supplements).load().gaps())
        .extracting(Gap::kind)
        .containsExactly(Gap.Kind.SYNTAX);
    assertThat(parse("farm.name %b Daisy : i8").toString()).contains("farm.name %arg1 Daisy : i8");
    assertThatThrownBy(() -> parse("farm.name %b Wolf : i8")).hasMessageContaining("no wolves");
    assertThatThrownBy(() -> parse("farm.name %v Daisy : vector<4xf32>"))
        .hasMessageContaining("must be tame");
  }

  @Test
  void takesTheSyntaxAndVerifierOfAType() {
    Directive.OfParameters acres =
        new Directive.OfParameters() {
          @Override
          public void parse(Parser in, List<Attribute> arguments) {
            in.expect('<');
            arguments.set(0, IntegerAttr.get(context.i64(), in.integer()));
            in.expect("acres");
            in.expect('>');
          }

          @Override
          public void print(Printer out, List<Attribute> arguments) {
            out.print('<').printWithoutType(arguments.getFirst()).print(" acres>");
          }
        };
    read(
            "include \"Farm.td\" def Field : TypeDef<Farm, \"FieldType\", \"field\"> { let parameters = (ins \"Area\":$area); let hasCustomAssemblyFormat = 1; }",
            new Supplements()
                .parameterSyntax("!farm.field", acres)
                .parameterVerifier(
                    "!farm.field",
                    field -> {
                      if (((IntegerAttr) field.parameterAt(0)).longValue() == 0) {
                        throw MlirException.of("it is empty");
                      }
                    }))
        .load();
    assertThat(context.parseType("!farm.field< 3  acres >")).hasToString("!farm.field<3 acres>");
    assertThatThrownBy(() -> context.parseType("!farm.field<0 acres>"))
        .hasMessageContaining("it is empty");
  }

  @Test
  void keepsTypesThatAreParsedByHand() {
    read(
            "include \"Farm.td\" class DialectType<Dialect d> { Dialect dialect = d; } def Zoo : Dialect { let name = \"zoo\"; bit useDefaultTypePrinterParser = 0; } def : DialectType<Zoo>;",
            new Supplements())
        .load();
    assertThat(context.parseType("!zoo.big.cage<2 x lion>")).hasToString("!zoo.big.cage<2 x lion>");
    assertThatThrownBy(() -> context.parseType("!farm.cage"))
        .hasMessageContaining("there is no type");
    assertThatThrownBy(() -> context.parseAttribute("#zoo.cage"))
        .hasMessageContaining("there is no attribute");
  }

  @Test
  void replacesBuiltInDialect() {
    context.catalog().op("math.sin");
    read(
            "include \"Prelude.td\" def M : Dialect { let name = \"math\"; } def M_PiOp : Op<M, \"pi\"> { let assemblyFormat = \"attr-dict\"; }",
            new Supplements())
        .load();
    assertThat(context.parse("math.pi").toString()).contains("math.pi");
    assertThat(context.catalog().op("math.sin").isRegistered()).isFalse();
    assertThat(context.catalog().names("op"))
        .contains("math.pi", "arith.addi")
        .doesNotContain("math.sin");
  }

  @Test
  void refusesFaultyDefinitionsAtTheirPlace() {
    Map.of(
            "def A : Op<Farm, \"feed\">;",
            "already an op",
            "def A : Op<Farm, \"a\"> { let arguments = (ins I8:$x, I8:$x); }",
            "two fields named 'x'",
            "def A : Op<Farm, \"a\"> { let results = (outs 3:$x); }",
            "not a constraint",
            "def A : Op<Farm, \"a\", [AllTypesMatch<[\"x\"]>]>;",
            "names 'x'")
        .forEach((text, message) ->
            assertThatThrownBy(() -> read("include \"Farm.td\"\n" + text, new Supplements()))
                .isInstanceOf(MlirException.class)
                .hasMessageContaining("test.td:2:")
                .hasMessageContaining(message));
  }

  @Test
  void survivesAnyCppInAPredicate() {
    List<String> pieces =
        List.of(
            "$_self",
            "(",
            ")",
            "!",
            "&&",
            "||",
            "==",
            ".getRank()",
            ".getShape()",
            ".isF32()",
            "isa<VectorType>",
            "cast<IntegerType>",
            "[",
            "]",
            "{",
            "}",
            "1",
            "-",
            ",",
            "all_of",
            "[](auto v) { return v",
            "; }",
            "?",
            ":",
            "getElementTypeOrSelf",
            "is_contained",
            "IntegerType::get");
    Random random = new Random(1);
    StringBuilder text = new StringBuilder("include \"Farm.td\"\n");
    for (int i = 0; i < 2000; i++) {
      String cpp =
          random
              .ints(1 + random.nextInt(7), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining(" "));
      text.append("def : Op<Farm, \"o")
          .append(i)
          .append("\"> { let results = (outs TypeConstraint<CPred<\"")
          .append(cpp)
          .append("\">, \"\">:$r); }\n");
    }
    for (String name : read(text.toString(), new Supplements()).load().opNames()) {
      assertThatCode(() ->
              context
                  .catalog()
                  .op(name)
                  .results()
                  .forEach(result -> result.constraint().accepts(context.f32())))
          .doesNotThrowAnyException();
    }
  }

  @Test
  void keepsAnAuthorsTextAsText() {
    assertThat(farm().toMarkdown())
        .contains("### `farm.feed`", "feeds &lt;b>all", "| `fall` | 3 |");
    assertThat(farm().toJava("farm"))
        .containsKeys("Farm", "FarmVectorType", "Season")
        .extractingByKey("FeedOp")
        .asString()
        .contains("&#92;u000a", "classOperand()", "hashCodeAttr()");
  }
}
