package org.mlir4j.dialects.affine.transform;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Map;
import org.mlir4j.dialects.affine.AffineApplyOp;
import org.mlir4j.dialects.affine.AffineDelinearizeIndexOp;
import org.mlir4j.dialects.affine.AffineDmaStartOp;
import org.mlir4j.dialects.affine.AffineDmaWaitOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineIfOp;
import org.mlir4j.dialects.affine.AffineLinearizeIndexOp;
import org.mlir4j.dialects.affine.AffineLoadOp;
import org.mlir4j.dialects.affine.AffineMapOp;
import org.mlir4j.dialects.affine.AffineMaxOp;
import org.mlir4j.dialects.affine.AffineMinOp;
import org.mlir4j.dialects.affine.AffineParallelOp;
import org.mlir4j.dialects.affine.AffinePrefetchOp;
import org.mlir4j.dialects.affine.AffineStoreOp;
import org.mlir4j.dialects.affine.AffineVectorLoadOp;
import org.mlir4j.dialects.affine.AffineVectorStoreOp;
import org.mlir4j.dialects.affine.Role;
import org.mlir4j.dialects.affine.Roles;
import org.mlir4j.dialects.affine.analysis.MemoryAccess;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.AffineScope;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.rewrite.inline.Inlining;
import org.mlir4j.schema.Attach;

/** Inlining must leave the dimensions and symbols of every affine op valid. */
@Attach({
  AffineApplyOp.class,
  AffineDelinearizeIndexOp.class,
  AffineDmaStartOp.class,
  AffineDmaWaitOp.class,
  AffineForOp.class,
  AffineIfOp.class,
  AffineLinearizeIndexOp.class,
  AffineLoadOp.class,
  AffineMaxOp.class,
  AffineMinOp.class,
  AffineParallelOp.class,
  AffinePrefetchOp.class,
  AffineStoreOp.class,
  AffineVectorLoadOp.class,
  AffineVectorStoreOp.class
})
public record AffineInlining(Operation op) implements Inlining {
  @Override
  public boolean mayBeInlinedInto(Region destination) {
    Operation host = destination.owner();
    return host.has(AffineScope.class)
        || host instanceof AffineForOp
        || host instanceof AffineIfOp
        || host instanceof AffineParallelOp;
  }

  /** An affine body takes plain computation, and accesses whose subscripts stay affine. */
  @Override
  public boolean admitsInlined(Region body, Call call) {
    if (!body.hasOneBlock()) {
      return false;
    }
    Roles outside = new Roles();
    IdentityHashMap<Value, Role> roles = new IdentityHashMap<>();
    for (int i = 0; i < body.entry().argumentCount(); i++) {
      roles.put(body.entry().argument(i), outside.of(call.callArguments().get(i), call.op()));
    }
    for (Operation inner : body.entry()) {
      boolean computes = inner.regionCount() == 0 && Effects.isFree(inner);
      boolean accesses = MemoryAccess.isAffine(inner);
      if (!(computes || accesses)
          || (inner instanceof AffineMapOp mapped && !staysValid(mapped, roles))) {
        return false;
      }
      Role least =
          inner.allOperands().stream()
              .map(operand -> roles.getOrDefault(operand, Role.NONE))
              .min(Comparator.naturalOrder())
              .orElse(Role.SYMBOL);
      if (inner instanceof AffineApplyOp
          || (least == Role.SYMBOL && computes && Effects.isSpeculatable(inner))) {
        inner.allResults().stream()
            .filter(result -> result.type() instanceof IndexType)
            .forEach(result -> roles.put(result, least));
      }
    }
    return true;
  }

  private static boolean staysValid(AffineMapOp op, Map<Value, Role> roles) {
    for (int i = 0; i < op.mapOperands().size(); i++) {
      Role role = roles.getOrDefault(op.mapOperands().get(i), Role.NONE);
      if (i < op.map().dimCount() ? role == Role.NONE : role != Role.SYMBOL) {
        return false;
      }
    }
    return true;
  }
}
