package org.mlir4j.linalg.bufferization.oneshot;

import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Accesses, each with a span of op numbers, in a treap that finds those that overlap in logarithmic
 * time.
 */
final class Spans {
  private @Nullable Span root;
  private int size;

  private static final class Span {
    final Access access;
    final int from;
    final int to;
    final int priority;

    /** The greatest end in the subtree. */
    int reach;

    @Nullable Span left;
    @Nullable Span right;

    Span(Access access, int from, int to) {
      this.access = access;
      this.from = from;
      this.to = to;
      int mixed = (access.site.start * 31 + access.use.index()) * 0x9E3779B1;
      priority = (mixed ^ (mixed >>> 15)) * 0x85EBCA6B;
    }

    Span updated() {
      reach =
          Math.max(to, Math.max(left == null ? to : left.reach, right == null ? to : right.reach));
      return this;
    }

    boolean precedes(Span other) {
      return from != other.from ? from < other.from : access.site.start < other.access.site.start;
    }
  }

  int size() {
    return size;
  }

  void add(Access access, int from, int to) {
    root = insert(root, new Span(access, from, to));
    size++;
  }

  void takeAll(Spans other) {
    take(other.root);
    size += other.size;
  }

  private void take(@Nullable Span span) {
    if (span != null) {
      take(span.left);
      take(span.right);
      span.left = null;
      span.right = null;
      root = insert(root, span);
    }
  }

  private static Span insert(@Nullable Span tree, Span added) {
    if (tree == null) {
      return added.updated();
    }
    Span child;
    if (added.precedes(tree)) {
      child = insert(tree.left, added);
      if (child.priority > tree.priority) {
        tree.left = child.right;
        child.right = tree.updated();
        return child.updated();
      }
      tree.left = child;
    } else {
      child = insert(tree.right, added);
      if (child.priority > tree.priority) {
        tree.right = child.left;
        child.left = tree.updated();
        return child.updated();
      }
      tree.right = child;
    }
    return tree.updated();
  }

  /** Whether an access whose span overlaps this one passes the test. */
  boolean any(int from, int to, Predicate<Access> test) {
    return any(root, from, to, test);
  }

  private static boolean any(@Nullable Span tree, int from, int to, Predicate<Access> test) {
    return tree != null
        && tree.reach >= from
        && (any(tree.left, from, to, test)
            || (tree.from <= to
                && ((tree.to >= from && test.test(tree.access))
                    || any(tree.right, from, to, test))));
  }

  /** Whether one of these and one of the others overlap and pass the test. It walks the fewer. */
  boolean anyPair(Spans others, BiPredicate<Access, Access> test) {
    return size <= others.size
        ? anyPair(root, others, test)
        : anyPair(others.root, this, (a, b) -> test.test(b, a));
  }

  private static boolean anyPair(
      @Nullable Span tree, Spans others, BiPredicate<Access, Access> test) {
    return tree != null
        && (others.any(tree.from, tree.to, other -> test.test(tree.access, other))
            || anyPair(tree.left, others, test)
            || anyPair(tree.right, others, test));
  }
}
