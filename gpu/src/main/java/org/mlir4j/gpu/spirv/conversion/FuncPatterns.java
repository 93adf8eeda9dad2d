package org.mlir4j.gpu.spirv.conversion;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.gpu.spirv.attribute.FunctionControl;
import org.mlir4j.gpu.spirv.op.SpirvFuncOp;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers functions, calls and returns. SPIR-V has at most one result. */
final class FuncPatterns {
  private FuncPatterns() {}

  static void addTo(SpirvConversion to) {
    to.addStructural(
            FuncOp.class,
            (op, rewriter, b) -> canLower(op, rewriter) && lower(op, rewriter, b) != null)
        .addEffect("func.return", FuncPatterns::leave)
        .addMany("func.call", FuncPatterns::call);
    to.conversion()
        .add("func.return", FuncPatterns::refuseReturn)
        .add(
            "func.constant",
            (op, _) -> {
              throw op.error("SPIR-V cannot take the address of a function");
            });
  }

  /** A return that no other pattern takes cannot stay in a function that was lowered. */
  private static boolean refuseReturn(Operation op, ConversionRewriter rewriter) {
    if (op.parentOp() instanceof SpirvFuncOp) {
      throw op.error("the SPIR-V target cannot return %s", op.operandTypes());
    }
    return false;
  }

  static boolean canLower(FunctionLike function, ConversionRewriter rewriter) {
    if (function.signature().results().size() > 1) {
      return rewriter.decline("it has more than one result");
    }
    for (Type type :
        Stream.concat(
                function.signature().inputs().stream(), function.signature().results().stream())
            .toList()) {
      if (rewriter.types().convert(type) == null) {
        return rewriter.decline("the target has no type for " + type);
      }
    }
    return function.functionBody().blocks().stream()
        .allMatch(block -> rewriter.canConvert(block.arguments()));
  }

  /** Replaces a function by one with its body and its attributes. */
  static Operation lower(FunctionLike function, ConversionRewriter rewriter, SpirvBuilder b) {
    OpState state =
        b.start("func")
            .setAttributes(function.op().allAttributes())
            .addRegions(1)
            .setAttribute(
                "function_type",
                TypeAttr.get(
                    requireNonNull(rewriter.types().convertSignature(function.signature()))))
            .setProperty("function_control", EnumSet.noneOf(FunctionControl.class));
    Operation lowered = b.insertBefore(function.op()).create(state);
    rewriter.moveRegion(function.functionBody(), lowered.regionAt(0));
    lowered
        .regionAt(0)
        .blocks()
        .forEach(block -> ControlPatterns.convertArguments(block, rewriter));
    rewriter.erase(function.op());
    return lowered;
  }

  static void leave(Operation op, SpirvBuilder b) {
    if (op.operandCount() > 1) {
      throw new Unsupported("it has more than one result");
    }
    b.create(
        op.operandCount() == 0
            ? b.start("Return")
            : b.start("ReturnValue").addOperand(b.in(op.operandAt(0))));
  }

  private static List<Value> call(Operation op, SpirvBuilder b) {
    if (op.resultCount() > 1) {
      throw new Unsupported("it has more than one result");
    }
    List<Value> arguments =
        op.allOperands().stream()
            .map(value ->
                value.type().elementOrSelf() instanceof IntegerType
                        && !(b.type(value.type()) instanceof SpirvType)
                    ? b.signed(value)
                    : b.in(value))
            .toList();
    return b.create(
            b.start("FunctionCall")
                .addOperands(arguments)
                .addOptionalResult(op.resultCount() == 0 ? null : b.resultType(op))
                .setAttributes(op.allAttributes()))
        .allResults();
  }
}
