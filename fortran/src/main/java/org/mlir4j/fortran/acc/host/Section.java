package org.mlir4j.fortran.acc.host;

import static java.util.Objects.requireNonNull;

import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.acc.DataBoundsOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;

/** The numbers of an {@code acc.bounds} as indices, with those filled in that it leaves out. */
record Section(Value lower, Value upper, Value extent, Value stride) {
  static Section of(DataBoundsOp bounds, Builder b) {
    Value one = Fir.index(b, 1);
    Value lower =
        bounds.lowerbound() instanceof Value given ? Host.index(b, given) : Fir.index(b, 0);
    Value upper =
        bounds.upperbound() instanceof Value given
            ? Host.index(b, given)
            : Arith.subi(
                b, Arith.addi(b, lower, Host.index(b, requireNonNull(bounds.extent()))), one);
    return new Section(
        lower,
        upper,
        bounds.extent() instanceof Value given
            ? Host.index(b, given)
            : Arith.addi(b, Arith.subi(b, upper, lower), one),
        bounds.stride() instanceof Value given ? Host.index(b, given) : one);
  }
}
