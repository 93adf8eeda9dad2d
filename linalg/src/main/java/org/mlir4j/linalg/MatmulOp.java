package org.mlir4j.linalg;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/**
 * The product of two matrices, added to a third. Its maps may transpose and broadcast the inputs.
 */
@Op("linalg.matmul")
public abstract class MatmulOp extends ContractingOp {
  @Override
  @Property(
      name = "indexing_maps",
      byDefault =
          "[affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]")
  public abstract List<AffineMap> indexingMaps();

  @Override
  @Property
  public abstract @Nullable TypeFn cast();

  @Override
  public final List<IteratorType> iteratorTypes() {
    return Signature.of("mnk: mk kn mn").iteratorTypes();
  }

  @Override
  final void verifyKind() {
    verifyArity();
    if (hasOwnMaps()) {
      verifyMaps("mnk", new Usage("mk", "k"), new Usage("kn", "k"));
    }
  }
}
