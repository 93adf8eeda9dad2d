package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.dialects.vector.transform.Parts;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.conversion.Conversion;
import org.mlir4j.rewrite.conversion.ConversionTarget;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Replaces math ops with calls of the C library's functions. */
@PassDef(value = "convert-math-to-libm", on = "builtin.module")
public record MathToLibm() implements Lowering {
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
          "cos",
          "cosh",
          "erf",
          "erfc",
          "exp",
          "exp2",
          "expm1",
          "floor",
          "fma",
          "log",
          "log10",
          "log1p",
          "log2",
          "round",
          "roundeven",
          "rsqrt",
          "sin",
          "sinh",
          "sqrt",
          "tan",
          "tanh",
          "trunc");

  /** The name of the function for doubles. */
  private static @Nullable String functionOf(OpDefinition kind) {
    if (!kind.dialectName().equals("math")) {
      return null;
    }
    String name = kind.name().substring("math.".length());
    return switch (name) {
      case "absf" -> "fabs";
      case "powf" -> "pow";
      default -> SAME_NAME.contains(name) ? name : null;
    };
  }

  @Override
  public boolean removes(Operation op) {
    return functionOf(op.definition()) != null;
  }

  @Override
  public Set<String> produces() {
    return Set.of("func", "arith", "vector", "llvm");
  }

  @Override
  public void run(Operation op, PassContext context) {
    SymbolTables tables = new SymbolTables();
    new Conversion(new ConversionTarget().legalDialects("arith", "builtin", "func", "vector"))
        .addIf(
            "MathToLibm",
            kind -> functionOf(kind) != null,
            (math, rewriter) -> lower(math, rewriter, tables))
        .partial(op, context);
  }

  /** op(v…) → op(element…) for each lane */
  private static boolean lower(Operation op, Rewriter rewriter, SymbolTables tables) {
    Type type = op.resultAt(0).type();
    if (type instanceof TensorType
        || VectorType.isScalable(type)
        || type.elementOrSelf().bitWidth() > Double.SIZE) {
      return rewriter.decline("the C library has no function for " + type);
    }
    if (!(type instanceof VectorType vector)) {
      return rewriter.replace(op, call(op, op.allOperands(), rewriter, tables));
    }
    Value result = Arith.constantFloat(rewriter, vector, 0);
    for (long[] position : Parts.positions(vector.shape())) {
      List<Value> operands =
          op.allOperands().stream()
              .map(operand -> Vector.extract(rewriter, operand, List.of(), position))
              .toList();
      result =
          Vector.insert(
              rewriter, call(op, operands, rewriter, tables), result, List.of(), position);
    }
    return rewriter.replace(op, result);
  }

  /** Narrow floats are computed as f32. */
  private static Value call(
      Operation op, List<Value> operands, Builder builder, SymbolTables tables) {
    Type type = operands.getFirst().type();
    Type f32 = op.context().f32();
    if (type.bitWidth() < Float.SIZE) {
      return Arith.truncf(
          builder,
          type,
          call(
              op,
              operands.stream().map(operand -> Arith.extf(builder, f32, operand)).toList(),
              builder,
              tables));
    }
    String name = functionOf(op.definition()) + (type == f32 ? "f" : "");
    return Func.call(
            builder,
            declare(
                op,
                name,
                FunctionType.get(op.context(), Value.typesOf(operands), List.of(type)),
                tables),
            operands)
        .resultAt(0);
  }

  private static FuncOp declare(
      Operation user, String name, FunctionType type, SymbolTables tables) {
    SymbolTable table = tables.of(requireNonNull(SymbolTable.nearestScope(user)));
    Operation known = table.lookUp(name);
    if (known instanceof FuncOp function && function.type() == type) {
      return function;
    }
    if (known != null) {
      throw RuntimeSymbols.clash(user.location(), name, type, known);
    }
    Builder builder =
        new Builder(user.context())
            .locateAt(table.scope())
            .insertAtStart(table.scope().regionAt(0).entry());
    FuncOp function = Func.func(builder, name, type);
    function.setVisibility(Symbol.Visibility.PRIVATE);
    function.setAttribute(Functions.READS_NOTHING, UnitAttr.get(user.context()));
    table.insert(function);
    return function;
  }
}
