package org.mlir4j.fortran.acc.host;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.acc.LoopOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.LoopLike;

/**
 * The cuts through the iterations of a loop. They do not depend on the number of threads.
 *
 * @param spans the iterations of each dimension
 * @param pieces how many parts each is cut into
 * @param count the number of chunks, which is their product
 */
record Grid(List<Span> spans, List<Value> pieces, Value count) {
  /** The fewest iterations worth a chunk, if the body has no loops and calls. */
  private static final int GRAIN = 2048;

  /** Outer dimensions are cut first, so that chunks follow the order of the iterations. */
  static Grid of(LoopOp loop, int mostChunks, Builder b) {
    List<Span> spans = Span.of(loop, b);
    Value budget = Fir.index(b, mostChunks);
    if (hasStraightBody(loop)) {
      Value trips = product(spans.stream().map(Span::trips).toList(), b);
      Value worthwhile = Arith.divsi(b, trips, Fir.index(b, GRAIN));
      budget = Arith.maxsi(b, Arith.minsi(b, worthwhile, budget), Fir.index(b, 1));
    }
    List<Value> pieces = new ArrayList<>();
    for (Span span : spans) {
      pieces.add(Arith.minsi(b, span.trips(), budget));
      budget = Arith.divsi(b, budget, Arith.maxsi(b, pieces.getLast(), Fir.index(b, 1)));
    }
    return new Grid(spans, pieces, product(pieces, b));
  }

  private static boolean hasStraightBody(LoopOp loop) {
    return loop.findAll(Operation.class).stream()
        .noneMatch(op ->
            op != loop
                && (op.has(LoopLike.class) || op.has(Call.class) || op.successorCount() > 0));
  }

  private static Value product(List<Value> values, Builder b) {
    return values.stream().reduce((x, y) -> Arith.muli(b, x, y)).orElseThrow();
  }

  /** Leaves the loop the iterations of one chunk. */
  void narrow(LoopOp loop, Value chunk, Builder b) {
    Value[] from = new Value[spans.size()];
    Value[] to = new Value[spans.size()];
    Value rest = chunk;
    for (int d = spans.size() - 1; d >= 0; d--) {
      Value piece = Arith.remsi(b, rest, pieces.get(d));
      rest = Arith.divsi(b, rest, pieces.get(d));
      from[d] = startOf(d, piece, b);
      to[d] = startOf(d, Arith.addi(b, piece, Fir.index(b, 1)), b);
    }
    loop.lowerbound().assign(List.of(from));
    loop.upperbound().assign(List.of(to));
    loop.setAttribute("inclusiveUpperbound", null);
  }

  /** The first value of a counter in one of its pieces. */
  private Value startOf(int dimension, Value piece, Builder b) {
    Span span = spans.get(dimension);
    return span.after(b, Arith.divsi(b, Arith.muli(b, piece, span.trips()), pieces.get(dimension)));
  }
}
