package org.mlir4j.gpu;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Reduces across the threads of a block, by a named operation or by its body. */
@Op("gpu.all_reduce")
@Format(
    value =
        "custom<Keyword>($op) $value (`uniform` $uniform^)? $body attr-dict `:` functional-type(operands, results)",
    custom = CollectiveOp.Keyword.class)
public abstract class AllReduceOp extends CollectiveOp implements IsolatedFromAbove {
  @Operand(Takes.Scalar.class)
  public abstract Value value();

  @Property(name = "op")
  public abstract @Nullable AllReduceOperation operation();

  @Result(Takes.Scalar.class)
  public abstract Value result();

  @Body
  public abstract Region body();

  @Override
  protected void verifyRegions() {
    AllReduceOperation operation = operation();
    Type type = result().type();
    if (body().isEmpty() == (operation == null)) {
      throw error("it needs either a named operation or a body");
    }
    if (operation != null) {
      operation.verify(this, type);
      return;
    }
    if (!body().entry().argumentTypes().equals(List.of(type, type))) {
      throw error("its body must take two values of type %s", type);
    }
    List<Operation> exits =
        body().blocks().stream().map(Block::terminator).filter(YieldOp.class::isInstance).toList();
    if (exits.isEmpty()
        || !exits.stream().allMatch(exit -> exit.operandTypes().equals(List.of(type)))) {
      throw error("its body must yield one value of type %s", type);
    }
  }
}
