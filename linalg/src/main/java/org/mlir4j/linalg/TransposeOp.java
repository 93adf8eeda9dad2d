package org.mlir4j.linalg;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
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

  /** transpose(x, [0, 1, ...]) → x */
  @Fold
  final @Nullable Value dropIdentity() {
    return resultCount() == 1
            && input().type() == init().type()
            && AffineMap.permutation(permutation()).isIdentity()
        ? input()
        : null;
  }

  /** transpose(transpose(x, p), q) → transpose(x, p ∘ q) */
  @Canonicalize
  final boolean compose(Rewriter rewriter) {
    if (!(input().definingOp() instanceof TransposeOp inner) || inner == this) {
      return false;
    }
    long[] first = inner.permutation();
    return rewriter.replace(
        this,
        Linalg.transpose(
            rewriter,
            inner.input(),
            init(),
            Arrays.stream(permutation()).map(each -> first[(int) each]).toArray()));
  }

  /** transpose(broadcast(x)) → broadcast(transpose(x)), which moves fewer elements */
  @Canonicalize
  final boolean transposeFirst(Rewriter rewriter) {
    if (!(input().definingOp() instanceof BroadcastOp broadcast) || !input().hasOneUse()) {
      return false;
    }
    AffineMap placeOf = indexingMap(0);
    List<AffineExpr> kept = broadcast.indexingMap(0).results();
    long[] order =
        Arrays.stream(permutation())
            .map(each -> kept.indexOf(AffineExpr.dim((int) each)))
            .filter(each -> each >= 0)
            .toArray();
    List<FoldResult> sizes = Linalg.sizes(rewriter, broadcast.input());
    Value empty =
        Tensor.empty(
            rewriter,
            Arrays.stream(order).mapToObj(each -> sizes.get((int) each)).toList(),
            input().type().elementOrSelf());
    Value transposed = Linalg.transpose(rewriter, broadcast.input(), empty, order).resultAt(0);
    long[] added =
        Arrays.stream(broadcast.dimensions())
            .map(each -> placeOf.dimPosition((int) each))
            .toArray();
    return rewriter.replace(this, Linalg.broadcast(rewriter, transposed, init(), added));
  }
}
