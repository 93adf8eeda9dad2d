package org.mlir4j.fortran.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.PassContext;

/** The ways in which the passes over FIR find their ops. */
public final class Edits {
  private Edits() {}

  /**
   * Applies a rule to each op of a class inside the root, the last and innermost first, with a
   * rewriter just before it. Returns whether there were any.
   */
  static <T extends Operation> boolean backwards(
      Operation root, Class<T> kind, BiConsumer<T, Rewriter> rule) {
    List<T> ops = root.findAll(kind);
    if (!ops.isEmpty()) {
      Rewriter rewriter = new Rewriter(root.context());
      for (T op : ops.reversed()) {
        rule.accept(op, at(op, rewriter));
      }
    }
    return !ops.isEmpty();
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

  /**
   * Applies a rule to each op that passes a test, in the order of the text, with a rewriter just
   * before it.
   */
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

  /** Erases the ops inside an op whose results nothing needs. Returns whether there were any. */
  public static boolean eraseUnused(Operation root) {
    boolean changed = false;
    List<Operation> ops = root.findAll(Operation.class);
    for (int i = ops.size() - 1; i >= 0; i--) {
      Operation op = ops.get(i);
      if (op != root && op.resultCount() > 0 && Effects.isDead(op)) {
        op.erase();
        changed = true;
      }
    }
    return changed;
  }
}
