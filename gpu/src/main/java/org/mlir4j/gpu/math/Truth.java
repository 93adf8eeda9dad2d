package org.mlir4j.gpu.math;

import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;

/** A condition, or a vector of them. Each method builds ops. */
record Truth(Builder builder, Value value) {
  Truth and(Truth other) {
    return new Truth(builder, Arith.andi(builder, value, other.value));
  }

  Truth or(Truth other) {
    return new Truth(builder, Arith.ori(builder, value, other.value));
  }

  Truth not() {
    return new Truth(
        builder, Arith.xori(builder, value, Arith.constantInt(builder, value.type(), -1)));
  }

  Real choose(Real yes, Real no) {
    return yes.with(Arith.select(builder, value, yes.value(), no.value()));
  }

  Whole choose(Whole yes, Whole no) {
    return new Whole(builder, Arith.select(builder, value, yes.value(), no.value()));
  }
}
