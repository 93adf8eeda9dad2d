package org.mlir4j.rewrite;

import java.util.List;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.OpDeclaration;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.format.Field;

/**
 * A context with a few ops for tests. All are written in generic form; unknown dialects are
 * allowed.
 */
public final class SmallOps {
  private SmallOps() {}

  /** Has {@code t.pure}, and {@code t.same}, which folds to its operands. */
  public static Context context() {
    Context context = Context.create().allowUnregistered(true);
    context.catalog().define(variadic("t.pure").trait(Pure.class));
    context.catalog().define(variadic("t.same").trait(Pure.class).trait(Cast.class));
    return context;
  }

  private static OpDeclaration variadic(String name) {
    return new OpDeclaration(name)
        .operand("inputs", Field.Arity.MANY, TypeConstraint.ANY)
        .result("outputs", Field.Arity.MANY, TypeConstraint.ANY);
  }

  /** Makes an op of any name. */
  public static Operation make(
      Builder builder, String name, List<? extends Value> operands, List<? extends Type> results) {
    return builder.create(builder.state(name).addOperands(operands).addResults(results));
  }

  /** The names of the ops inside a valid root, in order. */
  public static List<String> names(Operation root) {
    root.verify();
    return root.findAll(Operation.class).stream().skip(1).map(Operation::opName).toList();
  }
}
