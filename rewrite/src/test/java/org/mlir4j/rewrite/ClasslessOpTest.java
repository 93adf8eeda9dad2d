package org.mlir4j.rewrite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.definition.OpDeclaration;
import org.mlir4j.ir.trait.AlwaysSpeculatable;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.schema.format.Field;

/** An op that is defined at run time, with no class, is no less an op. */
class ClasslessOpTest {
  private final Context context = Context.create().allowUnregistered(true);

  private void define(String name, Class<? extends Trait> trait) {
    context
        .catalog()
        .define(
            new OpDeclaration(name)
                .operand("input", Field.Arity.ONE, new Is.FloatLike())
                .result("result", Field.Arity.ONE, new Is.FloatLike())
                .trait(SameOperandsAndResultType.class)
                .trait(trait)
                .format("$input attr-dict `:` type($result)"));
  }

  private String simplified(String pipeline) {
    ModuleOp module =
        context.parse(
            """
            %x = "my.source"() : () -> f32
            %a = dyn.neg %x : f32
            %b = dyn.neg %x : f32
            %unused = dyn.neg %a : f32
            "my.sink"(%a, %b) : (f32, f32) -> ()
            """);
    Pipeline.parse(pipeline).run(module);
    return module.toString();
  }

  @Test
  void itIsVerified() {
    define("dyn.neg", Pure.class);
    assertThatThrownBy(() -> context.parse("%x = \"my.source\"() : () -> i8\n%y = dyn.neg %x : i8"))
        .hasMessageContainingAll("<string>:2:6:", "must be a float");
  }

  @Test
  void aPureOneIsRemovedAndMerged() {
    define("dyn.neg", Pure.class);
    assertThat(simplified("canonicalize")).contains("%2 = dyn.neg %0 : f32").doesNotContain("%3");
    assertThat(simplified("cse")).contains("\"my.sink\"(%1, %1)").containsOnlyOnce("dyn.neg");
  }

  @Test
  void oneThatMayHaveEffectsStays() {
    define("dyn.neg", AlwaysSpeculatable.class);
    assertThat(simplified("canonicalize,cse")).contains("%3 = dyn.neg %1", "(%1, %2)");
  }
}
