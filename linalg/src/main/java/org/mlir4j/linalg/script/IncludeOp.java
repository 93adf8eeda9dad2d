package org.mlir4j.linalg.script;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Runs a named sequence. */
@Op("transform.include")
@Format(
    "$target `failures` `(` $failure_propagation_mode `)` `(` $operands `)` attr-dict `:` functional-type($operands, $results)")
public abstract class IncludeOp extends ScriptOp implements Applicable, Call, SymbolUser {
  @Property
  public abstract SymbolRefAttr target();

  @Property(name = "failure_propagation_mode")
  public abstract FailurePropagationMode failurePropagationMode();

  @Operand(HandleType.class)
  public abstract OperandRange operands();

  @Property(name = "arg_attrs")
  public abstract @Nullable List<DictionaryAttr> argumentAttributes();

  @Property(name = "res_attrs")
  public abstract @Nullable List<DictionaryAttr> resultAttributes();

  @Result(HandleType.class)
  public abstract List<Value> results();

  @Override
  public SymbolRefAttr calledSymbol() {
    return target();
  }

  @Override
  public OperandRange callArguments() {
    return operands();
  }

  @Override
  public boolean consumes(int operand) {
    Operation found = this;
    for (StringAttr name : target().path()) {
      found =
          found == this || (found != null && found.has(SymbolScope.class))
              ? SymbolTable.lookUpNear(found, name)
              : null;
    }
    // Stopping at the first name that is missing matters: each miss reads the whole table again.
    return asSequence(found).marks(operand, Transform.CONSUMED);
  }

  @Override
  public void apply(Application run) {
    Block body = callee(run.interpreter().tables()).definingBody(this);
    List<List<Object>> yielded =
        run.interpreter()
            .run(body, operands().stream().map(run::payload).toList(), failurePropagationMode());
    for (int i = 0; i < resultCount(); i++) {
      run.addAll(resultAt(i), yielded.get(i));
    }
  }

  private NamedSequenceOp callee(SymbolTables tables) {
    return asSequence(tables.resolve(this, target()));
  }

  private NamedSequenceOp asSequence(@Nullable Operation found) {
    if (found instanceof NamedSequenceOp callee) {
      return callee;
    }
    throw error("there is no named sequence %s", target());
  }

  @Override
  public void verifySymbolUses(SymbolTables tables) {
    NamedSequenceOp callee = callee(tables);
    List<Type> results = callee.type().results();
    if (!operandTypes().equals(callee.type().inputs())
        || results.size() != resultCount()
        || IntStream.range(0, resultCount())
            .anyMatch(i -> !isSameKind(results.get(i), resultAt(i).type()))) {
      throw error(
              "it has type %s, but %s has type %s",
              FunctionType.get(context(), operandTypes(), resultTypes()), target(), callee.type())
          .note(callee.location(), "it is defined here");
    }
    callee.verifyMarks(this, true);
  }

  /** Whether both stand for ops, both for values, or both for attributes. */
  static boolean isSameKind(Type a, Type b) {
    return a instanceof HandleType.OpHandle == b instanceof HandleType.OpHandle
        && a instanceof HandleType.Parameter == b instanceof HandleType.Parameter;
  }
}
