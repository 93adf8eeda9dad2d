package org.mlir4j.linalg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.SameVariadicOperandSize;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** Combines the elements of each input along some dimensions into its init. */
@Op("linalg.reduce")
public abstract class ReduceOp extends StructuredOp implements SameVariadicOperandSize {
  @Override
  @Operand(Constraints.TensorOrMemRef.class)
  public abstract OperandRange inputs();

  @Override
  @Operand(Constraints.TensorOrMemRef.class)
  public abstract OperandRange inits();

  @Property
  public abstract long[] dimensions();

  private AffineMap kept() {
    return dropping(rankOf(operandAt(0).type()), dimensions());
  }

  @Override
  public final List<AffineMap> indexingMaps() {
    AffineMap kept = kept();
    List<AffineMap> maps =
        new ArrayList<>(
            Collections.nCopies(operandCount() / 2, AffineMap.identity(kept.dimCount())));
    maps.addAll(Collections.nCopies(operandCount() / 2, kept));
    return maps;
  }

  @Override
  public final List<IteratorType> iteratorTypes() {
    return reducingUnused(kept());
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    PayloadSyntax.parse(in, state, "dimensions");
  }

  @Override
  public void printSyntax(OpPrinter out) {
    boolean isShort = PayloadSyntax.printShort(out, body(), true);
    StructuredSyntax.printWithList(out, this, "dimensions", dimensions());
    if (!isShort) {
      PayloadSyntax.printLong(out, this);
    }
  }

  @Override
  public @Nullable String resultLabel(int index) {
    return index == 0 ? "reduced" : null;
  }

  @Override
  public String argumentLabel(BlockArgument argument) {
    return argument.index() < operandCount() / 2 ? "in" : "init";
  }

  @Override
  final void verifyKind() {
    if (operandCount() == 0) {
      throw error("it needs an input and an init");
    }
    long[] dimensions = dimensions();
    StructureChecks.verifyDimensions(this, "dimensions", dimensions, rankOf(operandAt(0).type()));
    for (int i = 1; i < dimensions.length; i++) {
      if (dimensions[i] < dimensions[i - 1]) {
        throw error("its dimensions %s must be in increasing order", Arrays.toString(dimensions));
      }
    }
    StructureChecks.verifyArguments(this);
    List<AffineMap> maps = indexingMaps();
    for (int i = 1; i < operandCount(); i++) {
      StructureChecks.verifyProjection(this, operandAt(0), maps.get(i), operandAt(i));
    }
  }
}
