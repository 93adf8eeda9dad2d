package org.mlir4j.dialects.affine;

import org.mlir4j.ir.Findings;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** An op on the element of a memref whose subscripts are the results of an affine map. */
public abstract class AffineAccessOp extends AffineMapOp {
  /** The memref. */
  public abstract Value memref();

  /** The type of {@link #memref()}. */
  public final MemRefType memrefType() {
    return (MemRefType) memref().type();
  }

  /** Writes the memref, its subscripts, the attributes and the memref's type. */
  final OpPrinter printAccess(OpPrinter out) {
    return MapSyntax.printAccess(out.print(' '), memref(), map(), mapOperands())
        .printAttributes(this, "map")
        .print(" : ")
        .print(memref().type());
  }

  final void verifyAccess(Type element) {
    MapSyntax.verifyInputCount(this, map().inputCount(), mapOperands().size());
    if (map().resultCount() != memrefType().rank()) {
      throw error(
          "%s takes %s subscript(s), not %s",
          memrefType(), memrefType().rank(), map().resultCount());
    }
    if (element != memrefType().elementType()) {
      throw error("%s does not hold elements of type %s", memrefType(), element);
    }
  }

  @Override
  protected void verifyOrigins(Findings findings) {
    Roles.verify(this, mapOperands(), map().dimCount(), findings);
  }

  /** m[f(apply g(x))] → m[(f ∘ g)(x)] */
  @Canonicalize
  boolean compose(Rewriter rewriter) {
    return simplifyMap(rewriter);
  }
}
