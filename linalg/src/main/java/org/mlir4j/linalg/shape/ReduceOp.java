package org.mlir4j.linalg.shape;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Result;

/**
 * Folds the extents of a shape with a block, which takes a position, an extent and the values so
 * far.
 */
@Op(value = "shape.reduce", implicitTerminator = "shape.yield")
public abstract class ReduceOp extends Operation {
  @Operand(Kinds.AnyShape.class)
  public abstract Value shape();

  @Operand
  public abstract OperandRange initVals();

  @Result
  public abstract List<Value> result();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region region();

  @Parse
  static void parse(OpParser in, OpState state) {
    List<ValueName> operands = in.operands('(', ')');
    in.expect(':');
    List<Type> types = new ArrayList<>(List.of(in.type()));
    List<Type> results = in.arrowTypes();
    types.addAll(results);
    state.addOperands(in.resolve(operands, types)).addResults(results).addRegion(in.region());
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print('(').printValues(allOperands()).print(") : ").print(shape().type());
    if (resultCount() > 0) {
      out.printArrowTypes(resultTypes());
    }
    out.print(' ').printRegion(region(), true, true).printAttributes(this);
  }

  /** The types that the block takes. */
  public final List<Type> blockTypes() {
    List<Type> types =
        new ArrayList<>(
            List.of(
                context().index(),
                shape().type() instanceof ShapeType
                    ? Shape.sizeType(context())
                    : context().index()));
    types.addAll(initVals().types());
    return types;
  }

  @Override
  protected void verifySelf() {
    if (!region().entry().argumentTypes().equals(blockTypes())) {
      throw error(
          "its block should take %s, not %s", blockTypes(), region().entry().argumentTypes());
    }
    if (!initVals().types().equals(resultTypes())) {
      throw error("it starts with %s, but gives %s", initVals().types(), resultTypes());
    }
  }

  /** Ends the block with the values so far. */
  @Op(
      value = "shape.yield",
      parents = {"shape.reduce", "shape.function_library"})
  @Format("attr-dict ($operands^ `:` type($operands))?")
  public abstract static class YieldOp extends Operation implements Pure, ReturnLike {
    @Operand
    public abstract OperandRange operands();

    @Override
    protected void verifySelf() {
      List<Type> expected = parentRegion().owner().resultTypes();
      if (!operandTypes().equals(expected)) {
        throw error("it yields %s, where %s is expected", operandTypes(), expected);
      }
    }
  }
}
