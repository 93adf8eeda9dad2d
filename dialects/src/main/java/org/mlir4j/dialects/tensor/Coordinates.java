package org.mlir4j.dialects.tensor;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.LongStream;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.type.RankedTensorType;

/** The shapes of the slices that a tensor of coordinates picks. */
final class Coordinates {
  private Coordinates() {}

  /**
   * Throws unless the slices are those of a tensor at coordinates in some of its dimensions, which
   * they may leave out.
   */
  static void verify(
      Operation op,
      RankedTensorType whole,
      RankedTensorType coordinates,
      long[] dimensions,
      RankedTensorType slices) {
    if (dimensions.length == 0) {
      throw op.error("it needs at least one dimension to index");
    }
    long[] slice = whole.shape();
    BitSet indexed = new BitSet();
    for (long dimension : dimensions) {
      if (dimension < 0 || dimension >= whole.rank()) {
        throw op.error("%s has no dimension %s", whole, dimension);
      }
      if (dimension < indexed.length()) {
        throw op.error("the dimensions to index must increase");
      }
      indexed.set((int) dimension);
      slice[(int) dimension] = 1;
    }
    if (coordinates.rank() == 0 || coordinates.size(coordinates.rank() - 1) != dimensions.length) {
      throw op.error(
          "the last size of %s must be %s, the number of dimensions to index",
          coordinates, dimensions.length);
    }
    RankedTensorType full = stacked(whole, coordinates, slice);
    RankedTensorType reduced = stacked(whole, coordinates, Shapes.without(slice, indexed));
    if (slices != full && slices != reduced) {
      throw op.error("the slices must be %s or %s, not %s", full, reduced, slices);
    }
  }

  private static RankedTensorType stacked(
      RankedTensorType whole, RankedTensorType coordinates, long[] slice) {
    return whole.withShape(
        LongStream.concat(
                Arrays.stream(coordinates.shape(), 0, coordinates.rank() - 1), Arrays.stream(slice))
            .toArray());
  }
}
