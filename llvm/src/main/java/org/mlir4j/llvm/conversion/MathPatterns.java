package org.mlir4j.llvm.conversion;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.dialects.math.FPowIOp;
import org.mlir4j.dialects.vector.transform.Parts;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;
import org.mlir4j.schema.Attach;

/** Lowers the math ops that LLVM has intrinsics for. */
@Attach(FPowIOp.class)
public record MathPatterns(Operation op) implements LowersToLlvm {
  private static final List<String> SAME_NAME =
      List.of(
          "acos",
          "asin",
          "atan",
          "atan2",
          "ceil",
          "copysign",
          "cos",
          "cosh",
          "ctpop",
          "exp",
          "exp2",
          "floor",
          "fma",
          "log",
          "log10",
          "log2",
          "round",
          "roundeven",
          "sin",
          "sinh",
          "sqrt",
          "tan",
          "tanh",
          "trunc");
  private static final Set<String> OTHERS =
      Set.of(
          "absf",
          "absi",
          "clampf",
          "ctlz",
          "cttz",
          "expm1",
          "fpowi",
          "isfinite",
          "isinf",
          "isnan",
          "isnormal",
          "log1p",
          "powf",
          "rsqrt",
          "sincos");

  // The bits of llvm.is.fpclass.
  private static final int NAN = 0x003;
  private static final int INFINITE = 0x204;
  private static final int NORMAL = 0x108;
  private static final int FINITE = 0x1f8;

  @Override
  public boolean lowers(Operation candidate) {
    if (!candidate.definition().dialectName().equals("math")) {
      return false;
    }
    String name = candidate.opName().substring("math.".length());
    return OTHERS.contains(name) || SAME_NAME.contains(name);
  }

  @Override
  public void addPatterns(ToLlvm lowering) {
    add(lowering, true);
  }

  static void add(ToLlvm lowering, boolean approximateLog1p) {
    SAME_NAME.forEach(name -> lowering.rename("math.".concat(name), "llvm.intr.".concat(name)));
    lowering
        .rename("math.absf", "llvm.intr.fabs")
        .rename("math.powf", "llvm.intr.pow")
        .expand(
            "math.absi",
            (code, _, type, x) -> Llvm.intrAbs(code.builder(), type, x.getFirst(), false))
        .expand("math.ctlz", (code, _, _, x) -> Llvm.intrCtlz(code.builder(), x.getFirst(), false))
        .expand("math.cttz", (code, _, _, x) -> Llvm.intrCttz(code.builder(), x.getFirst(), false))
        .expand("math.expm1", MathPatterns::expm1)
        .expand("math.rsqrt", MathPatterns::rsqrt)
        .expand("math.clampf", MathPatterns::clamp)
        .expand("math.fpowi", MathPatterns::power)
        .add("math.sincos", MathPatterns::sinAndCos);
    Map.of(
            "math.isnan",
            NAN,
            "math.isinf",
            INFINITE,
            "math.isnormal",
            NORMAL,
            "math.isfinite",
            FINITE)
        .forEach((name, bits) ->
            lowering.expand(
                name,
                (code, _, type, x) ->
                    Llvm.intrIsFpclass(code.builder(), type, x.getFirst(), bits)));
    if (approximateLog1p) {
      lowering.expand("math.log1p", MathPatterns::log1p);
    }
  }

  /** expm1(x) → exp(x) - 1 */
  private static Value expm1(LlvmBuilder code, Operation op, Type type, List<Value> x) {
    Set<FastMathFlag> flags = Renaming.fastMath(op);
    Value one = code.splat(type, 1);
    return Llvm.fsub(code.builder(), Llvm.intrExp(code.builder(), x.getFirst(), flags), one, flags);
  }

  /** log1p(x) → log(1 + x) */
  private static Value log1p(LlvmBuilder code, Operation op, Type type, List<Value> x) {
    Set<FastMathFlag> flags = Renaming.fastMath(op);
    return Llvm.intrLog(
        code.builder(), Llvm.fadd(code.builder(), code.splat(type, 1), x.getFirst(), flags), flags);
  }

  /** rsqrt(x) → 1 / sqrt(x) */
  private static Value rsqrt(LlvmBuilder code, Operation op, Type type, List<Value> x) {
    Set<FastMathFlag> flags = Renaming.fastMath(op);
    return Llvm.fdiv(
        code.builder(),
        code.splat(type, 1),
        Llvm.intrSqrt(code.builder(), x.getFirst(), flags),
        flags);
  }

  /** clampf(x, low, high) → maximum(minimum(x, high), low) */
  private static Value clamp(LlvmBuilder code, Operation op, Type type, List<Value> x) {
    Set<FastMathFlag> flags = Renaming.fastMath(op);
    return Llvm.intrMaximum(
        code.builder(),
        Llvm.intrMinimum(code.builder(), x.get(0), x.get(2), flags),
        x.get(1),
        flags);
  }

  /** fpowi(x, n) → powi(x, n), lane by lane since the intrinsic takes one exponent */
  private static Value power(LlvmBuilder code, Operation op, Type type, List<Value> x) {
    Builder b = code.builder();
    Set<FastMathFlag> flags = Renaming.fastMath(op);
    if (!(type instanceof VectorType vector)) {
      return Llvm.intrPowi(b, type, x.get(0), x.get(1), flags);
    }
    if (VectorType.isScalable(vector)) {
      throw op.error("LLVM has no power of a scalable vector with an exponent for each lane");
    }
    Value result = Llvm.mlirPoison(b, type);
    for (long[] position : Parts.positions(vector.shape())) {
      Value lane = code.index(position[0]);
      result =
          Llvm.insertelement(
              b,
              result,
              Llvm.intrPowi(
                  b,
                  vector.elementType(),
                  Llvm.extractelement(b, x.get(0), lane),
                  Llvm.extractelement(b, x.get(1), lane),
                  flags),
              lane);
    }
    return result;
  }

  /** sincos(x) → the members of intr.sincos(x) */
  private static boolean sinAndCos(Operation op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Value x = rewriter.converted(op.operandAt(0));
    Set<FastMathFlag> flags = Renaming.fastMath(op);
    if (!Renaming.hasLlvmFloats(op, rewriter)) {
      return false;
    }
    if (x.type() instanceof ArrayType) {
      return rewriter.replace(
          op,
          List.of(
              code.rowByRow(
                  x.type(), List.of(x), (_, row) -> Llvm.intrSin(rewriter, row.getFirst(), flags)),
              code.rowByRow(
                  x.type(),
                  List.of(x),
                  (_, row) -> Llvm.intrCos(rewriter, row.getFirst(), flags))));
    }
    Value pair =
        Llvm.intrSincos(
            rewriter, StructType.literal(op.context(), List.of(x.type(), x.type())), x, flags);
    return rewriter.replace(op, List.of(code.extract(pair, 0), code.extract(pair, 1)));
  }
}
