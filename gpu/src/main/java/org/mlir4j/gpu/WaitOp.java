package org.mlir4j.gpu;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;

/** Waits for tokens, or joins them into one. */
@Op("gpu.wait")
@Format(value = AsyncDependencies.FORMAT + "attr-dict", custom = AsyncDependencies.class)
public abstract class WaitOp extends CommandOp {
  /** wait [wait async, t] → wait [t] */
  @Canonicalize
  boolean dropEmptyDependencies(Rewriter rewriter) {
    List<Value> kept =
        asyncDependencies().stream()
            .filter(
                token -> !(token.definingOp() instanceof WaitOp wait && wait.operandCount() == 0))
            .toList();
    return kept.size() < operandCount()
        && rewriter.modify(this, () -> asyncDependencies().assign(kept));
  }

  /** wait async [t] → t */
  @Canonicalize
  @Nullable Value forwardOnlyDependency(Rewriter rewriter) {
    return resultCount() == 1 && operandCount() == 1 ? operandAt(0) : null;
  }

  /** wait [] → nothing, and so does a token that is not used */
  @Canonicalize
  boolean eraseIdle(Rewriter rewriter) {
    return (resultCount() == 0 ? operandCount() == 0 : !isUsed()) && rewriter.erase(this);
  }
}
