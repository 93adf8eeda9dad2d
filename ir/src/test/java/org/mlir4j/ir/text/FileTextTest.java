package org.mlir4j.ir.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.Resource;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.type.RankedTensorType;

class FileTextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        module @outer attributes {my.flag} {
          %0:2 = "my.pair"(%1) <{p = 1 : i8}> {d} : (i1) -> (i32, f32)
          %1 = unrealized_conversion_cast %0#1 : f32 to i1
          "my.regions"() ({
          ^bb0(%arg0: i32):
            "my.jump"(%0#0)[^bb1, ^bb1] : (i32) -> ()
          ^bb1(%2: i8):  // 2 preds: ^bb0, ^bb0
            "my.end"() : () -> ()
          ^bb2:  // no predecessors
            "my.end"() : () -> ()
          }, {
          }) : () -> ()
        }
        """,
        """
        #map = affine_map<(d0) -> (d0 + 1)>
        #map1 = affine_map<() -> (0)>
        #distinct = distinct[0]<#map>
        module {
          "my.op"() {a = #map, b = #distinct, c = #map1, d = distinct[1]<>} : () -> ()
        }
        """,
        """
        module {
          "my.op"() {w = dense_resource<weights> : tensor<1xi16>} : () -> ()
        }

        {-#
          dialect_resources: {
            builtin: {
              weights: "0x020000000100"
            }
          }
        #-}
        """
      })
  void filesPrintAsWritten(String text) {
    assertThat(Texts.reprint(text)).isEqualTo(text);
    assertThat(Texts.reprint("\uFEFF" + text.replace("\n", "\r\n"))).isEqualTo(text);
    assertThat(
            Texts.reprint(
                Texts.print(
                    Texts.context().parse(text),
                    PrintOptions.DEFAULT.generic(true).locations(true))))
        .isEqualTo(text);
  }

  @Test
  void locationAliasesFollowTheOps() {
    ModuleOp module =
        Texts.context().parse("\"my.op\"() : () -> () loc(#late)\n#late = loc(\"f\"(\"a.c\":3:1))");
    assertThat(Texts.print(module, PrintOptions.DEFAULT.locations(true)))
        .isEqualTo(
            """
            module {
              "my.op"() : () -> () loc(#loc2)
            } loc(#loc)
            #loc = loc("<string>":0:0)
            #loc1 = loc("a.c":3:1)
            #loc2 = loc("f"(#loc1))
            """);
  }

  @Test
  void resourcesOfOneNameStayApart() {
    Context context = Texts.context();
    ModuleOp module = context.parse("");
    for (int i = 1; i <= 2; i++) {
      Resource resource = new Resource("w").define(ByteBuffer.wrap(new byte[] {(byte) i}), 1);
      module.setAttribute(
          "my.w" + i, new DenseResourceAttr(RankedTensorType.get(context.integer(8), 1), resource));
    }
    assertThat(module.toString()).contains("w: \"0x0100000001\"", "w_1: \"0x0100000002\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "a.b"(%x) : (i1) -> () | 7 | %x is not defined
          %x = "a.b"() : () -> () | 1 | has 0 result(s)
          %x, %x = "a.b"() : () -> (i1, i1) | 5 | already defined
          %x = "a.b"(%x) : (i8) -> i1 | 1 | was used as i8
          %x = "a.b"() : () -> i1 "a.b"(%x#1) : (i1) -> () | 31 | no %x#1
          "a.b"() ({ "a.c"()[^no] : () -> () }) : () -> () | 20 | no block ^no
          "a.b"() ({ ^a: ^a: }) : () -> () | 16 | already defined
          "a.b"() : () -> () loc(#no) | 24 | no alias #no
          modle {} | 1 | did you mean 'builtin.module'
          "builtin.nothing"() : () -> () | 1 | no op named
          module { module @a {} module @a {} } | 23 | defined twice
          %x = "a.b"() : () -> i1 module { "a.b"(%x) : (i1) -> () } | 34 | isolated
          "a.b"() ({ "a.c"(%x) : (i1) -> () ^b: %x = "a.c"() : () -> i1 "a.d"()[^b] : () -> () }) : () -> () | 12 | may not have been defined
          é | 1 | UTF-8
          """)
  void errorsHaveAPlaceAndACause(String text, int column, String cause) {
    assertThat(Texts.failure(text).toString())
        .startsWith("<string>:1:" + column + ": error: ")
        .contains(cause);
  }

  @Test
  void aNameWithoutADotIsOfNoDialect() {
    assertThat(Texts.reprint("\"builtin\"() : () -> ()")).contains("\"builtin\"()");
  }

  @Test
  void anErrorAtTheStartOfAChunkStaysInIt() {
    Chunk second = Chunk.split(SourceFile.of("in", "// -----\n@f"), Chunk.MARKER).getLast();
    assertThatThrownBy(new FileParser(Texts.context(), second)::module)
        .hasMessageStartingWith("in:2:1:");
  }

  @Test
  void anErrorQuotesItsLine() {
    assertThat(Texts.failure("\n  \"a.b\"() : i1"))
        .hasToString(
            "<string>:2:13: error: expected a FunctionType, not i1\n  \"a.b\"() : i1\n            ^");
  }

  @Test
  void threadsChangeNothing() {
    String text =
        IntStream.range(0, 9000)
            .mapToObj(i ->
                "module @m"
                    + i
                    + " {\n"
                    + (i % 7 == 0 ? "module {}\n" : "")
                    + "  %a = \"my.value\"() {n = "
                    + i
                    + "} : () -> i32\n}\n")
            .collect(Collectors.joining());
    PrintOptions options = PrintOptions.DEFAULT.exclusive(true);
    for (String input :
        List.of(
            text,
            "module {\n  \"my.first\"() : () -> ()\n" + text.indent(2) + "}",
            "module {\n  unrealized_conversion_cast to i1\n" + text.indent(2) + "}",
            "unrealized_conversion_cast to i1\n" + text,
            text + "%top = \"my.value\"() : () -> i1\n" + text.replace("@m", "@n"))) {
      assertThat(Texts.print(Texts.context().useThreads(4).parse(input), options))
          .isEqualTo(Texts.context().useThreads(1).parse(input).toString());
    }
    assertThat(Texts.failure(text + "oops\n" + text).toString())
        .startsWith("<string>:" + (text.lines().count() + 1) + ":1:");
  }

  @Test
  void threadsChangeNothingInALongRegion() {
    String blocks =
        IntStream.range(0, 2000)
            .mapToObj(i ->
                "^b"
                    + i
                    + "(%v"
                    + i
                    + ": i1): \"my.jump\"(%v"
                    + i / 2
                    + ")[^b"
                    + (i + 1)
                    + "] : (i1) -> ()\n")
            .collect(Collectors.joining());
    String text = "\"my.op\"() ({\n" + blocks + "^b2000: \"my.end\"() : () -> () }) : () -> ()";
    assertThat(Texts.context().useThreads(4).parse(text))
        .hasToString(
            Texts.print(
                    Texts.context().useThreads(1).parse(text),
                    PrintOptions.DEFAULT.localScope(true))
                + "\n");
    assertThat(
            Texts.failure(text.replace("(%v400)", "(%v1999)").replace("(%v900)", "(%v1999)"))
                .toString())
        .startsWith("<string>:802:");
  }

  static Stream<IntFunction<String>> nests() {
    return Stream.of(
        depth -> "module attributes {a.b = " + "[".repeat(depth) + "]".repeat(depth) + "} {}",
        depth ->
            "module attributes {a.b = "
                + "tuple<".repeat(depth)
                + "i1"
                + ">".repeat(depth)
                + "} {}",
        depth ->
            "module attributes {a.b = affine_map<(i) -> ("
                + "(".repeat(depth)
                + "i"
                + ")".repeat(depth)
                + ")>} {}",
        depth -> "module {} loc(" + "\"n\"(".repeat(depth) + "unknown" + ")".repeat(depth) + ")",
        depth -> "module {".repeat(depth) + "}".repeat(depth));
  }

  @ParameterizedTest
  @MethodSource("nests")
  void nestingWorksUpToTheLimitOnAnyThread(IntFunction<String> nest) {
    ModuleOp module = Texts.context().parse(nest.apply(Nesting.LIMIT));
    Operation copy = module.deepCopy();
    assertThat(Texts.print(copy, PrintOptions.DEFAULT.locations(true).localScope(true)))
        .startsWith("module");
    copy.erase();
    assertThat(Texts.failure(nest.apply(10 * Nesting.LIMIT)).toString())
        .startsWith("<string>:1:")
        .contains("limit");
  }

  @Test
  void damagedTextNeverCrashes() {
    String text =
        "#m = affine_map<(i)[n] -> (i mod 2 + n)>\n%a:2 = \"a.b\"() ({ ^b(%x: memref<2xi8, #m> loc(\"f\":1:2)): \"a.c\"(%x)[^c] : (memref<2xi8, #m>) -> () ^c: \"a.d\"() : () -> () })"
            + " {d = dense<[[1.0, 2.0]]> : tensor<1x2xf32>, s = sparse<[[0]], [(1,2)]> : tensor<2xcomplex<i8>>, r = array<i8: 1>} : () -> (i1, !a.t<[x]>)";
    Random random = new Random(2);
    Context context = Texts.context();
    int refused = 0;
    for (int i = 0; i < 5000; i++) {
      int at = random.nextInt(text.length());
      String damaged =
          text.substring(0, at)
              + (i % 3 == 0
                  ? ""
                  : text.charAt(random.nextInt(text.length()))
                      + text.substring(at + random.nextInt(2)));
      try {
        String printed = context.parse(damaged).toString();
        assertThat(context.parse(printed)).hasToString(printed);
      } catch (MlirException e) {
        assertThat(e).hasMessageStartingWith("<string>:");
        refused++;
      }
    }
    assertThat(refused).isBetween(2500, 4999);
  }
}
