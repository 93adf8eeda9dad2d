package org.mlir4j.gpu;

import java.util.Locale;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.schema.Enumeration;

/** How a reduction across threads combines two values. */
@Enumeration(attribute = "gpu.all_reduce_op", width = 32, brackets = false)
public enum AllReduceOperation {
  ADD,
  MUL,
  MINUI,
  MINSI,
  MINNUMF,
  MAXUI,
  MAXSI,
  MAXNUMF,
  AND,
  OR,
  XOR,
  MINIMUMF,
  MAXIMUMF;

  /** The same way of combining, in the vector dialect. */
  public CombiningKind combiningKind() {
    return CombiningKind.valueOf(name());
  }

  void verify(Operation op, Type type) {
    if (!combiningKind().supports(type)) {
      throw op.error("%s cannot combine values of type %s", name().toLowerCase(Locale.ROOT), type);
    }
  }
}
