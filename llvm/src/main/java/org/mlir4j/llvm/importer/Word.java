package org.mlir4j.llvm.importer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.OpDefinition;

/**
 * A keyword or a name. A lexer has one for each spelling, so what it stands for is kept in it and
 * needs no look-up.
 */
final class Word {
  private static final int REMEMBERED_TYPES = 6;

  /** One character for each byte. */
  final String text;

  /** The number of an unnamed value, or -1. */
  final int number;

  final byte[] spelling;
  final int hash;
  @Nullable Word nextInBucket;
  @Nullable Type type;

  /** The constants of different types that it last stood for, the latest first. */
  private @Nullable Constant @Nullable [] constants;

  /** The path into an aggregate that it spells. */
  @Nullable DenseArrayAttr path;

  @Nullable OpDefinition instruction;

  /** Whether the file has a type of this name, once that was asked. */
  @Nullable Boolean namesType;

  /** The function in which {@link #value} and {@link #block} hold. */
  @Nullable Body owner;

  @Nullable Value value;
  @Nullable BasicBlock block;

  Word(byte[] spelling, int hash, String text, int number) {
    this.spelling = spelling;
    this.hash = hash;
    this.text = text;
    this.number = number;
  }

  @Nullable Constant constant(Type wanted) {
    for (int i = 0; constants != null && i < REMEMBERED_TYPES; i++) {
      Constant known = constants[i];
      if (known == null || known.type == wanted) {
        return known;
      }
    }
    return null;
  }

  void remember(Constant constant) {
    constants = constants != null ? constants : new Constant[REMEMBERED_TYPES];
    System.arraycopy(constants, 0, constants, 1, REMEMBERED_TYPES - 1);
    constants[0] = constant;
  }

  /** Tells {@code @0} from {@code @"0"}. */
  Object key() {
    return number >= 0 ? Integer.valueOf(number) : text;
  }

  StringAttr toAttr(Context context) {
    return StringAttr.ofBytes(context, text.getBytes(ISO_8859_1));
  }

  @Override
  public String toString() {
    return new String(spelling, UTF_8);
  }
}
