package org.mlir4j.llvm;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Lanes picked from two vectors, which count as one. A negative position gives poison. */
@Op("llvm.shufflevector")
@Format("$first `,` $second $mask attr-dict `:` type($first) ` `")
public abstract class ShuffleVectorOp extends Operation implements Pure {

  @Operand(Takes.Vector.class)
  public abstract Value first();

  @TypeOf("first")
  @Operand(Takes.Vector.class)
  public abstract Value second();

  @Property
  public abstract int[] mask();

  @Result(Takes.Vector.class)
  public abstract Value result();

  @Override
  protected List<Type> inferResultTypes() {
    if (!LlvmType.isVector(first().type())) {
      throw error("it shuffles vectors, not %s", first().type());
    }
    return List.of(((VectorType) first().type()).withShape(mask().length));
  }

  @Override
  protected void verifySelf() {
    if (VectorType.isScalable(first().type())
        && Arrays.stream(mask()).anyMatch(position -> position != 0)) {
      throw error("only lane 0 of a scalable vector can be picked");
    }
  }

  /** shuffle(x : vector<1>, y, [0]) → x */
  @Fold
  @Nullable Value keepOnlyLane() {
    return result().type() == first().type()
            && !VectorType.isScalable(first().type())
            && Arrays.equals(mask(), new int[] {0})
        ? first()
        : null;
  }
}
