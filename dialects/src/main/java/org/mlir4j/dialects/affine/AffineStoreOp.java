package org.mlir4j.dialects.affine;

import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** Writes an element of a memref. */
@Op("affine.store")
public abstract class AffineStoreOp extends AffineAccessOp {
  @Operand
  public abstract Value value();

  @Override
  @Operand(value = MemRefType.class, effects = Effect.WRITE)
  public abstract Value memref();

  @Override
  @Property
  public abstract AffineMap map();

  @Override
  @Operand(value = Is.Index.class, name = "indices")
  public abstract OperandRange mapOperands();

  @Parse
  static void parse(OpParser in, OpState state) {
    ValueName value = in.operand();
    in.expect(',');
    MapSyntax.Access access = MapSyntax.Access.parse(in);
    in.attributes(state);
    in.expect(':');
    MemRefType type = in.type(MemRefType.class);
    access.addTo(in, state.addOperand(in.resolve(value, type.elementType())), type, "map");
  }

  @Override
  public void printSyntax(OpPrinter out) {
    printAccess(out.print(' ').print(value()).print(','));
  }

  @Override
  protected void verifySelf() {
    verifyAccess(value().type());
  }

  /** store(v, cast(m)) → store(v, m) */
  @Fold
  boolean skipCast() {
    return CastOp.skip(useAt(1));
  }
}
