package org.mlir4j.ir.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;

class AttributeTextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "i1",
        "si7",
        "ui128",
        "index",
        "none",
        "bf16",
        "f8E4M3FN",
        "complex<f32>",
        "tuple<>",
        "tuple<i1, tuple<f16>>",
        "() -> ()",
        "(i1) -> (() -> i1)",
        "vector<f32>",
        "vector<2x[4]xi8>",
        "tensor<0x?xf32>",
        "tensor<*xi1>",
        "tensor<2xf32, \"packed\">",
        "memref<*xf32, 3>",
        "memref<4x?xf32, strided<[?, 1], offset: 2>, 1>",
        "memref<4xf32, affine_map<(d0)[s0] -> (d0 + s0)>>",
        "!my.box<(i1) -> \"}\">",
        "!my<\"odd\">"
      })
  void typesPrintAsWritten(String text) {
    assertThat(Texts.context().parseType(text)).hasToString(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "true",
        "unit",
        "-128 : i8",
        "255 : ui8",
        "-9223372036854775808 : i64",
        "340282366920938463463374607431768211455 : ui128",
        "1.500000e+00 : f16",
        "0x7FC00000 : f32",
        "\"a\\0A\\22\\\\\"",
        "\"typed\" : i8",
        "@a::@\"b c\"",
        "[1, 2 : i32, 1.000000e+00]",
        "{a, \"b c\" = []}",
        "array<i64>",
        "array<i1: true, false>",
        "array<f32: -5.000000e-01>",
        "affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 mod 2 == 0)>",
        "dense<[[1, 2], [3, 4]]> : tensor<2x2xi4>",
        "dense<> : tensor<0xf32>",
        "dense<(1,-2)> : tensor<9xcomplex<i8>>",
        "dense<[\"a\", \">\"]> : tensor<2x!my.string>",
        "sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi32>",
        "sparse<> : tensor<2xi32>",
        "dense_resource<blob> : tensor<?xf32>",
        "distinct[0]<1 : i8>",
        "#my.flag : i1",
        "loc(callsite(\"f\"(\"a\":1:2 to :9) at fused<1 : i8>[\"b\":3:4 to 5:6, \"g\"]))"
      })
  void attributesPrintAsWritten(String text) {
    assertThat(Texts.context().parseAttribute(text)).hasToString(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          255 : i8 | -1 : i8
          0x10 | 16 : i64
          1 : i1 | true
          {b = unit, a = 1} | {a = 1 : i64, b}
          dense<[7, 7]> : vector<2xi8> | dense<7> : vector<2xi8>
          dense<[[], []]> : tensor<2x0xi8> | dense<> : tensor<2x0xi8>
          dense<"0x05"> : tensor<3xi1> | dense<[true, false, true]> : tensor<3xi1>
          dense<"0xF102"> : tensor<2xi4> | dense<[1, 2]> : tensor<2xi4>
          dense<[-0.5, 0x3F800000]> : tensor<2xf32> | dense<[-5.000000e-01, 1.000000e+00]> : tensor<2xf32>
          affine_map<(i, j) -> (j + i * 2 - 0)> | affine_map<(d0, d1) -> (d1 + d0 * 2)>
          memref<2xi8, affine_map<(i) -> (i)>, 0> | memref<2xi8>
          """)
  void attributesPrintInOneWay(String text, String printed) {
    assertThat(Texts.context().parseAttribute(text)).hasToString(printed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          256 : i8 | out of range
          128 : si8 | out of range
          -1 : ui8 | cannot be negative
          1 : f32 | needs a point
          1.0 : i32 | with a point
          0x10000 : f16 | more bits
          -1.0 : f8E8M0FNU | minus sign
          {a, a} | twice
          "\\q" | backslash
          "open | closing quote
          i16777216 | bits wide
          vector<0xi8> | positive
          tensor<2xtensor<i8>> | cannot hold
          memref<2xi8, strided<[1, 1]>> | rank
          dense<[1, 2]> : tensor<3xi8> | shape
          dense<[[1], 2]> : tensor<2x1xi8> | shape
          dense<[1, 2, 3]> : tensor<2xi8> | shape
          dense<1> : tensor<?xi8> | static shape
          dense<"0x010"> : tensor<2xi8> | pairs
          sparse<[[2]], [1]> : tensor<2xi8> | outside
          affine_map<(i, j) -> (i * j)> | not affine
          affine_map<(i) -> (j)> | not a declared
          !my.box<(> | balance
          [#missing] | no alias
          [distinct[0]<1>, distinct[0]<2>] | held
          """)
  void badAttributesAreRefused(String text, String cause) {
    assertThatThrownBy(() -> Texts.context().parseAttribute(text))
        .isInstanceOf(MlirException.class)
        .hasMessageStartingWith("<string>:1:")
        .hasMessageContaining(cause);
  }

  @Test
  void denseConstantsReadBackFromDecimalAndHexadecimal() {
    Random random = new Random(1);
    Context context = Texts.context();
    for (String element : List.of("i1", "i3", "ui16", "i65", "f16", "f32", "f64", "index")) {
      for (int count : new int[] {2, 100, 101}) {
        ShapedType type = (ShapedType) context.parseType("tensor<" + count + "x" + element + ">");
        int width = type.elementType().bitWidth();
        Attribute dense =
            DenseElementsAttr.ofIntegers(
                type,
                Stream.generate(() -> WideInt.of(width, new BigInteger(width, random)))
                    .limit(count)
                    .toList());
        assertThat(context.parseAttribute(dense.toString())).isEqualTo(dense);
      }
    }
  }

  @Test
  void doublesAreRoundedToTheElementType() {
    Context context = Context.create();
    assertThat(DenseElementsAttr.ofDoubles(RankedTensorType.get(context.f32(), 2), 0.1, -2))
        .isEqualTo(context.parseAttribute("dense<[0.1, -2.0]> : tensor<2xf32>"));
    assertThatThrownBy(() -> DenseElementsAttr.ofDoubles(RankedTensorType.get(context.i32(), 1), 1))
        .hasMessageContaining("does not hold floats");
  }

  @Test
  void anErrorInInlinedCodeNamesItsCallers() {
    Location place =
        (Location)
            Context.create()
                .parseAttribute("loc(callsite(callsite(\"a\":1:1 at \"b\":2:2) at \"c\":3:3))");
    assertThat(MlirException.at(place, "wrong").getMessage().lines())
        .containsExactly(
            "a:1:1: error: wrong",
            "b:2:2: note: called from here",
            "c:3:3: note: called from here");
  }
}
