package org.mlir4j.llvm;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.trait.Pure;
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

  /** extract(extract(x, p), q) → extract(x, p q) */
  @Fold
  boolean merge() {
    if (!(container().definingOp() instanceof ExtractValueOp inner) || inner == this) {
      return false;
    }
    setPosition(
        LongStream.concat(Arrays.stream(inner.position()), Arrays.stream(position())).toArray());
    useAt(0).set(inner.container());
    return true;
  }

  /** extract(c, p) → a constant */
  @Fold
  @Nullable Attribute evaluate() {
    Attribute member = container().constant();
    if (member == null) {
      return null;
    }
    for (long index : position()) {
      if (member instanceof ArrayAttr list && index < list.size()) {
        member = list.elements().get((int) index);
      } else if (member instanceof DenseElementsAttr dense
          && dense.type().rank() == 1
          && dense.elementType() == result().type()
          && position().length == 1) {
        member = dense.elementAt(index);
      } else if (!(member instanceof ZeroAttr
          || member instanceof UndefAttr
          || member instanceof LlvmPoisonAttr)) {
        return null;
      }
    }
    return member;
  }

  /** extract(insert(x, v, p), p) → v, past insertions elsewhere */
  @Fold
  @Nullable Value forward() {
    long[] wanted = position();
    Value source = container();
    while (pastOtherMembers(source, wanted).definingOp() instanceof InsertValueOp insert) {
      long[] written = insert.position();
      if (written.length >= wanted.length) {
        return written.length == wanted.length ? insert.value() : null;
      }
      wanted = Arrays.copyOfRange(wanted, written.length, wanted.length);
      source = insert.value();
    }
    return null;
  }

  /** extract(insert(x, v, p), q) → extract(x, q), if neither of p and q lies in the other */
  @Fold
  boolean skipInsertions() {
    Value source = pastOtherMembers(container(), position());
    if (source == container()) {
      return false;
    }
    useAt(0).set(source);
    return true;
  }

  private static Value pastOtherMembers(Value container, long[] wanted) {
    Value source = container;
    while (source.definingOp() instanceof InsertValueOp insert
        && insert.container() != container
        && areApart(insert.position(), wanted)) {
      source = insert.container();
    }
    return source;
  }

  private static boolean areApart(long[] a, long[] b) {
    int shared = Math.min(a.length, b.length);
    return !Arrays.equals(a, 0, shared, b, 0, shared);
  }
}
