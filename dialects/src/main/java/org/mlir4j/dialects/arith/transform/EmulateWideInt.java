package org.mlir4j.dialects.arith.transform;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.AddIOp;
import org.mlir4j.dialects.arith.BitwiseOp;
import org.mlir4j.dialects.arith.CastOp;
import org.mlir4j.dialects.arith.CmpIOp;
import org.mlir4j.dialects.arith.ConstantOp;
import org.mlir4j.dialects.arith.IntegerExtremumOp;
import org.mlir4j.dialects.arith.MulIOp;
import org.mlir4j.dialects.arith.RightShiftOp;
import org.mlir4j.dialects.arith.SelectOp;
import org.mlir4j.dialects.arith.ShLIOp;
import org.mlir4j.dialects.arith.ShRSIOp;
import org.mlir4j.dialects.arith.SubIOp;
import org.mlir4j.dialects.func.transform.FuncConversions;
import org.mlir4j.dialects.vector.PrintOp;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.conversion.Conversion;
import org.mlir4j.rewrite.conversion.ConversionRewriter;
import org.mlir4j.rewrite.conversion.ConversionTarget;
import org.mlir4j.rewrite.conversion.TypeConverter;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Computes with integers of twice the widest supported width as vectors of two halves, the low one
 * first.
 */
@PassDef("arith-emulate-wide-int")
public record EmulateWideInt(
    @Option(value = "The widest integer that the target has", byDefault = "32")
        int widestIntSupported)
    implements Lowering {
  @Override
  public boolean removes(Operation op) {
    return op.opName().startsWith("arith.")
        && Stream.concat(op.operandTypes().stream(), op.resultTypes().stream())
            .anyMatch(this::isTooWide);
  }

  private boolean isTooWide(Type type) {
    return (type instanceof VectorType ? type.elementOrSelf() : type) instanceof IntegerType integer
        && integer.bitWidth() > widestIntSupported;
  }

  @Override
  public Set<String> produces() {
    return Set.of("arith", "math", "vector");
  }

  @Override
  public void run(Operation op, PassContext context) {
    checkWidth(op);
    context.prepared(this::conversion).partial(op, context);
  }

  /** Throws, at the op, unless the width can be halved. */
  public void checkWidth(Operation op) {
    if (widestIntSupported < 2 || Integer.bitCount(widestIntSupported) != 1) {
      throw MlirException.at(
          op.location(),
          "widest-int-supported must be a power of two from 2 on, not %s",
          widestIntSupported);
    }
  }

  /** The types that this pass gives. Wider integers than two halves hold have none. */
  public TypeConverter types() {
    TypeConverter types = new TypeConverter().keepOthers();
    types.add(FunctionType.class, types::convertSignature);
    types.add(
        Type.class, type -> isTooWide(type) ? Halves.packedType(type, widestIntSupported) : null);
    return types.refuse(type ->
        isTooWide(type)
            && (type.elementOrSelf().bitWidth() != 2L * widestIntSupported
                || (type instanceof VectorType vector && vector.rank() == 0)));
  }

  /** The conversion that the pass runs, which may be given further rules. */
  public Conversion conversion() {
    TypeConverter types = types();
    Conversion conversion =
        FuncConversions.addTo(
            new Conversion(
                new ConversionTarget()
                    .dialectLegalIf("arith", types::isLegal)
                    .dialectLegalIf("vector", types::isLegal),
                types));
    return conversion
        .retype(PrintOp.class, 0)
        .addIf(
            "EmulateWideInt",
            kind -> kind.name().startsWith("arith."),
            (op, rewriter) ->
                rewriter.canConvert(op.allResults())
                    && rewriter.replaceIfPresent(op, emulate(op, rewriter)));
  }

  private @Nullable Value emulate(Operation op, ConversionRewriter rewriter) {
    if (op.resultCount() != 1) {
      return null;
    }
    List<Value> operands = rewriter.converted(op.allOperands());
    Type wide = isTooWide(op.resultAt(0).type()) ? op.resultAt(0).type() : op.operandAt(0).type();
    Halves halves = new Halves(rewriter, Halves.packedType(wide, widestIntSupported));
    WideArithmetic arithmetic = new WideArithmetic(halves);
    return switch (op) {
      case ConstantOp constant -> halves.constant(constant.value());
      case AddIOp _ -> arithmetic.add(operands.get(0), operands.get(1));
      case SubIOp _ -> arithmetic.subtract(operands.get(0), operands.get(1));
      case MulIOp _ -> arithmetic.multiply(operands.get(0), operands.get(1));
      case BitwiseOp bitwise -> arithmetic.bitwise(bitwise, operands.get(0), operands.get(1));
      case ShLIOp _ -> arithmetic.shiftLeft(operands.get(0), operands.get(1));
      case RightShiftOp _ ->
          arithmetic.shiftRight(operands.get(0), operands.get(1), op instanceof ShRSIOp);
      case CmpIOp test -> arithmetic.compare(test.predicate(), operands.get(0), operands.get(1));
      case SelectOp _ -> arithmetic.select(operands.get(0), operands.get(1), operands.get(2));
      case IntegerExtremumOp extremum ->
          arithmetic.select(
              arithmetic.compare(Expansions.wins(extremum), operands.get(0), operands.get(1)),
              operands.get(0),
              operands.get(1));
      case CastOp cast -> new WideCasts(halves).convert(cast, operands.get(0));
      default -> null;
    };
  }
}
