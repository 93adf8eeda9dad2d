package org.mlir4j.dialects.arith;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.Folding;

/** Rewrites keep what a function computes wherever that is defined. */
class ArithPropertyTest {
  private static final String EXPAND =
      "arith-expand{include-bf16=true include-f8e8m0=true include-f4e2m1=true}";
  private final Context context = Context.create();
  private final Random random = new Random(22);

  private static String function(String in, String out, String body) {
    return "func.func @f(%a: "
        + in
        + ", %b: "
        + in
        + ") -> "
        + out
        + " {\n"
        + body
        + "\nreturn %r : "
        + out
        + "\n}";
  }

  private WideInt number(int width) {
    return switch (random.nextInt(5)) {
      case 0 -> WideInt.of(width, random.nextInt(5) - 2);
      case 1 -> WideInt.signedMin(width).add(WideInt.of(width, random.nextInt(3) - 1));
      case 2 -> WideInt.of(width, random.nextInt(width));
      default -> WideInt.of(width, random.nextLong() >> random.nextInt(64));
    };
  }

  private String pick(String words) {
    String[] all = words.split(" ", -1);
    return all[random.nextInt(all.length)];
  }

  /** Returns how many of the inputs had a defined result. */
  private int compare(String text, String pipeline, int tries, Supplier<WideInt> input) {
    Folded before = new Folded(context, text, "");
    Folded after = new Folded(context, text, pipeline);
    int defined = 0;
    for (int i = 0; i < tries; i++) {
      WideInt a = input.get();
      WideInt b = input.get();
      WideInt expected = before.apply(a, b);
      if (expected != null) {
        assertThat(after.apply(a, b)).as("%s%non %s, %s", text, a, b).isEqualTo(expected);
        defined++;
      }
    }
    return defined;
  }

  private void assertKept(String in, String out, String op, String pipeline) {
    int width = context.parseType(in).bitWidth();
    assertThat(compare(function(in, out, "%r = arith." + op), pipeline, 150, () -> number(width)))
        .isPositive();
  }

  @Test
  void canonicalizationKeepsIntegerResults() {
    int defined = 0;
    for (int round = 0; round < 400; round++) {
      String family =
          round % 3 == 0
              ? "addi subi muli"
              : round % 3 == 1 ? "andi ori xori" : "maxsi minsi maxui minui divsi remui shli shrsi";
      StringBuilder body =
          new StringBuilder(
              "%c = arith.constant "
                  + number(8)
                  + " : i8\n%d = arith.constant "
                  + number(8)
                  + " : i8\n");
      String last = "%a";
      for (String name : List.of("%x", "%y", "%r")) {
        String other = pick("%a %b %c %d");
        body.append(
            name
                + " = arith."
                + pick(family)
                + " "
                + (random.nextBoolean() ? last + ", " + other : other + ", " + last)
                + " : i8\n");
        last = name;
      }
      defined += compare(function("i8", "i8", body.toString()), "canonicalize", 8, () -> number(8));
    }
    assertThat(defined).isGreaterThan(2000);
  }

  @Test
  void comparingTheIntegerAgreesWithComparingItsFloat() {
    for (int round = 0; round < 300; round++) {
      String body =
          "%f = arith."
              + pick("sitofp uitofp")
              + " %a : i16 to f16\n%c = arith.constant "
              + pick("0.0 -0.5 1.5 -2.0 -1.5 2048.0 32768.0 -32768.0 65504.0 0x7C00")
              + " : f16\n%r = arith.cmpf "
              + pick("oeq one olt ule ogt uge ord uno")
              + ", %f, %c : f16";
      assertThat(compare(function("i16", "i1", body), "canonicalize", 10, () -> number(16)))
          .isEqualTo(10);
    }
  }

  @Test
  void expandedIntegerOpsAgree() {
    for (String op :
        List.of("ceildivsi", "ceildivui", "floordivsi", "maxsi", "minsi", "maxui", "minui")) {
      assertKept("i8", "i8", op + " %a, %b : i8", EXPAND);
    }
  }

