package org.mlir4j.dialects.vector;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.ub.PoisonAttr;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.VectorType;

/** Makes vector constants out of the elements of others. */
final class Elements {
  private Elements() {}

  /** A constant of more elements is copied only where the original then goes. */
  static final int COPY_LIMIT = 256;

  /** A constant of more elements is not spelled out in place of a splat. */
  private static final int SPELLING_LIMIT = 1 << 16;

  /** The constant of a type that has in every element what a scalar, a splat or poison has. */
  static @Nullable Attribute uniform(Value source, Type type) {
    Attribute constant = source.constant();
    if (constant instanceof DenseElementsAttr dense && dense.isSplat()) {
      return type instanceof VectorType vector ? dense.withType(vector) : dense.elementAt(0);
    }
    WideInt bits =
        constant instanceof TypedAttr typed && typed.type() == source.type()
            ? bitsOf(constant, source.type())
            : null;
    return bits != null
        ? Constants.ofBits(type, bits)
        : constant instanceof PoisonAttr ? constant : null;
  }

  /**
   * A scalar constant's bits. An op of another dialect may give it with another width than its
   * value's.
   */
  private static @Nullable WideInt bitsOf(@Nullable Attribute constant, Type element) {
    if (constant instanceof IntegerAttr integer && element.isIntegerOrIndex()) {
      return integer.type() == element
          ? integer.value()
          : IntegerAttr.get(
                  element,
                  integer.type().bitWidth() == 1 ? integer.longValue() & 1 : integer.longValue())
              .value();
    }
    return constant instanceof FloatAttr real && real.type() == element
        ? real.value().bits()
        : null;
  }

  /** The vector of these scalars; null unless all are numbers. */
  static @Nullable Attribute of(VectorType type, List<Attribute> scalars) {
    List<WideInt> all = new ArrayList<>(scalars.size());
    for (Attribute scalar : scalars) {
      WideInt bits = bitsOf(scalar, type.elementType());
      if (bits == null) {
        return null;
      }
      all.add(bits);
    }
    return DenseElementsAttr.ofIntegers(type, all);
  }

  /** The scalar, or the block, of a constant at these offsets. */
  static @Nullable Attribute part(Value source, long[] offsets, Type type) {
    if (!(source.constant() instanceof DenseElementsAttr dense) || dense.isSplat()) {
      return uniform(source, type);
    }
    VectorType whole = Vector.typeOf(source);
    if (!Positions.isKnown(offsets) || VectorType.isScalable(whole)) {
      return null;
    }
    if (!(type instanceof VectorType block)) {
      return dense.elementAt(Positions.flatten(offsets, whole.shape()));
    }
    return of(
        block,
        LongStream.range(0, block.elementCount())
            .mapToObj(n -> dense.elementAt(Positions.inWhole(n, block, offsets, whole)))
            .toList());
  }

  /** A constant with the scalar, or the block, at these offsets replaced by another. */
  static @Nullable Attribute replacing(Value dest, long[] offsets, Value part) {
    VectorType whole = Vector.typeOf(dest);
    Attribute given = part.constant();
    if (given == null
        || !(dest.constant() instanceof DenseElementsAttr dense)
        || !Positions.isKnown(offsets)
        || VectorType.isScalable(whole)
        || whole.elementCount() > SPELLING_LIMIT) {
      return null;
    }
    List<Attribute> scalars = new ArrayList<>();
    for (int n = 0; n < whole.elementCount(); n++) {
      scalars.add(dense.elementAt(n));
    }
    VectorType block =
        part.type() instanceof VectorType vector ? vector : VectorType.get(part.type());
    for (int n = 0; n < block.elementCount(); n++) {
      scalars.set(
          (int) Positions.inWhole(n, block, offsets, whole),
          given instanceof DenseElementsAttr many ? many.elementAt(n) : given);
    }
    return of(whole, scalars);
  }
}
