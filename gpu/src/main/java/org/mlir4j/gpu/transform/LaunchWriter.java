package org.mlir4j.gpu.transform;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineMinOp;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.arith.ConstantOp;
import org.mlir4j.dialects.arith.MinSIOp;
import org.mlir4j.dialects.arith.MulIOp;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.dialects.scf.ReduceOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.gpu.AllReduceOp;
import org.mlir4j.gpu.Dim3;
import org.mlir4j.gpu.Gpu;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.gpu.LoopDimMapAttr;
import org.mlir4j.gpu.LoopDimMapAttr.Processor;
import org.mlir4j.gpu.launch.Bodies;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.type.FloatType;

/** Writes the launch for one nest of mapped loops. */
final class LaunchWriter {
  private static final AffineMap COUNTER =
      AffineMap.of(1, 2, AffineExpr.dim(0).mul(AffineExpr.symbol(0)).add(AffineExpr.symbol(1)));
  private static final AffineMap TRIPS =
      AffineMap.of(1, 2, AffineExpr.dim(0).sub(AffineExpr.symbol(0)).ceilDiv(AffineExpr.symbol(1)));
  private final ParallelOp nest;
  private final @Nullable Operation before;
  private final LaunchOp launch;
  private final Builder host;
  private final Builder device;
  private final Cloner copies = new Cloner();
  private final Set<Processor> taken = EnumSet.noneOf(Processor.class);

  LaunchWriter(ParallelOp nest) {
    this.nest = nest;
    before = nest.previousOp();
    host = Builder.before(nest).locateAt(nest);
    Value one = Arith.constantIndex(host, 1);
    Dim3 ones = new Dim3(one, one, one);
    launch = LaunchOp.build(host, ones, ones, _ -> {});
    launch.setAttribute(
        "SCFToGPU_visited", UnitAttr.get(nest.context())); // Upstream's mark of such a launch.
    host.insertBefore(launch);
    device = Builder.before(launch.body().entry().terminator());
  }

  /** Erases the nest, or else all that was written. */
  @Nullable LaunchOp write() {
    if (writeLoop(nest)) {
      nest.erase();
      return launch;
    }
    for (Operation op = nest.previousOp(); op != null && op != before; op = nest.previousOp()) {
      op.erase();
    }
    return null;
  }

  private boolean writeLoop(ParallelOp loop) {
    if (!(loop.attribute(MapParallelLoops.MAPPING) instanceof ArrayAttr mapping)
        || mapping.size() != loop.step().size()) {
      return false;
    }
    Block block = device.insertionBlock();
    Operation anchor = device.insertionAnchor();
    boolean threadsAreFree = taken.stream().noneMatch(LaunchWriter::isThread);
    boolean onThreads = true;
    host.locateAt(loop);
    device.locateAt(loop);
    for (int i = 0; i < mapping.size(); i++) {
      if (!(mapping.elements().get(i) instanceof LoopDimMapAttr dimension)) {
        throw loop.error("its mapping must be a list of #gpu.loop_dim_map");
      }
      Value counter =
          dimension.processor() == Processor.SEQUENTIAL
              ? sequential(loop, i)
              : spread(loop, i, dimension);
      if (counter == null) {
        return false;
      }
      copies.map(loop.inductionVars().get(i), counter);
      onThreads &= isThread(dimension.processor());
    }
    for (NamedAttribute attribute : loop.discardableAttributes().entries()) {
      if (!attribute.name().value().equals(MapParallelLoops.MAPPING)) {
        launch.setAttribute(attribute.name().value(), attribute.value());
      }
    }
    int axes = taken.size();
    for (Operation op : loop.body()) {
      if (op instanceof ParallelOp inner) {
        if (!writeLoop(inner)) {
          return false;
        }
      } else if (!(op instanceof ReduceOp)) {
        device.clone(op, copies);
      }
    }
    boolean isWholeBlock =
        threadsAreFree
            && onThreads
            && taken.size() == axes
            && device.insertionBlock() == block
            && block == launch.body().entry();
    device.insertAt(block, anchor);
    return loop.resultCount() == 0 || (isWholeBlock && reduce(loop));
  }

  private static boolean isThread(Processor processor) {
    return processor == Processor.THREAD_X
        || processor == Processor.THREAD_Y
        || processor == Processor.THREAD_Z;
  }

  private Value sequential(ParallelOp loop, int i) {
    Value[] counter = new Value[1];
    Scf.forLoop(
        device,
        copies.get(loop.lowerBound().get(i)),
        copies.get(loop.upperBound().get(i)),
        copies.get(loop.step().get(i)),
        (_, index) -> counter[0] = index);
    device.insertAtStart(counter[0].parentBlock());
    return counter[0];
  }

