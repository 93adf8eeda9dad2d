package org.mlir4j.fortran.acc.host;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.acc.DataBoundsOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;

/** The numbers of an {@code acc.bounds} as indices, with those filled in that it leaves out. */
record Section(Value lower, Value upper, Value extent, Value stride) {
  static Section of(DataBoundsOp bounds, Builder b) {
    Value one = Fir.index(b, 1);
    Value lower = orElse(b, bounds.lowerbound(), () -> Fir.index(b, 0));
    Value upper =
        orElse(
            b,
            bounds.upperbound(),
            () ->
                Arith.subi(
                    b, Arith.addi(b, lower, Host.index(b, requireNonNull(bounds.extent()))), one));
    return new Section(
        lower,
        upper,
        orElse(b, bounds.extent(), () -> Arith.addi(b, Arith.subi(b, upper, lower), one)),
        orElse(b, bounds.stride(), () -> one));
  }

  private static Value orElse(Builder b, @Nullable Value given, Supplier<Value> otherwise) {
    return given == null ? otherwise.get() : Host.index(b, given);
  }
}
