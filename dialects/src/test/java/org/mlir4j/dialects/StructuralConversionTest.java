package org.mlir4j.dialects;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.mlir4j.dialects.cf.transform.CfConversions;
import org.mlir4j.dialects.func.transform.FuncConversions;
import org.mlir4j.dialects.scf.transform.ScfConversions;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.rewrite.conversion.Conversion;
import org.mlir4j.rewrite.conversion.ConversionTarget;
import org.mlir4j.rewrite.conversion.TypeConverter;

class StructuralConversionTest {
  private static String splitTuples(String text) {
    ModuleOp module =
        Context.create().allowUnregistered(true).parse(text.replace("$T", "tuple<i32, f32>"));
    TypeConverter types = new TypeConverter().keepOthers();
    types.addMany(TupleType.class, tuple -> types.convertAll(tuple.members()));
    Conversion conversion =
        new Conversion(new ConversionTarget().illegalDialects("tuple"), types)
            .add(
                "tuple.make",
                (op, rewriter) ->
                    rewriter.replaceWithConverted(op, rewriter.converted(op.allOperands())))
            .add(
                "tuple.first",
                (op, rewriter) ->
                    rewriter.replace(op, rewriter.convertedMany(op.operandAt(0)).getFirst()));
    FuncConversions.addTo(CfConversions.addTo(ScfConversions.addTo(conversion))).partial(module);
    module.verify();
    return module.toString();
  }

  @Test
  void aTupleIsSplitAcrossCallsAndLoops() {
    assertThat(
            splitTuples(
                """
                func.func private @step($T {a.b}, tuple<>, i1 {a.c}) -> $T
                func.func @f(%a: i32, %b: f32, %n: index, %c: i1) -> i32 {
                  %t = "tuple.make"(%a, %b) : (i32, f32) -> $T
                  %none = "tuple.make"() : () -> tuple<>
                  %r = scf.for %i = %n to %n step %n iter_args(%x = %t) -> $T {
                    %y = scf.if %c -> $T {
                      %z = func.call @step(%x, %none, %c) : ($T, tuple<>, i1) -> $T
                      scf.yield %z : $T
                    } else {
                      scf.yield %x : $T
                    }
                    scf.yield %y : $T
                  }
                  %w = scf.while (%x = %r) : ($T) -> $T {
                    scf.condition(%c) %x : $T
                  } do {
                  ^bb0(%y: $T):
                    scf.yield %y : $T
                  }
                  %first = "tuple.first"(%w) : ($T) -> i32
                  return %first : i32
                }
                """))
        .doesNotContain("tuple", "cast")
        .contains(
            "@step(i32 {a.b}, f32 {a.b}, i1 {a.c}) -> (i32, f32)",
            "iter_args(%arg5 = %arg0, %arg6 = %arg1)",
            "@step(%arg5, %arg6, %arg3)",
            "scf.condition(%arg3) %arg4, %arg5",
            "return %1#0 : i32");
  }

  @Test
  void aTupleIsSplitAcrossBranches() {
    assertThat(
            splitTuples(
                """
                func.func @f(%t: $T, %k: i8, %c: i1) -> $T {
                  cf.cond_br %c, ^a(%t, %k : $T, i8), ^b(%t : $T)
                ^a(%x: $T, %j: i8):
                  cf.switch %j : i8, [default: ^b(%x : $T), 1: ^a(%t, %k : $T, i8), 2: ^b(%t : $T)]
                ^b(%y: $T):
                  return %y : $T
                }
                """))
        .doesNotContain("tuple", "cast")
        .contains(
            "^bb1(%arg0, %arg1, %arg2 : i32, f32, i8), ^bb2(%arg0, %arg1 : i32, f32)",
            "default: ^bb2(%0, %1 : i32, f32)",
            "2: ^bb2(%arg0, %arg1 : i32, f32)",
            "return %3, %4");
  }

  @Test
  void anOpWithNoPatternGetsItsTupleBack() {
    assertThat(splitTuples("func.func @f(%t: $T) {\n\"other.use\"(%t) : ($T) -> ()\nreturn\n}"))
        .contains(
            "%0 = builtin.unrealized_conversion_cast %arg0, %arg1 : i32, f32 to tuple<i32, f32>");
  }
}
