package org.mlir4j.linalg;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** The sum of the products of two batches of matrices, added to one matrix. */
@Op("linalg.batch_reduce_matmul")
public abstract class BatchReduceMatmulOp extends ContractingOp {
  @Override
  @Property(
      name = "indexing_maps",
      byDefault =
          "[affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (m, n)>]")
  public abstract List<AffineMap> indexingMaps();

  @Override
  @Property
  public abstract @Nullable TypeFn cast();

  @Override
  public final List<IteratorType> iteratorTypes() {
    return Signature.of("bmnk: bmk bkn mn").iteratorTypes();
  }

  @Override
  final void verifyKind() {
    verifyArity();
    if (hasOwnMaps()) {
      verifyMaps("bmnk", new Usage("bmk", "k"), new Usage("bkn", "k"), new Usage("mn", "mn"));
      if (!initMap(0).equals(AffineMap.projection(4, 1, 2))) {
        throw error("its output cannot be transposed, as by %s", initMap(0));
      }
    }
  }
}
