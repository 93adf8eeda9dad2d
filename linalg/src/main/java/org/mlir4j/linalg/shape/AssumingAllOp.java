package org.mlir4j.linalg.shape;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The witness that several constraints hold. */
@Op("shape.assuming_all")
@Format("$inputs attr-dict")
public abstract class AssumingAllOp extends Operation implements Pure, Commutative {
  @Operand(Kinds.Witness.class)
  public abstract OperandRange inputs();

  @Result(Kinds.Witness.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    if (inputs().isEmpty()) {
      throw error("it needs at least one witness");
    }
  }

  /** all(w, false) → false; all(true, true) → true */
  @Fold
  @Nullable Attribute foldConstants() {
    boolean fails = inputs().stream().anyMatch(Value::isZero);
    return fails || inputs().stream().allMatch(Value::isOne)
        ? IntegerAttr.ofBool(context(), !fails)
        : null;
  }

  /** all(v, all(v, w), true) → all(v, w); all(w) → w */
  @Canonicalize
  @Nullable Value flatten(Rewriter rewriter) {
    List<Value> needed =
        inputs().stream()
            .flatMap(input ->
                input.definingOp() instanceof AssumingAllOp inner
                    ? inner.inputs().stream()
                    : Stream.of(input))
            .filter(input -> !input.isOne())
            .distinct()
            .toList();
    return needed.size() == 1
        ? needed.getFirst()
        : needed.isEmpty() || needed.equals(inputs()) ? null : Shape.assumingAll(rewriter, needed);
  }

  /** all(broadcastable(x, y), broadcastable(x, y, z)) → all(broadcastable(x, y, z)) */
  @Canonicalize
  boolean dropImplied(Rewriter rewriter) {
    if (!inputs().stream()
        .allMatch(input -> input.definingOp() instanceof Comparisons.CstrBroadcastableOp)) {
      return false;
    }
    List<Value> kept = new ArrayList<>();
    List<Value> implied = new ArrayList<>();
    Map<Value, List<Set<Value>>> keptWith = new HashMap<>();
    for (Value input :
        inputs().stream()
            .distinct()
            .sorted(Comparator.comparingInt(each -> -shapesOf(each).size()))
            .toList()) {
      Set<Value> shapes = shapesOf(input);
      // What implies it names each of its shapes, so also the one that is named least.
      List<Set<Value>> rivals =
          shapes.stream()
              .map(shape -> keptWith.computeIfAbsent(shape, _ -> new ArrayList<>()))
              .min(Comparator.comparingInt(List::size))
              .orElseThrow();
      if (rivals.stream().anyMatch(rival -> rival.containsAll(shapes))) {
        implied.add(input);
      } else {
        kept.add(input);
        shapes.forEach(shape -> requireNonNull(keptWith.get(shape)).add(shapes));
      }
    }
    if (implied.isEmpty()) {
      return false;
    }
    rewriter.replace(this, Shape.assumingAll(rewriter, kept));
    implied.stream()
        .filter(input -> !input.isUsed())
        .forEach(input -> rewriter.erase(((OpResult) input).owner()));
    return true;
  }

  /** all(eq(x, y), eq(y, z)) → eq(x, y, y, z) */
  @Canonicalize
  @Nullable Value chainEqualities(Rewriter rewriter) {
    List<Value> shapes = new ArrayList<>();
    Set<Value> seen = new HashSet<>();
    for (Value input : inputs()) {
      if (!(input.definingOp() instanceof Comparisons.CstrEqOp equal)
          || (!shapes.isEmpty()
              && equal.operandCount() > 0
              && Collections.disjoint(seen, equal.shapes()))) {
        return null;
      }
      shapes.addAll(equal.shapes());
      seen.addAll(equal.shapes());
    }
    return Shape.cstrEq(rewriter, shapes);
  }

  private static Set<Value> shapesOf(Value witness) {
    return Set.copyOf(((OpResult) witness).owner().allOperands());
  }
}
