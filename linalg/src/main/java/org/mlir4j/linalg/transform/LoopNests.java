package org.mlir4j.linalg.transform;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.affine.Role;
import org.mlir4j.dialects.affine.Roles;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.linalg.IndexOp;
import org.mlir4j.linalg.IteratorType;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.PassContext;

/** Turns structured ops on memrefs into loops that load, compute and store. */
public final class LoopNests {
  private LoopNests() {}

  /** The ops that the loops become. */
  public enum Kind {
    /** {@code scf.for} */
    SEQUENTIAL,
    /**
     * One {@code scf.parallel} for each run of parallel loops, and {@code scf.for} for the others.
     */
    PARALLEL,
    /** {@code affine.for}, with affine loads and stores. */
    AFFINE
  }

  /** Replaces an op on memrefs with loops, and returns their indices, outermost first. */
  public static List<Value> lower(Rewriter rewriter, StructuredOp op, Kind kind) {
    return lower(rewriter, op, kind, number -> MixedValues.value(rewriter, number));
  }

  private static List<Value> lower(
      Rewriter rewriter, StructuredOp op, Kind kind, Function<FoldResult, Value> values) {
    List<Value> indices = new ArrayList<>();
    rewriter.insertBefore(op).locateAt(op);
    List<FoldResult> ranges = op.loopRanges(rewriter);
    Kind possible =
        kind == Kind.AFFINE && !ranges.stream().allMatch(LoopNests::isAffineBound)
            ? Kind.SEQUENTIAL
            : kind;
    List<IteratorType> types = op.iteratorTypes();
    rewriter.preserving(() -> {
      if (possible == Kind.AFFINE) {
        ranges.forEach(range -> indices.add(enterAffine(rewriter, range)));
      } else {
        enterScf(
            rewriter,
            ranges,
            values,
            loop -> possible == Kind.PARALLEL && types.get(loop) == IteratorType.PARALLEL,
            indices);
      }
      emitBody(rewriter, op, indices, possible == Kind.AFFINE);
    });
    rewriter.erase(op);
    return indices;
  }

  private static boolean isAffineBound(FoldResult range) {
    return !(range instanceof Value value) || Roles.of(value) == Role.SYMBOL;
  }

  private static Value enterAffine(Builder builder, FoldResult range) {
    AffineValueMap upper =
        range instanceof Value value
            ? new AffineValueMap(AffineMap.symbolIdentity(), List.of(value))
            : AffineValueMap.of(range);
    Block body =
        Affine.forLoop(builder, AffineValueMap.of(0), upper, 1, (_, _) -> {}).regionAt(0).entry();
    builder.insertAtStart(body);
    return body.argument(0);
  }

  /** Makes the loops one inside the other, and leaves the builder in the last. */
  private static void enterScf(
      Builder builder,
      List<FoldResult> counts,
      Function<FoldResult, Value> values,
      IntPredicate isParallel,
      List<Value> indices) {
    if (counts.isEmpty()) {
      return;
    }
    List<Value> ranges = new ArrayList<>(counts.size());
    counts.forEach(count -> ranges.add(values.apply(count)));
    Value zero = values.apply(MixedValues.index(builder.context(), 0));
    Value one = values.apply(MixedValues.index(builder.context(), 1));
    while (indices.size() < ranges.size()) {
      int first = indices.size();
      int count = 0;
      while (first + count < ranges.size() && isParallel.test(first + count)) {
        count++;
      }
      if (count == 0) {
        Scf.forLoop(builder, zero, ranges.get(first), one, (_, index) -> indices.add(index));
      } else {
        Scf.parallelLoop(
            builder,
            Collections.nCopies(count, zero),
            ranges.subList(first, first + count),
            Collections.nCopies(count, one),
            (_, point) -> indices.addAll(point));
      }
      builder.insertAtStart(indices.getLast().parentBlock());
    }
  }

