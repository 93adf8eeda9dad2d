package org.mlir4j.dialects.vector;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The element or the smaller vector at a position. */
@Op("vector.extract")
@Format(
    value =
        "$source `` custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict `:` type($result) `from` type($source)",
    custom = DynamicIndexList.class)
public abstract class ExtractOp extends Operation implements Pure {
  @Operand(VectorType.class)
  public abstract Value source();

  @Operand(value = Is.Index.class, name = "dynamic_position")
  public abstract OperandRange dynamicPosition();

  @Property(name = "static_position")
  public abstract long[] staticPosition();

  @Result
  public abstract Value result();

  @Override
  protected List<Type> inferResultTypes() {
    Type part = partType();
    return List.of(
        resultCount() == 1
                && isOneElement(part)
                && isOneElement(result().type())
                && result().type().elementOrSelf() == part.elementOrSelf()
            ? result().type()
            : part);
  }

  @Override
  protected void verifySelf() {
    Positions.verify(
        this, (VectorType) source().type(), staticPosition(), dynamicPosition().size(), partType());
  }

  /** The position, as constants and values. */
  public final List<FoldResult> position() {
    return MixedValues.of(context(), staticPosition(), dynamicPosition());
  }

  /** For a fold: makes it read from another vector, at a constant position, and returns true. */
  final boolean redirect(Value vector, long[] position) {
    return redirect(vector, MixedValues.of(context(), position, List.of()));
  }

  final boolean redirect(Value vector, List<FoldResult> position) {
    if (vector == source() || vector == result()) {
      return false;
    }
    useAt(0).set(vector);
    return Positions.set(this, dynamicPosition(), position);
  }

  private Type partType() {
    return Positions.partType(Vector.typeOf(source()), staticPosition().length);
  }

  private static boolean isOneElement(Type type) {
    return !(type instanceof VectorType vector)
        || (vector.rank() == 1 && Extent.of(vector, 0).isUnit());
  }

  /**
   * Whether the result has the type of the part. A scalar may also be taken as a {@code
   * vector<1xT>}, and the reverse.
   */
  public final boolean isRegular() {
    return Vector.rankOf(result().type()) + staticPosition().length
        == Vector.rankOf(source().type());
  }

  /** The op that makes the source, for rules that need this one to be {@link #isRegular}. */
  final @Nullable Operation producer() {
    Operation producer = source().definingOp();
    return producer != null && isRegular() ? producer : null;
  }
}
