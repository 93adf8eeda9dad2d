package org.mlir4j.rewrite.conversion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mlir4j.rewrite.SmallOps.make;
import static org.mlir4j.rewrite.SmallOps.names;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.builtin.UnrealizedConversionCastOp;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.rewrite.SmallOps;

class ConversionTest {
  private static final String CAST = "builtin.unrealized_conversion_cast";
  private static final String CHAIN =
      """
      %a = "old.source"() : () -> index
      %b = "old.step"(%a) : (index) -> index
      "old.sink"(%b) : (index) -> ()
      """;

  private final Context context = SmallOps.context();
  private final TypeConverter types =
      new TypeConverter().keepOthers().add(IndexType.class, _ -> context.i64());
  private final ConversionTarget target = new ConversionTarget().legalDialects("new");
  private final Conversion conversion = new Conversion(target, types);

  private void rename(String... suffixes) {
    for (String suffix : suffixes) {
      conversion.add(
          "old." + suffix,
          (op, rewriter) ->
              rewriter.replaceWithConverted(
                  op,
                  make(
                          rewriter,
                          "new." + suffix,
                          rewriter.converted(op.allOperands()),
                          types.convertAll(op.resultTypes()))
                      .allResults()));
    }
  }

  @Test
  void aWholeChainNeedsNoCasts() {
    rename("source", "step", "sink");
    ModuleOp module = context.parse(CHAIN);
    assertThat(conversion.full(module)).isTrue();
    assertThat(names(module)).containsExactly("new.source", "new.step", "new.sink");
    assertThat(conversion.full(module)).isFalse();
  }

  @Test
  void whatIsAddedAfterARunCountsInTheNext() {
    ModuleOp module = context.parse(CHAIN);
    assertThat(conversion.partial(module)).isFalse();
    rename("source", "step", "sink");
    assertThat(conversion.partial(context.parse(CHAIN))).isTrue();
    target.legalDialects("old");
    assertThat(conversion.partial(module)).isFalse();
  }

  @Test
  void castsStandWhereConvertedAndUnconvertedCodeMeet() {
    rename("step");
    ModuleOp module = context.parse(CHAIN);
    conversion.partial(module);
    assertThat(names(module)).containsExactly("old.source", CAST, "new.step", CAST, "old.sink");
  }

  @Test
  void materializationsReplaceTheCasts() {
    rename("step");
    types
        .materializeTarget((b, to, inputs) -> make(b, "in.to", inputs, to).allResults())
        .materializeSource((b, to, inputs) -> make(b, "out.from", inputs, to).allResults())
        .materializeSource((_, _, _) -> null);
    ModuleOp module = context.parse(CHAIN);
    conversion.partial(module);
    assertThat(names(module))
        .containsExactly("old.source", "in.to", "new.step", "out.from", "old.sink");
  }

  @Test
  void aUseAboveItsDefinitionIsConverted() {
    rename("source", "step", "sink");
    ModuleOp module = context.parse(String.join("\n", CHAIN.lines().toList().reversed()));
    conversion.full(module);
    assertThat(names(module)).containsExactly("new.sink", "new.step", "new.source");
  }

  @Test
  void aValueSplitsIntoSeveralOrNone() {
    types.addMany(TupleType.class, tuple -> types.convertAll(tuple.members()));
    rename("source", "sink");
    ModuleOp module =
        context.parse(
            """
            %a:2 = "old.source"() : () -> (tuple<index, tuple<f32>>, tuple<>)
            "old.sink"(%a#1, %a#0) : (tuple<>, tuple<index, tuple<f32>>) -> ()
            """);
    conversion.full(module);
    assertThat(module.toString()).contains("\"new.sink\"(%0#0, %0#1) : (i64, f32) -> ()");
  }

  @Test
  void aFailureSaysWhyEachPatternDeclined() {
    target.illegalDialects("old");
    rename("source");
    conversion
        .add("old.step", (_, rewriter) -> rewriter.decline("it is Tuesday"))
        .addIf("other", _ -> true, (_, _) -> false);
    assertThatThrownBy(() -> conversion.partial(context.parse(CHAIN)))
        .hasMessageContainingAll(
            "<string>:2:6",
            "'old.step'",
            "pattern 'old.step' declined: it is Tuesday",
            "pattern 'other' declined");
  }

  @Test
  void aTypeWithNoConversionIsNamed() {
    types.refuse(IndexType.class::isInstance);
    target.legalIf("old.step", _ -> false);
    rename("step");
    assertThatThrownBy(() -> conversion.partial(context.parse(CHAIN)))
        .hasMessageContaining("the type index of operand 0 has no conversion");
  }

