package org.mlir4j.linalg.bufferization.ownership;

import java.util.List;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.linalg.bufferization.Bufferization;

/** Builds the conditions that say who owns a buffer, and leaves out what is known. */
final class Flags {
  private Flags() {}

  static Value of(Builder builder, boolean holds) {
    return Arith.constantInt(builder, builder.context().i1(), holds ? 1 : 0);
  }

  static boolean isFalse(Value flag) {
    return flag.isZero();
  }

  static boolean isTrue(Value flag) {
    return flag.constant() instanceof IntegerAttr && !flag.isZero();
  }

  static Value or(Builder builder, Value a, Value b) {
    return isFalse(a) || isTrue(b) ? b : isFalse(b) || isTrue(a) ? a : Arith.ori(builder, a, b);
  }

  static Value and(Builder builder, Value a, Value b) {
    return isTrue(a) || isFalse(b) ? b : isTrue(b) || isFalse(a) ? a : Arith.andi(builder, a, b);
  }

  static void freeIf(Builder builder, Value flag, Value buffer) {
    if (isTrue(flag)) {
      MemRef.dealloc(builder, buffer);
    } else if (!isFalse(flag)) {
      Scf.ifThen(builder, flag, then -> MemRef.dealloc(then, buffer));
    }
  }

  /** The buffer if the flag holds, and a clone of it if not. */
  static Value cloneUnless(Builder builder, Value flag, Value buffer) {
    return Scf.ifThenElse(
            builder,
            flag,
            _ -> List.of(buffer),
            otherwise -> List.of(Bufferization.clone(otherwise, buffer.type(), buffer)))
        .getFirst();
  }
}
