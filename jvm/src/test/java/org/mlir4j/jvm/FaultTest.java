package org.mlir4j.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;

/** What goes wrong is reported at the op that did it. */
class FaultTest {
  private static final String START =
      "func.func @main() { %four = arith.constant 4 : index  %zero = arith.constant 0 : index  vector.print %four : index  %m = memref.alloc() : memref<4x4xi8>\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %v = memref.load %m[%zero, %four] : memref<4x4xi8> | index 4 is out of bounds for dimension 1
          %i = index.constant 4294967296  %v = memref.load %m[%i, %zero] : memref<4x4xi8> | index 4294967296 is out of bounds
          %s = memref.subview %m[%four, 0] [1, 4] [1, 1] : memref<4x4xi8> to memref<4xi8, strided<[1], offset: ?>> | out of bounds
          %r = memref.reinterpret_cast %m to offset: [0], sizes: [5, 4], strides: [4, 1] : memref<4x4xi8> to memref<5x4xi8>  %v = memref.load %r[%four, %zero] : memref<5x4xi8> | out of bounds for the buffer
          %u = memref.cast %m : memref<4x4xi8> to memref<*xi8>  %r = memref.cast %u : memref<*xi8> to memref<4x5xi8> | the size of dimension 1 is 4, where 5
          %n = index.constant -1  %b = memref.alloc(%n) : memref<?xf32> | negative
          %n = index.constant 100000  %b = memref.alloc(%n, %n) : memref<?x?xf32> | the limit is
          %q = arith.remui %four, %zero : index | division by zero
          %z = arith.constant 0 : i128  %q = arith.divsi %z, %z : i128 | division by zero
          %s = arith.subi %four, %four : index  scf.for %i = %zero to %four step %s {} | step
          %no = arith.constant false  cf.assert %no, "odd" | assertion failed: odd
          scf.forall (%i) in (100000) { %v = memref.load %m[%i, %zero] : memref<4x4xi8> } | index 4 is out of bounds
          """)
  void aFaultNamesItsLineAndKeepsTheOutput(String line, String message) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    CompiledFunction main =
        Jit.compile(
                Context.create().parse(START + line + "\nreturn }"),
                new BufferedOutputStream(printed))
            .function("main");
    assertThatThrownBy(main::call)
        .isInstanceOf(MlirException.class)
        .hasMessageContainingAll(":2:", message);
    assertThat(printed.toString(UTF_8)).isEqualTo("4\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %b = memref.alloc() : memref<4x4xf32, affine_map<(i, j) -> (i floordiv 2, j, i mod 2)>> | not strided
          %x = arith.constant 1.0 : f128  %y = math.sin %x : f128 | wider than f64
          %t = ub.poison : vector<[4]xi8>  vector.print %t : vector<[4]xi8> | vector<[4]xi8>
          return } func.func private @absent(i64) func.func @g(%a: i64) { call @absent(%a) : (i64) -> () | @absent has no body
          return } func.func private @printF32(f64) func.func @g(%a: f64) { call @printF32(%a) : (f64) -> () | does not have the type
          """)
  void whatCannotRunIsRefusedWhenCompiled(String line, String message) {
    assertThatThrownBy(() -> Programs.compile(START + line + "\nreturn }"))
        .isInstanceOf(MlirException.class)
        .hasMessageContainingAll(":2:", message);
  }

  @Test
  void endlessRecursionIsAnError() {
    CompiledFunction endless =
        Programs.compile("func.func @f() {\ncall @f() : () -> ()\nreturn }").function("f");
    assertThatThrownBy(endless::call)
        .isInstanceOf(MlirException.class)
        .hasMessageContainingAll(":2:", "recursion");
  }
}
