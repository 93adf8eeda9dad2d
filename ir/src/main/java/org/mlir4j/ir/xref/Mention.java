package org.mlir4j.ir.xref;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.ReadObserver;

/** One place where a name stands, with its sigil. Offsets count bytes. */
public final class Mention {
  /** What a name names. */
  public enum Kind {
    VALUE,
    BLOCK,
    SYMBOL,
    ATTRIBUTE_ALIAS,
    TYPE_ALIAS;

    /** The kind whose names start with a character, if there is one. */
    public static @Nullable Kind of(int sigil) {
      return switch (sigil) {
        case '%' -> VALUE;
        case '^' -> BLOCK;
        case '@' -> SYMBOL;
        case '#' -> ATTRIBUTE_ALIAS;
        case '!' -> TYPE_ALIAS;
        default -> null;
      };
    }
  }

  final Kind kind;
  final int start;
  final int end;

  /** Where its definition starts. */
  int target = ReadObserver.NONE;

  /** A symbol's name. */
  @Nullable StringAttr symbol;

  // Only a definition has these.
  @Nullable Object subject;
  @Nullable Extent scope;
  int usableFrom;

  Mention(Kind kind, int start, int end) {
    this.kind = kind;
    this.start = start;
    this.end = end;
  }

  /** What it names. */
  public Kind kind() {
    return kind;
  }

  /** Where it starts: at the sigil, or at the quote of a symbol's name in generic form. */
  public int start() {
    return start;
  }

  /** Where it ends. The {@code #1} of {@code %a#1} lies after that. */
  public int end() {
    return end;
  }

  /** Whether the name is defined here. */
  public boolean isDefinition() {
    return target == start;
  }

  /**
   * What a definition defines: its first {@link Value}, a {@link Block}, an {@link Operation}, a
   * {@link Type} or an {@link Attribute}. It is null if that has an error.
   */
  public @Nullable Object subject() {
    return subject;
  }
}
