package org.mlir4j.linalg.bufferization.ownership;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.ir.type.FunctionType;

/**
 * What a function does with the buffers that it takes and gives.
 *
 * @param kept the parameters that it may free, store or otherwise keep
 */
record Contract(BitSet kept, List<Contract.Result> results) {
  /**
   * One result.
   *
   * @param fresh it is a new buffer, which the caller frees
   * @param shown the parameters that it may show
   * @param exact it always shows the one parameter
   */
  record Result(boolean fresh, BitSet shown, boolean exact) {
    static Result owned() {
      return new Result(true, new BitSet(), false);
    }
  }

  /** What is assumed of a recursive function before it is analysed. */
  static Contract assumed(FunctionType type, BitSet tensorResults) {
    BitSet all = new BitSet();
    all.set(0, type.inputs().size());
    return new Contract(
        new BitSet(),
        IntStream.range(0, type.results().size())
            .mapToObj(i -> tensorResults.get(i) ? Result.owned() : new Result(false, all, false))
            .toList());
  }
}
