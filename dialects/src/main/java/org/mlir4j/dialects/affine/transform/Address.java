package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.mlir4j.dialects.affine.AffineAccessOp;
import org.mlir4j.dialects.affine.AffineApplyOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.affine.analysis.MemoryAccess;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;

/**
 * The elements that an affine load or store touches, in a form that is the same however its
 * subscripts were computed: each is a sum of values, and an offset.
 */
final class Address {
  final AffineAccessOp op;
  final MemoryAccess access;
  private final List<AffineExpr> sums;
  private final long[] offsets;

  /** Addresses can be compared if they share the names, which gives each value a symbol. */
  Address(AffineAccessOp op, IdentityHashMap<Value, AffineExpr> names) {
    this.op = op;
    access = MemoryAccess.of(op);
    sums = named(Objects.requireNonNullElseGet(access.subscripts(), op::valueMap), names);
    offsets = new long[sums.size()];
    for (int i = 0; i < offsets.length; i++) {
      if (sums.get(i) instanceof AffineExpr.Constant constant) {
        offsets[i] = constant.value();
        sums.set(i, AffineExpr.constant(0));
      } else if (sums.get(i) instanceof AffineExpr.Binary sum
          && sum.kind() == AffineExpr.Kind.ADD
          && sum.rhs() instanceof AffineExpr.Constant constant) {
        offsets[i] = constant.value();
        sums.set(i, sum.lhs());
      }
    }
  }

  /** The simplified subscripts in terms of the names, in a new list. */
  private static List<AffineExpr> named(
      AffineValueMap written, IdentityHashMap<Value, AffineExpr> names) {
    AffineValueMap subscripts = written;
    for (int i = 0; i < written.operands().size(); i++) {
      if (written.operands().get(i).definingOp() instanceof AffineApplyOp) {
        subscripts = written.composed();
        break;
      }
    }
    AffineMap map = subscripts.map();
    List<AffineExpr> inputs = new ArrayList<>(map.inputCount());
    for (int i = 0; i < map.inputCount(); i++) {
      Value value = subscripts.operands().get(i);
      Long constant = value.constantLong();
      inputs.add(
          constant != null
              ? AffineExpr.constant(constant)
              : names.computeIfAbsent(value, _ -> AffineExpr.symbol(names.size())));
    }
    if (map.symbolCount() == 0 && map.isIdentity()) {
      return inputs;
    }
    return new ArrayList<>(
        map.replace(
                inputs.subList(0, map.dimCount()),
                inputs.subList(map.dimCount(), inputs.size()),
                0,
                names.size())
            .simplify()
            .results());
  }

  /** What the op loads or stores. */
  Value content() {
    return access.writes() ? op.operandAt(0) : op.resultAt(0);
  }

  boolean isSameAs(Address other) {
    return access.memory() == other.access.memory()
        && Arrays.equals(offsets, other.offsets)
        && sums.equals(other.sums)
        && content().type() == other.content().type();
  }

  /** Whether the two lie a constant distance apart in one memref, and do not overlap. */
  boolean isBeside(Address other) {
    for (int i = 0; i < offsets.length && access.isComparableTo(other.access); i++) {
      long distance = other.offsets[i] - offsets[i];
      if ((distance >= access.extent(i) || distance <= -other.access.extent(i))
          && sums.get(i).equals(other.sums.get(i))) {
        return true;
      }
    }
    return false;
  }
}
