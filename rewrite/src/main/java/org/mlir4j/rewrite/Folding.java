package org.mlir4j.rewrite;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Folder;

/** Runs the {@link Folder}s of ops, and turns the constants that they give into ops. */
public final class Folding {
  private Folding() {}

  /**
   * What replaces each result; an empty list if the op was changed in place; null if no rule
   * applies.
   */
  public static @Nullable List<? extends FoldResult> fold(Operation op) {
    return fold(op, op.definition().attached(Folder.class).toArray(new Folder[0]));
  }

  static @Nullable List<? extends FoldResult> fold(Operation op, Folder[] folders) {
    for (Folder folder : folders) {
      List<? extends FoldResult> results = fold(op, folder);
      if (results != null) {
        return results;
      }
    }
    return null;
  }

  /** As {@link #fold(Operation)}, with one rule. */
  public static @Nullable List<? extends FoldResult> fold(Operation op, Folder folder) {
    List<? extends FoldResult> results = folder.fold(op);
    return results != null && (results.isEmpty() || canReplace(op, results)) ? results : null;
  }

  /** In a graph region an op can be its own operand, and so fold to itself. */
  private static boolean canReplace(Operation op, List<? extends FoldResult> results) {
    if (results.size() != op.resultCount()) {
      throw op.error("a fold gave %s values for its %s results", results.size(), op.resultCount());
    }
    for (int i = 0; i < results.size(); i++) {
      if (results.get(i) instanceof Value value
          && (value.definingOp() == op || value.type() != op.resultAt(i).type())) {
        return false;
      }
    }
    return true;
  }

  /**
   * Folds the op that a builder has just made to give this value, and returns what then stands for
   * it.
   */
  public static Value simplify(Builder builder, Value result) {
    return result instanceof OpResult made
        ? simplify(builder, made.owner()).get(made.index())
        : result;
  }

  /** Folds an op that a builder has just made, and returns what then stands for its results. */
  public static List<Value> simplify(Builder builder, Operation op) {
    Rewriter rewriter = builder instanceof Rewriter own ? own : new Rewriter(op.context());
    List<? extends FoldResult> results = op.definition().isConstant() ? null : fold(op);
    while (results != null && results.isEmpty()) {
      rewriter.modified(op);
      results = fold(op);
    }
    if (results == null) {
      return op.allResults();
    }
    List<? extends FoldResult> folded = results;
    List<Value> values = new ArrayList<>();
    rewriter.preserving(
        () -> values.addAll(Objects.requireNonNullElse(valuesOf(rewriter, op, folded), List.of())));
    if (values.isEmpty()) {
      return op.allResults();
    }
    rewriter.replace(op, values);
    return values;
  }

  /** Makes a constant the way the dialect of an op does, if it can. */
  public static @Nullable Value materialize(
      Builder builder, Operation like, Attribute constant, Type type) {
    Dialect dialect = like.definition().dialect();
    return dialect == null ? null : dialect.materialize(builder, constant, type);
  }

  /**
   * The values for what an op folded to, with constants made just before it; null if one cannot be
   * made.
   */
  public static @Nullable List<Value> valuesOf(
      Rewriter rewriter, Operation op, List<? extends FoldResult> results) {
    rewriter.insertBefore(op).locateAt(op);
    Operation previous = op.previousOp();
    Value[] values = new Value[results.size()];
    for (int i = 0; i < values.length; i++) {
      FoldResult result = results.get(i);
      Value value =
          result instanceof Value given
              ? given
              : materialize(rewriter, op, (Attribute) result, op.resultAt(i).type());
      if (value == null) {
        while (op.previousOp() != previous) {
          rewriter.erase(requireNonNull(op.previousOp()));
        }
        return null;
      }
      values[i] = value;
    }
    return Arrays.asList(values);
  }
}
