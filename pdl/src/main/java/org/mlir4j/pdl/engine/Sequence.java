package org.mlir4j.pdl.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;

/**
 * Lookups and checks that follow each other, and that all fail to one place. Patterns that ask
 * alike share the tests, which keeps many patterns within the processor's cache.
 */
final class Sequence implements Step {
  /** A check, or a lookup, which always holds. */
  interface Test {
    boolean holds(@Nullable Object[] slots);
  }

  /** A test and those after it. Equal lists are one object. */
  static final class Link {
    final Test test;
    final @Nullable Link rest;

    private Link(Test test, @Nullable Link rest) {
      this.test = test;
      this.rest = rest;
    }
  }

  private final Link first;
  private final Step success;

  /** Null if there are only lookups. */
  private final @Nullable Step failure;

  private Sequence(Link first, Step success, @Nullable Step failure) {
    this.first = first;
    this.success = success;
    this.failure = failure;
  }

  /** The step for an op's test, joined with the one after it if possible. */
  static Step of(Program program, Operation op, Test test, Step success, @Nullable Step failure) {
    Sequence tail =
        success instanceof Sequence next
                && (failure == null || next.failure == null || next.failure == failure)
            ? next
            : null;
    Link rest = tail == null ? null : tail.first;
    List<@Nullable Object> key = new ArrayList<>();
    Collections.addAll(key, op.definition(), rest);
    for (int i = 0; i < op.definition().properties().size(); i++) {
      key.add(op.propertyAt(i));
    }
    for (int i = 0; i < op.operandCount(); i++) {
      key.add(program.slot(op.operandAt(i)));
    }
    for (int i = 0; i < op.resultCount(); i++) {
      Collections.addAll(key, program.slot(op.resultAt(i)), op.resultAt(i).type());
    }
    Link link = program.links.computeIfAbsent(key, _ -> new Link(test, rest));
    return tail == null
        ? new Sequence(link, success, failure)
        : new Sequence(link, tail.success, failure != null ? failure : tail.failure);
  }

  @Override
  public @Nullable Step run(Frame frame) {
    for (Link link = first; link != null; link = link.rest) {
      if (!link.test.holds(frame.slots)) {
        return failure;
      }
    }
    return success;
  }
}
