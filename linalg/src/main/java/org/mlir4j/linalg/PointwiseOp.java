package org.mlir4j.linalg;

import java.util.Arrays;
import java.util.List;
import org.mlir4j.ir.affine.AffineMap;

/** A named op whose inputs are scalars or have the shape of its init. */
public abstract class PointwiseOp extends NamedOp {
  @Override
  public final List<AffineMap> indexingMaps() {
    AffineMap identity = AffineMap.identity(rankOf(init().type()));
    AffineMap[] maps = new AffineMap[operandCount()];
    for (int i = 0; i < maps.length; i++) {
      maps[i] = rankOf(operandAt(i).type()) == 0 ? AffineMap.of(identity.dimCount(), 0) : identity;
    }
    return Arrays.asList(maps);
  }

  @Override
  public final List<IteratorType> iteratorTypes() {
    return parallel(rankOf(init().type()));
  }
}
