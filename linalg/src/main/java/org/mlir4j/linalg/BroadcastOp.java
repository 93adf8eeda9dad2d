package org.mlir4j.linalg;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** Repeats its input along the {@link #dimensions} that only the init has. */
@Op("linalg.broadcast")
public abstract class BroadcastOp extends RearrangingOp {
  @Property
  public abstract long[] dimensions();

  @Override
  public final List<AffineMap> indexingMaps() {
    int rank = rankOf(init().type());
    return List.of(dropping(rank, dimensions()), AffineMap.identity(rank));
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    StructuredSyntax.parseWithList(in, state.addRegions(1).complete(), "dimensions");
  }

  @Override
  public void printSyntax(OpPrinter out) {
    StructuredSyntax.printWithList(out, this, "dimensions", dimensions());
  }

  @Override
  public String resultLabel(int index) {
    return "broadcasted";
  }

  @Override
  final void verifyKind() {
    StructureChecks.verifyDimensions(this, "dimensions", dimensions(), rankOf(init().type()));
    StructureChecks.verifyProjection(this, init(), indexingMap(0), input());
  }

  /** broadcast(x, []) → x */
  @Canonicalize
  final boolean dropIdentity(Rewriter rewriter) {
    return forwardOperands(rewriter);
  }

  /** broadcast(broadcast(x)) → broadcast(x) */
  @Canonicalize
  final boolean compose(Rewriter rewriter) {
    if (!(input().definingOp() instanceof BroadcastOp inner) || inner == this) {
      return false;
    }
    AffineMap kept = indexingMap(0);
    long[] added =
        LongStream.concat(
                Arrays.stream(dimensions()),
                Arrays.stream(inner.dimensions()).map(each -> kept.dimPosition((int) each)))
            .sorted()
            .toArray();
    return rewriter.replace(this, Linalg.broadcast(rewriter, inner.input(), init(), added));
  }
}
