package org.mlir4j.linalg.bufferization.oneshot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.dialects.tensor.CastOp;
import org.mlir4j.dialects.tensor.DimOp;
import org.mlir4j.dialects.tensor.EmptyOp;
import org.mlir4j.dialects.tensor.ExtractSliceOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.dialects.vector.MaskOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.linalg.bufferization.AllocTensorOp;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.linalg.bufferization.ToTensorOp;

/** Gives a new tensor to each operand that may not be used in place, so that afterwards all may. */
final class Copies {
  /** For each new tensor that is not initialized, the one that it stands in for. */
  final Map<Operation, Value> originals = new HashMap<>();

  private final TensorFlow flow;
  private final boolean analyzed;

  Copies(TensorFlow flow) {
    this.flow = flow;
    analyzed = flow.functions().isAnalyzed(flow.root);
  }

  /** Throws if an op cannot accept the decisions. */
  static void verify(TensorFlow flow) {
    new Copies(flow).demanded();
  }

  /** The operands whose ops ask for a copy. */
  private List<Access> demanded() {
    List<Access> demanded = new ArrayList<>();
    for (Site site : flow.postOrder) {
      for (int i = 0; analyzed && site.model != null && i < site.accesses.size(); i++) {
        if (site.model.needsCopy(site.accesses.get(i).use, flow)) {
          demanded.add(site.accesses.get(i));
        }
      }
    }
    return demanded;
  }

  /** Says whether there were any. */
  boolean insertAll() {
    List<Access> demanded = demanded();
    boolean any = !demanded.isEmpty();
    for (Site site : flow.sites) {
      for (int i = 0; site.model != null && i < site.accesses.size(); i++) {
        if (!site.accesses.get(i).inPlace) {
          separate(site.accesses.get(i));
          any = true;
        }
      }
      if (analyzed
          && site.op instanceof ToTensorOp snapshot
          && !snapshot.restrict()
          && site.model != null) {
        // The buffer may be changed by others while the tensor lives.
        copyResult(snapshot.result(), true);
        any = true;
      }
    }
    demanded.forEach(access -> copyOperand(access.use, true));
    return any;
  }

  private void separate(Access access) {
    boolean keepsElements = access.needsElements && !(analyzed && access.tensor.isUnspecified());
    Value view =
        access.writes || access.aliases.size() != 1 ? null : access.aliases.getFirst().value();
    if (view instanceof OpResult
        && view.type() instanceof RankedTensorType
        && flow.node(view).sources.size() == 1) {
      // A view may be much smaller than what it shows.
      copyResult(view, keepsElements);
    } else {
      copyOperand(access.use, keepsElements);
    }
  }

  private void copyOperand(Use use, boolean keepsElements) {
    Operation user = use.owner().parentOp() instanceof MaskOp mask ? mask : use.owner();
    use.set(copy(Builder.before(user), use.value(), keepsElements));
  }

  private void copyResult(Value result, boolean keepsElements) {
    List<Use> uses = result.uses();
    Operation op = ((OpResult) result).owner();
    Value copy = copy(Builder.before(op).insertAfter(op), result, keepsElements);
    uses.stream().filter(use -> !(use.owner() instanceof DimOp)).forEach(use -> use.set(copy));
  }

  private Value copy(Builder builder, Value tensor, boolean keepsElements) {
    if (!(tensor.type() instanceof RankedTensorType type)) {
      if (tensor.definingOp() instanceof CastOp cast
          && cast.source().type() instanceof RankedTensorType) {
        return Tensor.cast(builder, tensor.type(), copy(builder, cast.source(), keepsElements));
      }
      throw MlirException.at(
          builder.location(),
          "a copy of this %s is needed, but its rank is not known",
          tensor.type());
    }
    List<Value> sizes = keepsElements ? List.of() : dynamicSizes(builder, tensor);
    Value made = Bufferization.newTensor(builder, type, sizes, keepsElements ? tensor : null);
    if (!keepsElements) {
      originals.put(((OpResult) made).owner(), tensor);
    }
    return made;
  }

  private static List<Value> dynamicSizes(Builder builder, Value tensor) {
    if (tensor.definingOp() instanceof EmptyOp empty) {
      return List.copyOf(empty.dynamicSizes());
    }
    if (tensor.definingOp() instanceof AllocTensorOp alloc && alloc.copy() == null) {
      return List.copyOf(alloc.dynamicSizes());
    }
    if (tensor.definingOp() instanceof ExtractSliceOp slice) {
      return List.copyOf(slice.sizes());
    }
    Value measured =
        tensor instanceof OpResult result && result.owner().has(DestinationStyle.class)
            ? result.owner().as(DestinationStyle.class).initOf(result.index())
            : tensor;
    return Bufferization.dynamicSizes(builder, Tensor.typeOf(tensor), measured);
  }
}
