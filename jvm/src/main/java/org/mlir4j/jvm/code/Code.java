package org.mlir4j.jvm.code;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.mlir4j.ir.location.Location;

/**
 * The body of one method, as it is written: statements, local variables, and the location of each
 * piece of code.
 */
public final class Code {
  private final CodeBuilder out;
  private final Unit unit;
  private int nextSlot;

  Code(CodeBuilder out, Unit unit) {
    this.out = out;
    this.unit = unit;
  }

  public static ClassDesc describe(Class<?> type) {
    return type.describeConstable().orElseThrow();
  }

  public static MethodTypeDesc describe(Class<?> result, List<Class<?>> parameters) {
    ClassDesc[] described = new ClassDesc[parameters.size()];
    for (int i = 0; i < described.length; i++) {
      described[i] = describe(parameters.get(i));
    }
    return MethodTypeDesc.of(describe(result), described);
  }

  /** The type that a value of this type has on the operand stack. */
  public static Class<?> onStack(Class<?> type) {
    return type == byte.class || type == short.class || type == boolean.class ? int.class : type;
  }

  public static List<Class<?>> typesOf(List<? extends Expr> values) {
    List<Class<?>> types = new ArrayList<>(values.size());
    for (Expr value : values) {
      types.add(value.type());
    }
    return types;
  }

  /** For instructions that have no method here. */
  public CodeBuilder out() {
    return out;
  }

  /** Blames what goes wrong in the following code on this location. */
  public void locate(Location location) {
    out.lineNumber(unit.line(location));
  }

  void pushObject(Object value) {
    out.getstatic(unit.name(), unit.field(value), describe(Unit.typeOf(value)));
  }

  void pushOnce(Expr initial) {
    out.getstatic(unit.name(), unit.once(initial), describe(initial.type()));
  }

  /** A new variable. The first ones of a method are its parameters. */
  public Local local(Class<?> type) {
    Local local = new Local(type, nextSlot);
    nextSlot += local.kind().slotSize();
    return local;
  }

  public List<Local> locals(List<Class<?>> types) {
    List<Local> locals = new ArrayList<>(types.size());
    for (Class<?> type : types) {
      locals.add(local(type));
    }
    return locals;
  }

  /** Writes code whose variables are not needed afterwards. */
  public void scoped(Runnable body) {
    int mark = nextSlot;
    body.run();
    nextSlot = mark;
  }

  /** A new variable with this value. */
  public Local variable(Expr value) {
    Local local = local(value.type());
    assign(local, value);
    return local;
  }

  /** Computes a value here, and gives an expression that only fetches it. */
  public Expr keep(Expr value) {
    return value instanceof Local || value instanceof Literal ? value : variable(value);
  }

  public List<Expr> keep(List<? extends Expr> values) {
    List<Expr> kept = new ArrayList<>(values.size());
    for (Expr value : values) {
      kept.add(keep(value));
    }
    return kept;
  }

  public void assign(Local target, Expr value) {
    assign(List.of(target), List.of(value));
  }

  /** Computes all values before it changes any variable. */
  public void assign(List<Local> targets, List<? extends Expr> values) {
    for (Expr value : values) {
      value.push(this);
    }
    for (Local target : targets.reversed()) {
      target.pop(this);
    }
  }

  /** Sets a cell of an array. */
  public void store(Expr array, Expr index, Expr value) {
    array.push(this);
    index.push(this);
    value.push(this);
    out.arrayStore(TypeKind.from(array.type().getComponentType()));
  }

  /** Computes an expression for its effect. */
  public void run(Expr expr) {
    expr.push(this);
    if (expr.kind().slotSize() == 1) {
      out.pop();
    } else if (expr.kind().slotSize() == 2) {
      out.pop2();
    }
  }

  /** Calls a public static method for its effect. */
  public void call(Class<?> owner, String name, Expr... arguments) {
    run(JavaCall.of(owner, name, arguments));
  }

  public void raise(Expr exception) {
    exception.push(this);
    out.athrow();
  }

  public void returnValue(Expr value) {
    value.push(this);
    out.return_(value.kind());
  }

  public Label label() {
    return out.newLabel();
  }

  public void place(Label label) {
    out.labelBinding(label);
  }

  public void jump(Label label) {
    out.goto_(label);
  }

  public void when(Condition condition, Runnable body) {
    Label end = label();
    condition.jump(this, false, end);
    body.run();
    place(end);
  }

  public void branch(Condition condition, Runnable ifTrue, Runnable ifFalse) {
    Label end = label();
    when(
        condition,
        () -> {
          ifTrue.run();
          jump(end);
        });
    ifFalse.run();
    place(end);
  }

  /** Writes code that does not jump out, and more that runs after it even if it throws. */
  public void ensuring(Runnable body, Runnable cleanUp) {
    Label start = out.newBoundLabel();
    body.run();
    Label end = out.newBoundLabel();
    Label done = label();
    cleanUp.run();
    jump(done);
    out.exceptionCatchAll(start, end, out.newBoundLabel());
    cleanUp.run();
    out.athrow();
    place(done);
  }

  /**
   * Writes code that does not jump out. For an exception of some kind, something else is thrown.
   */
  public void translating(
      Class<? extends Throwable> kind, Runnable body, UnaryOperator<Expr> replacement) {
    Label start = out.newBoundLabel();
    body.run();
    Label end = out.newBoundLabel();
    Label done = label();
    jump(done);
    out.exceptionCatch(start, end, out.newBoundLabel(), describe(kind));
    Local thrown = local(Throwable.class);
    thrown.pop(this);
    raise(replacement.apply(thrown).cast(Throwable.class));
    place(done);
  }

  public void repeatWhile(Condition condition, Runnable body) {
    Label head = label();
    place(head);
    when(
        condition,
        () -> {
          body.run();
          jump(head);
        });
  }

  /** Writes code again and again, until the test that it ends with holds. */
  public void repeatUntil(Supplier<Condition> body) {
    Label head = out.newBoundLabel();
    body.get().jump(this, false, head);
  }

  /** Starts to count from 0. Each request writes code that gives the next int. */
  public Supplier<Expr> counter() {
    Local next = variable(Literal.ZERO);
    return () -> {
      Local number = variable(next);
      out.iinc(next.slot(), 1);
      return number;
    };
  }

  /** Runs the body for each int from 0 below the count. */
  public void count(int count, Consumer<Expr> body) {
    scoped(() -> {
      Local counter = variable(Literal.ZERO);
      repeatWhile(
          Relation.LESS.of(counter, Literal.of(count)),
          () -> {
            body.accept(counter);
            out.iinc(counter.slot(), 1);
          });
    });
  }
}
