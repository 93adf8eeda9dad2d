package org.mlir4j.fortran.acc.host;

import java.util.Arrays;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.AddrOfOp;
import org.mlir4j.fortran.ArrayCoorOp;
import org.mlir4j.fortran.BoxAddrOp;
import org.mlir4j.fortran.CoordinateOp;
import org.mlir4j.fortran.DeclareOp;
import org.mlir4j.fortran.EmboxCharOp;
import org.mlir4j.fortran.EmboxOp;
import org.mlir4j.fortran.LoadOp;
import org.mlir4j.fortran.PackArrayOp;
import org.mlir4j.fortran.ReboxOp;
import org.mlir4j.fortran.UnboxCharOp;
import org.mlir4j.fortran.VolatileCastOp;
import org.mlir4j.fortran.acc.PrivateCopyOp;
import org.mlir4j.fortran.acc.VariableTypes;
import org.mlir4j.fortran.attribute.VariableFlag;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.BoxCharType;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.GlobalMemory;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.schema.Effect;

/** What an op does to the memory behind an address or a descriptor. */
record Access(Operation op, Value address, Mode mode) {
  /** {@code WRITE} surely replaces what is there, and {@code UPDATE} may read and may write. */
  enum Mode {
    READ,
    WRITE,
    UPDATE,
    ATOMIC
  }

  boolean changes() {
    return mode == Mode.WRITE || mode == Mode.UPDATE;
  }

  static boolean isMemory(Type type) {
    return VariableTypes.isPointer(type)
        || type instanceof BaseBoxType
        || type instanceof BoxCharType
        || type instanceof BaseMemRefType;
  }

  /** The address or descriptor that one is derived from, if any. */
  static @Nullable Value sourceOf(Value address) {
    Operation op = address.definingOp();
    boolean derives =
        op instanceof DeclareOp
            || op instanceof BoxAddrOp
            || op instanceof EmboxOp
            || op instanceof ReboxOp
            || op instanceof ArrayCoorOp
            || op instanceof CoordinateOp
            || op instanceof EmboxCharOp
            || op instanceof UnboxCharOp
            || op instanceof VolatileCastOp
            || op instanceof PackArrayOp
            || (op instanceof LoadOp && address.type() instanceof BaseBoxType)
            || (op != null && op.has(ViewLike.class));
    return derives && op != null && isMemory(op.operandAt(0).type()) ? op.operandAt(0) : null;
  }

  /** Whether an op gives memory that belongs to the code which runs it. */
  static boolean makesOwnMemory(Operation op) {
    return op instanceof PrivateCopyOp || Host.isVariable(op) || Effects.has(op, Effect.ALLOCATE);
  }

  /** The variable that an address lies in. */
  static Value rootOf(Value address) {
    Value root = address;
    for (Value source = sourceOf(root); source != null; source = sourceOf(root)) {
      root = source;
    }
    return root;
  }

  /**
   * The same for all addresses in one variable, even if it is a global whose address is taken
   * twice.
   */
  static Object variableOf(Value address) {
    Value root = rootOf(address);
    Operation op = root.definingOp();
    if (op instanceof AddrOfOp global) {
      return global.symbol();
    }
    return op != null && op.has(GlobalMemory.class) ? op.as(GlobalMemory.class).globalName() : root;
  }

  /** Whether a declaration on the way to an address has one of some attributes. */
  static boolean isDeclared(Value address, VariableFlag... flags) {
    for (Value at = address; at != null; at = sourceOf(at)) {
      if (at.definingOp() instanceof DeclareOp declare
          && !Collections.disjoint(
              Objects.requireNonNullElse(declare.flags(), Set.of()), Arrays.asList(flags))) {
        return true;
      }
    }
    return false;
  }
}
