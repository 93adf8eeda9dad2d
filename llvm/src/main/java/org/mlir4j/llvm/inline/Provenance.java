package org.mlir4j.llvm.inline;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.llvm.AddrSpaceCastOp;
import org.mlir4j.llvm.AddressOfOp;
import org.mlir4j.llvm.AllocaOp;
import org.mlir4j.llvm.CallOp;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.ICmpOp;
import org.mlir4j.llvm.OrderedAccessOp;
import org.mlir4j.llvm.ReturnOp;
import org.mlir4j.llvm.SelectOp;
import org.mlir4j.llvm.StoreOp;
import org.mlir4j.llvm.intrinsic.BulkWriteOp;
import org.mlir4j.llvm.type.PointerType;

/** Which arguments, stack slots and globals the pointers of one function body come from. */
final class Provenance {
  private final Block entry;
  private final Map<Value, Boolean> escaping = new HashMap<>();

  Provenance(Block entry) {
    this.entry = entry;
  }

  /** Where the addresses that an op is given come from, or null if that is not known for one. */
  @Nullable Set<Value> objectsAccessedBy(Operation op) {
    Deque<Value> pending = new ArrayDeque<>();
    Set<Value> seen = new HashSet<>();
    Set<Value> objects = new HashSet<>();
    for (int i = 0; i < op.operandCount(); i++) {
      if (op.operandAt(i).type() instanceof PointerType
          && (op instanceof CallOp || isAddress(op.useAt(i)))) {
        pending.push(op.operandAt(i));
      }
    }
    while (!pending.isEmpty()) {
      Value pointer = pending.pop();
      Operation source = pointer.definingOp();
      if (!seen.add(pointer)) {
        continue;
      }
      if (source instanceof AllocaOp
          || source instanceof AddressOfOp
          || (source == null && pointer.parentBlock() == entry)) {
        objects.add(pointer);
      } else if (source == null ? !addIncoming(pointer, pending) : !addOperands(source, pending)) {
        return null;
      }
    }
    return objects;
  }

  private static boolean isAddress(Use use) {
    Operation op = use.owner();
    return op instanceof BulkWriteOp
        || (op instanceof OrderedAccessOp && use.index() == (op instanceof StoreOp ? 1 : 0));
  }

  private static boolean addOperands(Operation source, Deque<Value> pending) {
    if (source instanceof SelectOp select) {
      pending.push(select.trueValue());
      pending.push(select.falseValue());
    } else if (source.has(ViewLike.class)) {
      pending.push(source.as(ViewLike.class).viewSource());
    } else {
      return source.definition().isConstant();
    }
    return true;
  }

  private static boolean addIncoming(Value argument, Deque<Value> pending) {
    Block block = argument.parentBlock();
    int position = block.arguments().indexOf(argument);
    for (Edge edge : block.incomingEdges()) {
      if (!edge.owner().has(Branch.class)) {
        return false;
      }
      pending.push(edge.owner().as(Branch.class).successorOperands(edge.index()).get(position));
    }
    return !block.isEntry();
  }

  /** Whether a function that is not given the pointer could still come by it. */
  boolean escapes(Value pointer) {
    return escaping.computeIfAbsent(pointer, Provenance::isLeaked);
  }

  private static boolean isLeaked(Value pointer) {
    Deque<Use> pending = new ArrayDeque<>(pointer.uses());
    Set<Operation> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      Use use = pending.pop();
      Operation user = use.owner();
      if (user instanceof GEPOp || user instanceof AddrSpaceCastOp || user instanceof SelectOp) {
        if (seen.add(user)) {
          pending.addAll(user.resultAt(0).uses());
        }
      } else if (!(isAddress(use) || user instanceof ICmpOp || user instanceof ReturnOp)) {
        return true;
      }
    }
    return false;
  }
}
