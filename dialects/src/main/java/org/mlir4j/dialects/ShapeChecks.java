package org.mlir4j.dialects;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;

/** The checks that ops on memrefs and on tensors share. */
public final class ShapeChecks {
  private ShapeChecks() {}

  /** Throws unless two types have one element type. */
  public static void verifySameElements(Operation op, ShapedType from, ShapedType to) {
    if (from.elementType() != to.elementType()) {
      throw op.error("%s and %s have different element types", from, to);
    }
  }

  /** Throws unless there is one operand for each dynamic size. */
  public static void verifyDynamicSizes(Operation op, ShapedType type, int given) {
    if (type.dynamicCount() != given) {
      throw op.error("%s takes %s dynamic size(s), not %s", type, type.dynamicCount(), given);
    }
  }

  /**
   * Throws unless an allocation has an operand for each dynamic size and each symbol of the layout.
   */
  public static void verifyAllocation(Operation op, MemRefType type, int sizes, int symbols) {
    verifyDynamicSizes(op, type, sizes);
    int needed = type.hasIdentityLayout() ? 0 : type.layoutMap().symbolCount();
    if (needed != symbols) {
      throw op.error("the layout of %s takes %s symbol(s), not %s", type, needed, symbols);
    }
  }

  /** Throws unless there is one index for each dimension. */
  public static void verifyIndexCount(Operation op, ShapedType type, int given) {
    if (given != type.rank()) {
      throw op.error("%s takes %s index(es), not %s", type, type.rank(), given);
    }
  }

  /** Throws if a type is known to have no dimensions. */
  public static void verifyHasDimensions(Operation op, ShapedType type) {
    if (type.hasRank() && type.rank() == 0) {
      throw op.error("%s has no dimensions", type);
    }
  }
}
