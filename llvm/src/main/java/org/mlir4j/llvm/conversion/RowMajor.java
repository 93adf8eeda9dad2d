package org.mlir4j.llvm.conversion;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.llvm.Llvm;

/** The sizes and strides of a memref without gaps, and the number of its elements. */
record RowMajor(List<Value> sizes, List<Value> strides, Value count) {
  static RowMajor of(LlvmBuilder code, MemRefType type, List<Value> dynamicSizes) {
    Iterator<Value> dynamic = dynamicSizes.iterator();
    List<Value> sizes = new ArrayList<>();
    List<Value> strides = new ArrayList<>();
    for (int i = 0; i < type.rank(); i++) {
      sizes.add(code.indexOr(type.size(i), dynamic::next));
    }
    Value count = code.index(1);
    long known = 1;
    for (int i = type.rank() - 1; i >= 0; i--) {
      strides.add(count);
      boolean first = known == 1;
      known =
          known == ShapedType.DYNAMIC || type.isDynamic(i)
              ? ShapedType.DYNAMIC
              : known * type.size(i);
      count =
          first
              ? sizes.get(i)
              : known == ShapedType.DYNAMIC
                  ? Llvm.mul(code.builder(), count, sizes.get(i))
                  : code.index(known);
    }
    return new RowMajor(sizes, strides.reversed(), count);
  }

  /** The descriptor of such a memref at an address. */
  Value at(LlvmBuilder code, MemRefType type, Value allocated, Value aligned) {
    RankedDescriptor result =
        RankedDescriptor.blank(code, type)
            .withAllocated(allocated)
            .withAligned(aligned)
            .withOffset(code.index(0));
    for (int i = 0; i < sizes.size(); i++) {
      result = result.withSize(i, sizes.get(i));
    }
    for (int i = 0; i < sizes.size(); i++) {
      result = result.withStride(i, strides.get(i));
    }
    return result.value();
  }
}
