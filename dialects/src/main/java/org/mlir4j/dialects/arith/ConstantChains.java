package org.mlir4j.dialects.arith;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** Merges the scalar constants of two additions, subtractions or multiplications in a row. */
final class ConstantChains {
  private ConstantChains() {}

  /** (x + c) + d → x + (c + d); (x - c) + d → x + (d - c); (c - x) + d → (c + d) - x */
  @Canonicalize
  static @Nullable Value addConstant(AddIOp op, Rewriter rewriter) {
    Chain chain = Chain.of(rewriter, op, op.lhs(), op.rhs());
    if (chain == null) {
      return null;
    }
    WideInt c = chain.innerConstant;
    WideInt d = chain.outerConstant;
    return switch (chain.shape) {
      case X_PLUS_C -> chain.plus(chain.sum(c, d));
      case X_MINUS_C -> chain.plus(chain.difference(d, c));
      case C_MINUS_X -> chain.takenFrom(chain.sum(c, d));
    };
  }

  /** (x + c) - d → x + (c - d); (x - c) - d → x - (c + d); (c - x) - d → (c - d) - x */
  @Canonicalize
  static @Nullable Value subtractConstant(SubIOp op, Rewriter rewriter) {
    Chain chain = Chain.of(rewriter, op, op.lhs(), op.rhs());
    if (chain == null) {
      return null;
    }
    WideInt c = chain.innerConstant;
    WideInt d = chain.outerConstant;
    return switch (chain.shape) {
      case X_PLUS_C -> chain.plus(chain.difference(c, d));
      case X_MINUS_C -> chain.minus(chain.sum(c, d));
      case C_MINUS_X -> chain.takenFrom(chain.minuend(c, d));
    };
  }

  /** d - (x + c) → (d - c) - x; d - (x - c) → (c + d) - x; d - (c - x) → x + (d - c) */
  @Canonicalize
  static @Nullable Value subtractFromConstant(SubIOp op, Rewriter rewriter) {
    Chain chain = Chain.of(rewriter, op, op.rhs(), op.lhs());
    if (chain == null) {
      return null;
    }
    WideInt c = chain.innerConstant;
    WideInt d = chain.outerConstant;
    return switch (chain.shape) {
      case X_PLUS_C -> chain.takenFrom(chain.minuend(d, c));
      case X_MINUS_C -> chain.takenFrom(chain.sum(c, d));
      case C_MINUS_X -> chain.plus(chain.difference(d, c));
    };
  }

  /** (x * c) * d → x * (c * d) */
  @Canonicalize
  static @Nullable Value multiplyByConstant(MulIOp op, Rewriter rewriter) {
    if (!(op.lhs().definingOp() instanceof MulIOp inner
        && inner != op
        && op.rhs().constant() instanceof IntegerAttr d
        && inner.rhs().constant() instanceof IntegerAttr c)) {
      return null;
    }
    Set<IntegerOverflow> flags = op.flagsSharedWith(inner);
    if (c.value().mulOverflowsSigned(d.value())) {
      flags.remove(IntegerOverflow.NSW);
    }
    return Arith.muli(
        rewriter,
        inner.lhs(),
        Arith.constantInt(rewriter, c.type(), c.value().mul(d.value())),
        flags);
  }

  private enum Shape {
    X_PLUS_C,
    X_MINUS_C,
    C_MINUS_X
  }

  /**
   * Two ops, each with a constant. A promise not to wrap carries over if both make it and merging
   * the constants does not wrap.
   */
  private record Chain(
      Builder builder,
      Shape shape,
      Value x,
      WideInt innerConstant,
      WideInt outerConstant,
      Set<IntegerOverflow> flags) {
    static @Nullable Chain of(
        Builder builder, OverflowingOp outer, Value variable, Value constant) {
      Operation source = variable.definingOp();
      if (!(source instanceof AddIOp || source instanceof SubIOp)
          || source == outer
          || !(constant.constant() instanceof IntegerAttr d)) {
        return null;
      }
      OverflowingOp inner = (OverflowingOp) source;
      if (inner.rhs().constant() instanceof IntegerAttr c) {
        return new Chain(
            builder,
            inner instanceof AddIOp ? Shape.X_PLUS_C : Shape.X_MINUS_C,
            inner.lhs(),
            c.value(),
            d.value(),
            outer.flagsSharedWith(inner));
      }
      return inner instanceof SubIOp && inner.lhs().constant() instanceof IntegerAttr c
          ? new Chain(
              builder,
              Shape.C_MINUS_X,
              inner.rhs(),
              c.value(),
              d.value(),
              outer.flagsSharedWith(inner))
          : null;
    }

    Value sum(WideInt a, WideInt b) {
      return constant(a.add(b), a.addOverflowsSigned(b), a.addOverflowsUnsigned(b));
    }

    Value difference(WideInt a, WideInt b) {
      return constant(a.sub(b), a.subOverflowsSigned(b), a.subOverflowsUnsigned(b));
    }

    /**
     * A difference that x is taken from. If it is below zero, the ops already broke any unsigned
     * promise.
     */
    Value minuend(WideInt a, WideInt b) {
      return constant(a.sub(b), a.subOverflowsSigned(b), false);
    }

    private Value constant(WideInt value, boolean wrapsSigned, boolean wrapsUnsigned) {
      if (wrapsSigned) {
        flags.remove(IntegerOverflow.NSW);
      }
      if (wrapsUnsigned) {
        flags.remove(IntegerOverflow.NUW);
      }
      return Arith.constantInt(builder, x.type(), value);
    }

    Value plus(Value c) {
      return Arith.addi(builder, x, c, flags);
    }

    Value minus(Value c) {
      return Arith.subi(builder, x, c, flags);
    }

    Value takenFrom(Value c) {
      return Arith.subi(builder, c, x, flags);
    }
  }
}
