package org.mlir4j.linalg.tiling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Slice;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.Rewriter;

/**
 * The op is a nest of loops from 0, and can compute any box of their iterations by itself. Its
 * outputs are its results, or the memrefs that it writes.
 */
public interface Tileable extends Trait {
  /** The op seen through this interface, or null if it cannot be tiled. Every structured op can. */
  static @Nullable Tileable of(Operation op) {
    return op instanceof StructuredOp structured
        ? new StructuredTiles(structured)
        : op.tryAs(Tileable.class);
  }

  /** How many loops there are. */
  int loopCount();

  /** How often each loop runs. Ops that work it out are made with the builder. */
  List<FoldResult> ranges(Builder builder);

  /** The operand that each output starts from, or nothing if the op makes its results anew. */
  List<Use> inits();

  /** Whether a tile may take only a part of this loop. */
  default boolean canCut(int loop) {
    return true;
  }

  /**
   * For each dimension of an output, the loop whose index it has, or -1 if every tile takes all of
   * the dimension.
   */
  default int[] outputLoops(int output) {
    return IntStream.range(0, loopCount()).toArray();
  }

  /** Whether tiles that differ in this loop have no element of an output in common. */
  default boolean separates(int loop, int output) {
    return Arrays.stream(outputLoops(output)).anyMatch(each -> each == loop);
  }

  /** Makes the ops that compute a tile. The op itself stays as it is. */
  TiledOp tile(Rewriter rewriter, Tile tile);

  /** Where in a result a tile's value belongs. */
  default Slice resultSlice(Builder builder, int result, Tile tile) {
    int[] loops = outputLoops(result);
    List<FoldResult> offsets = new ArrayList<>();
    List<FoldResult> sizes = new ArrayList<>();
    for (int i = 0; i < loops.length; i++) {
      offsets.add(loops[i] < 0 ? Indices.constant(builder, 0) : tile.offsets().get(loops[i]));
      sizes.add(
          loops[i] < 0
              ? Linalg.size(builder, inits().get(result).value(), i)
              : tile.sizes().get(loops[i]));
    }
    return Slice.contiguous(builder.context(), offsets, sizes);
  }

  /** Whether {@link #tileOf} can be asked for this slice of a result. */
  default boolean computes(int result, Slice slice) {
    int[] loops = outputLoops(result);
    IndexTerms terms = new IndexTerms();
    return IntStream.range(0, loops.length)
        .allMatch(i ->
            slice.strides().get(i).isOne()
                && ((loops[i] >= 0 && canCut(loops[i]))
                    || terms.isWhole(slice, op().resultAt(result), i)));
  }

  /** The tile that gives exactly this slice of a result. */
  default Tile tileOf(Builder builder, int result, Slice slice) {
    List<FoldResult> offsets =
        new ArrayList<>(Collections.nCopies(loopCount(), Indices.constant(builder, 0)));
    List<FoldResult> sizes = new ArrayList<>(ranges(builder));
    int[] loops = outputLoops(result);
    for (int i = 0; i < loops.length; i++) {
      if (loops[i] >= 0) {
        offsets.set(loops[i], slice.offsets().get(i));
        sizes.set(loops[i], slice.sizes().get(i));
      }
    }
    return new Tile(offsets, sizes);
  }
}
