package org.mlir4j.llvm.exporter;

import org.mlir4j.ir.trait.Trait;

/**
 * An op of another dialect that stands for instructions of LLVM IR. It has at most one result, and
 * is no terminator.
 */
public interface Exportable extends Trait {
  /** Writes the instructions. */
  void export(Emitter out);

  /** How many times {@link #export} calls {@link Emitter#temporary}. */
  default int temporaryCount() {
    return 0;
  }
}
