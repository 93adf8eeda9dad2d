package org.mlir4j.linalg.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.AddIOp;
import org.mlir4j.dialects.arith.SubIOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.IfOp;
import org.mlir4j.dialects.scf.YieldOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.linalg.Combiner;

/**
 * How each value in a loop differs between neighbouring iterations, which decides whether they can
 * be the lanes of vectors.
 */
final class Variance {
  /** The elementwise ops that vector units have. */
  private static final Set<String> LANEWISE =
      Set.of(
          """
          arith.addf arith.subf arith.mulf arith.divf arith.negf arith.maximumf arith.minimumf arith.maxnumf
          arith.minnumf arith.addi arith.subi arith.muli arith.andi arith.ori arith.xori arith.maxsi arith.minsi
          arith.maxui arith.minui arith.shli arith.shrsi arith.shrui arith.cmpi arith.cmpf arith.select
          arith.bitcast arith.extsi arith.extui arith.trunci arith.index_cast arith.sitofp arith.fptosi arith.extf
          arith.truncf math.absi math.ctpop math.absf math.sqrt math.rsqrt math.cbrt math.fma math.exp math.expm1
          math.log math.log1p math.log10 math.sin math.cos math.tan math.asin math.acos math.atan math.atan2
          math.sinh math.cosh math.tanh
              math.powf math.exp2 math.log2 math.erf math.copysign math.floor math.ceil math.trunc math.round math.roundeven\
          """
              .split("\\s+", -1));

  /** Those of them that take masks. */
  private static final Set<String> ON_MASKS =
      Set.of("arith.andi", "arith.ori", "arith.xori", "arith.select", "arith.extui", "arith.extsi");

  enum Kind {
    UNIFORM,
    CONSECUTIVE,
    VARYING
  }

  private final IdentityHashMap<Value, Kind> kinds = new IdentityHashMap<>();
  private final List<Type> laneTypes = new ArrayList<>();

  private Variance() {}

  /** Null if some op in the loop has no form on vectors. */
  static @Nullable Variance of(ForOp loop) {
    Variance variance = new Variance();
    variance.kinds.put(loop.inductionVar(), Kind.CONSECUTIVE);
    return Work.stepOf(loop) == 1
            && variance.vary(loop.regionIterArgs())
            && variance.visit(loop.body())
            && !variance.laneTypes.isEmpty()
        ? variance
        : null;
  }

  /** The combiner of each value that a loop carries; null unless each has one, and fits a lane. */
  static @Nullable List<Combiner> combinersOf(ForOp loop) {
    List<Combiner> combiners = new ArrayList<>();
    for (int i = 0; i < loop.resultCount(); i++) {
      Combiner combiner = Combiner.of(loop.regionIterArgs().get(i), loop.yieldedValues().get(i));
      if (combiner == null || !Machine.hasLanesOf(loop.resultAt(i).type())) {
        return null;
      }
      combiners.add(combiner);
    }
    return combiners;
  }

  Kind of(Value value) {
    return kinds.getOrDefault(value, Kind.UNIFORM);
  }

  boolean areUniform(List<Value> values) {
    return values.stream().allMatch(value -> of(value) == Kind.UNIFORM);
  }

  /** The widest type that is held in lanes. */
  Type widest() {
    return Collections.max(laneTypes, Comparator.comparingInt(Machine::bitsOf));
  }

  int narrowestBits() {
    return laneTypes.stream().mapToInt(Machine::bitsOf).min().orElseThrow();
  }

  private boolean holds(Value value) {
    return value.type().isSignlessInteger(1)
        || (Machine.hasLanesOf(value.type()) && laneTypes.add(value.type()));
  }

  private boolean vary(List<Value> values) {
    values.forEach(value -> kinds.put(value, Kind.VARYING));
    return values.stream().allMatch(this::holds);
  }

  private boolean visit(Block block) {
    return block.ops().stream().allMatch(this::visit);
  }

  private boolean visit(Operation op) {
    return switch (op) {
      case YieldOp _ -> true;
      case LoadOp load ->
          areUniform(load.indices())
              || (isContiguous(load.memref(), load.indices()) && vary(load.allResults()));
      case StoreOp store ->
          isContiguous(store.memref(), store.indices()) && holds(store.operandAt(0));
      case ForOp inner ->
          areUniform(List.of(inner.lowerBound(), inner.upperBound(), inner.step()))
              && vary(inner.regionIterArgs())
              && vary(inner.results())
              && visit(inner.body());
      case IfOp branch ->
          (of(branch.condition()) == Kind.UNIFORM || canRunBothArms(branch))
              && vary(branch.results())
              && branch.allRegions().stream().allMatch(arm -> arm.isEmpty() || visit(arm.entry()));
      default ->
          op.regionCount() == 0
              && Effects.isFree(op)
              && (areUniform(op.allOperands()) || isOffset(op) || isLanewise(op));
    };
  }

  private static boolean canRunBothArms(IfOp branch) {
    return branch.resultCount() > 0
        && Effects.isFree(branch)
        && Effects.isSpeculatable(branch)
        && branch.results().stream().allMatch(result -> Machine.hasLanesOf(result.type()));
  }

  private boolean isContiguous(Value memref, List<Value> indices) {
    MemRefType type = MemRef.typeOf(memref);

    return !indices.isEmpty()
        && of(indices.getLast()) == Kind.CONSECUTIVE
        && areUniform(indices.subList(0, indices.size() - 1))
        && Machine.hasLanesOf(type.elementType())
        && hasDenseRows(type);
  }

  /** Whether neighbours in the last dimension are neighbours in memory. */
  static boolean hasDenseRows(MemRefType type) {
    StridedLayoutAttr layout = type.strided();
    return type.rank() > 0 && layout != null && layout.stride(type.rank() - 1) == 1;
  }

  /** consecutive ± uniform is consecutive */
  private boolean isOffset(Operation op) {
    boolean offset =
        (op instanceof AddIOp || op instanceof SubIOp)
            && of(op.operandAt(0)) == Kind.CONSECUTIVE
            && of(op.operandAt(1)) == Kind.UNIFORM;
    if (offset
        || (op instanceof AddIOp
            && of(op.operandAt(0)) == Kind.UNIFORM
            && of(op.operandAt(1)) == Kind.CONSECUTIVE)) {
      kinds.put(op.resultAt(0), Kind.CONSECUTIVE);
      return true;
    }
    return false;
  }

  private boolean isLanewise(Operation op) {
    return hasVectorForm(op)
        && op.allOperands().stream().allMatch(this::holds)
        && vary(op.allResults());
  }

  /** Whether vector units have an op, if they have lanes of its types. */
  static boolean hasVectorForm(Operation op) {
    if (op.operandCount() == 0) {
      return false;
    }
    boolean takesMask = op.operandAt(0).type().isSignlessInteger(1);
    boolean givesMask = op.resultCount() > 0 && op.resultAt(0).type().isSignlessInteger(1);
    return (takesMask
            ? ON_MASKS.contains(op.opName()) && !(givesMask && op.operandCount() == 3)
            : LANEWISE.contains(op.opName()) && givesMask == op.opName().startsWith("arith.cmp"))
        && op.attribute("roundingmode") == null;
  }
}
