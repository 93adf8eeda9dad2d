package org.mlir4j.gpu.spirv.transform;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.mlir4j.gpu.spirv.op.AccessChains;
import org.mlir4j.gpu.spirv.op.GlobalVariableOp;
import org.mlir4j.gpu.spirv.op.SpirvAddressOfOp;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.gpu.spirv.type.VulkanLayout;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Gives the structs of buffers the offsets and strides that Vulkan asks for. */
@PassDef(value = "decorate-spirv-composite-type-layout", on = "builtin.module")
public record Layouts() implements Pass {
  /** The pointer with a layout for its struct, if that needs one and has none. */
  static SpirvPointerType complete(SpirvPointerType pointer) {
    return VulkanLayout.isMissing(pointer)
        ? SpirvPointerType.get(VulkanLayout.of(pointer.pointee()).type(), pointer.storageClass())
        : pointer;
  }

  @Override
  public void run(Operation root, PassContext context) {
    Map<SpirvPointerType, SpirvPointerType> known = new HashMap<>();
    UnaryOperator<SpirvPointerType> completed =
        pointer -> known.computeIfAbsent(pointer, Layouts::complete);
    root.walk(op -> {
      try {
        if (op instanceof GlobalVariableOp variable) {
          SpirvPointerType type = completed.apply(variable.type());
          if (type != variable.type()) {
            variable.setType(type);
          }
        } else if (op instanceof SpirvAddressOfOp address) {
          retype(address.pointer(), completed.apply(SpirvPointerType.of(address.pointer())));
        }
      } catch (MlirException e) {
        throw e.orAt(op.location());
      }
    });
  }

  /** Gives a pointer another type, and the pointers into what it points to. */
  static void retype(Value root, SpirvPointerType type) {
    Deque<Value> changed = new ArrayDeque<>(root.type() == type ? List.of() : List.of(root));
    root.setType(type);
    while (!changed.isEmpty()) {
      for (Operation user : changed.remove().users()) {
        if (!(user instanceof AccessChains.Chain chain)) {
          throw user.error(
              "it uses a whole composite that is being given a layout; access its members one by one");
        }
        Type reached = AccessChains.reach(chain.base(), chain.indices());
        if (reached != chain.result().type()) {
          chain.result().setType(reached);
          changed.add(chain.result());
        }
      }
    }
  }
}
