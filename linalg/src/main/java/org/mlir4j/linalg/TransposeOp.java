package org.mlir4j.linalg;

import java.util.Arrays;
import java.util.List;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/**
 * Permutes dimensions: dimension i of the init is dimension {@code permutation[i]} of the input.
 */
@Op("linalg.transpose")
public abstract class TransposeOp extends RearrangingOp {
  @Property
  public abstract long[] permutation();

  @Override
  public final List<AffineMap> indexingMaps() {
    AffineMap forward = AffineMap.permutation(permutation());
    return List.of(forward.inverseWithZeros(), AffineMap.identity(forward.dimCount()));
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    StructuredSyntax.parseWithList(in, state.addRegions(1).complete(), "permutation");
  }

  @Override
  public void printSyntax(OpPrinter out) {
    StructuredSyntax.printWithList(out, this, "permutation", permutation());
  }

  @Override
  public String resultLabel(int index) {
    return "transposed";
  }

  @Override
  final void verifyKind() {
    long[] permutation = permutation();
    if (permutation.length != rankOf(input().type())) {
      throw error(
          "its permutation %s must name each dimension of %s",
          Arrays.toString(permutation), input().type());
    }
    StructureChecks.verifyDimensions(this, "permutation", permutation, permutation.length);
    StructureChecks.verifyProjection(this, input(), AffineMap.permutation(permutation), init());
  }
}
