package org.mlir4j.gpu.ptx;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.gpu.math.MathExpansion;
import org.mlir4j.gpu.ptx.Register.Size;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.llvm.CallOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.conversion.ConvertToLlvm;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.rewrite.pass.Pipeline;

/**
 * The functions of floats, under the names of libdevice and of LLVM's intrinsics. One that has no
 * instruction gets its body from {@link MathExpansion} when it is first needed.
 */
final class DeviceLibrary {
  private static final String PREFIX = "__nv_";
  private static final String FAST = "fast_";

  /** The most ops of a body that is written in the place of each call. */
  private static final int INLINED = 120;

  private static final Map<String, String> RENAMED =
      Map.of("fmax", "maxnum", "fmin", "minnum", "fdivide", "fdiv", "finite", "isfinite");
  private static final Map<String, String> OPS =
      Map.of("pow", "math.powf", "powi", "math.fpowi", "fmod", "arith.remf");
  private static final Map<String, Integer> CLASSES =
      Map.of("isnan", 0x003, "isinf", 0x204, "isfinite", 0x1f8);
  private static final Map<String, Integer> ARITY =
      Map.of(
          "fma",
          3,
          "sincos",
          3,
          "pow",
          2,
          "powi",
          2,
          "fmod",
          2,
          "atan2",
          2,
          "maxnum",
          2,
          "minnum",
          2,
          "copysign",
          2,
          "fdiv",
          2);

  private final Map<String, LLVMFuncOp> bodies = new HashMap<>();

  /** The result of a call of a libdevice function; null if there is none of this name and type. */
  @Nullable List<Register> call(Frame frame, String symbol, CallOp op) {
    List<Value> operands = op.calleeOperands();
    if (!symbol.startsWith(PREFIX) || operands.isEmpty()) {
      return null;
    }
    Type type = operands.getFirst().type();
    Type i32 = op.context().i32();
    List<Register> registers = operands.stream().map(frame::one).toList();
    if (symbol.equals("__nv_abs")) {
      return hasTypes(op, List.of(i32), i32)
          ? List.of(frame.code.apply("abs.s32", registers.getFirst()))
          : null;
    }
    boolean isSingle = type == op.context().f32();
    if (isSingle ? !symbol.endsWith("f") : type != op.context().f64()) {
      return null;
    }
    boolean isFast = symbol.startsWith(PREFIX + FAST);
    String stem =
        symbol.substring(
            PREFIX.length() + (isFast ? FAST.length() : 0),
            symbol.length() - (isSingle || symbol.matches(".*_is.*d") ? 1 : 0));
    String name = RENAMED.getOrDefault(stem, stem);
    Set<FastMathFlag> flags = isFast ? Set.of(FastMathFlag.AFN) : Set.of();
    Integer classes = CLASSES.get(name);
    if (classes != null) {
      return hasTypes(op, List.of(type), i32)
          ? List.of(
              frame.bits.to(
                  Size.WORD,
                  frame.floats.isInClass((FloatType) type, registers.getFirst(), classes)))
          : null;
    }
    if (name.equals("sincos")
        && operands.size() == 3
        && op.resultCount() == 0
        && operands.stream().skip(1).allMatch(pointer -> pointer.type() instanceof PointerType)) {
      for (int i = 1; i <= 2; i++) {
        Register part =
            requireNonNull(
                apply(frame, i == 1 ? "sin" : "cos", type, flags, registers.subList(0, 1)));
        new Memory(frame)
            .store(
                Place.of(frame, operands.get(i)), type, type.bitWidth() / Byte.SIZE, List.of(part));
      }
      return List.of();
    }
    Register result =
        name.matches("fadd|fsub|fmul|fmuladd|m..imum|sincos")
                || !hasTypes(op, parameters(name, type), type)
            ? null
            : apply(frame, name, type, flags, registers);
    return result == null ? null : List.of(result);
  }

  private static boolean hasTypes(CallOp op, List<Type> parameters, Type result) {
    return Value.typesOf(op.calleeOperands()).equals(parameters)
        && Value.typesOf(op.allResults()).equals(List.of(result));
  }

  private static List<Type> parameters(String name, Type type) {
    return name.equals("powi")
        ? List.of(type, type.context().i32())
        : Collections.nCopies(ARITY.getOrDefault(name, 1), type);
  }

  /**
   * A function of floats of a type, by its name in C without a suffix or in LLVM; null if there is
   * none.
   */
  @Nullable Register apply(
      Frame frame, String name, Type type, Set<FastMathFlag> flags, List<Register> operands) {
    Floats floats = frame.floats;
    if (Floats.knows(name)) {
      return floats.apply(name, type, flags, operands);
    }
    List<Register> wide = operands.stream().map(operand -> floats.widen(type, operand)).toList();
    Register x = wide.getFirst();
    Register result =
        x.size == Size.WORD && flags.contains(FastMathFlag.AFN)
            ? approximate(frame, name, x)
            : null;
    if (result == null) {
      Type computed = x.size == Size.WORD ? type.context().f32() : type;
      result =
          name.equals("exp10")
              ? run(frame, "pow", computed, List.of(floats.constant(x, 10), x))
              : run(frame, name, computed, wide);
    }
    return result == null ? null : floats.convert(result, type);
  }

  /** By the hardware's rough functions. */
  private static @Nullable Register approximate(Frame frame, String name, Register x) {
    Code code = frame.code;
    return switch (name) {
      case "exp", "exp2", "exp10" ->
          code.apply(
              "ex2.approx.f32",
              code.apply("mul.f32", x, frame.floats.constant(x, logOfBase(name) / Math.log(2))));
      case "log", "log2", "log10" ->
          code.apply(
              "mul.f32",
              code.apply("lg2.approx.f32", x),
              frame.floats.constant(x, Math.log(2) / logOfBase(name)));
      case "sin", "cos" -> code.apply(name + ".approx.f32", x);
      case "tan" ->
          code.apply(
              "div.approx.f32", code.apply("sin.approx.f32", x), code.apply("cos.approx.f32", x));
      default -> null;
    };
  }

  private static double logOfBase(String name) {
    return name.endsWith("2") ? Math.log(2) : name.endsWith("10") ? Math.log(10) : 1;
  }

  private @Nullable Register run(Frame frame, String name, Type type, List<Register> operands) {
    String opName = OPS.getOrDefault(name, "math." + name);
    List<Type> parameters = parameters(name, type);
    if (!MathExpansion.knows(opName) || parameters.size() != operands.size()) {
      return null;
    }
    LLVMFuncOp function =
        bodies.computeIfAbsent(name + "_" + type, symbol -> build(symbol, opName, parameters));
    Block body = function.body().entry();
    if (body.ops().stream().filter(op -> !op.definition().isConstant()).count() > INLINED) {
      return new Calls(frame).call(function, operands.stream().map(List::of).toList()).getFirst();
    }
    for (int i = 0; i < operands.size(); i++) {
      frame.bind(body.argument(i), List.of(operands.get(i)));
    }
    body.ops().subList(0, body.ops().size() - 1).forEach(new Instructions(frame)::write);
    return frame.one(body.terminator().operandAt(0));
  }

  private static LLVMFuncOp build(String symbol, String opName, List<Type> parameters) {
    ModuleOp module = parameters.getFirst().context().parse("module {}");
    Func.function(
        module,
        symbol,
        parameters,
        parameters.subList(0, 1),
        (builder, arguments) -> List.of(MathExpansion.build(builder, opName, arguments)));
    Pipeline.of(new ConvertToLlvm()).run(module);
    return module.findAll(LLVMFuncOp.class).getFirst();
  }
}
