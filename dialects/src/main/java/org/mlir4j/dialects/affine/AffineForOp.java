package org.mlir4j.dialects.affine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Findings;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RecursivelySpeculatable;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.ir.trait.Speculatable;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * A loop from the greatest result of one affine map up to the least of another, which may carry
 * values.
 */
@Op(value = "affine.for", implicitTerminator = "affine.yield")
public abstract class AffineForOp extends Operation
    implements SingleBlock,
        AutomaticAllocationScope,
        RecursivelySpeculatable,
        Speculatable,
        RecursiveEffects,
        LoopLike,
        RegionBranch {
  @Property
  public abstract AffineMap lowerBoundMap();

  @Operand(Is.Index.class)
  public abstract OperandRange lowerBoundOperands();

  @Property
  public abstract AffineMap upperBoundMap();

  @Operand(Is.Index.class)
  public abstract OperandRange upperBoundOperands();

  @Property(As.Index.class)
  public abstract long step();

  /** Sets {@link #step()}. */
  public abstract void setStep(long step);

  @Operand
  public abstract OperandRange inits();

  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region region();

  /** The loop whose induction variable a value is. */
  public static @Nullable AffineForOp counting(Value value) {
    return value instanceof BlockArgument argument
            && argument.index() == 0
            && argument.parentBlock().parentOp() instanceof AffineForOp loop
        ? loop
        : null;
  }

  /** The block that repeats. */
  public final Block body() {
    return region().entry();
  }

  /** The index of the current iteration. */
  public final Value inductionVariable() {
    return body().argument(0);
  }

  /** The carried values, as the body sees them. */
  public final List<Value> iterArgs() {
    Block body = body();
    return body.argumentCount() == 1
        ? List.of()
        : body.arguments().subList(1, body.argumentCount());
  }

  /** The lower bound, which is inclusive. */
  public final AffineValueMap lowerBound() {
    return new AffineValueMap(lowerBoundMap(), lowerBoundOperands());
  }

  /** The upper bound, which is exclusive. */
  public final AffineValueMap upperBound() {
    return new AffineValueMap(upperBoundMap(), upperBoundOperands());
  }

  /** Sets {@link #lowerBound()}. */
  public final void setLowerBound(AffineValueMap bound) {
    setAttribute("lowerBoundMap", AffineMapAttr.get(context(), bound.map()));
    lowerBoundOperands().assign(bound.operands());
  }

  /** Sets {@link #upperBound()}. */
  public final void setUpperBound(AffineValueMap bound) {
    setAttribute("upperBoundMap", AffineMapAttr.get(context(), bound.map()));
    upperBoundOperands().assign(bound.operands());
  }

  /** Whether each bound is one constant. */
  public final boolean hasConstantBounds() {
    return lowerBoundMap().isSingleConstant() && upperBoundMap().isSingleConstant();
  }

  /**
   * How often the body runs, if the bounds are constants and their distance fits a {@code long}.
   */
  public final @Nullable Long tripCount() {
    if (!hasConstantBounds() || step() <= 0) {
      return null;
    }
    long low = lowerBoundMap().singleConstant();
    long high = upperBoundMap().singleConstant();
    if (high <= low) {
      return 0L;
    }
    return high - low < 0 ? null : Math.ceilDiv(high - low, step());
  }

  /** A constant that the induction variable never goes above, or never below. */
  final @Nullable Long extremeIndex(boolean upper) {
    AffineMap bound = upper ? upperBoundMap() : lowerBoundMap();
    if (!bound.isSingleConstant()) {
      return null;
    }
    Long trips = upper ? tripCount() : null;
    return trips != null && trips > 0
        ? lowerBoundMap().singleConstant() + (trips - 1) * step()
        : bound.singleConstant() - (upper ? 1 : 0);
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    ForSyntax.parse(in, state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    ForSyntax.print(out, this);
  }

  @Override
  protected void verifySelf() {
    if (body().argumentCount() == 0 || !(inductionVariable().type() instanceof IndexType)) {
      throw error("the first argument of its body must be an index");
    }
    MapSyntax.verifyInputCount(this, lowerBoundMap().inputCount(), lowerBoundOperands().size());
    MapSyntax.verifyInputCount(this, upperBoundMap().inputCount(), upperBoundOperands().size());
    if (lowerBoundMap().resultCount() == 0 || upperBoundMap().resultCount() == 0) {
      throw error("the map of each bound needs at least one result");
    }
    if (step() < 0) {
      throw error("its step cannot be negative, as %s is", step());
    }
    if (!Value.haveSameTypes(inits(), results()) || !Value.haveSameTypes(iterArgs(), results())) {
      throw error(
          "it gives %s, but starts with %s and carries %s",
          resultTypes(), inits().types(), Value.typesOf(iterArgs()));
    }
  }

  @Override
  protected void verifyOrigins(Findings findings) {
    Roles.verify(this, lowerBoundOperands(), lowerBoundMap().dimCount(), findings);
    Roles.verify(this, upperBoundOperands(), upperBoundMap().dimCount(), findings);
  }

  /** A longer step could pass the upper bound by overflowing, and never end. */
  @Override
  public boolean isSpeculatable() {
    return step() == 1;
  }

  @Override
  public OperandRange entryOperands(RegionSuccessor to) {
    return inits();
  }

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    Long known = tripCount();
    long trips = known == null ? -1 : known;
    if (trips == 0 || (trips == 1 && from != null)) {
      return List.of(RegionSuccessor.leave(this));
    }
    RegionSuccessor iterate = new RegionSuccessor(region(), iterArgs());
    return trips > 0 && from == null
        ? List.of(iterate)
        : List.of(iterate, RegionSuccessor.leave(this));
  }

  /** for i = max(0, 1) to apply g(x) → for i = 1 to g(x) */
  @Fold
  boolean simplifyBounds() {
    if (hasConstantBounds() && operandCount() == resultCount()) {
      return false;
    }
    AffineValueMap lower = simplify(lowerBound(), true);
    AffineValueMap upper = simplify(upperBound(), false);
    if (lower.map().equals(lowerBoundMap()) && upper.map().equals(upperBoundMap())) {
      return false;
    }
    setLowerBound(lower);
    setUpperBound(upper);
    return true;
  }

  private static AffineValueMap simplify(AffineValueMap bound, boolean isMax) {
    if (bound.operands().isEmpty() && bound.map().isSingleConstant()) {
      return bound;
    }
    Long constant = AffineMinMaxOp.extreme(bound.foldConstants(), isMax);
    if (constant != null) {
      return AffineValueMap.of(constant);
    }
    AffineValueMap simpler =
        isMax
            ? LoopRanges.dropDominated(bound.composedCanonical(), true)
            : LoopRanges.dropDominated(bound, false).composedCanonical();
    List<AffineExpr> results = new ArrayList<>();
    for (AffineExpr result : simpler.map().results()) {
      if (results.isEmpty() || !results.getLast().equals(result)) {
        results.add(result);
      }
    }
    return simpler.withResults(results);
  }

  /** A loop that never runs gives the values it starts with. */
  @Fold
  @Nullable List<Value> skip() {
    return resultCount() > 0 && Objects.equals(tripCount(), 0L) ? inits() : null;
  }

  /**
   * for iter_args(a = x) { yield a } → x, and so for other yields if the trip count decides them
   */
  @Fold
  @Nullable List<Value> forwardYield() {
    if (resultCount() == 0 || !body().hasOneOp()) {
      return null;
    }
    Long trips = tripCount();
    List<Value> results = new ArrayList<>();
    for (Value yielded : body().terminator().allOperands()) {
      int position = results.size();
      if (yielded instanceof BlockArgument carried && carried.parentBlock() == body()) {
        if (carried.index() == 0
            || (carried.index() - 1 != position && !Objects.equals(trips, 1L))) {
          return null;
        }
        results.add(inits().get(carried.index() - 1));
      } else if (trips != null) {
        results.add(yielded);
      } else {
        return null;
      }
    }
    return results;
  }
}
