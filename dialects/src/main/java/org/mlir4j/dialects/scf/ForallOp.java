package org.mlir4j.dialects.scf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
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
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * Runs its body for each point of a box of indices, all at once. The iterations may each fill a
 * part of shared tensors.
 */
@Op(value = "scf.forall", implicitTerminator = "scf.forall.in_parallel")
public abstract class ForallOp extends Operation
    implements AutomaticAllocationScope,
        DestinationStyle,
        LoopLike,
        RegionBranch,
        RecursiveEffects {
  private static final String[] SPELLED = {
    "staticLowerBound", "staticUpperBound", "staticStep", "operandSegmentSizes"
  };

  @Operand(Is.Index.class)
  public abstract OperandRange dynamicLowerBound();

  @Operand(Is.Index.class)
  public abstract OperandRange dynamicUpperBound();

  @Operand(Is.Index.class)
  public abstract OperandRange dynamicStep();

  @Property
  public abstract long[] staticLowerBound();

  @Property
  public abstract long[] staticUpperBound();

  @Property
  public abstract long[] staticStep();

  @Operand(RankedTensorType.class)
  public abstract OperandRange outputs();

  @Property
  public abstract @Nullable List<Attribute> mapping();

  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region region();

  abstract void setStaticLowerBound(long[] bounds);

  abstract void setStaticUpperBound(long[] bounds);

  abstract void setStaticStep(long[] steps);

  /** The block that repeats. */
  public final Block body() {
    return region().entry();
  }

  /** The indices. */
  public final List<Value> inductionVars() {
    return body().arguments().subList(0, staticStep().length);
  }

  /** The shared outputs, as the body sees them. */
  public final List<Value> regionIterArgs() {
    return body().arguments().subList(staticStep().length, body().argumentCount());
  }

  /** The op that ends the body. */
  public final InParallelOp inParallelOp() {
    return (InParallelOp) body().terminator();
  }

  /** The points that it visits. */
  public final IterationSpace space() {
    return new IterationSpace(
        MixedValues.of(context(), staticLowerBound(), dynamicLowerBound()),
        MixedValues.of(context(), staticUpperBound(), dynamicUpperBound()),
        MixedValues.of(context(), staticStep(), dynamicStep()));
  }

  final void setSpace(IterationSpace space) {
    dynamicLowerBound().assign(MixedValues.dynamics(space.lower()));
    dynamicUpperBound().assign(MixedValues.dynamics(space.upper()));
    dynamicStep().assign(MixedValues.dynamics(space.step()));
    setStaticLowerBound(MixedValues.statics(space.lower()));
    setStaticUpperBound(MixedValues.statics(space.upper()));
    setStaticStep(MixedValues.statics(space.step()));
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    List<Argument> indices = in.delimited('(', () -> in.argument(in.context().index()), ')');
    if (in.at("in")) {
      state.addOperands(List.of()).setProperty("staticLowerBound", new long[indices.size()]);
      parseList(in, state, "in", "staticUpperBound");
      state
          .addOperands(List.of())
          .setProperty("staticStep", indices.stream().mapToLong(_ -> 1).toArray());
    } else {
      parseList(in, state, "=", "staticLowerBound");
      parseList(in, state, "to", "staticUpperBound");
      parseList(in, state, "step", "staticStep");
    }
    Assignments shared = in.accept("shared_outs") ? Assignments.parse(in) : Assignments.NONE;
    List<Type> types = shared == Assignments.NONE ? List.of() : in.arrowTypes();
    Region region = in.ensureTerminator(in.region(shared.typed(indices, types)), state);
    if (region.entry().lastOp() instanceof InParallelOp implicit && implicit.regionCount() == 0) {
      Scf.forallInParallel(Builder.before(implicit)).region().addBlock();
      implicit.erase();
    }
    state.addOperands(in.resolve(shared.operands(), types)).addResults(types).addRegion(region);
    in.attributes(state);
  }

  private static void parseList(OpParser in, OpState state, String keyword, String property) {
    in.expect(keyword);
    List<ValueName> names = new ArrayList<>();
    state
        .setProperty(property, DynamicIndexList.read(in, '(', names, ')'))
        .addOperands(in.resolve(names, in.context().index()));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(" (").printValues(inductionVars()).print(')');
    IterationSpace space = space();
    if (space.lower().stream().allMatch(FoldResult::isZero)
        && space.step().stream().allMatch(FoldResult::isOne)) {
      DynamicIndexList.write(out.print(" in "), '(', staticUpperBound(), dynamicUpperBound(), ')');
    } else {
      DynamicIndexList.write(out.print(" = "), '(', staticLowerBound(), dynamicLowerBound(), ')');
      DynamicIndexList.write(out.print(" to "), '(', staticUpperBound(), dynamicUpperBound(), ')');
      DynamicIndexList.write(out.print(" step "), '(', staticStep(), dynamicStep(), ')');
    }
    Assignments.printResults(
            Assignments.print(out, " shared_outs", regionIterArgs(), outputs()), this)
        .print(' ')
        .printRegion(region(), false, resultCount() > 0)
        .printAttributes(this, SPELLED);
  }

  @Override
  protected void verifySelf() {
    int rank = staticLowerBound().length;
    MixedValues.verify(this, "lower bounds", rank, staticLowerBound(), dynamicLowerBound());
    MixedValues.verify(this, "upper bounds", rank, staticUpperBound(), dynamicUpperBound());
    MixedValues.verify(this, "steps", rank, staticStep(), dynamicStep());
    if (!Value.haveSameTypes(outputs(), results())) {
      throw error("its results must have the types of its outputs, %s", outputs().types());
    }
    List<Type> expected = new ArrayList<>(Collections.nCopies(rank, context().index()));
    expected.addAll(resultTypes());
    if (!body().argumentTypes().equals(expected)) {
      throw error("its body must take %s, not %s", expected, body().argumentTypes());
    }
    List<Attribute> mapping = mapping();
    if (mapping == null || mapping.isEmpty()) {
      return;
    }
    long masks = mapping.stream().filter(DeviceMapping.Mask.class::isInstance).count();
    if (masks > 1) {
      throw error("its mapping can have only one mask");
    }
    if (mapping.size() - masks != rank) {
      throw error("its mapping must have an entry for each of its %s dimension(s)", rank);
    }
  }

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return List.of(new RegionSuccessor(region(), List.of()), new RegionSuccessor(null, List.of()));
  }

  @Override
  public Value initOf(int result) {
    return outputs().get(result);
  }
}
