package org.mlir4j.linalg.vectorization;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.tensor.PadOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.dialects.vector.TransferReadOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.linalg.ReifiesSizes;
import org.mlir4j.linalg.transform.ConvertTensorToLinalg;
import org.mlir4j.linalg.transform.Pads;
import org.mlir4j.rewrite.Rewriter;

/** pad(x, p) → write(read(x, p), empty), if it pads only at the end. */
record PadVectors(PadOp op) implements Vectorizable {
  @Override
  public @Nullable String obstacle(VectorOptions options) {
    RankedTensorType type = Tensor.typeOf(op.result());
    if (options.sizes().isEmpty()) {
      return "a pad needs vector sizes";
    }
    if (op.uniformElement() == null || !Boxes.canHold(type)) {
      return "its padding is not one number";
    }
    // A dimension of size 1 that is padded at the start is all padding.
    return IntStream.range(0, type.rank())
            .allMatch(i -> op.lowPadding().get(i).isZero() || type.size(i) == 1)
        ? options.misfit(type.shape())
        : "it pads at the start";
  }

  @Override
  public List<Value> vectorize(Rewriter rewriter, VectorOptions options) {
    RankedTensorType type = Tensor.typeOf(op.result());
    List<FoldResult> sizes =
        IntStream.range(0, type.rank())
            .filter(type::isDynamic)
            .mapToObj(i -> op.as(ReifiesSizes.class).resultSize(rewriter, 0, i))
            .toList();
    Boxes boxes = new Boxes(rewriter, true);
    Value vector = boxes.read(op.source(), options.sizes(), Pads.uniformElement(rewriter, op));
    return boxes.write(vector, Tensor.empty(rewriter, type, MixedValues.values(rewriter, sizes)));
  }

  /** read(pad(x, p)) → read(x, p); a pad with no such reader is decomposed */
  static boolean dissolve(PadOp pad, Rewriter rewriter) {
    List<TransferReadOp> reads =
        pad.result().users().stream()
            .filter(TransferReadOp.class::isInstance)
            .map(TransferReadOp.class::cast)
            .filter(read -> canPad(read, pad))
            .toList();
    for (TransferReadOp read : reads) {
      rewriter.insertBefore(read);
      rewriter.replace(
          read,
          Vector.transferRead(
              rewriter,
              read.vectorType(),
              pad.source(),
              read.indices(),
              read.permutationMap(),
              Pads.uniformElement(rewriter, pad),
              Collections.nCopies(read.transferRank(), false)));
    }
    if (reads.isEmpty()) {
      ConvertTensorToLinalg.decompose(rewriter, pad);
    }
    return true;
  }

  private static boolean canPad(TransferReadOp read, PadOp pad) {
    return pad.uniformElement() != null
        && read.movesAllLanes()
        && !read.isMasked()
        && pad.lowPadding().stream().allMatch(FoldResult::isZero)
        && IntStream.range(0, read.indices().size())
            .allMatch(i -> read.permutationMap().usesDim(i) || pad.highPadding().get(i).isZero());
  }
}
