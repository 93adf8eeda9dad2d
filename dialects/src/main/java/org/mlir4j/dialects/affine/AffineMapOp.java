package org.mlir4j.dialects.affine;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.rewrite.Rewriter;

/** An op that applies one affine map, its property {@code map}, to its last operands. */
public abstract class AffineMapOp extends Operation {
  /** The map. */
  public abstract AffineMap map();

  /** The map's dimensions, then its symbols. */
  public abstract OperandRange mapOperands();

  /** The map with its operands. */
  public final AffineValueMap valueMap() {
    return new AffineValueMap(map(), mapOperands());
  }

  /** Sets {@link #valueMap()}. */
  public final void setValueMap(AffineValueMap other) {
    setAttribute("map", AffineMapAttr.get(context(), other.map()));
    mapOperands().assign(other.operands());
  }

  /** Replaces the op by one of its kind that applies another map. */
  final boolean replaceMap(Rewriter rewriter, AffineValueMap other) {
    List<Value> operands = new ArrayList<>(allOperands().subList(0, mapOperands().start()));
    operands.addAll(other.operands());
    Operation copy = copyWith(operands, resultTypes());
    copy.setAttribute("map", AffineMapAttr.get(context(), other.map()));
    copy.setDiscardableAttributes(context().emptyDictionary());
    return rewriter.replace(this, rewriter.insert(copy));
  }

  /** f(apply g(x)) → (f ∘ g)(x), simplified with what is known of x */
  final boolean simplifyMap(Rewriter rewriter) {
    AffineValueMap old = valueMap();
    if (old.isPlain() || Composition.isTooLong(old.operands())) {
      return false;
    }
    AffineValueMap simpler = LoopRanges.simplify(old.composedCanonical());
    return !simpler.equals(old) && replaceMap(rewriter, simpler);
  }
}
