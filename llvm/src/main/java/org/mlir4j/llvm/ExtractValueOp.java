package org.mlir4j.llvm;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.SparseElementsAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.attribute.LlvmPoisonAttr;
import org.mlir4j.llvm.attribute.UndefAttr;
import org.mlir4j.llvm.attribute.ZeroAttr;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A member of a struct or an array, at any depth. */
@Op("llvm.extractvalue")
@Format("$container `` $position attr-dict `:` type($container) ` `")
public abstract class ExtractValueOp extends Operation implements Pure {

  /** How many insertions a fold looks back through. In a graph region they can form a ring. */
  private static final int CHAIN_LIMIT = 4096;

  @Operand(Takes.Aggregate.class)
  public abstract Value container();

  @Property
  public abstract long[] position();

  @Result(Takes.Compatible.class)
  public abstract Value result();

  abstract void setPosition(long[] position);

  @Override
  protected List<Type> inferResultTypes() {
    return List.of(LlvmType.memberAt(container().type(), position()));
  }

  private boolean readFrom(Value source, long[] position) {
    useAt(0).set(source);
    setPosition(position);
    return true;
  }

  /** extract(extract(x, p), q) → extract(x, p q) */
  @Fold
  boolean merge() {
    return container().definingOp() instanceof ExtractValueOp inner
        && inner != this
        && readFrom(
            inner.container(),
            LongStream.concat(Arrays.stream(inner.position()), Arrays.stream(position()))
                .toArray());
  }

  /** extract(c, p) → a constant */
  @Fold
  @Nullable Attribute evaluate() {
    Attribute member = container().constant();
    long[] position = position();
    for (int i = 0; member != null && i < position.length; i++) {
      member = memberOf(member, position[i]);
    }
    return member instanceof TypedAttr typed && typed.type() != result().type() ? null : member;
  }

  private static @Nullable Attribute memberOf(Attribute aggregate, long index) {
    if (aggregate instanceof ArrayAttr list) {
      return index < list.size() ? list.elements().get((int) index) : null;
    }
    if (aggregate instanceof ElementsAttr elements
        && elements.type().rank() == 1
        && index < elements.elementCount()) {
      return elements instanceof DenseElementsAttr dense
          ? dense.elementAt(index)
          : elements instanceof SparseElementsAttr sparse ? elementOf(sparse, index) : null;
    }
    return aggregate instanceof ZeroAttr
            || aggregate instanceof UndefAttr
            || aggregate instanceof LlvmPoisonAttr
        ? aggregate
        : null;
  }

  private static @Nullable Attribute elementOf(SparseElementsAttr sparse, long index) {
    for (long i = 0; i < sparse.indices().elementCount(); i++) {
      if (sparse.indices().integerAt(i).longValue() == index) {
        return sparse.values() instanceof DenseElementsAttr values ? values.elementAt(i) : null;
      }
    }
    Type type = sparse.elementType();
    return type instanceof FloatType || type instanceof IntegerType ? Constants.zero(type) : null;
  }

  /** extract(insert(x, v, p), p) → v */
  @Fold
  @Nullable Value forward() {
    return container().definingOp() instanceof InsertValueOp insert
            && Arrays.equals(insert.position(), position())
        ? insert.value()
        : null;
  }

  /** extract(insert(x, v, p), p q) → extract(v, q), if v is a constant or an insertion */
  @Fold
  boolean enterInsertion() {
    if (!(container().definingOp() instanceof InsertValueOp insert)) {
      return false;
    }
    long[] wanted = position();
    long[] written = insert.position();
    return (insert.value().constant() != null
            || insert.value().definingOp() instanceof InsertValueOp)
        && written.length < wanted.length
        && !areApart(written, wanted)
        && readFrom(insert.value(), Arrays.copyOfRange(wanted, written.length, wanted.length));
  }

  /** extract(insert(x, v, p), q) → extract(x, q), if neither of p and q lies in the other */
  @Fold
  boolean skipInsertions() {
    long[] wanted = position();
    Value source = container();

    for (int steps = 1;
        source.definingOp() instanceof InsertValueOp insert && areApart(insert.position(), wanted);
        steps++) {
      if (steps > CHAIN_LIMIT) {
        return false;
      }
      source = insert.container();
    }
    return source != container() && readFrom(source, wanted);
  }

  private static boolean areApart(long[] a, long[] b) {
    int shared = Math.min(a.length, b.length);
    return !Arrays.equals(a, 0, shared, b, 0, shared);
  }
}
