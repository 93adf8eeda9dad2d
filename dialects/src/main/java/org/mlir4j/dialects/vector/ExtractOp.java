package org.mlir4j.dialects.vector;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Fold;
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
    return List.of(Positions.partType((VectorType) source().type(), staticPosition().length));
  }

  @Override
  protected void verifySelf() {
    Positions.verify(
        this,
        (VectorType) source().type(),
        staticPosition(),
        dynamicPosition().size(),
        result().type());
  }

  /** splat(c)[p] → c */
  @Fold
  @Nullable Attribute ofSplat() {
    if (!(source().constant() instanceof DenseElementsAttr dense && dense.isSplat())) {
      return null;
    }
    return result().type() instanceof VectorType part ? dense.withType(part) : dense.elementAt(0);
  }

  /** insert(x, v, p)[p] → x */
  @Fold
  @Nullable Value ofInsert() {
    return source().definingOp() instanceof InsertOp insert
            && Positions.isKnown(staticPosition())
            && Arrays.equals(staticPosition(), insert.staticPosition())
        ? insert.valueToStore()
        : null;
  }

  /** insert(x, v, q)[p] → v[p], if p and q do not overlap */
  @Fold
  boolean skipInsert() {
    if (!(source().definingOp() instanceof InsertOp insert) || insert.dest() == source()) {
      return false;
    }
    long[] read = staticPosition();
    long[] written = insert.staticPosition();
    int parting = Arrays.mismatch(read, written);
    if (parting < 0
        || parting == Math.min(read.length, written.length)
        || !Positions.isKnown(read)
        || !Positions.isKnown(written)) {
      return false;
    }
    useAt(0).set(insert.dest());
    return true;
  }
}
