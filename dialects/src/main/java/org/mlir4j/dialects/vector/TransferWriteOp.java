package org.mlir4j.dialects.vector;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Writes a vector to a memref, or gives the tensor that has it written. */
@Op("vector.transfer_write")
public abstract class TransferWriteOp extends TransferOp implements DestinationStyle {
  @Operand(VectorType.class)
  public abstract Value valueToStore();

  @Override
  @Operand(Vectors.Storage.class)
  public abstract Value base();

  @Override
  @Operand(Is.Index.class)
  public abstract OperandRange indices();

  @Override
  @Property(name = "permutation_map")
  public abstract AffineMap permutationMap();

  @Override
  @Operand(Vectors.Mask.class)
  public abstract @Nullable Value mask();

  @Override
  @Property(value = BoolList.class, name = "in_bounds")
  public abstract List<Boolean> inBounds();

  @Result(RankedTensorType.class)
  public abstract @Nullable Value result();

  @Override
  public Value vector() {
    return valueToStore();
  }

  @Override
  protected List<Type> inferResultTypes() {
    return isOnTensor() ? List.of(base().type()) : List.of();
  }

  @Override
  public List<EffectOn> memoryEffects() {
    return isOnTensor() ? List.of() : List.of(new EffectOn(Effect.WRITE, base()));
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    ValueName vector = in.operand();
    in.expect(',');
    ValueName base = in.operand();
    List<ValueName> indices = in.operands('[', ']');
    ValueName mask = in.accept(',') ? in.operand() : null;
    List<Type> types = parseTypes(in, state, 1);
    state
        .addOperand(in.resolve(vector, types.get(0)))
        .addOperand(in.resolve(base, types.get(1)))
        .addOperands(in.resolve(indices, in.context().index()))
        .addOptionalOperand(resolveMask(in, state, mask, types.get(0)))
        .addOptionalResult(types.get(1) instanceof TensorType ? types.get(1) : null);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    printTail(
        out.print(' ')
            .print(valueToStore())
            .print(", ")
            .print(base())
            .print('[')
            .printValues(indices())
            .print(']'));
    out.print(vectorType()).print(", ").print(base().type());
  }

  @Override
  protected void verifySelf() {
    super.verifySelf();
    if (hasBroadcast()) {
      throw error("a write cannot have a broadcast dimension");
    }
  }

  @Override
  public Value initOf(int result) {
    return base();
  }
}
