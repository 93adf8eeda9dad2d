package org.mlir4j.dialects.vector;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Result;

/** Runs the one {@link Maskable} op that it holds on only the lanes where a mask is set. */
@Op(value = "vector.mask", implicitTerminator = "vector.yield")
public abstract class MaskOp extends Operation implements RecursiveEffects, NoRegionArguments {
  @Operand(Vectors.Mask.class)
  public abstract Value mask();

  @Operand
  public abstract @Nullable Value passthru();

  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region maskRegion();

  /** The op inside; null if there is only the yield. */
  public final @Nullable Operation maskedOp() {
    Block body = maskRegion().entry();
    return body.hasOneOp() ? null : body.firstOp();
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    ValueName mask = in.operand();
    ValueName passthru = in.accept(',') ? in.operand() : null;
    Region region = in.region();
    Block body = region.lastBlock();
    Operation only = body != null && body.hasOneOp() ? body.firstOp() : null;
    if (only != null && !(only instanceof YieldOp)) {
      Vector.yieldOp(
          new Builder(in.context()).insertAtEnd(only.parentBlock()).locateAt(state.location()),
          only.allResults());
    }
    state.addRegion(in.ensureTerminator(region, state));
    in.attributes(state);
    in.expect(':');
    state.addOperand(in.resolve(mask, in.type()));
    List<Type> results = in.arrowTypes();
    if (passthru != null && results.isEmpty()) {
      throw in.errorAt(in.offset(), "a mask op with a passthru needs a result type");
    }
    state
        .addOptionalOperand(passthru == null ? null : in.resolve(passthru, results.getFirst()))
        .addResults(results);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ')
        .printValues(allOperands())
        .print(" { ")
        .printWithoutResults(requireNonNull(maskRegion().entry().firstOp()))
        .print(" }");
    out.printAttributes(this).print(" : ").print(mask().type());
    if (resultCount() > 0) {
      out.printArrowTypes(resultTypes());
    }
  }

  @Override
  protected void verifyRegions() {
    Block body = maskRegion().entry();
    Operation masked = maskedOp();
    if (!(body.lastOp() instanceof YieldOp end) || (masked != null && masked.nextOp() != end)) {
      throw error("it holds at most one op, and then a vector.yield");
    }
    if (!Value.haveSameTypes(end.operands(), results())) {
      throw error("it yields %s, but its results are %s", end.operandTypes(), resultTypes());
    }
    if (masked == null) {
      return;
    }
    Maskable maskable = masked.tryAs(Maskable.class);
    if (maskable == null) {
      throw error("%s cannot be masked", masked.opName());
    }
    if (!end.operands().equals(masked.allResults())) {
      throw error("it must yield the results of the op that it masks");
    }
    if (resultCount() > 1
        && results().stream().filter(result -> result.type() instanceof VectorType).count() > 1) {
      throw error("at most one of its results can be a vector");
    }
    if (mask().type() != maskable.expectedMaskType()) {
      throw error(
          "%s takes a mask of type %s, not %s",
          masked.opName(), maskable.expectedMaskType(), mask().type());
    }
    Value passthru = passthru();
    if (passthru != null && !maskable.supportsPassthru()) {
      throw error("%s takes no passthru", masked.opName());
    }
    if (passthru != null && (resultCount() != 1 || passthru.type() != resultAt(0).type())) {
      throw error("the passthru must have the type of its one result");
    }
  }

  /** mask m { yield x } → x */
  @Fold
  @Nullable List<Value> ofNothing() {
    return maskedOp() == null && passthru() == null && resultCount() > 0
        ? List.copyOf(maskRegion().entry().terminator().allOperands())
        : null;
  }

  /** mask all { op } → op; mask m { } → nothing */
  @Canonicalize
  boolean unmask(Rewriter rewriter) {
    return (maskedOp() == null ? resultCount() == 0 : MaskState.of(mask()) == MaskState.ALL)
        && rewriter.replaceWithBlock(this, maskRegion().entry(), List.of());
  }

  /** mask m, p { yield x } → select(m, x, p) */
  @Canonicalize
  @Nullable Value toSelect(Rewriter rewriter) {
    Value passthru = passthru();
    return maskedOp() == null
            && passthru != null
            && resultCount() == 1
            && passthru.type() == resultAt(0).type()
            && passthru.type().withElementType(context().i1()) == mask().type()
        ? Arith.select(rewriter, mask(), maskRegion().entry().terminator().operandAt(0), passthru)
        : null;
  }
}
