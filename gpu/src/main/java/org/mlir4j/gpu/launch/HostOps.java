package org.mlir4j.gpu.launch;

import java.util.List;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.gpu.AllocOp;
import org.mlir4j.gpu.AsyncOp;
import org.mlir4j.gpu.AsyncTokenType;
import org.mlir4j.gpu.DeallocOp;
import org.mlir4j.gpu.HasAttributions;
import org.mlir4j.gpu.HostRegisterOp;
import org.mlir4j.gpu.HostUnregisterOp;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.gpu.MemcpyOp;
import org.mlir4j.gpu.MemsetOp;
import org.mlir4j.gpu.SetDefaultDeviceOp;
import org.mlir4j.gpu.WaitOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.linalg.Linalg;

/**
 * The host's side of the gpu dialect, for a device whose work runs in order and whose buffers are
 * copied when needed.
 */
final class HostOps {
  private HostOps() {}

  static void lower(Operation module) {
    Context context = module.context();
    List<Operation> ops = module.findAll(Operation.class);
    if (ops.stream()
        .anyMatch(op -> op.resultTypes().stream().anyMatch(AsyncTokenType.class::isInstance))) {
      Retyping.run(module, type -> type instanceof AsyncTokenType ? context.index() : type);
    }
    for (Operation op :
        ops.stream().filter(each -> each.definition().dialectName().equals("gpu")).toList()) {
      Builder builder = Builder.before(op).locateAt(op);
      if (op instanceof AsyncOp async && async.asyncToken() != null) {
        async.asyncToken().replaceUsesWith(Arith.constantIndex(builder, 0));
      }
      if (replace(builder, op)) {
        op.erase();
      }
    }
  }

  private static boolean replace(Builder builder, Operation op) {
    switch (op) {
      case AllocOp alloc ->
          alloc
              .memref()
              .replaceUsesWith(
                  MemRef.alloc(
                      builder, alloc.type(), alloc.dynamicSizes(), alloc.symbolOperands()));
      case DeallocOp free -> MemRef.dealloc(builder, free.memref());
      case MemcpyOp copy -> MemRef.copy(builder, copy.src(), copy.dst());
      case MemsetOp fill -> Linalg.fill(builder, fill.value(), fill.dst());
      case WaitOp _, HostRegisterOp _, HostUnregisterOp _, SetDefaultDeviceOp _ -> {}
      case LaunchOp launch
          when launch.resultCount() > 0 || !launch.asyncDependencies().isEmpty() -> {
        LaunchOp plain = Launches.sizedLike(builder, launch, null);
        plain.setAttribute(
            HasAttributions.WORKGROUP_COUNT, launch.attribute(HasAttributions.WORKGROUP_COUNT));
        plain.body().takeBlocks(launch.body());
      }
      default -> {
        return false;
      }
    }
    return true;
  }
}
