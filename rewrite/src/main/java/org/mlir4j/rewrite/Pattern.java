package org.mlir4j.rewrite;

import java.util.function.BiPredicate;
import org.mlir4j.ir.Operation;

/** A small, named rewrite. It decides first, and changes IR only through the rewriter. */
public interface Pattern {
  /** What traces and errors call it. */
  String name();

  /**
   * Rewrites the op and returns true, or changes nothing and returns false. The rewriter inserts
   * before the op, with the op's location.
   */
  boolean apply(Operation op, Rewriter rewriter);

  /** A pattern that applies a lambda to the ops of a class. */
  static <T extends Operation> Pattern of(
      String name, Class<T> kind, BiPredicate<? super T, Rewriter> rule) {
    return new Pattern() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public boolean apply(Operation op, Rewriter rewriter) {
        return kind.isInstance(op) && rule.test(kind.cast(op), rewriter);
      }
    };
  }
}
