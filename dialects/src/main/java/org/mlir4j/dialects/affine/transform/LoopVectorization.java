package org.mlir4j.dialects.affine.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineAccessOp;
import org.mlir4j.dialects.affine.AffineApplyOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineStoreOp;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.dialects.arith.ConstantOp;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.type.VectorType;

/** for i { f(a[i]) } → for i step n { f(a[i : i + n]) } */
public final class LoopVectorization {
  private final AffineForOp root;
  private final VectorPlan plan;
  private final long[] shape;
  private final Builder builder;
  private final Map<Value, Value> broadcasts = new HashMap<>();

  private LoopVectorization(AffineForOp root, VectorPlan plan, long[] shape) {
    this.root = root;
    this.plan = plan;
    this.shape = shape;
    builder = Builder.before(root).locateAt(root);
  }

  /**
   * Vectorizes a nest in place, if that provably keeps its result but for the order of reductions.
   *
   * @param dimensions the root and perhaps loops inside it, each with the dimension of the vectors
   *     that it runs along
   * @return whether it did; if not, nothing has changed
   */
  public static boolean vectorize(
      AffineForOp root,
      Map<AffineForOp, Integer> dimensions,
      long[] shape,
      Dependences dependences) {
    VectorPlan plan =
        dimensions.containsKey(root) ? VectorPlan.of(root, dimensions, shape, dependences) : null;
    if (plan != null) {
      new LoopVectorization(root, plan, shape).run();
    }
    return plan != null;
  }

  private void run() {
    Operation successor = root.nextOp();
    for (int i = 0; i < root.resultCount(); i++) {
      startReduction(i, successor);
    }
    for (Operation op : plan.ops) {
      builder.insertBefore(op).locateAt(op);
      if (op instanceof AffineAccessOp access) {
        transfer(access);
      } else if (op instanceof AffineForOp loop) {
        for (int i = 0; loop != root && i < loop.resultCount(); i++) {
          loop.inits().useAt(i).set(widen(loop.inits().get(i)));
        }
        retype(loop.iterArgs());
        retype(loop.allResults());
      } else if (!(op instanceof AffineApplyOp || op instanceof ConstantOp)) {
        for (int i = 0; i < op.operandCount(); i++) {
          op.useAt(i).set(widen(op.operandAt(i)));
        }
        retype(op.allResults());
      }
    }
    if (root.resultCount() > 0 && requireNonNull(plan.loops.get(root)).hasTail()) {
      maskReductions();
    }
    plan.loops.values().forEach(each -> each.loop().setStep(each.lanes()));
  }

  /**
   * The lanes start from the identity, and are combined with one another and with the init after
   * the loop.
   */
  private void startReduction(int position, @Nullable Operation successor) {
    AtomicRMWKind kind = requireNonNull(AtomicRMWKind.of(plan.combiners.get(position)));
    Value init = root.inits().get(position);
    Value result = root.resultAt(position);
    List<Use> uses = result.uses();
    Attribute identity = kind.identity(init.type());
    root.inits().useAt(position).set(splat(builder.insertBefore(root), identity, init.type()));
    retype(List.of(result));
    builder.insertAt(root.parentBlock(), successor);
    Value total = Vector.reduction(builder, requireNonNull(CombiningKind.of(kind)), result);
    Value whole = identity.equals(init.constant()) ? total : kind.combine(builder, total, init);
    uses.forEach(use -> use.set(whole));
  }

  /** Lanes past the end give the identity. */
  private void maskReductions() {
    builder.insertAtStart(root.body());
    Value live =
        Vector.createMask(
            builder,
            vectorOf(root.context().i1()),
            requireNonNull(plan.loops.get(root)).remaining(builder));
    for (int i = 0; i < root.resultCount(); i++) {
      Operation combiner = plan.combiners.get(i);
      Use term = combiner.useAt(combiner.operandAt(0) == root.iterArgs().get(i) ? 1 : 0);
      term.set(
          Arith.select(builder.insertBefore(combiner), live, term.value(), root.inits().get(i)));
    }
  }

  private void transfer(AffineAccessOp op) {
    LaneAccess access = requireNonNull(plan.accesses.get(op));
    List<Boolean> inBounds = Collections.nCopies(shape.length, false);
    Type element = op.memrefType().elementType();
    if (op instanceof AffineStoreOp store) {
      Value vector = widen(store.value());
      Vector.transferWrite(
          builder, vector, op.memref(), subscripts(op), access.map(), mask(access), inBounds);
    } else {
      List<Value> subscripts = subscripts(op);
      op.resultAt(0)
          .replaceUsesWith(
              Vector.transferRead(
                  builder,
                  vectorOf(element),
                  op.memref(),
                  subscripts,
                  access.map(),
                  Ub.poison(builder, element),
                  inBounds));
    }
    op.erase();
  }

  private List<Value> subscripts(AffineAccessOp op) {
    if (op.map().isIdentity() && op.map().symbolCount() == 0) {
      return op.mapOperands();
    }
    List<Value> subscripts = new ArrayList<>();
    for (int i = 0; i < op.map().resultCount(); i++) {
      subscripts.add(Affine.apply(builder, op.map().slice(i, i + 1), op.mapOperands()));
    }
    return subscripts;
  }

  /**
   * What keeps a store from the elements past the ends of its loops. It is laid out like the
   * memref.
   */
  private @Nullable Value mask(LaneAccess access) {
    if (access.overruns().isEmpty()) {
      return null;
    }
    Value[] counts = new Value[shape.length];
    access.overruns().forEach(loop -> counts[loop.dimension()] = loop.remaining(builder));
    List<Value> ordered =
        IntStream.range(0, shape.length)
            .boxed()
            .sorted(Comparator.comparingInt(access.map()::dimPosition))
            .map(i -> counts[i] != null ? counts[i] : Arith.constantIndex(builder, shape[i]))
            .toList();
    return Vector.createMask(
        builder, TransferOp.maskType(vectorOf(root.context().i1()), access.map()), ordered);
  }

  /** A vector as it is, or else a scalar in all lanes. */
  private Value widen(Value value) {
    return value.type() instanceof VectorType
        ? value
        : broadcasts.computeIfAbsent(value, this::broadcast);
  }

  private Value broadcast(Value scalar) {
    Builder at = new Builder(root.context()).locateAt(scalar.location());
    if (scalar.definingOp() instanceof ConstantOp constant) {
      return splat(at.insertAtStart(root.body()), constant.value(), scalar.type());
    }
    return Vector.broadcast(
        scalar instanceof OpResult result
            ? at.insertAfter(result.owner())
            : at.insertAtStart(scalar.parentBlock()),
        vectorOf(scalar.type()),
        scalar);
  }

  private Value splat(Builder at, Attribute element, Type type) {
    return Arith.constant(at, DenseElementsAttr.splat(vectorOf(type), element));
  }

  private void retype(List<Value> values) {
    for (Value value : values) {
      value.setType(vectorOf(value.type().elementOrSelf()));
    }
  }

  private VectorType vectorOf(Type element) {
    return VectorType.get(element, shape);
  }
}
