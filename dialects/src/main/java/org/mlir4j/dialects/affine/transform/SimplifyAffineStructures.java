package org.mlir4j.dialects.affine.transform;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.dialects.affine.AffineApplyOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineIfOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineFlattener;
import org.mlir4j.ir.affine.FlatAffineExpr;
import org.mlir4j.ir.affine.IntegerSet;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.IntegerSetAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.presburger.Linear;
import org.mlir4j.ir.presburger.Polyhedron;
import org.mlir4j.rewrite.GreedyDriver;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.RegionSimplification;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Simplifies the affine maps and integer sets that ops hold, and then affine.for, affine.if and
 * affine.apply.
 */
@PassDef(value = "affine-simplify-structures", on = "func.func")
public record SimplifyAffineStructures() implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    Map<Attribute, Attribute> simplified = new HashMap<>();
    op.walk(inner -> {
      for (NamedAttribute entry : inner.allAttributes()) {
        if (entry.value() instanceof AffineMapAttr || entry.value() instanceof IntegerSetAttr) {
          Attribute simpler =
              simplified.computeIfAbsent(entry.value(), SimplifyAffineStructures::simplify);
          if (simpler != entry.value()) {
            inner.setAttribute(entry.name().value(), simpler);
          }
        }
      }
    });
    context.prepared(SimplifyAffineStructures::driver).run(op);
  }

  private static GreedyDriver driver() {
    return new GreedyDriver(new PatternSet().addCanonicalizations())
        .only(op ->
            op instanceof AffineForOp || op instanceof AffineIfOp || op instanceof AffineApplyOp)
        .maxIterations(1)
        .hoistConstants(false)
        .simplifyRegions(RegionSimplification.DISABLED);
  }

  private static Attribute simplify(Attribute attribute) {
    return attribute instanceof AffineMapAttr map
        ? AffineMapAttr.get(map.context(), map.value().simplify())
        : IntegerSetAttr.get(attribute.context(), simplify(((IntegerSetAttr) attribute).value()));
  }

  /**
   * The same points: as the empty set if there are provably none, and otherwise in lowest terms,
   * without the constraints that plainly follow from another.
   */
  public static IntegerSet simplify(IntegerSet set) {
    if (isEmpty(set)) {
      return IntegerSet.empty(set.dimCount(), set.symbolCount());
    }
    AffineFlattener space = new AffineFlattener(set.dimCount(), set.symbolCount());
    List<IntegerSet.Constraint> kept = new ArrayList<>();
    Map<AffineExpr, Long> tightest = new LinkedHashMap<>();
    for (IntegerSet.Constraint constraint : set.constraints()) {
      FlatAffineExpr flat = space.flatten(constraint.expr());
      if (flat == null || !constraint.expr().isPureAffine()) {
        return set;
      }
      if (flat.isConstant()) {
        if (!constraint.holdsFor(flat.constant())) {
          return IntegerSet.empty(set.dimCount(), set.symbolCount());
        }
        continue;
      }
      BigInteger common = BigInteger.valueOf(constraint.isEquality() ? flat.constant() : 0);
      for (int i = 0; i < flat.termCount(); i++) {
        common = common.gcd(BigInteger.valueOf(flat.termCoefficient(i)));
      }
      long divisor = Math.max(1, common.longValue());
      AffineExpr slope = AffineExpr.constant(0);
      for (int i = 0; i < flat.termCount(); i++) {
        slope = slope.add(space.column(flat.termColumn(i)).mul(flat.termCoefficient(i) / divisor));
      }
      long offset = Math.floorDiv(flat.constant(), divisor);
      if (constraint.isEquality()) {
        kept.add(new IntegerSet.Constraint(slope.add(offset), true));
      } else if (!tightest.containsKey(slope) || offset < tightest.get(slope)) {
        tightest.remove(slope);
        tightest.put(slope, offset);
      }
    }
    tightest.forEach(
        (slope, offset) -> kept.add(new IntegerSet.Constraint(slope.add(offset), false)));
    return IntegerSet.of(
        set.dimCount(),
        set.symbolCount(),
        kept.isEmpty()
            ? List.of(new IntegerSet.Constraint(AffineExpr.constant(0), true))
            : List.copyOf(kept));
  }

  private static boolean isEmpty(IntegerSet set) {
    Polyhedron.Builder points = Polyhedron.builder(set.inputCount());
    List<Linear> dims = Polyhedron.coordinates(0, set.dimCount());
    List<Linear> symbols = Polyhedron.coordinates(set.dimCount(), set.inputCount());
    for (IntegerSet.Constraint constraint : set.constraints()) {
      Linear row = points.linear(constraint.expr(), dims, symbols);
      if (constraint.isEquality()) {
        points.equal(row, Linear.ZERO);
      } else {
        points.atLeast(row, Linear.ZERO);
      }
    }
    return points.build().isProvablyEmpty();
  }
}
