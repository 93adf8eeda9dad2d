package org.mlir4j.linalg;

import java.util.List;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Op;

/** A pointwise op that applies one scalar function, without converting any element. */
public abstract class FunctionOp extends PointwiseOp {
  /** The function. */
  public abstract ElementwiseKind function();

  @Override
  final int arity() {
    return function().arity();
  }

  @Override
  final Value compute(Builder builder, List<Value> elements) {
    return Scalars.apply(builder, function(), elements);
  }

  /** e to the power of x. */
  @Op("linalg.exp")
  public abstract static class ExpOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.EXP;
    }
  }

  /** The natural logarithm. */
  @Op("linalg.log")
  public abstract static class LogOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.LOG;
    }
  }

  /** The absolute value. */
  @Op("linalg.abs")
  public abstract static class AbsOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.ABS;
    }
  }

  /** The least integer that is not less. */
  @Op("linalg.ceil")
  public abstract static class CeilOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.CEIL;
    }
  }

  /** The greatest integer that is not greater. */
  @Op("linalg.floor")
  public abstract static class FloorOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.FLOOR;
    }
  }

  /** The negation. */
  @Op("linalg.negf")
  public abstract static class NegFOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.NEGF;
    }
  }

  /** 1 / x. */
  @Op("linalg.reciprocal")
  public abstract static class ReciprocalOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.RECIPROCAL;
    }
  }

  /** The nearest integer, with halves away from zero. */
  @Op("linalg.round")
  public abstract static class RoundOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.ROUND;
    }
  }

  /** The square root. */
  @Op("linalg.sqrt")
  public abstract static class SqrtOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.SQRT;
    }
  }

  /** 1 over the square root. */
  @Op("linalg.rsqrt")
  public abstract static class RsqrtOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.RSQRT;
    }
  }

  /** x * x. */
  @Op("linalg.square")
  public abstract static class SquareOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.SQUARE;
    }
  }

  /** The hyperbolic tangent. */
  @Op("linalg.tanh")
  public abstract static class TanhOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.TANH;
    }
  }

  /** The error function. */
  @Op("linalg.erf")
  public abstract static class ErfOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.ERF;
    }
  }

  /** The sum. */
  @Op("linalg.add")
  public abstract static class AddOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.ADD;
    }
  }

  /** The difference. */
  @Op("linalg.sub")
  public abstract static class SubOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.SUB;
    }
  }

  /** The product. */
  @Op("linalg.mul")
  public abstract static class MulOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.MUL;
    }
  }

  /** The quotient, of signed integers too. */
  @Op("linalg.div")
  public abstract static class DivOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.DIV;
    }
  }

  /** The quotient of unsigned integers. */
  @Op("linalg.div_unsigned")
  public abstract static class DivUnsignedOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.DIV_UNSIGNED;
    }
  }

  /** The greater, of signed integers too. */
  @Op("linalg.max")
  public abstract static class MaxOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.MAX_SIGNED;
    }
  }

  /** The lesser, of signed integers too. */
  @Op("linalg.min")
  public abstract static class MinOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.MIN_SIGNED;
    }
  }

  /** x to the power of y. */
  @Op("linalg.powf")
  public abstract static class PowFOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.POWF;
    }
  }

  /** The second input where the first is true, and else the third. */
  @Op("linalg.select")
  public abstract static class SelectOp extends FunctionOp {
    @Override
    public final ElementwiseKind function() {
      return ElementwiseKind.SELECT;
    }
  }
}
