package org.mlir4j.linalg.script;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Runs steps in order. */
@Op(
    value = "transform.sequence",
    implicitTerminator = "transform.yield",
    defaultDialect = "transform")
@Format(
    value =
        "custom<Bindings>($root, type($root), $extra_bindings, type($extra_bindings)) (`->` type($results)^)? `failures` `(` $failure_propagation_mode `)` attr-dict-with-keyword regions",
    custom = SequenceOp.Bindings.class)
public abstract class SequenceOp extends BlockOp {
  @Property(name = "failure_propagation_mode")
  public abstract FailurePropagationMode failurePropagationMode();

  @Operand(HandleType.OpHandle.class)
  public abstract @Nullable Value root();

  @Operand(value = HandleType.class, name = "extra_bindings")
  public abstract OperandRange extraBindings();

  @Result(HandleType.OpHandle.class)
  public abstract List<Value> results();

  @Override
  public void apply(Application run) {
    if (root() == null) {
      throw error("it needs an operand to be run");
    }
    run(run, allOperands().stream().map(run::payload).toList(), failurePropagationMode());
  }

  @Override
  protected void verifySelf() {
    Block block = body().entry();
    if (block.argumentCount() == 0
        || !(block.argument(0).type() instanceof HandleType.OpHandle)
        || !block.argumentTypes().stream().allMatch(HandleType.class::isInstance)) {
      throw error("its body must take a handle to ops, and after that only handles and parameters");
    }
    if (root() != null) {
      verifyArguments();
    } else if (operandCount() > 0) {
      throw error("it has further operands but no root");
    } else if (ancestor(SequenceOp.class) != null) {
      throw error("it needs operands, as it stands inside another sequence");
    }
    verifyYield();
    requireSteps(block);
  }

  @Override
  protected void verifyRegions() {
    body().entry().arguments().forEach(this::verifyConsumedOnce);
    body().entry().forEach(step -> step.allResults().forEach(this::verifyConsumedOnce));
  }

  private void verifyConsumedOnce(Value handle) {
    List<Use> consumers = consumersOf(handle);
    if (consumers.size() > 1) {
      throw Objects.requireNonNullElse(handle.definingOp(), this)
          .error("a handle that it defines is consumed twice")
          .note(consumers.get(1).owner().location(), "once here")
          .note(consumers.get(0).owner().location(), "and once here");
    }
  }

  /** {@code %root : type}, {@code %root, %more : (type, type)} or nothing. */
  public static final class Bindings implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      if (!in.atOperand()) {
        return;
      }
      List<ValueName> names = in.separated(in::operand);
      in.expect(':');
      List<Type> types = in.at('(') ? in.typesInParentheses() : in.types();
      if (types.size() != names.size()) {
        throw in.error("there are %s operand(s), but %s type(s)", names.size(), types.size());
      }
      arguments.setOperands(0, names.subList(0, 1));
      arguments.setTypes(1, types.subList(0, 1));
      arguments.setOperands(2, names.subList(1, names.size()));
      arguments.setTypes(3, types.subList(1, types.size()));
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      List<Value> all = arguments.op().allOperands();
      if (!all.isEmpty()) {
        out.printValues(all)
            .print(all.size() > 1 ? " : (" : " : ")
            .printTypesOf(all)
            .print(all.size() > 1 ? ")" : "");
      }
    }
  }
}
