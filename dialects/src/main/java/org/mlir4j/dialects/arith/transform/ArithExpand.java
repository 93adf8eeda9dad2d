package org.mlir4j.dialects.arith.transform;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.CeilDivSIOp;
import org.mlir4j.dialects.arith.CeilDivUIOp;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.arith.ExtFOp;
import org.mlir4j.dialects.arith.FloorDivSIOp;
import org.mlir4j.dialects.arith.IntegerExtremumOp;
import org.mlir4j.dialects.arith.MaxNumFOp;
import org.mlir4j.dialects.arith.MaximumFOp;
import org.mlir4j.dialects.arith.MinNumFOp;
import org.mlir4j.dialects.arith.MinimumFOp;
import org.mlir4j.dialects.arith.QuotientOp;
import org.mlir4j.dialects.arith.ScalingCastOp;
import org.mlir4j.dialects.arith.ScalingExtFOp;
import org.mlir4j.dialects.arith.ScalingTruncFOp;
import org.mlir4j.dialects.arith.TruncFOp;
import org.mlir4j.dialects.arith.TruncatingDivisionOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.conversion.Conversion;
import org.mlir4j.rewrite.conversion.ConversionTarget;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Replaces rounding divisions, minima, maxima, scaled casts and, on request, casts of small floats
 * by simpler arith ops.
 */
@PassDef("arith-expand")
public record ArithExpand(
    @Option(value = "Also expand casts between bf16 and f32", name = "include-bf16")
        boolean includeBf16,
    @Option(value = "Also expand casts to and from f8E8M0FNU", name = "include-f8e8m0")
        boolean includeF8e8m0,
    @Option(value = "Also expand casts to and from f4E2M1FN", name = "include-f4e2m1")
        boolean includeF4e2m1)
    implements Lowering {
  /** The pass with its default options. */
  public ArithExpand() {
    this(false, false, false);
  }

  @Override
  public boolean removes(Operation op) {
    if (op instanceof ExtFOp cast) {
      return expandsCast(cast.from(), cast.to());
    }
    if (op instanceof TruncFOp cast) {
      return expandsCast(cast.to(), cast.from());
    }
    return (op instanceof QuotientOp && !(op instanceof TruncatingDivisionOp))
        || op instanceof IntegerExtremumOp
        || op instanceof MaximumFOp
        || op instanceof MinimumFOp
        || op instanceof MaxNumFOp
        || op instanceof MinNumFOp
        || op instanceof ScalingCastOp;
  }

  private boolean expandsCast(Type narrow, Type wide) {
    return switch (Constants.format(narrow)) {
      case BF16 -> includeBf16 && Constants.format(wide) == FloatFormat.F32;
      case F8E8M0FNU -> includeF8e8m0;
      case F4E2M1FN -> includeF4e2m1;
      default -> false;
    };
  }

  @Override
  public Set<String> produces() {
    return Set.of("arith");
  }

  @Override
  public void run(Operation op, PassContext context) {
    context.prepared(this::conversion).partialInParallel(op, context);
  }

  private Conversion conversion() {
    Conversion conversion =
        new Conversion(new ConversionTarget().dialectLegalIf("arith", op -> !removes(op)));
    addRoundingDivisions(conversion);
    add(conversion, IntegerExtremumOp.class, Expansions::extremum);
    add(
        conversion,
        MaximumFOp.class,
        (op, b) -> Expansions.extremumOrNaN(op, b, CmpFPredicate.UGT));
    add(
        conversion,
        MinimumFOp.class,
        (op, b) -> Expansions.extremumOrNaN(op, b, CmpFPredicate.ULT));
    add(
        conversion,
        MaxNumFOp.class,
        (op, b) -> Expansions.extremumOfNumbers(op, b, CmpFPredicate.UGT));
    add(
        conversion,
        MinNumFOp.class,
        (op, b) -> Expansions.extremumOfNumbers(op, b, CmpFPredicate.ULT));
    add(conversion, ScalingExtFOp.class, Expansions::scaleUp);
    add(conversion, ScalingTruncFOp.class, Expansions::scaleDown);
    add(conversion, ExtFOp.class, SmallFloats::extend);
    add(conversion, TruncFOp.class, SmallFloats::truncate);
    return conversion;
  }

  /** Adds the patterns that turn divisions which round up or down into truncating ones. */
  public static void addRoundingDivisions(Conversion conversion) {
    add(conversion, CeilDivSIOp.class, (op, b) -> Expansions.roundedQuotient(op, b, 1));
    add(conversion, FloorDivSIOp.class, (op, b) -> Expansions.roundedQuotient(op, b, -1));
    add(conversion, CeilDivUIOp.class, Expansions::ceilingUnsigned);
  }

  /** What replaces an op, or null, with nothing built, if it cannot be expanded. */
  private interface Expansion<T> {
    @Nullable Value of(T op, Rewriter rewriter);
  }

  private static <T extends Operation> void add(
      Conversion conversion, Class<T> kind, Expansion<T> expansion) {
    conversion.add(
        kind, (op, rewriter) -> rewriter.replaceIfPresent(op, expansion.of(op, rewriter)));
  }
}