  private static void emitBody(
      Builder builder, StructuredOp op, List<Value> indices, boolean affine) {
    List<AffineMap> maps = op.indexingMaps();
    List<Value> elements = new ArrayList<>();
    for (int i = 0; i < maps.size(); i++) {
      Value operand = op.operandAt(i);
      if (StructuredOp.isScalar(operand.type()) || !op.readsOperand(i)) {
        elements.add(operand);
      } else {
        Value[] at = apply(builder, maps.get(i), indices);
        elements.add(
            affine ? Affine.load(builder, operand, at) : MemRef.load(builder, operand, at));
      }
    }
    List<Value> yielded = emitScalarBody(builder, op, elements, indices);
    for (int i = 0, operand = op.inputs().size(); i < yielded.size(); i++, operand++) {
      Value[] at = apply(builder, maps.get(operand), indices);
      if (affine) {
        Affine.store(builder, yielded.get(i), op.operandAt(operand), at);
      } else {
        MemRef.store(builder, yielded.get(i), op.operandAt(operand), at);
      }
    }
  }

  /**
   * Emits a copy of an op's body for an element of each operand and an index of each loop, and
   * returns what it yields.
   */
  public static List<Value> emitScalarBody(
      Builder builder,
      StructuredOp op,
      List<? extends Value> elements,
      List<? extends Value> indices) {
    Cloner cloner = new Cloner().map(op.body().arguments(), elements);
    Operation yield = op.body().terminator();
    for (Operation each : op.body()) {
      if (each instanceof IndexOp index) {
        cloner.map(index.result(), indices.get((int) index.dim()));
      } else if (each != yield) {
        builder.clone(each, cloner);
      }
    }
    return cloner.get(yield.allOperands());
  }

  /** The indices of the element that an indexing map picks at these loop indices. */
  public static Value[] apply(Builder builder, AffineMap map, List<Value> indices) {
    Value[] results = new Value[map.resultCount()];
    for (int i = 0; i < results.length; i++) {
      int loop = map.dimPosition(i);
      results[i] =
          loop >= 0
              ? indices.get(loop)
              : Affine.evaluate(
                  builder, new AffineValueMap(map.slice(i, i + 1), indices).canonical());
    }
    return results;
  }

  static boolean lowers(Operation op) {
    return op instanceof StructuredOp structured && structured.hasBufferSemantics();
  }

  /** Lowers each op on memrefs inside the root, and simplifies the sizes and indices. */
  static void lowerAll(Operation root, Kind kind, PassContext context) {
    PatternSet patterns = context.prepared(() -> patterns(kind));
    context.forEachPiece(
        root,
        piece -> {
          lowerEach(piece, kind);
          patterns.applyGreedily(piece);
        });
  }

  /** The ops of a block share their constants, which is quicker than to merge them afterwards. */
  private static void lowerEach(Operation root, Kind kind) {
    Rewriter rewriter = new Rewriter(root.context());
    IdentityHashMap<FoldResult, Value> constants = new IdentityHashMap<>();
    Function<FoldResult, Value> shared =
        number -> constants.computeIfAbsent(number, _ -> MixedValues.value(rewriter, number));
    Block block = null;
    for (StructuredOp op : root.findAll(StructuredOp.class)) {
      if (!op.isErased() && op.hasBufferSemantics()) {
        if (op.parentBlock() != block) {
          constants.clear();
          block = op.parentBlock();
        }
        lower(rewriter, op, kind, shared);
      }
    }
  }

  private static PatternSet patterns(Kind kind) {
    Set<String> simplified = Set.of("memref.dim", "tensor.dim", "affine.apply");
    return new PatternSet()
        .add(
            "linalg-to-loops",
            StructuredOp.class,
            (op, rewriter) -> {
              if (!op.hasBufferSemantics()) {
                return rewriter.decline("it works on tensors, which must be bufferized first");
              }
              lower(rewriter, op, kind);
              return true;
            })
        .addCanonicalizations(definition -> simplified.contains(definition.name()));
  }
}
