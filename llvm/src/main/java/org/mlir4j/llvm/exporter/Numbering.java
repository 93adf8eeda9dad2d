package org.mlir4j.llvm.exporter;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.BlockTagOp;
import org.mlir4j.llvm.CastOp;
import org.mlir4j.llvm.IndirectBrOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.attribute.BlockTagAttr;
import org.mlir4j.llvm.type.VoidType;

/**
 * The numbers that LLVM IR gives the values and blocks of a function, and the edges between the
 * blocks.
 */
final class Numbering {
  /** The number of a value that is written as a constant. */
  static final int LITERAL = -1;

  /** How a block is named and reached. */
  static final class Label {
    String name = "";

    /** The edges to the block, if it has phis; the last in the text is first. */
    @Nullable Incoming incoming;

    /** For each successor, the detour that the edge takes, if any does. */
    @Nullable Label @Nullable [] detours;
  }

  /** An edge that comes from a block or from a detour. */
  record Incoming(Label from, Operation terminator, int successor, @Nullable Incoming next) {}

  /**
   * Blocks that only jump on. A phi tells edges apart by the block that they leave, so a second
   * edge from one block goes through one of these.
   */
  final List<Incoming> detours = new ArrayList<>(0);

  /** Null when the numbers are kept in the values' slots. */
  private final @Nullable IdentityHashMap<Value, Integer> values;

  /** By the position of the block, as far as those are numbered. */
  private final List<Label> labels = new ArrayList<>();

  private final OpKinds kinds;
  private final Map<Operation, Integer> temporaries = new HashMap<>();
  private final Map<BlockTagAttr, Label> tags = new HashMap<>();
  private final Set<Operation> omitted = new HashSet<>();
  private int next;

  Numbering(LLVMFuncOp function, Symbols symbols, OpKinds kinds, boolean usesSlots) {
    this.kinds = kinds;
    values = usesSlots ? null : new IdentityHashMap<>();
    Block entry = function.body().firstBlock();
    for (Block block = entry; block != null; block = block.nextBlock()) {
      number(function, block, symbols);
    }
    for (Block block = entry; block != null; block = block.nextBlock()) {
      connect(block);
    }
    for (Incoming detour : detours) {
      Label target = of(detour.terminator.successorAt(detour.successor));
      target.incoming =
          new Incoming(detour.from, detour.terminator, detour.successor, target.incoming);
    }
  }

  private void number(LLVMFuncOp function, Block block, Symbols symbols) {
    Label label = new Label();
    labels.add(label);
    for (Operation op = block.firstOp(); op != null; op = op.nextOp()) {
      if (op instanceof BlockTagOp tag) {
        tags.put(tag.tag(), label);
        if (symbols.isAddressedLater(function, tag.tag())) {
          label.name = "tag" + tag.tag().id();
        }
      }
    }
    int firstArgument = next;
    next += block.isEntry() ? block.argumentCount() : 0;
    if (label.name.isEmpty()) {
      label.name = Integer.toString(next++);
    }
    for (int i = 0; i < block.argumentCount(); i++) {
      set(block.argument(i), block.isEntry() ? firstArgument + i : next++);
    }
    for (Operation op = block.firstOp(); op != null; op = op.nextOp()) {
      number(op, symbols);
    }
  }

  private void number(Operation op, Symbols symbols) {
    OpKinds.Kind kind = kinds.of(op);
    if (!kind.isOwn) {
      if (!op.has(Exportable.class) || op.resultCount() > 1) {
        throw symbols.refusal(op);
      }
      temporaries.put(op, next);
      next += op.as(Exportable.class).temporaryCount();
    }
    if (op instanceof CastOp cast && changesNothing(cast)) {
      omitted.add(op);
      set(op.resultAt(0), of(cast.operand()));
    } else if (op.resultCount() == 1) {
      set(
          op.resultAt(0),
          kind.isLiteral || Initializer.isPartOfConstant(op) || !givesValue(op) ? LITERAL : next++);
    }
  }

  /** Whether the result is the operand, and that has its number by now. */
  private boolean changesNothing(CastOp cast) {
    Value operand = cast.operand();
    if (operand.type() != cast.result().type()) {
      return false;
    }
    Operation source = operand.definingOp();
    return operand.parentBlock() == cast.parentBlock()
        ? source == null || (source != cast && source.isBefore(cast))
        : operand.parentBlock().index() < labels.size();
  }

  /** Whether the cast has no instruction, and its result the number of its operand. */
  boolean isOmitted(CastOp cast) {
    return !omitted.isEmpty() && omitted.contains(cast);
  }

  static boolean givesValue(Operation op) {
    return op.resultCount() == 1 && !(op.resultAt(0).type() instanceof VoidType);
  }

  private void connect(Block block) {
    Operation terminator = block.terminator();
    Label from = of(block);
    for (int i = 0; i < terminator.successorCount(); i++) {
      if (terminator.successorAt(i).argumentCount() == 0) {
        continue;
      }
      Label target = of(terminator.successorAt(i));
      Incoming last = target.incoming;
      if (last == null || last.from != from) {
        target.incoming = new Incoming(from, terminator, i, last);
      } else if (terminator instanceof IndirectBrOp branch) {
        if (!List.copyOf(branch.successorOperands(i))
            .equals(List.copyOf(branch.successorOperands(last.successor)))) {
          throw branch.error("it jumps to one address with different operands");
        }
        target.incoming = new Incoming(from, terminator, i, last);
      } else {
        Label detour = new Label();
        detour.name = Integer.toString(next++);
        if (from.detours == null) {
          from.detours = new Label[terminator.successorCount()];
        }
        from.detours[i] = detour;
        detours.add(new Incoming(detour, terminator, i, null));
      }
    }
  }

  private void set(Value value, int number) {
    if (values == null) {
      value.setSlot(number);
    } else {
      values.put(value, number);
    }
  }

  int of(Value value) {
    return values == null ? value.slot() : requireNonNull(values.get(value));
  }

  Label of(Block block) {
    return labels.get(block.index());
  }

  int firstTemporary(Operation op) {
    return requireNonNull(temporaries.get(op));
  }

  @Nullable String tagged(BlockTagAttr tag) {
    Label label = tags.get(tag);
    return label == null ? null : label.name;
  }
}
