package org.mlir4j.linalg.bufferization.oneshot;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;

/** An op, and its place among the ops of its function. */
final class Site {
  final Operation op;

  /** Null if the op stays on tensors. */
  final @Nullable Bufferizable model;

  /** The op's number in a walk, and that of the last op inside it. */
  final int start;

  int end;

  /** One for each tensor operand. */
  List<Access> accesses = List.of();

  boolean hasTensors;

  /** The innermost region around it whose runs may overlap in time. */
  @Nullable Region concurrent;

  Site(Operation op, @Nullable Bufferizable model, int start) {
    this.op = op;
    this.model = model;
    this.start = start;
    end = start;
  }

  boolean holds(Site other) {
    return start <= other.start && other.start <= end;
  }
}
