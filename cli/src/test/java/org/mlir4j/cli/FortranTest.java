package org.mlir4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.build.ArrayValue;
import org.mlir4j.fortran.build.CharacterValue;
import org.mlir4j.fortran.build.Constants;
import org.mlir4j.fortran.build.Loops;
import org.mlir4j.fortran.build.Variables;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.jvm.Jit;
import org.mlir4j.jvm.Program;

/** Builds FIR or reads it, and runs it on the JVM. None of it needs flang's runtime. */
class FortranTest {
  private final Context context = Context.create();

  private Object run(Type result, BiFunction<Builder, Value, Value> body, long argument) {
    ModuleOp module = context.parse("module {}");
    Func.function(
        module,
        "f",
        List.of(context.i64()),
        List.of(result),
        (b, arguments) -> List.of(body.apply(b, arguments.getFirst())));
    module.verify();
    return Jit.compile(module).function("f").call(argument).getFirst();
  }

  @Test
  void buildsArraysAndLoops() {
    // integer(8) a(0:n-1, 2:4); a(i, j) = 10 * i + j; sum(a(n-1:0:-2, 3:4))
    Object sum =
        run(
            context.i64(),
            (b, n) -> {
              Type i64 = context.i64();
              ArrayValue a =
                  ArrayValue.allocate(b, i64, n, Fir.index(b, 3))
                      .startingAt(b, Fir.index(b, 0), Fir.index(b, 2));
              a.forEach(
                  b,
                  at ->
                      Fir.store(
                          b,
                          Fir.cast(
                              b,
                              i64,
                              Arith.addi(b, Arith.muli(b, at.get(0), Fir.index(b, 10)), at.get(1))),
                          a.element(b, at.get(0), at.get(1))));
              ArrayValue part =
                  a.section(
                      b,
                      Arith.subi(b, n, Fir.integer(b, i64, 1)),
                      Fir.index(b, 0),
                      Fir.index(b, -2),
                      Fir.index(b, 3),
                      Fir.index(b, 4),
                      Fir.index(b, 1));
              Value total = Variables.spill(b, Fir.integer(b, i64, 0));
              part.forEach(
                  b,
                  at ->
                      Loops.when(
                          b,
                          Constants.logical(b, true),
                          () ->
                              Fir.store(
                                  b,
                                  Arith.addi(
                                      b,
                                      Fir.load(b, total),
                                      Fir.load(b, part.element(b, at.get(0), at.get(1)))),
                                  total)));
              a.free(b);
              return Fir.load(b, total);
            },
            4);
    assertThat(sum).isEqualTo(33L + 13 + 34 + 14);
  }

  @Test
  void buildsStrings() {
    // character(n) s; s = 'ab' // text(2:3); its bytes, the first as the highest
    BiFunction<Builder, Value, Value> bytes =
        (b, n) -> {
          CharacterValue string = CharacterValue.unbox(b, CharacterValue.temporary(b, n).box(b));
          string.assign(
              b,
              CharacterValue.literal(b, "ab")
                  .concat(
                      b,
                      CharacterValue.literal(b, "wxyz")
                          .substring(b, Fir.index(b, 2), Fir.index(b, 3))));
          Value one = Fir.index(b, 1);
          return Loops.carrying(
                  b,
                  one,
                  string.length(),
                  one,
                  List.of(Fir.integer(b, context.i64(), 0)),
                  (i, sofar) -> {
                    Value character =
                        Fir.load(
                            b,
                            Fir.convert(
                                b,
                                ReferenceType.get(context.integer(8)),
                                string.substring(b, i, i).address()));
                    return List.of(
                        Arith.addi(
                            b,
                            Arith.muli(b, sofar.getFirst(), Fir.integer(b, context.i64(), 256)),
                            Fir.convert(b, context.i64(), character)));
                  })
              .resultAt(0);
        };
    assertThat(run(context.i64(), bytes, 3)).isEqualTo(0x616278L);
    assertThat(run(context.i64(), bytes, 6)).isEqualTo(0x616278792020L);
  }

