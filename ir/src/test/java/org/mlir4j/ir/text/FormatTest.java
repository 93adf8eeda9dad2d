package org.mlir4j.ir.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.definition.OpDeclaration;
import org.mlir4j.ir.definition.ParametricDeclaration;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.schema.format.Field;

/** The assembly-format language, on ops and types that are defined at run time. */
class FormatTest {
  private static final String VALUES = "%0:2 = \"my.values\"() : () -> (i32, f32)\n";

  private final Context context = Texts.context();

  private static OpDeclaration op(String format) {
    return new OpDeclaration("toy.op").format(format);
  }

  private void assertPrintsAsWritten(String... ops) {
    for (String op : ops) {
      ModuleOp module = context.parse(VALUES + op);
      assertThat(module.toString()).contains("\n  " + op.replace("\n", "\n  ") + "\n");
      assertThat(context.parse(Texts.print(module, PrintOptions.DEFAULT.generic(true))))
          .hasToString(module.toString());
    }
  }

  private void assertRefused(String op, String cause) {
    assertThatThrownBy(() -> context.parse(VALUES + op))
        .isInstanceOf(MlirException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void optionalGroups() {
    context
        .catalog()
        .define(
            op("(`with` $a^ `:` type($a)) : (`alone`)? (`fast` $fast^)? (`by` $step^)? attr-dict")
                .operand("a", Field.Arity.OPTIONAL, TypeConstraint.ANY)
                .optionalProperty("fast", new As.Flag())
                .property("step", new As.I64(), "1"));
    assertPrintsAsWritten("toy.op with %0#0 : i32", "toy.op alone fast by 2 {extra}");
    assertThat(context.parse("toy.op alone by 1").toString()).contains("toy.op alone\n");
    assertRefused("toy.op fast", "expected 'alone'");
    assertRefused("toy.op alone by 2 {step = 3}", "given twice");
  }

  @Test
  void clausesComeInAnyOrder() {
    context
        .catalog()
        .define(
            op("oilist(`in` `(` $in `:` type($in) `)` | `out` `(` $out `:` type($out) `)` | `nowait` $nowait) attr-dict")
                .operand("in", Field.Arity.MANY, TypeConstraint.ANY)
                .operand("out", Field.Arity.MANY, TypeConstraint.ANY)
                .optionalProperty("nowait", new As.Flag()));
    assertPrintsAsWritten("toy.op", "toy.op out(%0#0, %0#1 : i32, f32) nowait");
    assertThat(context.parse(VALUES + "toy.op nowait out(%0#1 : f32) in(%0#0 : i32)").toString())
        .contains("toy.op in(%0#0 : i32) out(%0#1 : f32) nowait");
    assertRefused("toy.op nowait nowait", "only once");
  }

  @Test
  void typesFollowFromConstraintsAndRules() {
    context
        .catalog()
        .define(
            op("$n `,` $x attr-dict `:` type($x)")
                .operand("n", Field.Arity.ONE, new Is.I32())
                .operand("x", Field.Arity.ONE, new Is.FloatLike())
                .result("same", Field.Arity.ONE, TypeConstraint.ANY)
                .result("flag", Field.Arity.ONE, TypeConstraint.ANY)
                .typeOf("same", "x")
                .typeOf("flag", "x", new By.BoolOfSameShape())
                .label("flag", "flag"));
    assertPrintsAsWritten("%1, %flag = toy.op %0#0, %0#1 : f32");
    assertRefused("toy.op %0#1, %0#1 : f32", "is used as i32");
    assertRefused("toy.op %0#0, %0#0 : i32", "must be a float");
    assertRefused("\"toy.op\"(%0#0, %0#1) : (i32, f32) -> (f32, i8)", "must have type i1");
  }

  @Test
  void resultTypesCanBeInferred() {
    context
        .catalog()
        .define(
            op("operands prop-dict attr-dict `:` type(operands)")
                .operand("all", Field.Arity.MANY, TypeConstraint.ANY)
                .result("tuple", Field.Arity.ONE, TypeConstraint.ANY)
                .optionalProperty("note", new As.Text())
                .inference(op -> List.of(TupleType.get(context, op.operandTypes()))));
    assertPrintsAsWritten("%1 = toy.op %0#0, %0#1 <{note = \"n\"}> {other} : i32, f32");
    assertRefused("toy.op %0#0 : i32, f32", "2 type(s) for 1 operand(s)");
    assertRefused("\"toy.op\"() : () -> i1", "should be [tuple<>]");
  }

  @Test
  void groupsOfOperandsAndImplicitTerminators() {
    context
        .catalog()
        .define(new OpDeclaration("toy.end").trait(Terminator.class).format("attr-dict"));
    context
        .catalog()
        .define(
            op("$rows `:` type($rows) $body attr-dict")
                .operandGroups("rows", TypeConstraint.ANY, "sizes")
                .region("body", Field.Arity.ONE, 1, 1)
                .implicitTerminator("toy.end"));
    assertPrintsAsWritten(
        "toy.op (%0#0), (), (%0#1, %0#0) : (i32), (), (f32, i32) {\n}",
        "toy.op () : () {\n  toy.end {kept}\n}");
  }

  @Test
  void aLabelThatLooksSuffixedStaysUnique() {
    for (String label : List.of("a", "a_0", "a_2")) {
      context
          .catalog()
          .define(
              new OpDeclaration("toy." + label)
                  .result("it", Field.Arity.ONE, new Is.I1())
                  .label("it", label)
                  .format("attr-dict"));
    }
    String printed = context.parse("toy.a toy.a toy.a_0 toy.a_2 toy.a").toString();
    assertThat(
            printed.lines().filter(line -> line.contains("=")).map(line -> line.split(" +", -1)[1]))
        .containsExactly("%a", "%a_0", "%a_0_1", "%a_2", "%a_3");
  }

  @Test
  void typesWithParameters() {
    context
        .catalog()
        .define(
            ParametricDeclaration.type("toy.grid", DialectType::new)
                .property("cell", AttributeKind.ofType(Type.class))
                .property("rows", new As.I64(), "1")
                .optionalProperty("name", new As.Text())
                .format("`<` $cell `,` struct($rows, $name) `>`"));
    assertThat(context.parseType("!toy.grid<i8, name = \"n\", rows = 2>"))
        .hasToString("!toy.grid<i8, rows = 2, name = \"n\">");
    assertThat(context.parseType("!toy.grid<i8, rows = 1, name = \"n\">"))
        .isSameAs(context.parseType("!toy.grid<i8, name = \"n\">"));
    assertThatThrownBy(() -> context.parseType("!toy.grid<i8, cols = 2>"))
        .hasMessageContaining("one of rows, name");
  }

  @Test
  void aParserThatAsksWhereItIsHearsItOnEachLine() {
    context
        .catalog()
        .define(
            new OpDeclaration("toy.here")
                .parser((in, state) -> state.setAttribute("at", in.locationAt(in.offset())))
                .printer((out, op) -> {}));
    ModuleOp module = context.parse("module {\n" + "toy.here\n".repeat(5000) + "}");
    assertThat(module.body().ops().stream().map(op -> op.attribute("at")).distinct()).hasSize(5000);
  }
}
