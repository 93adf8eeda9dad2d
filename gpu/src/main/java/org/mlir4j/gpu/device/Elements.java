package org.mlir4j.gpu.device;

import java.util.Set;
import org.mlir4j.gpu.kernel.Target;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.VectorType;

/** How the elements of memrefs lie in memory. The host gives each number a cell of its own. */
final class Elements {
  private Elements() {}

  /** The bytes of an element, if nothing pads it. */
  static long bytesOf(Type element) {
    return switch (element) {
      case VectorType vector -> vector.elementCount() * bytesOf(vector.elementType());
      case ComplexType complex -> 2 * bytesOf(complex.elementType());
      default -> Math.ceilDiv(bitsOf(element), Byte.SIZE);
    };
  }

  /**
   * Whether a kernel finds the elements where the host keeps them. SPIR-V packs narrow integers,
   * NVVM packs narrow lanes, and both pad each row of a vector to a power of two.
   */
  static boolean lieAsOnHost(Type element, Target target) {
    if (element instanceof VectorType vector) {
      long row = vector.rank() == 0 ? 1 : vector.size(vector.rank() - 1);
      return Set.of(8, 16, 32, 64).contains(bitsOf(vector.elementType()))
          && Long.bitCount(row) == 1;
    }
    int bits = bitsOf(element instanceof ComplexType complex ? complex.elementType() : element);
    return bits <= Long.SIZE && (target == Target.NVVM || bits == 1 || bits >= Byte.SIZE);
  }

  private static int bitsOf(Type scalar) {
    return scalar.isNumber() && !(scalar instanceof IndexType) ? scalar.bitWidth() : Long.SIZE;
  }
}
