package org.mlir4j.ir.xref;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.trait.SymbolScope;

/** Where an op stands in a text, also if it has an error. Offsets count bytes. */
public final class OpSpan {
  final @Nullable OpSpan parent;
  final int start;
  int end;
  int nameStart;
  int nameEnd;
  @Nullable OpDefinition definition;
  @Nullable Operation op;
  @Nullable Mention symbol;

  /** Whether it or anything inside it has an error of syntax. */
  boolean flawed;

  OpSpan(@Nullable OpSpan parent, int start) {
    this.parent = parent;
    this.start = start;
    nameStart = start;
    nameEnd = start;
  }

  /** The op around it. */
  public @Nullable OpSpan parent() {
    return parent;
  }

  /** Where it starts, with its results. */
  public int start() {
    return start;
  }

  /** Where it ends. */
  public int end() {
    return end;
  }

  /** Where its name starts. */
  public int nameStart() {
    return nameStart;
  }

  /** Where its name ends. */
  public int nameEnd() {
    return nameEnd;
  }

  /** Null if its name is not known. */
  public @Nullable OpDefinition definition() {
    return definition;
  }

  /** Null if it has an error. */
  public @Nullable Operation op() {
    return op;
  }

  /** The name that it defines, if it is a symbol. */
  public @Nullable Mention symbol() {
    return symbol;
  }

  /** Whether it holds a table of symbols. */
  public boolean isSymbolScope() {
    return definition != null && definition.has(SymbolScope.class);
  }

  /** Whether nothing inside it can be named from outside, nor a value outside from inside. */
  boolean isSealed() {
    return definition != null && definition.isIsolated() && !isSymbolScope();
  }
}