  @Test
  void onlyAFullConversionRefusesUnknownOpsAndCasts() {
    rename("source", "step");
    assertThatThrownBy(() -> conversion.full(context.parse(CHAIN)))
        .hasMessageContainingAll("'old.sink'", "there is no pattern");
    target.legalIf("old.sink", _ -> true);
    assertThatThrownBy(() -> conversion.full(context.parse(CHAIN)))
        .hasMessageContaining("no materialization turns [i64] into [index]");
    target.legal(UnrealizedConversionCastOp.class);
    assertThat(conversion.full(context.parse(CHAIN))).isTrue();
  }

  @Test
  void whatAPatternMakesIsConvertedInTurn() {
    target.illegalDialects("old");
    conversion.add(
        "older.op",
        (op, rewriter) -> rewriter.replace(op, make(rewriter, "old.op", List.of(), List.of())));
    assertThatThrownBy(() -> conversion.full(context.parse("\"older.op\"() : () -> ()")))
        .hasMessageContainingAll("'old.op'", "comes from pattern 'older.op'");
    rename("op");
    ModuleOp module = context.parse("\"older.op\"() : () -> ()");
    conversion.full(module);
    assertThat(names(module)).containsExactly("new.op");
  }

  @Test
  void aCycleOfPatternsIsNamed() {
    conversion
        .add(
            "old.a",
            (op, rewriter) -> rewriter.replace(op, make(rewriter, "old.b", List.of(), List.of())))
        .add(
            "old.b",
            (op, rewriter) -> rewriter.replace(op, make(rewriter, "old.a", List.of(), List.of())));
    assertThatThrownBy(() -> conversion.partial(context.parse("\"old.a\"() : () -> ()")))
        .hasMessageContaining("keep applying: 'old.a', 'old.b'");
  }

  @Test
  void legalityCanDependOnTheOpAndCoverItsInside() {
    target
        .legalIf("old.op", op -> op.attribute("keep") != null)
        .recursivelyLegalIf(ModuleOp.class, module -> module.name() != null)
        .legal(ModuleOp.class);
    rename("op");
    ModuleOp module =
        context.parse(
            """
            "old.op"() {keep} : () -> ()
            module @sealed { "old.op"() : () -> () }
            module { "old.op"() : () -> () }
            """);
    conversion.full(module);
    assertThat(names(module))
        .containsExactly("old.op", "builtin.module", "old.op", "builtin.module", "new.op");
  }

  @Test
  void anOpThatFoldsNeedsNoPattern() {
    String text =
        "%a = \"new.source\"() : () -> i8\n%b = \"t.same\"(%a) : (i8) -> i8\n\"new.sink\"(%b) : (i8) -> ()";
    ModuleOp module = context.parse(text);
    conversion.full(module);
    assertThat(names(module)).containsExactly("new.source", "new.sink");
    assertThatThrownBy(() -> conversion.fold(false).full(context.parse(text)))
        .hasMessageContaining("'t.same'");
  }

  @Test
  void anErasedOpMustLoseItsUsers() {
    conversion.add("old.step", (op, rewriter) -> rewriter.erase(op));
    assertThatThrownBy(() -> conversion.partial(context.parse(CHAIN)))
        .hasMessageContainingAll("'old.step' was erased, but", "<string>:3:1");
    ModuleOp module = context.parse(CHAIN);
    conversion.add("old.sink", (op, rewriter) -> rewriter.erase(op)).partial(module);
    assertThat(names(module)).containsExactly("old.source");
  }

  @Test
  void retypingConvertsRegionArgumentsAtAnyDepth() {
    int depth = 9_000;
    target.othersLegalIf(types::isLegal);
    conversion.addIf("retype", _ -> true, (op, rewriter) -> rewriter.retype(op));
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < depth; i++) {
      text.append("%r")
          .append(i)
          .append(" = \"x.nest\"() ({ ^bb0(%a")
          .append(i)
          .append(": index):\n\"x.use\"(%a")
          .append(i)
          .append(") : (index) -> ()\n");
    }
    ModuleOp module = context.parse(text + "}) : () -> index\n".repeat(depth));
    conversion.full(module);
    assertThat(names(module)).hasSize(2 * depth).doesNotContain(CAST);
  }

  @Test
  void aDeepTypeIsConvertedOnAnOrdinaryThread() {
    types.addMany(TupleType.class, tuple -> types.convertAll(tuple.members()));
    Type deep = context.parseType("tuple<".repeat(9_000) + "index" + ">".repeat(9_000));
    assertThat(types.convert(deep) == context.i64()).isTrue();
  }
}
