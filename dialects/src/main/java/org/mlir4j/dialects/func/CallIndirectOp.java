package org.mlir4j.dialects.func;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Calls a function that is a value. */
@Op("func.call_indirect")
@Format(
    value =
        "$callee `(` $arguments `)` attr-dict `:` custom<Signature>(type($callee), type($arguments), type($results))",
    custom = CallIndirectOp.Signature.class)
public abstract class CallIndirectOp extends Operation implements Call {
  @Operand(FunctionType.class)
  public abstract Value callee();

  @Operand
  public abstract OperandRange arguments();

  @Property(name = "arg_attrs")
  public abstract @Nullable List<DictionaryAttr> argumentAttributes();

  @Property(name = "res_attrs")
  public abstract @Nullable List<DictionaryAttr> resultAttributes();

  @Result
  public abstract List<Value> results();

  /** The callee's type, from which the others follow. */
  static final class Signature implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      FunctionType type = in.type(FunctionType.class);
      arguments.setTypes(0, List.of(type));
      arguments.setTypes(1, type.inputs());
      arguments.setTypes(2, type.results());
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      out.printSeparated(arguments.types(0));
    }
  }

  @Override
  public @Nullable SymbolRefAttr calledSymbol() {
    return null;
  }

  @Override
  public OperandRange callArguments() {
    return arguments();
  }

  @Override
  protected void verifySelf() {
    FunctionType called = FunctionType.get(context(), arguments().types(), resultTypes());
    if (called != callee().type()) {
      throw error("the call has type %s, but the callee has type %s", called, callee().type());
    }
  }

  /** call_indirect(constant f, x) → call f(x) */
  @Canonicalize
  @Nullable List<Value> callDirectly(Rewriter rewriter) {
    return callee().constant() instanceof SymbolRefAttr name && name.isFlat()
        ? Func.call(rewriter, resultTypes(), name, arguments()).results()
        : null;
  }
}
