package org.mlir4j.llvm.inline;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.llvm.AddressOfOp;
import org.mlir4j.llvm.AllocaOp;
import org.mlir4j.llvm.BitcastOp;
import org.mlir4j.llvm.GlobalOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.MemoryEffectsAttr;
import org.mlir4j.llvm.intrinsic.HintIntrinsics;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.PointerType;

/** Gives the stack slots of an inlined body the lifetimes that they had in a frame of their own. */
record InlinedStack(LLVMFuncOp callee, Region body, Call call) {
  /** A builder at the start of the caller's frame. */
  private Builder atFrame() {
    Operation inner = call.op();
    for (Operation outer = inner.parentRegion().owner();
        outer.isAttached()
            && !outer.has(IsolatedFromAbove.class)
            && !outer.has(AutomaticAllocationScope.class);
        outer = outer.parentRegion().owner()) {
      inner = outer;
    }
    return Builder.before(call.op()).insertAtStart(inner.parentRegion().entry());
  }

  /** Copies each {@code byval} argument, unless the callee cannot tell. */
  void copyByValueArguments() {
    List<DictionaryAttr> attributes = callee.argumentAttributes();
    for (int i = 0; i < attributes.size(); i++) {
      if (attributes.get(i).get("llvm.byval") instanceof TypeAttr pointee) {
        DataLayout layout = DataLayout.of(callee);
        Value given = call.callArguments().get(i);
        long natural = layout.alignment(pointee.value());
        long wanted = Math.max(natural, alignmentIn(attributes.get(i)));
        if (!leavesArgumentsAlone() || (wanted > natural && !align(given, wanted, layout))) {
          body.entry().argument(i).replaceUsesWith(copy(given, pointee.value(), wanted, layout));
        }
      }
    }
  }

  private static long alignmentIn(DictionaryAttr attributes) {
    return attributes.get("llvm.align") instanceof IntegerAttr alignment
        ? alignment.longValue()
        : 1;
  }

  /** What it writes through other pointers could be the same memory. */
  private boolean leavesArgumentsAlone() {
    MemoryEffectsAttr effects = callee.memoryAccess();
    return effects != null
        && !effects.argMem().writes()
        && (!effects.other().writes()
            || body.blocks().stream()
                .flatMap(block -> block.ops().stream())
                .allMatch(Effects::onlyReads));
  }

  /** Whether the pointer has the alignment, or could be given it at no cost. */
  private boolean align(Value pointer, long wanted, DataLayout layout) {
    if (pointer.definingOp() instanceof AllocaOp slot) {
      long present = Objects.requireNonNullElse(slot.alignment(), 1L);
      long free = layout.stackAlignment();
      if (present < wanted && (free == 0 || wanted <= free || present > free)) {
        slot.setAlignment(wanted);
        return true;
      }
      return present >= wanted;
    }
    if (pointer.definingOp() instanceof AddressOfOp address) {
      return SymbolTable.lookUpNear(address, address.symbol().leaf()) instanceof GlobalOp global
          && Objects.requireNonNullElse(global.alignment(), 1L) >= wanted;
    }
    return pointer instanceof BlockArgument
        && pointer.parentBlock().isEntry()
        && pointer.parentBlock().parentOp() instanceof LLVMFuncOp caller
        && alignmentIn(
                caller.argumentAttributes().get(pointer.parentBlock().arguments().indexOf(pointer)))
            >= wanted;
  }

  private Value copy(Value pointer, Type type, long alignment, DataLayout layout) {
    Builder frame = atFrame();
    Type i64 = frame.context().i64();
    Value copy =
        Llvm.alloca(frame, pointer.type(), Llvm.constantInt(frame, i64, 1), type, alignment, false);
    Builder here = Builder.before(call.op());
    Llvm.intrMemcpy(here, copy, false, pointer, Llvm.constantInt(here, i64, layout.size(type)));
    return copy;
  }

  /**
   * Moves slots of a constant size to the caller's frame, and frees the others where the body
   * returns.
   */
  void release() {
    List<AllocaOp> fixed = new ArrayList<>();
    boolean dynamic = false;
    for (Block block : body) {
      for (Operation op : block) {
        if (op instanceof AllocaOp slot
            && block == body.entry()
            && slot.count().constant() instanceof IntegerAttr) {
          fixed.add(slot);
        } else {
          dynamic |=
              op instanceof AllocaOp slot && (mayRepeat() || slot.count().constant() == null);
        }
      }
    }
    if (fixed.isEmpty() && !dynamic) {
      return;
    }
    Builder builder = Builder.before(call.op()).insertAtStart(body.entry());
    Value saved = dynamic ? Llvm.intrStacksave(builder, PointerType.get(builder.context())) : null;
    Builder frame = atFrame();
    List<AllocaOp> marked = new ArrayList<>();
    for (AllocaOp slot : fixed) {
      Attribute count = requireNonNull(slot.count().constant());
      if (!count.isZero() && !hasLifetime(slot)) {
        Llvm.intrLifetimeStart(Builder.before(slot), slot.result());
        marked.add(slot);
      }
      slot.useAt(0).set(Llvm.mlirConstant(frame.locateAt(slot), slot.count().type(), count));
      slot.detach();
      frame.insert(slot);
    }
    for (Block block : body) {
      if (block.terminator().has(ReturnLike.class)) {
        builder.insertBefore(block.terminator());
        if (saved != null) {
          Llvm.intrStackrestore(builder.locateAt(call.op()), saved);
        }
        marked.forEach(slot -> Llvm.intrLifetimeEnd(builder.locateAt(slot), slot.result()));
      }
    }
  }

  private static boolean hasLifetime(AllocaOp slot) {
    Deque<Operation> users = new ArrayDeque<>(slot.result().users());
    while (!users.isEmpty()) {
      Operation user = users.pop();
      if (user instanceof HintIntrinsics.Lifetime) {
        return true;
      }
      if (user instanceof BitcastOp cast) {
        users.addAll(cast.result().users());
      }
    }
    return false;
  }

  /** Whether the call could run twice in one frame of the caller, which would pile up its slots. */
  private boolean mayRepeat() {
    return call.op().parentBlock() != atFrame().insertionBlock();
  }
}
