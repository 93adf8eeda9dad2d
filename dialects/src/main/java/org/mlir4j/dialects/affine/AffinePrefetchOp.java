package org.mlir4j.dialects.affine;

import java.util.List;
import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.dialects.memref.PrefetchHints;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Findings;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** Hints that an element of a memref is about to be used. */
@Op("affine.prefetch")
public abstract class AffinePrefetchOp extends AffineAccessOp {
  @Override
  @Operand(MemRefType.class)
  public abstract Value memref();

  @Property(As.Bool.class)
  public abstract boolean isWrite();

  /** From 0, for data that is used once, to 3, for data to keep in every cache. */
  @Property
  public abstract int localityHint();

  @Property(As.Bool.class)
  public abstract boolean isDataCache();

  @Override
  @Property
  public abstract AffineMap map();

  @Override
  @Operand(value = Is.Index.class, name = "indices")
  public abstract OperandRange mapOperands();

  @Parse
  static void parse(OpParser in, OpState state) {
    MapSyntax.Access access = MapSyntax.Access.parse(in);
    in.expect(',');
    List<Attribute> hints = PrefetchHints.read(in);
    state.setAttribute("isWrite", hints.get(0));
    state.setAttribute("localityHint", hints.get(1));
    state.setAttribute("isDataCache", hints.get(2));
    in.attributes(state);
    in.expect(':');
    access.addTo(in, state, in.type(MemRefType.class), "map");
  }

  @Override
  public void printSyntax(OpPrinter out) {
    MapSyntax.printAccess(out.print(' '), memref(), map(), mapOperands())
        .print(isWrite() ? ", write" : ", read")
        .print(", locality<")
        .print(localityHint())
        .print(isDataCache() ? ">, data" : ">, instr")
        .printAttributes(this, "map", "isWrite", "localityHint", "isDataCache")
        .print(" : ")
        .print(memref().type());
  }

  @Override
  protected void verifySelf() {
    verifyAccess(memrefType().elementType());
    if (localityHint() < 0 || localityHint() > 3) {
      throw error("its locality must be from 0 to 3, not %s", localityHint());
    }
  }

  @Override
  protected void verifyOrigins(Findings findings) {
    Roles.verify(this, mapOperands(), mapOperands().size(), findings);
  }

  /** prefetch(cast(m)) → prefetch(m) */
  @Fold
  boolean skipCast() {
    return CastOp.skip(useAt(0));
  }
}
