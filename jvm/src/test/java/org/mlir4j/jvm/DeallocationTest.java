package org.mlir4j.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.dialects.memref.DeallocOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.pass.Pipeline;

/** Random tensor programs free each buffer once, after its last use. */
class DeallocationTest {
  private static final int SEEDS = 8;
  private static final String ONE_SHOT =
      "convert-elementwise-to-linalg,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map}";

  /**
   * Counts live buffers. A freed one is kept and overwritten, so that reading or freeing it shows.
   */
  private static final String LEDGER =
      """
      memref.global "private" @live : memref<i32> = dense<0>
      func.func @count(%change: i32) -> i32 {
        %live = memref.get_global @live : memref<i32>
        %old = memref.load %live[] : memref<i32>
        %new = arith.addi %old, %change : i32
        memref.store %new, %live[] : memref<i32>
        return %new : i32
      }
      func.func @release(%buffer: memref<4xi32>) {
        %c0 = arith.constant 0 : index
        %less = arith.constant -1 : i32
        %freed = arith.constant -123456789 : i32
        %first = memref.load %buffer[%c0] : memref<4xi32>
        %alive = arith.cmpi ne, %first, %freed : i32
        cf.assert %alive, "freed twice"
        %c1 = arith.constant 1 : index
        %c4 = arith.constant 4 : index
        scf.for %i = %c0 to %c4 step %c1 {
          memref.store %freed, %buffer[%i] : memref<4xi32>
        }
        %left = func.call @count(%less) : (i32) -> i32
        return
      }
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bufferize-and-deallocate",
        "bufferize-and-deallocate,func.func(buffer-loop-hoisting)",
        ONE_SHOT + ",buffer-deallocation-pipeline,convert-bufferization-to-memref",
        ONE_SHOT
            + ",buffer-deallocation-pipeline{private-function-dynamic-ownership},convert-bufferization-to-memref",
        ONE_SHOT
            + ",func.func(buffer-hoisting,buffer-loop-hoisting),buffer-deallocation-pipeline,convert-bufferization-to-memref"
      })
  void leaksNothing(String pipeline) {
    for (int seed = 0; seed < SEEDS; seed++) {
      String text = new TensorPrograms(seed, !pipeline.startsWith(ONE_SHOT)).module();
      assertThat(buffersLeft(text, pipeline)).as(text).isZero();
    }
  }

  @Test
  void leavesToTheCollectorWhatItIsNotSureOf() {
    for (int seed = 0; seed < SEEDS; seed++) {
      String text = new TensorPrograms(seed, true).module();
      assertThat(buffersLeft(text, "bufferize-and-deallocate{collected}")).as(text).isNotNegative();
      assertThat(Programs.output(text))
          .as(text)
          .isEqualTo(Programs.output(transformed(text, ONE_SHOT)));
    }
  }

  private static ModuleOp transformed(String text, String pipeline) {
    ModuleOp module = Context.create().parse(text);
    Pipeline.parse(pipeline).run(module);
    return module;
  }

  /** Also checks that the program prints what it does when nothing is freed. */
  private static int buffersLeft(String text, String pipeline) {
    ModuleOp module = transformed(text + LEDGER, pipeline);
    Context context = module.context();
    Map<String, FuncOp> functions =
        module.findAll(FuncOp.class).stream().collect(Collectors.toMap(FuncOp::name, each -> each));
    FuncOp release = functions.get("release");
    for (AllocOp alloc :
        module.findAll(AllocOp.class).stream()
            .filter(each -> holdsData(each.resultAt(0)))
            .toList()) {
      Builder builder = Builder.before(alloc);
      Func.call(
          builder, functions.get("count"), List.of(Arith.constantInt(builder, context.i32(), 1)));
    }
    Slice start =
        new Slice(
            List.of(MixedValues.index(context, 0)),
            List.of(MixedValues.index(context, 4)),
            List.of(MixedValues.index(context, 1)));
    for (DeallocOp free :
        module.findAll(DeallocOp.class).stream()
            .filter(each -> holdsData(each.memref()))
            .toList()) {
      Builder builder = Builder.before(free);
      Func.call(
          builder,
          release,
          List.of(
              MemRef.reinterpretCast(
                  builder, (MemRefType) release.type().inputs().getFirst(), free.memref(), start)));
      free.erase();
    }
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Program program = Jit.compile(module, printed);
    program.function("main").call();
    assertThat(printed.toString(UTF_8))
        .as(text)
        .isEqualTo(Programs.output(transformed(text, ONE_SHOT)));
    return (Integer) program.function("count").call(0).getFirst();
  }

  /** The other buffers are the tables of run-time alias checks. */
  private static boolean holdsData(Value buffer) {
    return MemRef.typeOf(buffer).elementType().isSignlessInteger(32);
  }
}
