package org.mlir4j.dialects.math.transform;

import java.util.Set;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.complex.AbsOp;
import org.mlir4j.dialects.complex.AddOp;
import org.mlir4j.dialects.complex.AngleOp;
import org.mlir4j.dialects.complex.Atan2Op;
import org.mlir4j.dialects.complex.Complex;
import org.mlir4j.dialects.complex.ComplexBinaryOp;
import org.mlir4j.dialects.complex.ComplexComparisonOp;
import org.mlir4j.dialects.complex.ComplexUnaryOp;
import org.mlir4j.dialects.complex.ConjOp;
import org.mlir4j.dialects.complex.CosOp;
import org.mlir4j.dialects.complex.DivOp;
import org.mlir4j.dialects.complex.EqualOp;
import org.mlir4j.dialects.complex.ExpOp;
import org.mlir4j.dialects.complex.Expm1Op;
import org.mlir4j.dialects.complex.Log1pOp;
import org.mlir4j.dialects.complex.LogOp;
import org.mlir4j.dialects.complex.MulOp;
import org.mlir4j.dialects.complex.NegOp;
import org.mlir4j.dialects.complex.NotEqualOp;
import org.mlir4j.dialects.complex.PowOp;
import org.mlir4j.dialects.complex.PowiOp;
import org.mlir4j.dialects.complex.RsqrtOp;
import org.mlir4j.dialects.complex.SignOp;
import org.mlir4j.dialects.complex.SinOp;
import org.mlir4j.dialects.complex.SqrtOp;
import org.mlir4j.dialects.complex.SubOp;
import org.mlir4j.dialects.complex.TanOp;
import org.mlir4j.dialects.complex.TanhOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.conversion.Conversion;
import org.mlir4j.rewrite.conversion.ConversionTarget;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Computes with the two parts of complex numbers, in arith and math ops. Only constants, casts and
 * the ops that join or take parts remain.
 */
@PassDef("convert-complex-to-standard")
public record ComplexToStandard(
    @Option(
            value =
                "How to divide: improved avoids overflow and handles infinities; basic and none do not",
            byDefault = "improved")
        ComplexRange complexRange)
    implements Lowering {
  /** How much care a division takes. */
  public enum ComplexRange {
    IMPROVED,
    BASIC,
    NONE
  }

  /** The pass with its default options. */
  public ComplexToStandard() {
    this(ComplexRange.IMPROVED);
  }

  @Override
  public boolean removes(Operation op) {
    return op instanceof ComplexUnaryOp
        || op instanceof ComplexBinaryOp
        || op instanceof ComplexComparisonOp
        || op instanceof AbsOp
        || op instanceof AngleOp
        || op instanceof PowiOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of("arith", "math", "complex");
  }

  @Override
  public void run(Operation op, PassContext context) {
    context.prepared(this::conversion).partialInParallel(op, context);
  }

  private Conversion conversion() {
    Conversion conversion =
        new Conversion(
            new ConversionTarget()
                .legalDialects("arith", "math")
                .dialectLegalIf("complex", op -> !removes(op)));
    return conversion.addIf(
        "ComplexToStandard",
        kind -> kind.name().startsWith("complex."),
        (op, rewriter) -> rewriter.replace(op, expand(op, Formula.of(op, rewriter))));
  }

  private Value expand(Operation op, Formula f) {
    Value z = op.operandAt(0);
    Value w = op.operandAt(op.operandCount() - 1);
    return switch (op) {
      case AddOp _ -> f.join(f.add(f.re(z), f.re(w)), f.add(f.im(z), f.im(w)));
      case SubOp _ -> f.join(f.sub(f.re(z), f.re(w)), f.sub(f.im(z), f.im(w)));
      case MulOp _ -> ComplexArithmetic.multiply(f, f.split(z), f.split(w));
      case DivOp _ ->
          complexRange == ComplexRange.IMPROVED
              ? ComplexArithmetic.divideWithCare(f, f.split(z), f.split(w))
              : ComplexArithmetic.divide(f, f.split(z), f.split(w));
      case NegOp _ -> ComplexArithmetic.negate(f, f.split(z));
      case ConjOp _ -> f.join(f.re(z), f.strict().neg(f.im(z)));
      case EqualOp _ -> ComplexArithmetic.compare(f, f.split(z), f.split(w), true);
      case NotEqualOp _ -> ComplexArithmetic.compare(f, f.split(z), f.split(w), false);
      case AbsOp _ -> ComplexRoots.abs(f, f.split(z));
      case AngleOp _ -> f.angle(f.split(z));
      case SignOp _ -> ComplexRoots.sign(f, z);
      case SqrtOp _ -> ComplexRoots.sqrt(f, f.split(z));
      case RsqrtOp _ -> ComplexRoots.rsqrt(f, f.split(z));
      case PowOp _ -> ComplexPowers.pow(f, z, f.split(w));
      case PowiOp _ ->
          ComplexPowers.pow(f, z, f.split(f.join(Arith.sitofp(f.builder(), f.type(), w), f.of(0))));
      case ExpOp _ -> ComplexPowers.exp(f, f.split(z));
      case Expm1Op _ -> ComplexPowers.expm1(f, f.split(z));
      case LogOp _ -> f.join(f.log(Complex.abs(f.builder(), z, f.flags())), f.angle(f.split(z)));
      case Log1pOp _ -> ComplexPowers.log1p(f, f.split(z));
      case SinOp _ -> ComplexTrigonometry.sinOrCos(f, f.split(z), true);
      case CosOp _ -> ComplexTrigonometry.sinOrCos(f, f.split(z), false);
      case TanOp _ -> ComplexTrigonometry.tan(f, f.split(z));
      case TanhOp _ -> f.join(ComplexTrigonometry.tanh(f, f.split(z)));
      case Atan2Op _ -> ComplexTrigonometry.atan2(f, z, w);
      default -> throw op.error("it has no formula");
    };
  }
}
