package org.mlir4j.gpu.ptx;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.BlockCycles;
import org.mlir4j.gpu.nvvm.MemorySpace;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.llvm.AllocaOp;
import org.mlir4j.llvm.BrOp;
import org.mlir4j.llvm.CondBrOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.ReturnOp;
import org.mlir4j.llvm.SwitchOp;
import org.mlir4j.llvm.UnreachableOp;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.StructType;

/** Writes a function: its parameters, its blocks and the jumps between them. */
final class FunctionWriter {
  private final Frame frame;
  private final Code code;
  private final LLVMFuncOp function;
  private final Signature signature;
  private final IdentityHashMap<Block, String> labels = new IdentityHashMap<>();

  FunctionWriter(Frame frame, LLVMFuncOp function) {
    this.frame = frame;
    this.function = function;
    code = frame.code;
    signature = new Signature(frame.module, function);
  }

  void write(StringBuilder out) {
    out.append('\n').append(signature).append("\n{\n");
    Block entry = function.body().entry();
    for (int i = 0; i < entry.argumentCount(); i++) {
      receive(entry.argument(i), i);
    }
    List<Block> blocks = reachable(entry).reversed();
    for (Block block : blocks.subList(1, blocks.size())) {
      labels.put(block, code.name('L'));
      block.arguments().forEach(argument -> frame.bind(argument, frame.fresh(argument.type())));
    }
    Instructions instructions = new Instructions(frame);
    for (Block block : blocks) {
      if (block != entry) {
        code.label(requireNonNull(labels.get(block)));
      }
      for (Operation op : block) {
        ModuleWriter.located(
            op,
            () -> {
              if (op.nextOp() == null) {
                leave(op);
              } else {
                instructions.write(op);
              }
            });
      }
    }
    frame.spaces.solve();
    code.writeTo(out);
    out.append("}\n");
  }

  /** The blocks that one leads to, and itself, each after those that it dominates. */
  private static List<Block> reachable(Block start) {
    List<Block> order = new ArrayList<>();
    Set<Block> seen = new HashSet<>(Set.of(start));
    Deque<Map.Entry<Block, Iterator<Block>>> path = new ArrayDeque<>();
    path.push(Map.entry(start, start.successors().reversed().iterator()));
    while (!path.isEmpty()) {
      Iterator<Block> rest = path.element().getValue();
      if (!rest.hasNext()) {
        order.add(path.pop().getKey());
        continue;
      }
      Block next = rest.next();
      if (seen.add(next)) {
        path.push(Map.entry(next, next.successors().reversed().iterator()));
      }
    }
    return order;
  }

  private void receive(Value argument, int index) {
    Type type = signature.passed(index);
    long alignment = frame.module.layout.alignment(type);
    List<Register> registers =
        new Memory(frame).load(Place.parameter(Signature.parameter(index)), type, alignment);
    if (signature.byValue(index) != null) {
      Register copy =
          new Addresses(frame)
              .reserve(frame.module.layout.stride(type), Math.max(alignment, 16), argument.type());
      new Memory(frame).store(Place.of(frame, argument.type(), copy), type, alignment, registers);
      registers = List.of(copy);
    } else if (signature.isKernel()) {
      markGlobal(type, registers);
    }
    frame.bind(argument, registers);
  }

  /** The host can pass only pointers into global memory. */
  private void markGlobal(Type type, List<Register> registers) {
    if (MemorySpace.GENERIC.holds(type)) {
      frame.spaces.pointsInto(registers.getFirst(), Spaces.named(MemorySpace.GLOBAL.number()));
    }
    for (int i = 0; type instanceof StructType && i < Leaves.memberCount(type); i++) {
      markGlobal(
          LlvmType.memberOrLane(type, i),
          registers.subList(frame.leaves.start(type, new long[] {i}), registers.size()));
    }
  }

  private void leave(Operation op) {
    switch (op) {
      case ReturnOp _ -> {
        for (Value result : op.allOperands()) {
          new Memory(frame)
              .store(
                  Place.parameter(Signature.RESULT),
                  result.type(),
                  frame.module.layout.alignment(result.type()),
                  frame.all(result));
        }
        code.emit("ret");
      }
      case UnreachableOp _ -> code.emit("trap");
      case BrOp _ -> jump(op, 0);
      case CondBrOp branch -> {
        jumpIf(code.apply("not.pred", frame.one(branch.condition())), op, 1);
        jump(op, 0);
      }
      case SwitchOp choice -> {
        WideIntegers integers = new WideIntegers(frame);
        for (int i = 1; i < op.successorCount(); i++) {
          jumpIf(
              integers.compare(
                  "eq",
                  choice.value().type().bitWidth(),
                  frame.all(choice.value()),
                  integers.constant(choice.caseValue(i - 1))),
              op,
              i);
        }
        jump(op, 0);
      }
      default -> throw ModuleWriter.refusal(op);
    }
  }

  private void jumpIf(Register condition, Operation op, int successor) {
    if (op.successorAt(successor).argumentCount() == 0) {
      code.emit("@" + condition + " bra", requireNonNull(labels.get(op.successorAt(successor))));
      return;
    }
    String otherwise = code.name('L');
    code.emit("@!" + condition + " bra", otherwise);
    jump(op, successor);
    code.label(otherwise);
  }

  /** All arguments are set at once: one that another is set from is saved first. */
  private void jump(Operation op, int successor) {
    Block block = op.successorAt(successor);
    List<Register> targets =
        block.arguments().stream().flatMap(argument -> frame.all(argument).stream()).toList();
    List<Register> sources = new ArrayList<>();
    op.as(Branch.class)
        .successorOperands(successor)
        .forEach(operand -> sources.addAll(frame.all(operand)));
    Set<Register> overwritten = new HashSet<>(targets);
    for (int i = 0; i < sources.size(); i++) {
      Register source = sources.get(i);
      frame.spaces.follows(targets.get(i), source);
      requireOwnSlot(source.slot);
      if (source != targets.get(i) && overwritten.contains(source)) {
        sources.set(i, code.fresh(source.size));
        code.move(sources.get(i), source);
      }
    }
    for (int i = 0; i < sources.size(); i++) {
      if (sources.get(i) != targets.get(i)) {
        code.move(targets.get(i), sources.get(i));
      }
    }
    code.emit("bra", requireNonNull(labels.get(block)));
  }

  /** An allocation has one slot, so the next turn of a loop must not see this turn's. */
  private static void requireOwnSlot(@Nullable AllocaOp slot) {
    Block block = slot == null ? null : slot.parentBlock();
    if (slot != null && block != null && BlockCycles.contain(block)) {
      throw slot.error("in PTX a stack allocation inside a loop cannot be passed to another block");
    }
  }
}
