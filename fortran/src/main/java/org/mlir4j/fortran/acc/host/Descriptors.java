package org.mlir4j.fortran.acc.host;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.fortran.BoxDimsOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.build.Loops;
import org.mlir4j.fortran.type.BoxType;
import org.mlir4j.fortran.type.HeapType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;

/**
 * Makes a private array look like the original: flang's recipes drop lower bounds, and may give
 * bare storage for a box.
 */
final class Descriptors {
  private Descriptors() {}

  static Value conform(Value copy, Value original, Builder b) {
    if (original.type() instanceof BoxType box
        && !box.hasAssumedRank()
        && (box.rank() > 0 || copy.type() != box)) {
      return describe(
          box,
          copy.type() instanceof BoxType ? Fir.boxAddr(b, box.addressType(), copy) : copy,
          original,
          b);
    }
    if (original.type() instanceof ReferenceType reference
        && copy.type() == reference
        && reference.elementType() instanceof BoxType box
        && box.rank() > 0) {
      Value old = Fir.load(b, original);
      Value storage = Fir.boxAddr(b, box.addressType(), Fir.load(b, copy));
      Fir.store(b, describe(box, storage, old, b), copy);
      Loops.when(
          b,
          hasStorage(old, CmpIPredicate.EQ, b),
          () -> {
            Fir.freemem(b, Fir.cast(b, HeapType.get(box.contents()), storage));
            Fir.store(b, old, copy);
          });
    }
    return copy;
  }

  /** Builds code that runs unless the variable is an allocatable or a pointer without storage. */
  static void ifAllocated(Value variable, Builder b, Runnable code) {
    if (variable.type() instanceof ReferenceType reference
        && reference.elementType() instanceof BoxType) {
      Loops.when(b, hasStorage(Fir.load(b, variable), CmpIPredicate.NE, b), code);
    } else {
      code.run();
    }
  }

  private static Value hasStorage(Value box, CmpIPredicate againstNull, Builder b) {
    Type word = b.context().i64();
    return Arith.cmpi(
        b,
        againstNull,
        Fir.cast(b, word, Fir.boxAddr(b, ((BoxType) box.type()).addressType(), box)),
        Fir.integer(b, word, 0));
  }

  private static Value describe(BoxType type, Value storage, Value like, Builder b) {
    List<Value> pairs = new ArrayList<>();
    for (int d = 0; d < type.rank(); d++) {
      BoxDimsOp dimension = Fir.boxDims(b, like, Fir.index(b, d));
      Collections.addAll(pairs, dimension.lowerBound(), dimension.extent());
    }
    return Fir.embox(
        b,
        type,
        storage,
        pairs.isEmpty()
            ? null
            : Fir.shapeShift(b, Fir.shapeShiftType(b.context(), type.rank()), pairs),
        null,
        List.of(),
        null,
        null,
        null);
  }
}
