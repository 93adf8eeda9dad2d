package org.mlir4j.dialects.affine;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Findings;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.IntegerSet;
import org.mlir4j.ir.attribute.IntegerSetAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RecursivelySpeculatable;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Runs one region if its operands lie in an integer set, and otherwise the other. */
@Op(value = "affine.if", implicitTerminator = "affine.yield")
public abstract class AffineIfOp extends Operation
    implements SingleBlock,
        RecursivelySpeculatable,
        RecursiveEffects,
        NoRegionArguments,
        RegionBranch {
  @Property
  public abstract IntegerSet condition();

  @Operand
  public abstract OperandRange operands();

  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region thenRegion();

  @Body
  public abstract Region elseRegion();

  @Parse
  static void parse(OpParser in, OpState state) {
    IntegerSetAttr set = MapSyntax.attribute(in, IntegerSetAttr.class, "an integer set");
    state
        .setAttribute("condition", set)
        .addOperands(MapSyntax.inputs(in, set.value().dimCount(), set.value().symbolCount()))
        .addResults(in.arrowTypes());
    state.addRegion(in.ensureTerminator(in.region(), state));
    state.addRegion(in.accept("else") ? in.ensureTerminator(in.region(), state) : new Region());
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    MapSyntax.printInputs(
        out.print(' ').print(requireNonNull(attribute("condition"))),
        operands(),
        condition().dimCount());
    boolean yields = resultCount() > 0;
    if (yields) {
      out.printArrowTypes(resultTypes());
    }
    out.print(' ').printRegion(thenRegion(), false, yields);
    if (!elseRegion().isEmpty()) {
      out.print(" else ").printRegion(elseRegion(), false, yields);
    }
    out.printAttributes(this, "condition");
  }

  @Override
  protected void verifySelf() {
    MapSyntax.verifyInputCount(this, condition().inputCount(), operandCount());
    if (resultCount() > 0 && elseRegion().isEmpty()) {
      throw error("it has results, and so needs an else region");
    }
  }

  @Override
  protected void verifyOrigins(Findings findings) {
    Roles.verify(this, operands(), condition().dimCount(), findings);
  }

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return from != null
        ? List.of(RegionSuccessor.leave(this))
        : List.of(
            RegionSuccessor.enter(thenRegion()),
            elseRegion().isEmpty()
                ? RegionSuccessor.leave(this)
                : RegionSuccessor.enter(elseRegion()));
  }

  /** if s(apply g(x)) → if (s ∘ g)(x) */
  @Fold
  boolean compose() {
    AffineValueMap old = new AffineValueMap(condition().toMap(), operands());
    boolean composes = false;
    for (int i = 0; i < operandCount(); i++) {
      composes |= operandAt(i).definingOp() instanceof AffineApplyOp;
    }
    AffineValueMap simpler = (composes ? old.composed() : old).canonical();
    if (simpler.equals(old)) {
      return false;
    }
    setAttribute("condition", IntegerSetAttr.get(context(), condition().withMap(simpler.map())));
    setAllOperands(simpler.operands());
    return true;
  }

  /** if s {a} else {} → if s {a} */
  @Canonicalize
  boolean dropEmptyElse(Rewriter rewriter) {
    return resultCount() == 0
        && !elseRegion().isEmpty()
        && elseRegion().entry().hasOneOp()
        && rewriter.modify(this, () -> rewriter.eraseBlock(elseRegion().entry()));
  }

  /** if (0 == 0) {a} else {b} → a, and if (1 == 0) {a} else {b} → b */
  @Canonicalize
  boolean takeKnownBranch(Rewriter rewriter) {
    IntegerSet set = condition();
    IntegerSet.Constraint first = set.constraints().getFirst();
    boolean always =
        set.constraints().size() == 1 && first.isEquality() && first.expr().isConstant(0);
    if (!always && !set.isCanonicalEmpty()) {
      return false;
    }
    Region taken = always ? thenRegion() : elseRegion();
    return taken.isEmpty()
        ? rewriter.erase(this)
        : rewriter.replaceWithBlock(this, taken.entry(), List.of());
  }
}
