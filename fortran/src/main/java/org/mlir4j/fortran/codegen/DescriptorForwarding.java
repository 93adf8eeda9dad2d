package org.mlir4j.fortran.codegen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.intrinsic.MemcpyOp;
import org.mlir4j.llvm.type.StructType;

/**
 * A descriptor that is a value in FIR is written once, to a room of its own, and never changes. So
 * each field is read once, from what was written; and the room goes if nothing else needs it. This
 * keeps bounds and strides out of memory in loops.
 */
final class DescriptorForwarding {
  private final Operation write;
  private final StructType type;
  private final Map<List<Long>, Value> fields = new HashMap<>();

  private DescriptorForwarding(Operation write, StructType type) {
    this.write = write;
    this.type = type;
  }

  /** Works on the rooms inside an op. */
  static void run(Operation root, Set<Operation> rooms) {
    for (org.mlir4j.llvm.AllocaOp room : root.findAll(org.mlir4j.llvm.AllocaOp.class)) {
      if (rooms.contains(room)) {
        forward(room);
      }
    }
  }

  private static void forward(org.mlir4j.llvm.AllocaOp room) {
    List<Operation> writes =
        room.result().uses().stream().filter(DescriptorForwarding::writes).map(Use::owner).toList();
    if (writes.size() != 1) {
      return;
    }
    DescriptorForwarding forwarding =
        new DescriptorForwarding(writes.getFirst(), (StructType) room.elementType());
    for (Operation user : room.result().users()) {
      if (user instanceof GEPOp field
          && field.elementType() == room.elementType()
          && field.resultAt(0).hasOneUse()
          && field.resultAt(0).users().getFirst() instanceof org.mlir4j.llvm.LoadOp load) {
        forwarding.replace(field, load);
      }
    }
    if (room.result().hasOneUse()) {

      forwarding.write.erase();
      room.erase();
    }
  }

  private static boolean writes(Use use) {
    return use.owner() instanceof MemcpyOp copy
        ? use.index() == 0 && !copy.isVolatile()
        : use.owner() instanceof org.mlir4j.llvm.StoreOp && use.index() == 1;
  }

  private void replace(GEPOp field, org.mlir4j.llvm.LoadOp load) {
    List<Long> path = new ArrayList<>();
    for (FoldResult index : field.indices()) {
      Long known = index.constantLong();
      if (known == null) {
        return;
      }
      path.add(known);
    }
    Value value = fields.computeIfAbsent(path, _ -> read(path, load.result().type()));
    if (value != null) {
      load.result().replaceUsesWith(value);
      load.erase();
      field.erase();
    }
  }

  private @Nullable Value read(List<Long> path, Type field) {
    if (write instanceof MemcpyOp) {
      // A descriptor of assumed rank may end before the dimension that is asked for.
      if (write.operandAt(2).constant() == null && path.get(1) >= Descriptor.DIMENSIONS) {
        return null;
      }
      Builder builder = Builder.before(write);
      return Llvm.load(
          builder,
          field,
          Llvm.gep(
              builder,
              type,
              write.operandAt(1),
              path.stream().map(step -> IntegerAttr.get(type.context().i32(), step)).toList(),
              Set.of()));
    }
    long[] position = path.stream().skip(1).mapToLong(Long::longValue).toArray();
    for (Value whole = write.operandAt(0);
        whole.definingOp() instanceof org.mlir4j.llvm.InsertValueOp insertion;
        whole = insertion.operandAt(0)) {
      if (Arrays.equals(insertion.position(), position)) {
        return insertion.operandAt(1);
      }
    }
    return null;
  }
}
