package org.mlir4j.dialects.tensor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.SliceLike;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.RankedTensorType;

/** How the type of a part of a tensor follows from a slice. */
final class Slices {
  private Slices() {}

  /** Throws unless an op's slice lies in a tensor, and has the type of the part. */
  static void verify(SliceLike sliced, RankedTensorType whole, RankedTensorType part) {
    Operation op = sliced.op();
    sliced.verifySlice(whole.rank(), whole.rank());
    ShapeChecks.verifySameElements(op, whole, part);
    long[] sizes = sliced.staticSizes();
    if (Shapes.dropped(sizes, part) == null) {
      throw op.error(
          "the slice is a %s, perhaps without dimensions of size 1, not a %s",
          whole.withShape(sizes), part);
    }
    sliced.verifyInside(whole);
  }

  /** The dimensions of a verified op's slice that its part leaves out. */
  static BitSet dropped(SliceLike sliced, Value part) {
    return requireNonNull(Shapes.dropped(sliced.staticSizes(), Tensor.typeOf(part)));
  }

  /** The type of an op's part if it had other sizes. */
  static RankedTensorType resized(SliceLike sliced, Value part, List<FoldResult> sizes) {
    return Tensor.typeOf(part)
        .withShape(Shapes.without(MixedValues.statics(sizes), dropped(sliced, part)));
  }

  /** An op's slice, with the static sizes of a more exact type of its part. */
  static Slice refined(SliceLike sliced, Value part, RankedTensorType exact) {
    Slice slice = sliced.slice();
    BitSet dropped = dropped(sliced, part);
    List<FoldResult> sizes = new ArrayList<>(slice.sizes());
    for (int i = 0, at = dropped.nextClearBit(0);
        i < exact.rank();
        i++, at = dropped.nextClearBit(at + 1)) {
      if (!exact.isDynamic(i)) {
        sizes.set(at, MixedValues.index(exact.context(), exact.size(i)));
      }
    }
    return new Slice(slice.offsets(), sizes, slice.strides());
  }

  /** Whether an operand of an op's slice is a constant. */
  static boolean hasConstantOperand(SliceLike sliced) {
    return MixedValues.anyConstant(sliced.offsets())
        || MixedValues.anyConstant(sliced.sizes())
        || MixedValues.anyConstant(sliced.strides());
  }
}
