package org.mlir4j.dialects.scf;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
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
import org.mlir4j.ir.trait.RecursivelySpeculatable;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.ir.trait.Speculatable;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/**
 * Runs its body for each index from a lower bound, in positive steps, while the index is below an
 * upper bound. It may carry values from one iteration to the next.
 */
@Op(value = "scf.for", implicitTerminator = "scf.yield")
public abstract class ForOp extends Operation
    implements AutomaticAllocationScope,
        LoopLike,
        RegionBranch,
        RecursiveEffects,
        RecursivelySpeculatable,
        Speculatable {
  @Operand(Is.SignlessIntegerOrIndex.class)
  public abstract Value lowerBound();

  @Operand
  @TypeOf("lowerBound")
  public abstract Value upperBound();

  @Operand
  @TypeOf("lowerBound")
  public abstract Value step();

  @Operand
  public abstract OperandRange initArgs();

  @Property
  public abstract boolean unsignedCmp();

  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region region();

  /** The block that repeats. */
  public final Block body() {
    return region().entry();
  }

  /** The index. */
  public final Value inductionVar() {
    return body().argument(0);
  }

  /** The carried values, as an iteration receives them. */
  public final List<Value> regionIterArgs() {
    return body().argumentCount() == 1
        ? List.of()
        : body().arguments().subList(1, body().argumentCount());
  }

  /** The carried values, as an iteration passes them on. */
  public final OperandRange yieldedValues() {
    return body().terminator().allOperands();
  }

  /** How often the body runs, if that is known. */
  public final @Nullable BigInteger tripCount() {
    return TripCount.of(lowerBound(), upperBound(), step(), !unsignedCmp());
  }

  /**
   * Whether each iteration yields a carried value with the shape it received. The value is traced
   * through inner loops, and through those casts and {@link DestinationStyle} ops that pass a test.
   */
  public final boolean keepsShape(int position, Predicate<Operation> traced) {
    return TensorCasts.origin(this, position, traced) == regionIterArgs().get(position);
  }

  /** Builds the test of whether the body runs for an index. */
  public final Value isBelowEnd(Builder builder, Value index) {
    return Arith.cmpi(
        builder, unsignedCmp() ? CmpIPredicate.ULT : CmpIPredicate.SLT, index, upperBound());
  }

  /** Replaces the loop by its first iteration, and returns true. */
  public final boolean inlineOnce(Rewriter rewriter) {
    return rewriter.replaceWithBlock(this, body(), Joined.startingWith(lowerBound(), initArgs()));
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    if (in.accept("unsigned")) {
      state.setProperty("unsignedCmp", true);
    }
    Argument index = in.argument(in.context().index());
    in.expect('=');
    ValueName lower = in.operand();
    in.expect("to");
    ValueName upper = in.operand();
    in.expect("step");
    ValueName step = in.operand();
    Assignments carried = in.accept("iter_args") ? Assignments.parse(in) : Assignments.NONE;
    List<Type> types = carried == Assignments.NONE ? List.of() : in.arrowTypes();
    Type type = in.accept(':') ? in.type() : index.type();
    state.addRegion(
        in.ensureTerminator(in.region(carried.typed(List.of(index.withType(type)), types)), state));
    state
        .addOperand(in.resolve(lower, type))
        .addOperand(in.resolve(upper, type))
        .addOperand(in.resolve(step, type))
        .addOperands(in.resolve(carried.operands(), types))
        .addResults(types);
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(unsignedCmp() ? " unsigned " : " ")
        .print(inductionVar())
        .print(" = ")
        .print(lowerBound())
        .print(" to ")
        .print(upperBound())
        .print(" step ")
        .print(step());
    if (resultCount() > 0) {
      Assignments.printResults(
          Assignments.print(out, " iter_args", regionIterArgs(), initArgs()), this);
    }
    if (!(step().type() instanceof IndexType)) {
      out.print("  : ").print(step().type());
    }
    out.print(' ')
        .printRegion(region(), false, resultCount() > 0)
        .printAttributes(this, "unsignedCmp");
  }

  @Override
  protected void verifySelf() {
    if (body().argumentCount() == 0 || inductionVar().type() != step().type()) {
      throw error("its body must first take an index of type %s", step().type());
    }
  }

  @Override
  public boolean isSpeculatable() {
    return step().isOne();
  }

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return List.of(new RegionSuccessor(region(), regionIterArgs()), RegionSuccessor.leave(this));
  }

  @Override
  public OperandRange entryOperands(RegionSuccessor to) {
    return initArgs();
  }

  /**
   * a loop that never runs → its initial values; one that runs once → its body; one that runs and
   * only yields outer values → those
   */
  @Canonicalize
  boolean dropTrivial(Rewriter rewriter) {
    BigInteger trips = tripCount();
    if (trips == null) {
      return false;
    }
    if (trips.signum() == 0) {
      return rewriter.replace(this, initArgs());
    }
    if (trips.equals(BigInteger.ONE)) {
      return inlineOnce(rewriter);
    }
    return body().hasOneOp()
        && yieldedValues().stream().noneMatch(region()::defines)
        && rewriter.replace(this, yieldedValues());
  }
}