  @Test
  void expandedExtremaOrderTheZeros() {
    for (String op : List.of("maximumf", "minimumf")) {
      assertThat(
              compare(
                  function("f32", "f32", "%r = arith." + op + " %a, %b : f32"),
                  EXPAND,
                  60,
                  () ->
                      WideFloat.of(
                              FloatFormat.F32, Double.parseDouble(pick("0 -0 1 -Infinity NaN")))
                          .bits()))
          .isEqualTo(60);
    }
  }

  @Test
  void expandedExtensionsAreExact() {
    for (FloatFormat format : List.of(FloatFormat.F4E2M1FN, FloatFormat.F8E8M0FNU)) {
      Folded expanded =
          new Folded(
              context,
              function(
                  format.keyword(), "f32", "%r = arith.extf %a : " + format.keyword() + " to f32"),
              EXPAND);
      for (int bits = 0; bits < 1 << format.width(); bits++) {
        WideFloat small = WideFloat.ofBits(format, bits);
        assertThat(
                (Object)
                    WideFloat.ofBits(FloatFormat.F32, expanded.apply(small.bits(), small.bits()))
                        .doubleValue())
            .isEqualTo(small.doubleValue());
      }
    }
  }

  @Test
  void expandedTruncationsRoundToNearestEven() {
    for (FloatFormat format : List.of(FloatFormat.F4E2M1FN, FloatFormat.BF16)) {
      Folded expanded =
          new Folded(
              context,
              function(
                  "f32", format.keyword(), "%r = arith.truncf %a : f32 to " + format.keyword()),
              EXPAND);
      for (int i = 0; i < 400; i++) {
        WideFloat x =
            WideFloat.of(
                FloatFormat.F32, i < 128 ? (i - 64) / 8.0 : random.nextInt(-8192, 8192) / 1024.0);
        assertThat(expanded.apply(x.bits(), x.bits()))
            .as("%s", x)
            .isEqualTo(x.convert(format).bits());
      }
    }
  }

  @Test
  void emulatedArithmeticAgrees() {
    String emulate = "arith-emulate-wide-int{widest-int-supported=8}";
    for (String op :
        List.of(
            "addi", "subi", "muli", "andi", "ori", "xori", "shli", "shrsi", "shrui", "maxsi",
            "minui")) {
      assertKept("i16", "i16", op + " %a, %b : i16", emulate);
    }
    for (CmpIPredicate test : CmpIPredicate.values()) {
      assertKept(
          "i16", "i1", "cmpi " + test.name().toLowerCase(Locale.ROOT) + ", %a, %b : i16", emulate);
    }
  }

  @Test
  void emulatedCastsAgree() {
    for (String cast :
        List.of(
            "extsi i16 i64",
            "extui i32 i64",
            "trunci i64 i8",
            "sitofp i64 f64",
            "sitofp i64 f32",
            "uitofp i64 f32",
            "uitofp i64 f16",
            "fptosi f32 i64",
            "fptoui f32 i64")) {
      String[] words = cast.split(" ", -1);
      assertKept(
          words[1],
          words[2],
          words[0] + " %a : " + words[1] + " to " + words[2],
          "arith-emulate-wide-int");
    }
  }

  @Test
  void aReductionStartsFromWhatChangesNothing() {
    for (AtomicRMWKind kind : EnumSet.complementOf(EnumSet.of(AtomicRMWKind.ASSIGN))) {
      Builder builder = Builder.atEnd(context.parse("module {}").body());
      Type type = kind.isFloat() ? context.f32() : context.i32();
      for (int value : new int[] {-7, 0, 5}) {
        Value x =
            kind.isFloat()
                ? Arith.constantFloat(builder, type, value)
                : Arith.constantInt(builder, type, value);
        assertThat(
                Folding.simplify(builder, kind.combine(builder, x, kind.identity(builder, type)))
                    .constant())
            .as(kind.name())
            .isEqualTo(x.constant());
      }
    }
  }
}
