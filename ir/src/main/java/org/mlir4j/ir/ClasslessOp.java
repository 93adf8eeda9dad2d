package org.mlir4j.ir;

/** An op without a class of its own: one defined at run time, or one of an unknown dialect. */
final class ClasslessOp extends Operation {
  @Override
  protected Operation blank() {
    return new ClasslessOp();
  }
}
