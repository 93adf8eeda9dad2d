package org.mlir4j.linalg;

import java.util.Collections;
import java.util.List;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;

/** A function applied to the elements at each position of inputs of one shape. */
@Op("linalg.map")
public abstract class MapOp extends StructuredOp {
  @Override
  @Operand(Constraints.TensorOrMemRef.class)
  public abstract OperandRange inputs();

  @Operand(Constraints.TensorOrMemRef.class)
  public abstract Value init();

  @Override
  public final OperandRange inits() {
    return operandListField(1);
  }

  @Override
  public final List<AffineMap> indexingMaps() {
    return Collections.nCopies(operandCount(), AffineMap.identity(rankOf(init().type())));
  }

  @Override
  public final List<IteratorType> iteratorTypes() {
    return parallel(rankOf(init().type()));
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    PayloadSyntax.parse(in, state, null);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    boolean isShort = PayloadSyntax.printShort(out, body(), false);
    StructuredSyntax.printOperands(out, this);
    out.printAttributes(this);
    if (!isShort) {
      PayloadSyntax.printLong(out, this);
    }
  }

  @Override
  public String resultLabel(int index) {
    return "mapped";
  }

  @Override
  public String argumentLabel(BlockArgument argument) {
    return argument.index() < operandCount() - 1 ? "in" : "init";
  }

  @Override
  final void verifyKind() {
    StructureChecks.verifyArguments(this);
    for (Value input : inputs()) {
      StructureChecks.verifyProjection(this, init(), initMap(0), input);
    }
  }
}
