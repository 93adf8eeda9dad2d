package org.mlir4j.llvm.exporter;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;

/** Where an {@link Exportable} op writes its instructions. Each gets the op's debug location. */
public final class Emitter {
  private final Body body;
  private final Operation op;
  private final Text out;
  private int next;
  private boolean open;

  Emitter(Body body, Operation op) {
    this.body = body;
    this.op = op;
    out = body.out;
    next = body.numbers.firstTemporary(op);
  }

  /**
   * Starts the instruction that gives the op's result, or one that gives nothing if it has none. It
   * follows all temporaries.
   */
  public Emitter result() {
    finish();
    open = true;
    body.begin(op);
    return this;
  }

  /** Starts an instruction that gives nothing. */
  public Emitter statement() {
    finish();
    open = true;
    out.put("  ");
    return this;
  }

  /** Starts an instruction whose value only this op's instructions use, and returns its name. */
  public String temporary() {
    String name = "%" + next++;
    statement().text(name).text(" = ");
    return name;
  }

  /** Continues the instruction with ASCII text, as it is. */
  public Emitter text(String text) {
    out.put(text);
    return this;
  }

  /** Continues it with a type. */
  public Emitter type(Type type) {
    return text(body.types.of(type));
  }

  /** Continues it with a value after its type. */
  public Emitter operand(Value value) {
    body.typed(value);
    return this;
  }

  /**
   * Continues it with a call of an intrinsic, which is then declared.
   *
   * @param name the whole name, with the types that it is overloaded on
   * @param result null if it gives nothing
   * @param arguments values, and attributes as constants or metadata
   */
  public Emitter callIntrinsic(
      String name, @Nullable Type result, List<? extends FoldResult> arguments) {
    new IntrinsicCalls(body).call(op, name, result, arguments);
    return this;
  }

  /** Continues it with the name of a function, which is then declared with these types. */
  public Emitter callee(String name, @Nullable Type result, List<Type> parameters) {
    return text(
        body.section.declare(
            op.context(), name, result, parameters.stream().map(body.types::of).toList()));
  }

  void finish() {
    if (open) {
      body.end(op);
    }
    open = false;
  }
}
