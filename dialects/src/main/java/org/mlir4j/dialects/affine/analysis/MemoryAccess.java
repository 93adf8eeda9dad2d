package org.mlir4j.dialects.affine.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineAccessOp;
import org.mlir4j.dialects.affine.AffinePrefetchOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.affine.AffineVectorLoadOp;
import org.mlir4j.dialects.affine.AffineVectorStoreOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.EffectSummary;
import org.mlir4j.schema.Effect;

/**
 * What one op reads or writes. Freeing counts as writing.
 *
 * @param memory the memref, or null if the op may touch any memory or have any other effect
 * @param subscripts the first element that is touched, or null if any may be
 */
public record MemoryAccess(
    Operation op, @Nullable Value memory, boolean writes, @Nullable AffineValueMap subscripts) {
  /** The accesses of an op and of all ops inside it, in the order of the text. */
  public static List<MemoryAccess> allIn(Operation root) {
    List<MemoryAccess> accesses = new ArrayList<>();
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      addOwn(op, accesses);
    }
    return accesses;
  }

  /** The access of an affine load or store. */
  public static MemoryAccess of(AffineAccessOp op) {
    boolean writes = op.resultCount() == 0;
    boolean fits =
        !(movedType(op) instanceof VectorType vector)
            || (!VectorType.isScalable(vector) && vector.rank() <= op.memrefType().rank());
    return new MemoryAccess(op, op.memref(), writes, fits ? op.valueMap() : null);
  }

  /** Whether the op is an affine load or store, of an element or of a vector. */
  public static boolean isAffine(Operation op) {
    return op instanceof AffineAccessOp && !(op instanceof AffinePrefetchOp);
  }

  private static void addOwn(Operation op, List<MemoryAccess> accesses) {
    if (isAffine(op)) {
      accesses.add(of((AffineAccessOp) op));
    } else if (op instanceof LoadOp load) {
      accesses.add(new MemoryAccess(op, load.memref(), false, at(load.indices())));
    } else if (op instanceof StoreOp store) {
      accesses.add(new MemoryAccess(op, store.memref(), true, at(store.indices())));
    } else if (EffectSummary.own(op) != EffectSummary.NONE) {
      List<EffectOn> effects = Effects.own(op);
      for (EffectOn each : effects != null ? effects : List.of(new EffectOn(Effect.WRITE, null))) {
        if (each.effect() != Effect.ALLOCATE) {
          accesses.add(new MemoryAccess(op, each.value(), each.effect() != Effect.READ, null));
        }
      }
    }
  }

  private static AffineValueMap at(List<Value> indices) {
    return new AffineValueMap(AffineMap.identity(indices.size()), indices);
  }

  /** The type of several elements that an op moves at once. */
  private static @Nullable Type movedType(Operation op) {
    return op instanceof AffineVectorLoadOp load
        ? load.result().type()
        : op instanceof AffineVectorStoreOp store ? store.value().type() : null;
  }

  /** How many elements it touches along a dimension, from the subscript on. */
  public long extent(int dimension) {
    if (subscripts == null || !(movedType(op) instanceof VectorType vector)) {
      return 1;
    }
    int position = dimension - (subscripts.map().resultCount() - vector.rank());
    return position < 0 ? 1 : vector.size(position);
  }

  /** By how much a subscript exceeds an index, if it is plainly that index plus a constant. */
  public @Nullable Long offsetFrom(Value index, int dimension) {
    if (subscripts == null) {
      return null;
    }
    AffineExpr subscript = subscripts.map().result(dimension);
    long offset = 0;
    if (subscript instanceof AffineExpr.Binary sum
        && sum.kind() == AffineExpr.Kind.ADD
        && sum.rhs() instanceof AffineExpr.Constant constant) {
      subscript = sum.lhs();
      offset = constant.value();
    }
    return subscripts.valueOf(subscript) == index && extent(dimension) == 1 ? offset : null;
  }

  /**
   * Whether both go through one memref, in which they touch the same element only at the same
   * subscripts.
   */
  public boolean isComparableTo(MemoryAccess other) {
    return memory != null
        && memory == other.memory
        && subscripts != null
        && other.subscripts != null
        && !foldsOntoItself((MemRefType) memory.type());
  }

  /** A layout must not give two elements one place, but a cast can state strides that do. */
  private static boolean foldsOntoItself(MemRefType type) {
    if (!(type.layout() instanceof StridedLayoutAttr layout)) {
      return false;
    }
    long[] strides = layout.strides();
    for (int i = 0; i < strides.length; i++) {
      double reach = 0;
      for (int j = 0; j < strides.length; j++) {
        if (j != i
            && strides[j] != ShapedType.DYNAMIC
            && Math.abs(strides[j]) <= Math.abs(strides[i])) {
          reach +=
              Math.abs((double) strides[j])
                  * (type.size(j) == ShapedType.DYNAMIC ? 1 : type.size(j) - 1);
        }
      }
      if (strides[i] != ShapedType.DYNAMIC && type.size(i) != 1 && reach >= Math.abs(strides[i])) {
        return true;
      }
    }
    return false;
  }
}