  @Test
  void buildsComplexNumbers() {
    assertThat(
            run(
                context.f64(),
                (b, _) ->
                    Fir.extractValue(
                        b,
                        context.f64(),
                        Fir.mulc(
                            b,
                            Constants.complex(b, context.f64(), 1, 2),
                            Constants.complex(b, context.f64(), 3, 4)),
                        (ArrayAttr) context.parseAttribute("[1]")),
                0))
        .isEqualTo(10.0);
  }

  @Test
  void runsWhatFlangAsksOfLlvm() {
    Program program =
        Jit.compile(
            context.parse(
                """
                !list = !fir.box<!fir.ptr<!fir.array<?xi32>>>
                fir.global @cells : !fir.array<5xi32> {
                  %0 = fir.zero_bits !fir.array<5xi32>
                  fir.has_value %0 : !fir.array<5xi32>
                }
                fir.global @odd : !list {
                  %c1 = arith.constant 1 : index
                  %c2 = arith.constant 2 : index
                  %c5 = arith.constant 5 : index
                  %0 = fir.address_of(@cells) : !fir.ref<!fir.array<5xi32>>
                  %1 = fir.slice %c1, %c5, %c2 : (index, index, index) -> !fir.slice<1>
                  %2 = fir.embox %0 [%1] : (!fir.ref<!fir.array<5xi32>>, !fir.slice<1>) -> !fir.box<!fir.array<?xi32>>
                  %3 = fir.rebox %2 : (!fir.box<!fir.array<?xi32>>) -> !list
                  fir.has_value %3 : !list
                }
                func.func @extent() -> index {
                  %c0 = arith.constant 0 : index
                  %0 = fir.address_of(@odd) : !fir.ref<!list>
                  %1 = fir.load %0 : !fir.ref<!list>
                  %2:3 = fir.box_dims %1, %c0 : (!list, index) -> (index, index, index)
                  return %2#1 : index
                }
                func.func @whole(%x: f64) -> i64 {
                  %0 = fir.convert %x : (f64) -> i32
                  %1 = fir.convert %x : (f64) -> i8
                  %2 = fir.convert %0 : (i32) -> i64
                  %3 = fir.convert %1 : (i8) -> i64
                  %4 = arith.addi %2, %3 : i64
                  return %4 : i64
                }
                func.func private @inner(%x: i32, %host: !fir.ref<tuple<i32>> {fir.host_assoc}) -> i32 {
                  %0 = fir.load %host : !fir.ref<tuple<i32>>
                  %1 = fir.extract_value %0, [0] : (tuple<i32>) -> i32
                  %2 = arith.subi %x, %1 : i32
                  return %2 : i32
                }
                func.func @host(%x: i32, %y: i32) -> i32 {
                  %host = fir.alloca tuple<i32>
                  %0 = fir.convert %host : (!fir.ref<tuple<i32>>) -> !fir.ref<i32>
                  fir.store %y to %0 : !fir.ref<i32>
                  %1 = fir.address_of(@inner) : (i32, !fir.ref<tuple<i32>>) -> i32
                  %2 = fir.emboxproc %1, %host : ((i32, !fir.ref<tuple<i32>>) -> i32, !fir.ref<tuple<i32>>) -> !fir.boxproc<() -> ()>
                  %3 = fir.box_addr %2 : (!fir.boxproc<() -> ()>) -> ((i32) -> i32)
                  %4 = fir.call %3(%x) : (i32) -> i32
                  return %4 : i32
                }
                """));
    assertThat(program.function("extent").call()).containsExactly(3L);
    assertThat(program.function("whole").call(-1e30)).containsExactly(Integer.MIN_VALUE - 128L);
    assertThat(program.function("whole").call(99.9)).containsExactly(198L);
    assertThat(program.function("host").call(7, 2)).containsExactly(5);
  }

  @Test
  void runsOpenAccOnMemrefs() {
    ModuleOp module = context.parse(Path.of("src/test/resources/org/mlir4j/cli/openacc.mlir"));
    assertThat(Jit.compile(module).function("f").call())
        .isEqualTo(List.of(5_000_150_001L, 1L, 100_001L, 100_000L, 50_001L));
  }
}
