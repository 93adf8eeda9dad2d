package org.mlir4j.fortran;

import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.Argument;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RecursivelySpeculatable;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A loop from one index to another, both included, by a step of either sign. */
public abstract class CountedLoopOp extends FirOp
    implements LoopLike, RecursiveEffects, RecursivelySpeculatable {
  @Operand(Is.Index.class)
  public abstract Value lowerBound();

  @Operand(Is.Index.class)
  public abstract Value upperBound();

  @Operand(Is.Index.class)
  public abstract Value step();

  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region region();

  /** Whether the first result is the index after the loop. */
  public abstract boolean finalValue();

  /** The first values of the body's arguments after the index. */
  public abstract List<Value> carried();

  /** The body. Its first argument is the index. */
  public final Block body() {
    return region().entry();
  }

  static Argument parseRange(OpParser in, OpState state) {
    Type index = in.context().index();
    Argument counter = in.argument(index);
    for (String before : new String[] {"=", "to", "step"}) {
      in.expect(before);
      state.addOperand(in.resolve(in.operand(), index));
    }
    return counter;
  }

  final OpPrinter printRange(OpPrinter out) {
    return out.print(body().argument(0))
        .print(" = ")
        .print(lowerBound())
        .print(" to ")
        .print(upperBound())
        .print(" step ")
        .print(step());
  }

  @Override
  protected void verifySelf() {
    List<Value> arguments = body().arguments();
    require(
        !arguments.isEmpty() && arguments.getFirst().type() instanceof IndexType,
        "the first argument of the body must be an index");
    require(
        Value.haveSameTypes(arguments.subList(1, arguments.size()), carried()),
        "the other arguments of the body must have the types of the values that the loop carries");
    require(
        Value.haveSameTypes(
            finalValue() ? arguments : arguments.subList(1, arguments.size()), allResults()),
        "the results must be the values that the loop carries, after the index if it is wanted");
  }
}
