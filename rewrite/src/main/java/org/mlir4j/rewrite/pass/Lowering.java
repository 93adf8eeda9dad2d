package org.mlir4j.rewrite.pass;

import java.util.Set;
import org.mlir4j.ir.Operation;

/** A pass that says what it lowers and to what, so that lowering can be planned. */
public interface Lowering extends Pass {
  /** Whether the pass replaces this op. */
  boolean removes(Operation op);

  /** The names of the dialects whose ops it may create. */
  Set<String> produces();
}
