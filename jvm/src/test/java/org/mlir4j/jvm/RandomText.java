package org.mlir4j.jvm;

import java.util.Random;

/** What generators of random programs have in common. */
abstract class RandomText {
  final Random random;
  private final StringBuilder text = new StringBuilder();
  private int names;

  RandomText(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  @SuppressWarnings("AnnotateFormatMethod") // Formats are put together from pieces.
  final void line(String format, Object... arguments) {
    text.append(format.formatted(arguments)).append('\n');
  }

  /** Writes an op, and gives the name of its result. */
  @SuppressWarnings("AnnotateFormatMethod")
  final String value(String format, Object... arguments) {
    String name = name();
    line("%s = %s", name, format.formatted(arguments));
    return name;
  }

  final String name() {
    return "%x" + names++;
  }

  final String index(long constant) {
    return value("arith.constant %s : index", constant);
  }

  @SafeVarargs
  final <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  final boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  /** A flat buffer of whole numbers from -3 to 3. */
  final String buffer(String type, long length) {
    String buffer = value("memref.alloc() : memref<%sx%s>", length, type);
    String at = name();
    line("affine.for %s = 0 to %s {", at, length);
    String hash =
        value(
            "affine.apply affine_map<(d) -> ((d * %s floordiv 11) mod 7 - 3)>(%s)",
            12 + random.nextInt(1000), at);
    String number =
        value("arith.index_cast %s : index to %s", hash, type.startsWith("f") ? "i32" : type);
    line(
        "affine.store %s, %s[%s] : memref<%sx%s>\n}",
        type.startsWith("f") ? value("arith.sitofp %s : i32 to %s", number, type) : number,
        buffer,
        at,
        length,
        type);
    return buffer;
  }

  /** Prints the bits of every element. */
  final void show(String buffer, String type, long length) {
    String at = name();
    line("affine.for %s = 0 to %s {", at, length);
    String element = value("affine.load %s[%s] : memref<%sx%s>", buffer, at, length, type);
    String bits = "i" + type.substring(1);
    line(
        "vector.print %s : %s\n}", value("arith.bitcast %s : %s to %s", element, type, bits), bits);
  }

  final String text() {
    return text.toString();
  }
}
