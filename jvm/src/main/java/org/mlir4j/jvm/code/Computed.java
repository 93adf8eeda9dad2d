package org.mlir4j.jvm.code;

import java.util.function.Consumer;

/** An expression of which only the type is known. */
record Computed(Class<?> type, Consumer<Code> writer) implements Expr {
  @Override
  public void push(Code code) {
    writer.accept(code);
  }
}
