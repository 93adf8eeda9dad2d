package org.mlir4j.linalg.vectorization;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.tensor.EmptyOp;
import org.mlir4j.dialects.tensor.InsertSliceOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.TransferWriteOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.linalg.FillOp;
import org.mlir4j.linalg.Scalars;
import org.mlir4j.rewrite.Rewriter;

/** insert_slice(x, y) → write(read(x), y). */
record InsertionVectors(InsertSliceOp op) implements Vectorizable {
  @Override
  public @Nullable String obstacle(VectorOptions options) {
    long[] sizes = op.staticSizes();
    if (!Boxes.canHold(source())) {
      return "a vector cannot hold its elements";
    }
    if (!op.slice().strides().stream().allMatch(FoldResult::isOne)) {
      return "it has strides";
    }
    if (!Arrays.equals(Arrays.copyOfRange(sizes, first(), sizes.length), source().shape())) {
      return "its source does not lie along the last dimensions";
    }
    return options.misfit(
        options.sizes().isEmpty() && background() != null ? greatestShape() : source().shape());
  }

  @Override
  public List<Value> vectorize(Rewriter rewriter, VectorOptions options) {
    Value background = background();
    Value padding =
        background != null ? background : Scalars.zero(rewriter, source().elementType());
    boolean masks = !options.sizes().isEmpty();
    Boxes boxes = new Boxes(rewriter, masks);
    List<Extent> lanes = options.lanesFor(greatestShape());
    Value vector = boxes.read(op.source(), lanes, padding);
    List<Value> offsets = MixedValues.values(rewriter, op.slice().offsets());
    List<Boolean> inside =
        IntStream.range(0, lanes.size())
            .mapToObj(i ->
                lanes.get(i).equals(new Extent(source().size(i), false))
                    || offsets.get(first() + i).isZero())
            .toList();
    // Spare lanes may be written only over what they hold anyway, or over nothing.
    boolean spills =
        (background != null || op.dest().definingOp() instanceof EmptyOp)
            && !inside.contains(false);
    Value mask = boxes.mask(spills ? op.dest() : op.source(), lanes);
    Operation write =
        Vector.transferWrite(
            rewriter,
            vector,
            op.dest(),
            offsets,
            AffineMap.minorIdentity(offsets.size(), lanes.size()),
            masks ? Collections.nCopies(lanes.size(), true) : inside);
    return Vector.maskOperation(rewriter, write, mask, null).allResults();
  }

  private RankedTensorType source() {
    return Tensor.typeOf(op.source());
  }

  /** The dimension of the destination at which the source starts. */
  private int first() {
    return op.staticSizes().length - source().rank();
  }

  private long[] greatestShape() {
    return IntStream.range(0, source().rank())
        .mapToLong(i ->
            source().isDynamic(i) ? Tensor.typeOf(op.dest()).size(first() + i) : source().size(i))
        .toArray();
  }

  /** The value of every element of the destination, or null. */
  private @Nullable Value background() {
    Value element =
        switch (op.dest().definingOp()) {
          case FillOp fill -> fill.operandAt(0);
          case TransferWriteOp write
              when write.mask() == null
                  && write.indices().stream().allMatch(Value::isZero)
                  && write.footprint().equals(VectorOptions.fixed(write.baseType().shape()))
                  && write.vector().definingOp()
                      instanceof org.mlir4j.dialects.vector.BroadcastOp broadcast ->
              broadcast.source();
          case null, default -> null;
        };
    return element != null && element.type() == source().elementType() ? element : null;
  }
}