  /**
   * Gives a dimension to an axis. Where only a bound of its end is known outside, the threads
   * beyond the end do nothing.
   */
  @SuppressWarnings("EnumOrdinal") // The processors are in the order of a launch's sizes and ids.
  private @Nullable Value spread(ParallelOp loop, int i, LoopDimMapAttr dimension) {
    Value lower = copies.get(loop.lowerBound().get(i));
    Value upper = copies.get(loop.upperBound().get(i));
    Value step = copies.get(loop.step().get(i));
    if (!isKnownOutside(lower)
        || !isKnownOutside(step)
        || !taken.add(dimension.processor())
        || !isUnary(dimension.map())
        || !isUnary(dimension.bound())) {
      return null;
    }
    int axis = dimension.processor().ordinal();
    Value counter =
        Affine.apply(
            device,
            dimension.map().compose(COUNTER),
            List.of(
                launch.body().entry().argument(axis),
                outside(step, device),
                outside(lower, device)));
    Value end = isKnownOutside(upper) ? upper : staticBound(upper);
    if (end == null) {
      return null;
    }
    launch
        .useAt(axis)
        .set(
            Affine.apply(
                host,
                dimension.bound().compose(TRIPS),
                List.of(outside(end, host), outside(lower, host), outside(step, host))));
    if (end != upper) {
      device.insertAtStart(
          Scf.ifThen(device, Arith.cmpi(device, CmpIPredicate.SLT, counter, upper), _ -> {})
              .thenBlock());
    }
    return counter;
  }

  private static boolean isUnary(AffineMap map) {
    return map.dimCount() == 1 && map.symbolCount() == 0 && map.resultCount() == 1;
  }

  private boolean isKnownOutside(Value value) {
    return !launch.body().defines(value) || value.definingOp() instanceof ConstantOp;
  }

  private Value outside(Value value, Builder builder) {
    return launch.body().defines(value)
        ? builder.insert(requireNonNull(value.definingOp()).deepCopy()).resultAt(0)
        : value;
  }

  private @Nullable Value staticBound(Value value) {
    Long bound = boundOf(value, 0);
    return bound == null ? null : Arith.constantIndex(host, bound);
  }

  /** A constant that the value does not exceed. */
  private static @Nullable Long boundOf(Value value, int depth) {
    Operation op = depth < 8 ? value.definingOp() : null;
    if (value.constant() instanceof IntegerAttr constant) {
      return constant.longValue();
    }
    if (op instanceof AffineMinOp min) {
      return min.map().results().stream()
          .filter(AffineExpr.Constant.class::isInstance)
          .map(result -> ((AffineExpr.Constant) result).value())
          .findFirst()
          .orElse(null);
    }
    if (!(op instanceof MinSIOp || op instanceof MulIOp)) {
      return null;
    }
    Long a = boundOf(op.operandAt(0), depth + 1);
    Long b = boundOf(op.operandAt(1), depth + 1);
    if (op instanceof MinSIOp) {
      return a != null ? a : b;
    }
    boolean scales = op.operandAt(0).constant() != null || op.operandAt(1).constant() != null;
    return scales
            && a != null
            && b != null
            && a >= 0
            && b >= 0
            && Math.multiplyHigh(a, b) == 0
            && a * b >= 0
        ? a * b
        : null;
  }

  /** reduce(x) from init → combine(init, all_reduce(x)) */
  private boolean reduce(ParallelOp loop) {
    for (int i = 0; i < loop.resultCount(); i++) {
      Region combiner = loop.reduceOp().reductions().get(i);
      Value part = copies.get(loop.reduceOp().operandAt(i));
      if (!(part.type().isSignlessInteger() || part.type() instanceof FloatType)
          || !combiner.capturedValues().isEmpty()) {
        return false;
      }
      AllReduceOp total =
          (AllReduceOp)
              device.create(
                  device
                      .state("gpu.all_reduce")
                      .addOperand(part)
                      .addResult(part.type())
                      .addRegions(1));
      device.addBlock(
          total.body(),
          List.of(part.type(), part.type()),
          pair -> Gpu.yieldOp(device, List.of(combine(combiner, pair))));
      Value init = copies.get(loop.initVals().get(i));
      copies.map(
          loop.resultAt(i),
          isNeutral(init, combiner)
              ? total.result()
              : combine(combiner, List.of(init, total.result())));
    }
    return true;
  }

  private Value combine(Region combiner, List<Value> pair) {
    return Bodies.copy(device, combiner, pair, List.of(pair.getFirst().type())).getFirst();
  }

  private static boolean isNeutral(Value init, Region combiner) {
    Operation op = combiner.entry().terminator().operandAt(0).definingOp();
    AtomicRMWKind kind =
        op != null && Set.copyOf(op.allOperands()).equals(Set.copyOf(combiner.entry().arguments()))
            ? AtomicRMWKind.of(op)
            : null;
    return kind != null && kind.identity(init.type()) == init.constant();
  }
}
