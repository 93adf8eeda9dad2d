package org.mlir4j.linalg;

import java.util.List;
import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;

/** A structured op with one init, whose name stands for its body. The body is made with the op. */
public abstract class NamedOp extends StructuredOp {
  /** Where upstream keeps the maps of an op. It is written as upstream does, and only checked. */
  static final String MEMOIZED_MAPS = "linalg.memoized_indexing_maps";

  private static final String[] SPELLED = {
    "operandSegmentSizes", MEMOIZED_MAPS, "indexing_maps", "kind"
  };

  @Override
  @Operand
  public abstract OperandRange inputs();

  @Override
  @Operand(value = ShapedType.class, name = "outputs")
  public abstract OperandRange inits();

  /** The one init. */
  public final Value init() {
    return operandAt(operandCount() - 1);
  }

  /** How many inputs an op of this kind takes. */
  abstract int arity();

  /** Builds the new element of the init from an element of each operand. */
  abstract Value compute(Builder builder, List<Value> elements);

  final void verifyArity() {
    if (operandCount() != arity() + 1 || inits().size() != 1) {
      throw error(
          "it takes %s input(s) and one output, not %s and %s",
          arity(), inputs().size(), inits().size());
    }
  }

  @Override
  void verifyKind() {
    verifyArity();
  }

  @Override
  protected void completeSelf() {
    verifyArity();
    Builder builder = startBody();
    Value element;
    try {
      element = compute(builder, body().arguments());
    } catch (MlirException e) {
      throw error("%s", e.diagnostic().message());
    }
    Linalg.yieldOp(builder, element);
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    if (state.definition().propertyIndex("kind") >= 0) {
      ElementwiseOp.parseKind(in, state);
    }
    if (state.definition().propertyIndex("indexing_maps") >= 0) {
      StructuredSyntax.parseMaps(in, state);
    }
    StructuredSyntax.parseOperands(in, state);
    in.attributes(state);
    state.addResults(in.arrowTypes()).addRegions(1).complete();
  }

  @Override
  public void printSyntax(OpPrinter out) {
    StructuredSyntax.printOperands(out.printAttributes(this, SPELLED), this);
    StructuredSyntax.printResults(out, this);
  }

  /** op(memref.cast(x)) → op(x) */
  @Fold
  final boolean skipMemRefCasts() {
    return LoopSizes.agreeBehindCasts(this) && CastOp.skipAll(this);
  }
}
