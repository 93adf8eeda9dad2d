package org.mlir4j.dialects.vector;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Reads a vector from a memref or a tensor. Lanes that are left out get the padding. */
@Op("vector.transfer_read")
public abstract class TransferReadOp extends TransferOp {
  @Override
  @Operand(Vectors.Storage.class)
  public abstract Value base();

  @Override
  @Operand(Is.Index.class)
  public abstract OperandRange indices();

  @Override
  @Property(name = "permutation_map")
  public abstract AffineMap permutationMap();

  @Operand
  @TypeOf(value = "base", by = By.ElementType.class)
  public abstract Value padding();

  @Override
  @Operand(Vectors.Mask.class)
  public abstract @Nullable Value mask();

  @Override
  @Property(value = BoolList.class, name = "in_bounds")
  public abstract List<Boolean> inBounds();

  @Override
  @Result(VectorType.class)
  public abstract Value vector();

  @Override
  public boolean supportsPassthru() {
    return true;
  }

  @Override
  public List<EffectOn> memoryEffects() {
    return isOnTensor() ? List.of() : List.of(new EffectOn(Effect.READ, base()));
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    ValueName base = in.operand();
    List<ValueName> indices = in.operands('[', ']');
    in.expect(',');
    ValueName padding = in.operand();
    ValueName mask = in.accept(',') ? in.operand() : null;
    List<Type> types = parseTypes(in, state, 0);
    state
        .addOperand(in.resolve(base, types.get(0)))
        .addOperands(in.resolve(indices, in.context().index()))
        .addOperand(in.resolve(padding, ((ShapedType) types.get(0)).elementType()))
        .addOptionalOperand(resolveMask(in, state, mask, types.get(1)))
        .addResult(types.get(1));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    printTail(
        out.print(' ')
            .print(base())
            .print('[')
            .printValues(indices())
            .print("], ")
            .print(padding()));
    out.print(base().type()).print(", ").print(vectorType());
  }

  @Override
  protected void verifySelf() {
    super.verifySelf();
    if (!padding().type().elementOrSelf().isNumber()
        && padding().type() != vectorType().elementType()) {
      throw error("a vector cannot hold the elements of %s", baseType());
    }
  }
}
