package org.mlir4j.dialects.scf;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.Argument;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Result;

/**
 * Runs its body for each point of a box of indices, in any order or at once, and reduces the values
 * that the iterations give.
 */
@Op(value = "scf.parallel", implicitTerminator = "scf.reduce")
public abstract class ParallelOp extends Operation
    implements AutomaticAllocationScope, LoopLike, RegionBranch, RecursiveEffects {
  /**
   * A unit attribute that promises that no call in the body prints, or does anything else whose
   * order matters.
   */
  public static final String UNORDERED = "unordered";

  @Operand(Is.Index.class)
  public abstract OperandRange lowerBound();

  @Operand(Is.Index.class)
  public abstract OperandRange upperBound();

  @Operand(Is.Index.class)
  public abstract OperandRange step();

  @Operand
  public abstract OperandRange initVals();

  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region region();

  /** The block that repeats. */
  public final Block body() {
    return region().entry();
  }

  /** The indices. */
  public final List<Value> inductionVars() {
    return body().arguments();
  }

  /** The op that ends the body. */
  public final ReduceOp reduceOp() {
    return (ReduceOp) body().terminator();
  }

  /** The points that it visits. */
  public final IterationSpace space() {
    return new IterationSpace(
        List.copyOf(lowerBound()), List.copyOf(upperBound()), List.copyOf(step()));
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    Type index = in.context().index();
    List<Argument> indices = in.delimited('(', () -> in.argument(index), ')');
    for (String keyword : List.of("=", "to", "step")) {
      in.expect(keyword);
      List<ValueName> names = in.operands('(', ')');
      if (names.size() != indices.size()) {
        throw in.error(
            "expected %s value(s) after '%s', not %s", indices.size(), keyword, names.size());
      }
      state.addOperands(in.resolve(names, index));
    }
    List<ValueName> inits = in.accept("init") ? in.operands('(', ')') : List.of();
    List<Type> types = in.arrowTypes();
    state
        .addOperands(in.resolve(inits, types))
        .addResults(types)
        .addRegion(in.ensureTerminator(in.region(indices), state));
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(" (")
        .printValues(inductionVars())
        .print(") = (")
        .printValues(lowerBound())
        .print(") to (")
        .printValues(upperBound())
        .print(") step (")
        .printValues(step())
        .print(')');
    if (resultCount() > 0) {
      out.print(" init (").printValues(initVals()).print(')').printArrowTypes(resultTypes());
    }
    out.print(' ').printRegion(region(), false, true).printAttributes(this, "operandSegmentSizes");
  }

  @Override
  protected void verifySelf() {
    int rank = step().size();
    if (rank == 0 || lowerBound().size() != rank || upperBound().size() != rank) {
      throw error(
          "it needs as many lower bounds, upper bounds and steps, and at least one of each");
    }
    for (Value step : step()) {
      Long known = step.constantLong();
      if (known != null && known <= 0) {
        throw error("a step must be positive, not %s", known);
      }
    }
    if (!Value.haveSameTypes(inductionVars(), step())) {
      throw error("its body must take %s argument(s) of type index", rank);
    }
    if (!(body().lastOp() instanceof ReduceOp reduce)) {
      throw error("its body must end with 'scf.reduce'");
    }
    if (reduce.regionCount() != resultCount() || !Value.haveSameTypes(initVals(), results())) {
      throw error(
          "each of its %s result(s) needs a reduction, and an initial value of its type",
          resultCount());
    }
    if (!Value.haveSameTypes(reduce.operands(), results())) {
      throw reduce.error(
          "it reduces %s, but the loop gives %s", reduce.operandTypes(), resultTypes());
    }
  }

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return List.of(new RegionSuccessor(region(), List.of()), new RegionSuccessor(null, List.of()));
  }

  /**
   * a loop with an empty dimension → its initial values; a dimension with one point → that point
   */
  @Canonicalize
  boolean dropTrivialDimensions(Rewriter rewriter) {
    IterationSpace space = space();
    if (space.isEmpty()) {
      return rewriter.replace(this, initVals());
    }
    BitSet single = space.singleDimensions();
    if (single.isEmpty()) {
      return false;
    }
    if (single.cardinality() == space.rank()) {
      ReduceOp reduce = reduceOp();
      rewriter.inlineBlockBefore(body(), this, lowerBound());
      return rewriter.replace(this, reduce.combineWith(rewriter, initVals()));
    }
    single.stream().forEach(i -> rewriter.replaceUses(inductionVars().get(i), lowerBound().get(i)));
    return rewriter.modify(
        this,
        () -> {
          body().eraseArguments(single);
          lowerBound().erase(single);
          upperBound().erase(single);
          step().erase(single);
        });
  }

  /**
   * parallel (i) { parallel (j) { body } } → parallel (i, j) { body }, if j's range does not depend
   * on i
   */
  @Canonicalize
  boolean mergeNested(Rewriter rewriter) {
    if (!(body().firstOp() instanceof ParallelOp inner)
        || inner.nextOp() != body().lastOp()
        || resultCount() + inner.resultCount() > 0
        || inner.allOperands().stream().anyMatch(region()::defines)) {
      return false;
    }
    rewriter.erase(inner.reduceOp());
    rewriter.inlineBlockBefore(
        inner.body(), inner, body().addArguments(inner.step().types(), inner.location()));
    rewriter.modify(
        this,
        () -> {
          lowerBound().append(inner.lowerBound());
          upperBound().append(inner.upperBound());
          step().append(inner.step());
        });
    return rewriter.erase(inner);
  }
}
