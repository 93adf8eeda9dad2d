package org.mlir4j.fortran;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RecursivelySpeculatable;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * Runs one region if a condition holds, and else the other, which may be empty if there are no
 * results.
 */
@Op(value = "fir.if", implicitTerminator = "fir.result")
public abstract class IfOp extends FirOp
    implements RegionBranch, RecursiveEffects, RecursivelySpeculatable, NoRegionArguments {
  @Operand(Is.I1.class)
  public abstract Value condition();

  @Property(name = "region_weights")
  public abstract int @Nullable [] weights();

  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region thenRegion();

  @Body(maxBlocks = 1)
  public abstract Region elseRegion();

  @Parse
  static void parse(OpParser in, OpState state) {
    state.addOperand(in.resolve(in.operand(), in.context().i1()));
    if (in.accept("weights")) {
      in.expect('(');
      state.setAttribute("region_weights", new As.I32Array().parse(in));
      in.expect(')');
    }
    state.addResults(in.arrowTypes()).addRegion(in.ensureTerminator(in.region(), state));
    state.addRegion(in.accept("else") ? in.ensureTerminator(in.region(), state) : new Region());
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ').print(condition());
    if (attribute("region_weights") instanceof DenseArrayAttr weights) {
      out.print(" weights([").printSeparated(weights.toLongs()).print("])");
    }
    if (resultCount() > 0) {
      out.print(" -> (").printTypesOf(allResults()).print(')');
    }
    out.print(' ').printRegion(thenRegion(), false, resultCount() > 0);
    if (!elseRegion().isEmpty()) {
      out.print(" else ").printRegion(elseRegion(), false, resultCount() > 0);
    }
    out.printAttributes(this, "region_weights");
  }

  @Override
  protected void verifySelf() {
    require(
        resultCount() == 0 || !elseRegion().isEmpty(), "it has results, so it needs an else block");
    int[] weights = weights();
    require(
        weights == null
            || weights.length == 0
            || (weights.length == 2 && (weights[0] != 0 || weights[1] != 0)),
        "it takes a weight for each of its two regions, not both zero");
  }

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return from != null
        ? List.of(RegionSuccessor.leave(this))
        : List.of(successor(thenRegion()), successor(elseRegion()));
  }

  @Override
  public List<RegionSuccessor> entrySuccessors(Function<Value, @Nullable Attribute> constants) {
    return constants.apply(condition()) instanceof IntegerAttr known
        ? List.of(successor(known.isZero() ? elseRegion() : thenRegion()))
        : regionSuccessors(null);
  }

  private RegionSuccessor successor(Region taken) {
    return taken.isEmpty() ? RegionSuccessor.leave(this) : RegionSuccessor.enter(taken);
  }
}
