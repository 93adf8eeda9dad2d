package org.mlir4j.linalg;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;

/**
 * The loops and indexing maps of a named op, written as in {@code "mnk: mk kn mn"}: a letter for
 * each loop, and then the indices of each operand, with {@code _} for a scalar. Loops that the last
 * operand leaves out are reductions.
 *
 * <p>A capital is an index that slides: {@code W} is {@code w * stride + x * dilation}, and {@code
 * H} and {@code D} are the same with {@code y} and {@code z}.
 */
final class Signature {
  /** Holds no more than the signatures in this package's source. */
  private static final Map<String, Signature> KNOWN = new ConcurrentHashMap<>();

  private final String loops;
  private final String[] operands;
  private final int slidingCount;
  private final List<AffineMap> unitMaps;
  private final List<IteratorType> iteratorTypes;

  private Signature(String text) {
    loops = text.substring(0, text.indexOf(':'));
    operands = text.substring(loops.length() + 2).replace("_", "").split(" ", -1);
    slidingCount = text.contains("D") ? 3 : text.contains("H") ? 2 : text.contains("W") ? 1 : 0;
    AffineMap[] maps = new AffineMap[operands.length];
    for (int i = 0; i < maps.length; i++) {
      maps[i] = map(operands[i], null, null);
    }
    unitMaps = List.of(maps);
    iteratorTypes = StructuredOp.reducingUnused(unitMaps.getLast());
  }

  static Signature of(String text) {
    Signature known = KNOWN.get(text);
    if (known == null) {
      known = new Signature(text);
      KNOWN.put(text, known);
    }
    return known;
  }

  int slidingCount() {
    return slidingCount;
  }

  List<IteratorType> iteratorTypes() {
    return iteratorTypes;
  }

  /** The maps when all strides and dilations are 1. */
  List<AffineMap> maps() {
    return unitMaps;
  }

  /** The maps, where null stands for steps that are all 1. Only the first operand slides. */
  List<AffineMap> maps(long @Nullable [] strides, long @Nullable [] dilations) {
    if (areOnes(strides) && areOnes(dilations)) {
      return unitMaps;
    }
    AffineMap[] maps = unitMaps.toArray(new AffineMap[0]);
    maps[0] = map(operands[0], strides, dilations);
    return Arrays.asList(maps);
  }

  private static boolean areOnes(long @Nullable [] steps) {
    for (int i = 0; steps != null && i < steps.length; i++) {
      if (steps[i] != 1) {
        return false;
      }
    }
    return true;
  }

  private AffineMap map(String indices, long @Nullable [] strides, long @Nullable [] dilations) {
    AffineExpr[] results = new AffineExpr[indices.length()];
    for (int i = 0, step = 0; i < results.length; i++) {
      int axis = "DHW".indexOf(indices.charAt(i));
      if (axis < 0) {
        results[i] = loop(indices.charAt(i));
      } else {
        results[i] =
            loop("dhw".charAt(axis))
                .mul(strides == null ? 1 : strides[step])
                .add(loop("zyx".charAt(axis)).mul(dilations == null ? 1 : dilations[step]));
        step++;
      }
    }
    return AffineMap.of(loops.length(), 0, results);
  }

  private AffineExpr loop(char name) {
    return AffineExpr.dim(loops.indexOf(name));
  }
}
