package org.mlir4j.llvm.inline;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Call;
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
  private final Map<Value, List<Operation>> leaks = new HashMap<>();
  private final Map<Value, Value> bases = new HashMap<>();
  private final Map<Value, Optional<Set<Value>>> objectsByBase = new HashMap<>();

  Provenance(Block entry) {
    this.entry = entry;
  }

  /** Where the addresses that an op is given come from, or null if that is not known for one. */
  @Nullable Set<Value> objectsAccessedBy(Operation op) {
    Set<Value> objects = new HashSet<>();
    for (int i = 0; i < op.operandCount(); i++) {
      if (op.operandAt(i).type() instanceof PointerType
          && (op instanceof CallOp || isAddress(op.useAt(i)))) {
        Optional<Set<Value>> found =
            objectsByBase.computeIfAbsent(
                baseOf(op.operandAt(i)), base -> Optional.ofNullable(objectsBehind(base)));
        if (found.isEmpty()) {
          return null;
        }
        objects.addAll(found.get());
      }
    }
    return objects;
  }

  /** The pointer that another is reached from by offsets and casts. Each chain is walked once. */
  private Value baseOf(Value pointer) {
    Set<Value> chain = new HashSet<>();
    Value base = pointer;
    while (!bases.containsKey(base)
        && base instanceof OpResult made
        && made.owner().has(ViewLike.class)
        && chain.add(base)) {
      base = made.owner().as(ViewLike.class).viewSource();
    }
    Value found = bases.getOrDefault(base, base);
    chain.forEach(link -> bases.put(link, found));
    return found;
  }

  private @Nullable Set<Value> objectsBehind(Value base) {
    Deque<Value> pending = new ArrayDeque<>(List.of(base));
    Set<Value> seen = new HashSet<>();
    Set<Value> objects = new HashSet<>();
    while (!pending.isEmpty()) {
      Value pointer = baseOf(pending.pop());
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
      return true;
    }
    return source.definition().isConstant();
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

  /** Whether a call that is not given the pointer could still come by it. */
  boolean escapesBefore(Value pointer, Operation call) {
    for (Operation leak : leaks.computeIfAbsent(pointer, Provenance::leaksOf)) {
      Operation outer = entry.ancestorOf(leak);
      if (call.parentBlock() != entry || (outer != null && outer.isBefore(call))) {
        return true;
      }
    }
    return false;
  }

  private static List<Operation> leaksOf(Value pointer) {
    Deque<Value> pending = new ArrayDeque<>(List.of(pointer));
    Set<Value> seen = new HashSet<>();
    List<Operation> found = new ArrayList<>();
    while (!pending.isEmpty()) {
      Value next = pending.pop();
      for (Use use =
              next.type().elementOrSelf() instanceof PointerType && seen.add(next)
                  ? next.firstUse()
                  : null;
          use != null;
          use = use.next()) {
        Operation user = use.owner();
        if (user instanceof GEPOp || user instanceof AddrSpaceCastOp || user instanceof SelectOp) {
          pending.push(user.resultAt(0));
        } else if (user.has(Branch.class) && !user.has(Call.class)) {
          user.allSuccessors().forEach(target -> pending.addAll(target.arguments()));
        } else if (!(isAddress(use) || user instanceof ICmpOp || user instanceof ReturnOp)) {
          found.add(user);
        }
      }
    }
    return found;
  }
}
