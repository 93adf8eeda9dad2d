package org.mlir4j.dialects.affine;

import org.mlir4j.dialects.vector.RankedVector;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** Writes a vector to the elements of a memref from a position on. */
@Op("affine.vector_store")
public abstract class AffineVectorStoreOp extends AffineAccessOp {
  @Operand(RankedVector.class)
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
    in.expect(',');
    access.addTo(in, state.addOperand(in.resolve(value, in.type(VectorType.class))), type, "map");
  }

  @Override
  public void printSyntax(OpPrinter out) {
    printAccess(out.print(' ').print(value()).print(',')).print(", ").print(value().type());
  }

  @Override
  protected void verifySelf() {
    verifyAccess(value().type().elementOrSelf());
  }
}
