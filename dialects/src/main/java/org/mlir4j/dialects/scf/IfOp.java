package org.mlir4j.dialects.scf;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.XOrIOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RecursivelySpeculatable;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Result;

/**
 * Runs one region if a condition holds, and else the other, which may be empty if there are no
 * results.
 */
@Op(value = "scf.if", implicitTerminator = "scf.yield")
public abstract class IfOp extends Operation
    implements RegionBranch, RecursiveEffects, RecursivelySpeculatable, NoRegionArguments {
  @Operand(Is.I1.class)
  public abstract Value condition();

  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region thenRegion();

  @Body(maxBlocks = 1)
  public abstract Region elseRegion();

  /** What runs if the condition holds. */
  public final Block thenBlock() {
    return thenRegion().entry();
  }

  /** What runs if it does not, if anything. */
  public final @Nullable Block elseBlock() {
    return elseRegion().firstBlock();
  }

  /** The results if the condition holds. */
  public final List<Value> thenValues() {
    return thenBlock().terminator().allOperands();
  }

  /** The results if it does not. */
  public final List<Value> elseValues() {
    return elseRegion().isEmpty() ? List.of() : elseRegion().entry().terminator().allOperands();
  }

  /** Whether nothing is computed if the condition does not hold. */
  final boolean elseOnlyYields() {
    return elseRegion().isEmpty() || elseRegion().entry().hasOneOp();
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    state.addOperand(in.resolve(in.operand(), in.context().i1())).addResults(in.arrowTypes());
    state.addRegion(in.ensureTerminator(in.region(), state));
    state.addRegion(in.accept("else") ? in.ensureTerminator(in.region(), state) : new Region());
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    Assignments.printResults(out.print(' ').print(condition()), this)
        .print(' ')
        .printRegion(thenRegion(), false, resultCount() > 0);
    if (!elseRegion().isEmpty()) {
      out.print(" else ").printRegion(elseRegion(), false, resultCount() > 0);
    }
    out.printAttributes(this);
  }

  @Override
  protected void verifySelf() {
    if (resultCount() > 0 && elseRegion().isEmpty()) {
      throw error("it has results, so it needs an else block");
    }
  }

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return from != null
        ? List.of(RegionSuccessor.leave(this))
        : List.of(successor(true), successor(false));
  }

  @Override
  public List<RegionSuccessor> entrySuccessors(Function<Value, @Nullable Attribute> constants) {
    return constants.apply(condition()) instanceof IntegerAttr known
        ? List.of(successor(!known.isZero()))
        : regionSuccessors(null);
  }

  private RegionSuccessor successor(boolean holds) {
    Region taken = holds ? thenRegion() : elseRegion();
    return taken.isEmpty() ? RegionSuccessor.leave(this) : RegionSuccessor.enter(taken);
  }

  /** The value whose negation a condition is, if any. */
  static @Nullable Value negated(Value condition) {
    return condition.definingOp() instanceof XOrIOp not
            && not.rhs().isOne()
            && not.lhs() != condition
        ? not.lhs()
        : null;
  }

  /** if !c { a } else { b } → if c { b } else { a } */
  @Fold
  boolean dropNegation() {
    Value positive = elseRegion().isEmpty() ? null : negated(condition());
    if (positive == null) {
      return false;
    }
    useAt(0).set(positive);
    elseRegion().insertBefore(null, thenBlock());
    thenRegion().insertBefore(null, elseRegion().entry());
    return true;
  }
}
