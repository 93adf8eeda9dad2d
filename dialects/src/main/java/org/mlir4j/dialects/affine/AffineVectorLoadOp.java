package org.mlir4j.dialects.affine;

import org.mlir4j.dialects.vector.RankedVector;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Reads the elements of a memref from a position on, as a vector. */
@Op("affine.vector_load")
public abstract class AffineVectorLoadOp extends AffineAccessOp {
  @Override
  @Operand(value = MemRefType.class, effects = Effect.READ)
  public abstract Value memref();

  @Override
  @Property
  public abstract AffineMap map();

  @Override
  @Operand(value = Is.Index.class, name = "indices")
  public abstract OperandRange mapOperands();

  @Result(RankedVector.class)
  public abstract Value result();

  @Parse
  static void parse(OpParser in, OpState state) {
    MapSyntax.Access access = MapSyntax.Access.parse(in);
    in.attributes(state);
    in.expect(':');
    access.addTo(in, state, in.type(MemRefType.class), "map");
    in.expect(',');
    state.addResult(in.type(VectorType.class));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    printAccess(out).print(", ").print(result().type());
  }

  @Override
  protected void verifySelf() {
    verifyAccess(result().type().elementOrSelf());
  }
}
