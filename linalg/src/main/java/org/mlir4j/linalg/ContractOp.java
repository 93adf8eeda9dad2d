package org.mlir4j.linalg;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Any contraction: it sums over the loops that index both inputs and not the init. */
@Op("linalg.contract")
public abstract class ContractOp extends ContractingOp {
  @Override
  @Property(name = "indexing_maps")
  public abstract List<AffineMap> indexingMaps();

  @Override
  @Property
  public abstract @Nullable TypeFn cast();

  @Override
  public final List<IteratorType> iteratorTypes() {
    return reducingUnused(indexingMap(2));
  }

  @Override
  final void verifyKind() {
    verifyMaps("");
    List<AffineMap> maps = indexingMaps();
    for (int loop = 0; loop < maps.get(2).dimCount(); loop++) {
      boolean left = maps.get(0).usesDim(loop);
      boolean right = maps.get(1).usesDim(loop);
      if (!maps.get(2).usesDim(loop) && !(left && right)) {
        throw error("loop d%s must index the output, or else both inputs", loop);
      }
    }
    if (isAllParallel()) {
      throw error("it must sum over at least one loop");
    }
  }
}
