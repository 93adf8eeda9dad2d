package org.mlir4j.gpu.nvvm.conversion;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.GlobalValueOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.ICmpPredicate;
import org.mlir4j.llvm.conversion.LlvmBuilder;
import org.mlir4j.llvm.conversion.ToLlvm;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers math ops to calls of libdevice, lane by lane. Halves are computed in f32. */
record LibraryCalls(DeviceSymbols symbols) {
  private static final Set<String> SAME_NAME =
      Set.of(
          "acos",
          "acosh",
          "asin",
          "asinh",
          "atan",
          "atan2",
          "atanh",
          "cbrt",
          "ceil",
          "copysign",
          "cos",
          "cosh",
          "erf",
          "erfc",
          "exp",
          "exp2",
          "expm1",
          "floor",
          "fma",
          "isfinite",
          "isinf",
          "isnan",
          "log",
          "log10",
          "log1p",
          "log2",
          "round",
          "rsqrt",
          "sin",
          "sincos",
          "sinh",
          "sqrt",
          "tan",
          "tanh");
  private static final Map<String, String> RENAMED =
      Map.of(
          "math.absf",
          "fabs",
          "math.absi",
          "abs",
          "math.powf",
          "pow",
          "math.fpowi",
          "powi",
          "math.roundeven",
          "rint",
          "arith.remf",
          "fmod",
          "arith.maxnumf",
          "fmax",
          "arith.minnumf",
          "fmin");

  /** The functions that have a rough form for f32. */
  private static final Set<String> FAST =
      Set.of("cos", "exp", "log", "log10", "log2", "pow", "sin", "sincos", "tan");

  void addTo(ToLlvm lowering) {
    Stream.concat(SAME_NAME.stream().map("math."::concat), RENAMED.keySet().stream())
        .forEach(name -> lowering.add(name, this::call));
  }

  /** The function for an op, if there is one for its types. */
  static List<GlobalValueOp> declare(Operation op, DeviceSymbols symbols) {
    String opName = op.opName();
    String name =
        opName.startsWith("math.") && SAME_NAME.contains(opName.substring(5))
            ? opName.substring(5)
            : RENAMED.get(opName);
    if (name == null
        || op.operandAt(0).type() instanceof TensorType
        || VectorType.isScalable(op.operandAt(0).type())) {
      return List.of();
    }
    Context context = op.context();
    Type i32 = context.i32();
    Type element = op.operandAt(0).type().elementOrSelf();
    if (name.equals("abs")) {
      return element == i32
          ? List.of(symbols.function("__nv_abs", List.of(i32), List.of(i32)))
          : List.of();
    }
    Type type = element.bitWidth() == 16 ? context.f32() : element;
    boolean isSingle = type == context.f32();
    if ((!isSingle && type != context.f64())
        || (name.equals("powi") && op.operandAt(1).type().elementOrSelf() != i32)) {
      return List.of();
    }
    boolean isTest = name.startsWith("is");
    String symbol =
        "__nv_"
            + (isSingle && FAST.contains(name) && isRough(op) ? "fast_" : "")
            + (isSingle ? name.replace("isfinite", "finite") + "f" : isTest ? name + "d" : name);
    Type pointer = PointerType.get(context);
    return List.of(
        switch (name) {
          case "sincos" -> symbols.function(symbol, List.of(type, pointer, pointer), List.of());
          case "powi" -> symbols.function(symbol, List.of(type, i32), List.of(type));
          default ->
              symbols.function(
                  symbol,
                  Collections.nCopies(op.operandCount(), type),
                  List.of(isTest ? i32 : type));
        });
  }

  private static boolean isRough(Operation op) {
    Set<FastMath> flags = op.propertyValue("fastmath");
    return flags != null && flags.contains(FastMath.AFN);
  }

  private boolean call(Operation op, ConversionRewriter rewriter) {
    if (symbols.of(op).isEmpty()) {
      return rewriter.decline("libdevice has no function for its types");
    }
    LLVMFuncOp function = (LLVMFuncOp) symbols.of(op).getFirst();
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    List<Value> operands = rewriter.converted(op.allOperands());
    Type type = code.types().require(op.resultAt(0).type());
    List<Value> slots =
        op.resultCount() == 1
            ? List.of()
            : slots(op, function.type().parameters().getFirst(), rewriter);
    if (!slots.isEmpty() && type instanceof FloatType) {
      return rewriter.replace(op, onScalars(code, function, type, operands, slots));
    }
    return rewriter.replace(
        op,
        IntStream.range(0, op.resultCount())
            .mapToObj(result ->
                code.rowByRow(
                    type,
                    operands,
                    (row, parts) ->
                        laneByLane(
                            code,
                            row,
                            parts,
                            scalars ->
                                onScalars(code, function, row.elementOrSelf(), scalars, slots)
                                    .get(result))))
            .toList());
  }

  /** Room for two results, at the start of the function. */
  private static List<Value> slots(Operation op, Type type, ConversionRewriter rewriter) {
    Operation scope = op.ancestorWith(AutomaticAllocationScope.class);
    List<Value> slots = new ArrayList<>();
    rewriter.preserving(() -> {
      if (scope != null && scope.regionCount() == 1) {
        rewriter.insertAtStart(scope.regionAt(0).entry());
      }
      Value one = Llvm.constantInt(rewriter, op.context().i32(), 1);
      for (int i = 0; i < 2; i++) {
        slots.add(LlvmBuilder.of(rewriter).alloca(type, one));
      }
    });
    return slots;
  }

  /** Computes a scalar, or a vector from its lanes. */
  static Value laneByLane(
      LlvmBuilder code, Type type, List<Value> operands, Function<List<Value>, Value> rule) {
    if (!(type instanceof VectorType vector)) {
      return rule.apply(operands);
    }
    Builder builder = code.builder();
    Value result = Llvm.mlirPoison(builder, type);
    for (int i = 0; i < vector.size(0); i++) {
      Value lane = Llvm.constantInt(builder, code.types().index(), i);
      result =
          Llvm.insertelement(
              builder,
              result,
              rule.apply(
                  operands.stream()
                      .map(operand -> Llvm.extractelement(builder, operand, lane))
                      .toList()),
              lane);
    }
    return result;
  }

  private static List<Value> onScalars(
      LlvmBuilder code, LLVMFuncOp function, Type result, List<Value> operands, List<Value> slots) {
    Builder builder = code.builder();
    Type computed = function.type().parameters().getFirst();
    List<Value> arguments = new ArrayList<>();
    operands.forEach(operand ->
        arguments.add(
            operand.type() instanceof FloatType && operand.type() != computed
                ? Llvm.fpext(builder, computed, operand)
                : operand));
    arguments.addAll(slots);
    Operation call = Llvm.call(builder, function, arguments);
    List<Value> results =
        slots.isEmpty()
            ? call.allResults()
            : slots.stream().map(slot -> Llvm.load(builder, computed, slot)).toList();
    return results.stream()
        .map(value ->
            value.type() == result
                ? value
                : result instanceof FloatType
                    ? Llvm.fptrunc(builder, result, value)
                    : Llvm.icmp(
                        builder,
                        ICmpPredicate.NE,
                        value,
                        Llvm.constantInt(builder, value.type(), 0)))
        .toList();
  }
}
