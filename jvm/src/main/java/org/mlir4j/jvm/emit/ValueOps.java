package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.LongStream;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.ub.PoisonOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.analysis.Registers;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Arrangement;
import org.mlir4j.jvm.value.Carriers;
import org.mlir4j.jvm.value.Cells;
import org.mlir4j.jvm.value.Scalar;
import org.mlir4j.jvm.value.Vectors;

/** Constants, and the ops that only choose and regroup values. */
final class ValueOps {
  private ValueOps() {}

  static void addTo(OpTable table) {
    table.silent(
        "arith.constant index.constant index.bool.constant complex.constant func.constant ub.poison");
    table.on(
        "index.sizeof",
        (emitter, op) -> emitter.define(op.resultAt(0), Literal.of((long) Long.SIZE)));
    table.on("arith.select", ValueOps::select);
    table.on(
        "complex.create",
        (emitter, op) -> emitter.define(op.resultAt(0), emitter.parts(op.allOperands())));
    table.on(
        "complex.re",
        (emitter, op) -> emitter.define(op.resultAt(0), emitter.parts(op.operandAt(0)).get(0)));
    table.on(
        "complex.im",
        (emitter, op) -> emitter.define(op.resultAt(0), emitter.parts(op.operandAt(0)).get(1)));
  }

  /** The parts of a constant op's result. */
  static List<Expr> constant(Compilation compilation, Operation op) {
    Value result = op.resultAt(0);
    Type type = result.type();
    compilation.partTypes(result); // refuses what cannot be carried
    Registers.Layout layout = compilation.registers().layout(result);
    if (layout != null) {
      return RegisterOps.constant(compilation, result, layout);
    }
    if (op instanceof PoisonOp) {
      return Carriers.zero(type, compilation.storage().backing(result));
    }
    if (op.definition().dialectName().equals("llvm")) {
      return compilation.natives().constants().parts(op);
    }
    return switch (requireNonNull(result.constant())) {
      case SymbolRefAttr name ->
          List.of(compilation.routine((FuncOp) compilation.resolve(op, name)).handle());
      case ArrayAttr pair ->
          pair.elements().stream()
              .map(part -> number(((ComplexType) type).elementType(), part))
              .toList();
      case DenseElementsAttr dense
          when type instanceof VectorType vector && Vectors.isSpread(vector) ->
          LongStream.range(0, vector.elementCount())
              .mapToObj(i -> Scalar.of(vector.elementType()).constant(dense.integerAt(i)))
              .toList();
      case DenseElementsAttr elements when type instanceof VectorType vector ->
          List.of(
              compilation.array(op, () -> Arrangement.of(vector, Cells.ofLanes(vector), elements)));
      case Attribute number when type.isNumber() -> List.of(number(type, number));
      default -> throw op.error("a constant of type %s cannot run on the JVM", type);
    };
  }

  private static Expr number(Type type, Attribute value) {
    return Scalar.of(type)
        .constant(
            value instanceof FloatAttr real ? real.value().bits() : ((IntegerAttr) value).value());
  }

  private static void select(Emitter emitter, Operation op) {
    if (op.operandAt(0).type() instanceof ShapedType) {
      Lane.emit(emitter, op, List.of(lane -> Condition.of(lane.a()).choose(lane.b(), lane.c())));
      return;
    }
    Code code = emitter.code();
    emitter.defineResults(
        op,
        results ->
            code.branch(
                Condition.of(emitter.get(op.operandAt(0))),
                () -> code.assign(results, emitter.parts(op.operandAt(1))),
                () -> code.assign(results, emitter.parts(op.operandAt(2)))));
  }
}
