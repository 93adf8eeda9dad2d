package org.mlir4j.fortran.acc.host;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.acc.LoopOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;

/** The values that one counter of a loop takes, as indices. */
record Span(Value first, Value step, Value trips) {
  static List<Span> of(LoopOp loop, Builder b) {
    List<Span> spans = new ArrayList<>();
    if (loop.region().entry().argumentCount() != loop.step().size()) {
      throw loop.error("it needs a counter for each range");
    }
    for (int d = 0; d < loop.step().size(); d++) {
      Value first = Host.index(b, loop.lowerbound().get(d));
      Value last = Host.index(b, loop.upperbound().get(d));
      Value step = Host.index(b, loop.step().get(d));
      Value zero = Fir.index(b, 0);
      if (!loop.isInclusive(d)) {
        last =
            Arith.subi(
                b,
                last,
                Arith.select(
                    b,
                    Arith.cmpi(b, CmpIPredicate.SLT, step, zero),
                    Fir.index(b, -1),
                    Fir.index(b, 1)));
      }
      spans.add(
          new Span(
              first,
              step,
              Arith.maxsi(
                  b, Arith.divsi(b, Arith.addi(b, Arith.subi(b, last, first), step), step), zero)));
    }
    return spans;
  }

  /** The counter after some trips. */
  Value after(Builder b, Value count) {
    return Arith.addi(b, first, Arith.muli(b, count, step));
  }
}
