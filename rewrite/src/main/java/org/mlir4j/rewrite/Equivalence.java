package org.mlir4j.rewrite;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Commutative;

/** Compares what ops compute, whatever their locations. */
public final class Equivalence {
  private final IdentityHashMap<Value, Value> values = new IdentityHashMap<>();
  private final IdentityHashMap<Block, Block> blocks = new IdentityHashMap<>();
  private final List<Operation> lefts = new ArrayList<>();
  private final List<Operation> rights = new ArrayList<>();

  private Equivalence() {}

  /**
   * Whether two ops are of one kind, with equal attributes, result types and regions, and the same
   * operands: in any order if they are {@link Commutative}.
   */
  public static boolean areEquivalent(Operation a, Operation b) {
    if (!areAlike(a, b)) {
      return false;
    }
    if (a.regionCount() > 0 || a.successorCount() > 0) {
      return new Equivalence().compare(a, b);
    }
    for (int i = 0; i < a.operandCount(); i++) {
      if (a.operandAt(i) != b.operandAt(i)) {
        return arePermuted(a, a.allOperands(), b.allOperands());
      }
    }
    return true;
  }

  private static boolean areAlike(Operation a, Operation b) {
    boolean alike =
        a.definition() == b.definition()
            && a.operandCount() == b.operandCount()
            && a.resultCount() == b.resultCount()
            && a.regionCount() == b.regionCount()
            && a.successorCount() == b.successorCount()
            && a.hasSameAttributes(b);
    for (int i = 0; alike && i < a.resultCount(); i++) {
      alike = a.resultAt(i).type() == b.resultAt(i).type();
    }
    return alike;
  }

  private static boolean arePermuted(Operation op, List<Value> left, List<Value> right) {
    if (!op.has(Commutative.class)) {
      return false;
    }
    List<Value> unmatched = new ArrayList<>(right);
    left.forEach(unmatched::remove);
    return unmatched.isEmpty();
  }

  /** Pairs up everything inside first, since a value may be used above its definition. */
  private boolean compare(Operation a, Operation b) {
    pair(a, b);
    for (int n = 0; n < lefts.size(); n++) {
      for (int i = 0; i < lefts.get(n).regionCount(); i++) {
        if (!pair(lefts.get(n).regionAt(i), rights.get(n).regionAt(i))) {
          return false;
        }
      }
    }
    for (int n = 0; n < lefts.size(); n++) {
      Operation left = lefts.get(n);
      Operation right = rights.get(n);
      List<Value> operands = new ArrayList<>(left.allOperands());
      operands.replaceAll(value -> values.getOrDefault(value, value));
      List<Block> successors = new ArrayList<>(left.allSuccessors());
      successors.replaceAll(block -> blocks.getOrDefault(block, block));
      if (!successors.equals(right.allSuccessors())
          || !(operands.equals(right.allOperands())
              || arePermuted(left, operands, right.allOperands()))) {
        return false;
      }
    }
    return true;
  }

  private boolean pair(Region a, Region b) {
    Block left = a.firstBlock();
    Block right = b.firstBlock();
    while (left != null && right != null && pair(left, right)) {
      left = left.nextBlock();
      right = right.nextBlock();
    }
    return left == null && right == null;
  }

  private boolean pair(Block a, Block b) {
    if (!Value.haveSameTypes(a.arguments(), b.arguments())) {
      return false;
    }
    blocks.put(a, b);
    pair(a.arguments(), b.arguments());
    Operation left = a.firstOp();
    Operation right = b.firstOp();
    while (left != null && right != null && areAlike(left, right)) {
      pair(left, right);
      left = left.nextOp();
      right = right.nextOp();
    }
    return left == null && right == null;
  }

  private void pair(Operation a, Operation b) {
    lefts.add(a);
    rights.add(b);
    pair(a.allResults(), b.allResults());
  }

  private void pair(List<Value> a, List<Value> b) {
    for (int i = 0; i < a.size(); i++) {
      values.put(a.get(i), b.get(i));
    }
  }
}
