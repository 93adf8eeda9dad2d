package org.mlir4j.dialects.memref.transform;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.memref.CollapseShapeOp;
import org.mlir4j.dialects.memref.ExpandShapeOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.SubViewOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.MemRefType;

/** Where an element of a view lies in the memref behind it. */
final class SourceIndices {
  /** [offset, index, stride] → offset + index * stride */
  private static final AffineMap STRIDED =
      AffineMap.of(0, 3, AffineExpr.symbol(0).add(AffineExpr.symbol(1).mul(AffineExpr.symbol(2))));

  private SourceIndices() {}

  static List<FoldResult> of(SubViewOp view, List<? extends FoldResult> indices, Builder builder) {
    Slice slice = view.slice();
    BitSet dropped = view.droppedDimensions();
    List<FoldResult> resolved = new ArrayList<>();
    for (int i = 0, next = 0; i < slice.offsets().size(); i++) {
      FoldResult index =
          dropped.get(i) ? MixedValues.index(view.context(), 0) : indices.get(next++);
      resolved.add(
          Affine.composedApply(
              builder, STRIDED, List.of(slice.offsets().get(i), index, slice.strides().get(i))));
    }
    return resolved;
  }

  static List<Value> of(
      ExpandShapeOp view, List<Value> indices, boolean disjoint, Builder builder) {
    List<FoldResult> sizes = view.expandedSizes();
    List<Value> resolved = new ArrayList<>();
    for (List<Integer> group : view.reassociation().groups()) {
      int start = group.getFirst();
      int end = group.getLast() + 1;
      resolved.add(
          group.size() == 1
              ? indices.get(start)
              : Affine.linearize(
                  builder, indices.subList(start, end), sizes.subList(start, end), disjoint));
    }
    return resolved;
  }

  static List<FoldResult> of(CollapseShapeOp view, List<Value> indices, Builder builder) {
    MemRefType source = view.sourceType();
    if (indices.isEmpty()) {
      return Collections.nCopies(source.rank(), MixedValues.index(view.context(), 0));
    }
    List<Value> dynamic =
        source.hasStaticShape()
            ? List.of()
            : source.strided() == null
                ? null
                : MemRef.extractStridedMetadata(builder, view.src()).sizes();
    List<FoldResult> resolved = new ArrayList<>();
    Iterator<Value> merged = indices.iterator();
    for (List<Integer> group : view.reassociation().groups()) {
      Value index = merged.next();
      if (group.size() == 1) {
        resolved.add(index);
        continue;
      }
      List<FoldResult> sizes = new ArrayList<>();
      for (int i : group) {
        sizes.add(
            !source.isDynamic(i)
                ? MixedValues.index(view.context(), source.size(i))
                : dynamic != null ? dynamic.get(i) : MemRef.dim(builder, view.src(), i));
      }
      resolved.addAll(Affine.delinearize(builder, index, sizes));
    }
    return resolved;
  }
}
