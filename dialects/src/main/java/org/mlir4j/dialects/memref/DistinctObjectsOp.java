package org.mlir4j.dialects.memref;

import java.util.List;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.ForwardsMemory;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The same memrefs, which are promised not to overlap. */
@Op("memref.distinct_objects")
@Format("$operands attr-dict `:` type($operands)")
public abstract class DistinctObjectsOp extends Operation implements Pure, ForwardsMemory {
  @Operand(MemRefType.class)
  public abstract OperandRange operands();

  @Result
  public abstract List<Value> results();

  @Override
  protected List<Type> inferResultTypes() {
    return operandTypes();
  }

  @Override
  protected void verifySelf() {
    if (operandCount() == 0) {
      throw error("it needs at least one memref");
    }
    if (!Value.haveSameTypes(operands(), results())) {
      throw error("its results must have the types %s", operandTypes());
    }
  }

  @Override
  public List<Value> sourcesOf(OpResult result) {
    return List.of(operandAt(result.index()));
  }
}
