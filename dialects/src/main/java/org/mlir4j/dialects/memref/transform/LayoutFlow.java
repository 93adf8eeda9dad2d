package org.mlir4j.dialects.memref.transform;

import static java.util.Objects.requireNonNull;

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
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineIfOp;
import org.mlir4j.dialects.affine.AffineLoadOp;
import org.mlir4j.dialects.affine.AffineParallelOp;
import org.mlir4j.dialects.affine.AffinePrefetchOp;
import org.mlir4j.dialects.affine.AffineStoreOp;
import org.mlir4j.dialects.affine.AffineYieldOp;
import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.ReturnOp;
import org.mlir4j.dialects.memref.AllocLikeOp;
import org.mlir4j.dialects.memref.DeallocOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.ReinterpretCastOp;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.symbol.SymbolUses;
import org.mlir4j.ir.type.MemRefType;

/**
 * Follows memrefs with a layout through calls, returns and affine regions, to find those whose
 * every maker and user can do without it.
 */
final class LayoutFlow {
  /** An argument or a result in the signature of a function. */
  record Slot(FuncOp function, int index, boolean isResult) {}

  private final SymbolTables symbols = new SymbolTables();

  /** For each value or slot, those that must keep the same type. */
  private final Map<Object, List<Object>> links = new HashMap<>();

  private final Set<Object> pinned = new HashSet<>();
  private final Map<Type, Optional<MemRefType>> normalTypes = new HashMap<>();

  LayoutFlow(Operation root) {
    root.walk(this::visit);
    for (Deque<Object> pending = new ArrayDeque<>(pinned); !pending.isEmpty(); ) {
      for (Object other : links.getOrDefault(pending.pop(), List.of())) {
        if (pinned.add(other)) {
          pending.push(other);
        }
      }
    }
  }

  /** The new type of a value or a slot, or null if it keeps its own. */
  @Nullable MemRefType normalType(Object holder, Type type) {
    return hasLayout(type) && !pinned.contains(holder)
        ? normalTypes
            .computeIfAbsent(type, _ -> Optional.ofNullable(NormalShape.of((MemRefType) type)))
            .orElse(null)
        : null;
  }

  private static boolean hasLayout(Type type) {
    return type instanceof MemRefType memref && !memref.hasIdentityLayout();
  }

  private void visit(Operation op) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (hasLayout(op.operandAt(i).type())) {
        link(op.operandAt(i), destination(op, i));
      }
    }
    for (int i = 0; i < op.resultCount(); i++) {
      if (hasLayout(op.resultAt(i).type())) {
        link(op.resultAt(i), origin(op, i));
      }
    }
    for (int i = 0; i < op.regionCount(); i++) {
      for (Block block : op.regionAt(i)) {
        visitArguments(op, block);
      }
    }
    if (!(op instanceof CallOp) && SymbolUses.mayHaveAny(op)) {
      SymbolUses.forEachIn(op, reference -> pinSignature(symbols.resolve(op, reference)));
    }
  }

  private void visitArguments(Operation op, Block block) {
    for (int i = 0; i < block.argumentCount(); i++) {
      if (hasLayout(block.argument(i).type())) {
        link(
            block.argument(i),
            op instanceof FuncOp function && block.isEntry()
                ? new Slot(function, i, false)
                : op instanceof AffineForOp ? op.resultAt(i - 1) : null);
      }
    }
  }

  /**
   * Where an op sends an operand: to itself if it only accesses it, and null if that is unknown.
   */
  private @Nullable Object destination(Operation op, int i) {
    boolean isStore = op instanceof StoreOp || op instanceof AffineStoreOp;
    if (isStore
        || op instanceof LoadOp
        || op instanceof AffineLoadOp
        || op instanceof AffinePrefetchOp
        || op instanceof DeallocOp) {
      return isStore && i == 0 ? null : op.operandAt(i);
    }
    if (op instanceof AffineYieldOp) {
      return requireNonNull(op.parentOp()).resultAt(i);
    }
    if (op instanceof AffineForOp loop) {
      return loop.resultAt(i - loop.inits().start());
    }
    if (op instanceof ReturnOp && op.parentOp() instanceof FuncOp function) {
      return new Slot(function, i, true);
    }
    return calleeSlot(op, i, false);
  }

  /** As {@link #destination}, for where a result comes from. */
  private @Nullable Object origin(Operation op, int i) {
    Value result = op.resultAt(i);
    boolean canRetype =
        op instanceof AllocLikeOp
            || op instanceof AffineForOp
            || op instanceof AffineIfOp
            || op instanceof AffineParallelOp
            || (op instanceof ReinterpretCastOp cast
                && cast.operandCount() == 1
                && cast.type().hasStaticShape()
                && cast.type().strided() != null
                && cast.type().layoutMap().resultCount() == 1);
    return canRetype ? result : calleeSlot(op, i, true);
  }

  private @Nullable Slot calleeSlot(Operation op, int i, boolean isResult) {
    return op instanceof CallOp call
            && symbols.resolve(call, call.callee()) instanceof FuncOp callee
        ? new Slot(callee, i, isResult)
        : null;
  }

  private void link(Value value, @Nullable Object other) {
    if (other == null) {
      pinned.add(value);
    } else if (other != value) {
      links.computeIfAbsent(value, _ -> new ArrayList<>()).add(other);
      links.computeIfAbsent(other, _ -> new ArrayList<>()).add(value);
    }
  }

  private void pinSignature(@Nullable Operation symbol) {
    if (symbol instanceof FuncOp function) {
      for (int i = 0; i < function.type().inputs().size(); i++) {
        pinned.add(new Slot(function, i, false));
      }
      for (int i = 0; i < function.type().results().size(); i++) {
        pinned.add(new Slot(function, i, true));
      }
    }
  }
}
