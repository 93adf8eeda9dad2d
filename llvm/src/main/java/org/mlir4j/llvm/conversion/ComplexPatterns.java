package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.complex.ConstantOp;
import org.mlir4j.dialects.complex.CreateOp;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.math.transform.ComplexToStandard;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.Builtin;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.schema.Attach;

/** Lowers complex numbers to structs of their two parts. */
@Attach(CreateOp.class)
public record ComplexPatterns(Operation op) implements LowersToLlvm {
  private static final Set<String> LOWERED =
      Set.of(
          "complex.constant",
          "complex.create",
          "complex.re",
          "complex.im",
          "complex.abs",
          "complex.add",
          "complex.sub",
          "complex.mul",
          "complex.div");

  @Override
  public boolean lowers(Operation candidate) {
    return LOWERED.contains(candidate.opName());
  }

  @Override
  public void addPatterns(ToLlvm lowering) {
    add(lowering, false);
  }

  static void add(ToLlvm lowering, boolean dividesWithCare) {
    lowering
        .expand(
            "complex.constant",
            (code, constant, type, _) ->
                Llvm.mlirConstant(code.builder(), type, ((ConstantOp) constant).value()))
        .expand("complex.create", (code, _, type, parts) -> code.aggregate(type, parts))
        .expand("complex.re", (code, _, _, z) -> code.extract(z.getFirst(), 0))
        .expand("complex.im", (code, _, _, z) -> code.extract(z.getFirst(), 1))
        .expand("complex.abs", ComplexPatterns::abs)
        .expand("complex.add", binary((f, a, b, c, d) -> List.of(f.add(a, c), f.add(b, d))))
        .expand("complex.sub", binary((f, a, b, c, d) -> List.of(f.sub(a, c), f.sub(b, d))))
        .expand(
            "complex.mul",
            binary((f, a, b, c, d) ->
                List.of(f.sub(f.mul(c, a), f.mul(d, b)), f.add(f.mul(b, c), f.mul(a, d)))))
        .expand(
            "complex.div",
            dividesWithCare ? ComplexPatterns::divideWithCare : binary(ComplexPatterns::divide));
  }

  /** Float ops with one set of flags. */
  private record Floats(Builder builder, Set<FastMathFlag> flags) {
    Value add(Value a, Value b) {
      return Llvm.fadd(builder, a, b, flags);
    }

    Value sub(Value a, Value b) {
      return Llvm.fsub(builder, a, b, flags);
    }

    Value mul(Value a, Value b) {
      return Llvm.fmul(builder, a, b, flags);
    }

    Value div(Value a, Value b) {
      return Llvm.fdiv(builder, a, b, flags);
    }
  }

  /** The parts of a result, from a + bi and c + di. */
  private interface Binary {
    List<Value> of(Floats f, Value a, Value b, Value c, Value d);
  }

  private static ToLlvm.LaneFormula binary(Binary formula) {
    return (code, op, type, z) ->
        code.aggregate(
            type,
            formula.of(
                new Floats(code.builder(), Renaming.fastMath(op)),
                code.extract(z.get(0), 0),
                code.extract(z.get(0), 1),
                code.extract(z.get(1), 0),
                code.extract(z.get(1), 1)));
  }

  /** |a + bi| = sqrt(a² + b²) */
  private static Value abs(LlvmBuilder code, Operation op, Type type, List<Value> z) {
    Floats f = new Floats(code.builder(), Renaming.fastMath(op));
    Value a = code.extract(z.getFirst(), 0);
    Value b = code.extract(z.getFirst(), 1);
    return Llvm.intrSqrt(code.builder(), f.add(f.mul(a, a), f.mul(b, b)));
  }

  /** (a + bi) / (c + di) = ((ac + bd) + (bc - ad)i) / (c² + d²) */
  private static List<Value> divide(Floats f, Value a, Value b, Value c, Value d) {
    Value norm = f.add(f.mul(c, c), f.mul(d, d));
    Value re = f.add(f.mul(a, c), f.mul(b, d));
    Value im = f.sub(f.mul(b, c), f.mul(a, d));
    return List.of(f.div(re, norm), f.div(im, norm));
  }

  /**
   * The division of convert-complex-to-standard, lowered on the side so that no other arith op is.
   */
  private static Value divideWithCare(LlvmBuilder code, Operation op, Type type, List<Value> z) {
    ModuleOp side = Builtin.module(op.location());
    List<Type> pair = List.of(op.resultAt(0).type(), op.resultAt(0).type());
    Func.function(
        side,
        "divide",
        pair,
        pair.subList(0, 1),
        (b, operands) -> List.of(b.insert(op.copyWith(operands, op.resultTypes())).resultAt(0)));
    Pipeline.of(new ComplexToStandard(), new ConvertToLlvm()).run(side);
    Block body = ((LLVMFuncOp) requireNonNull(side.body().firstOp())).body().entry();
    for (int i = 0; i < z.size(); i++) {
      body.argument(i).replaceUsesWith(z.get(i));
    }
    Value result = body.terminator().operandAt(0);
    body.terminator().erase();
    for (Operation step : body.ops()) {
      step.detach();
      code.builder().insert(step);
    }
    return result;
  }
}
