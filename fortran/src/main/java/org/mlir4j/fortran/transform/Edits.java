package org.mlir4j.fortran.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.mlir4j.fortran.AddrOfOp;
import org.mlir4j.fortran.CallOp;
import org.mlir4j.fortran.DispatchOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.PassContext;

/** Edits that the passes over FIR share. */
public final class Edits {
  private Edits() {}

  /**
   * Applies a rule to each op of a class inside the root, the last and innermost first, with a
   * rewriter just before it.
   */
  static <T extends Operation> void each(
      Operation root, Class<T> kind, BiConsumer<T, Rewriter> rule) {
    List<T> ops = root.findAll(kind);
    if (!ops.isEmpty()) {
      Rewriter rewriter = new Rewriter(root.context());
      for (T op : ops.reversed()) {
        rule.accept(op, at(op, rewriter));
      }
    }
  }

  /**
   * Gives an action, one after the other, those functions and globals of a module that have an op
   * which passes a test. Threads look for them, and if there are none the pass is said to have
   * changed nothing.
   */
  public static void where(
      Operation module,
      PassContext context,
      Predicate<Operation> test,
      Consumer<Operation> action) {
    Set<Operation> found = ConcurrentHashMap.newKeySet();
    context.forEachPiece(
        module,
        piece -> {
          Operation op = piece;
          while (op != null && !test.test(op)) {
            op = Walk.next(op, piece);
          }
          if (op != null) {
            found.add(piece);
          }
        });
    if (found.isEmpty()) {
      context.preserveAll();
    } else {
      (found.contains(module) ? List.of(module) : module.regionAt(0).entry().ops())
          .stream().filter(found::contains).forEach(action);
    }
  }

  /** As {@link #each}, in the order of the text. */
  public static void inOrder(
      Operation root, Predicate<Operation> test, BiConsumer<Operation, Rewriter> rule) {
    List<Operation> ops = new ArrayList<>();
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      if (test.test(op)) {
        ops.add(op);
      }
    }
    Rewriter rewriter = new Rewriter(root.context());
    for (Operation op : ops) {
      rule.accept(op, op.isAttached() ? at(op, rewriter) : rewriter);
    }
  }

  /** Puts a rewriter just before an op, at its location. */
  public static Rewriter at(Operation op, Rewriter rewriter) {
    rewriter.insertBefore(op).locateAt(op);
    return rewriter;
  }

  /**
   * A call like another, with other arguments and results. An indirect one is given its callee as a
   * function of the new type.
   */
  public static Operation recall(
      Operation call, List<Value> arguments, List<Type> results, int shift, Rewriter rewriter) {
    List<Value> operands = new ArrayList<>(arguments);
    if (call instanceof DispatchOp dispatch) {
      Operation copy =
          Fir.dispatch(rewriter, results, dispatch.method(), dispatch.object(), arguments);
      Integer passedAt = dispatch.passedAt();
      copy.setAttribute(
          "pass_arg_pos",
          passedAt == null ? null : IntegerAttr.get(call.context().i32(), passedAt + shift));
      copy.setAttribute("procedure_attrs", call.attribute("procedure_attrs"));
      return copy;
    }
    if (((CallOp) call).callee() == null) {
      operands.addFirst(
          Fir.cast(
              rewriter,
              FunctionType.get(call.context(), Value.typesOf(arguments), results),
              call.operandAt(0)));
    }
    Operation copy = rewriter.insert(call.copyWith(operands, results));
    copy.setAttribute("arg_attrs", null);
    copy.setAttribute("res_attrs", null);
    return copy;
  }

  /** The arguments of {@code fir.call} or {@code fir.dispatch}. */
  public static List<Value> argumentsOf(Operation call) {
    return call instanceof DispatchOp dispatch ? dispatch.args() : ((CallOp) call).callArguments();
  }

  /** address_of @f → convert (address_of @f, with the type that @f has now) */
  public static void retype(AddrOfOp op, FunctionType type, Rewriter rewriter) {
    rewriter.replace(
        op, Fir.convert(rewriter, op.address().type(), Fir.addressOf(rewriter, type, op.symbol())));
  }
}
