package org.mlir4j.jvm.code;

/** A local variable. */
public record Local(Class<?> type, int slot) implements Expr {
  @Override
  public void push(Code code) {
    code.out().loadLocal(kind(), slot);
  }

  /** Stores the top of the stack here. */
  public void pop(Code code) {
    code.out().storeLocal(kind(), slot);
  }
}
