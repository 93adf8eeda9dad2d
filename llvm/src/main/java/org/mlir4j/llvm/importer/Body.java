package org.mlir4j.llvm.importer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Placeholder;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;

/**
 * The blocks and values of one function. A constant, or a value that is used before its definition,
 * is a placeholder until {@link #finish}.
 */
final class Body {
  final Unit unit;
  final Global function;
  final Region region = new Region();

  /** Those that can be reached, each after the blocks that dominate it. */
  private final List<BasicBlock> ordered = new ArrayList<>();

  /** Those among them that have notes. */
  final List<BasicBlock> annotated = new ArrayList<>(0);

  private final List<BasicBlock> blocks = new ArrayList<>();
  private final List<Pending> pending = new ArrayList<>();
  private final Map<Constant, Value> constants = new HashMap<>();
  private @Nullable ConstantPool pool;
  private int nextNumber;

  /** What a placeholder stands for. */
  private static final class Pending {
    final @Nullable Constant constant;
    final @Nullable Word name;
    final int offset;
    @Nullable Value value;

    Pending(@Nullable Constant constant, @Nullable Word name, int offset) {
      this.constant = constant;
      this.name = name;
      this.offset = offset;
    }
  }

  Body(Unit unit, Global function) {
    this.unit = unit;
    this.function = function;
  }

  private Word claim(Word name) {
    if (name.owner != this) {
      name.owner = this;
      name.value = null;
      name.block = null;
    }
    return name;
  }

  /** The name that a definition has, which is the next number if it states none. */
  Word nameOr(@Nullable Word stated, Lexer in, int offset) {
    Word name = stated != null ? stated : in.numbered(nextNumber);
    if (name.number >= 0) {
      if (name.number < nextNumber) {
        throw unit.error(offset, "'%%%s' must have a number from %s on", name, nextNumber);
      }
      nextNumber = name.number + 1;
    }
    return name;
  }

  Value placeholder(Type type, @Nullable Constant constant, @Nullable Word name, int offset) {
    Value value =
        new Placeholder(
            type,
            constant == null
                ? null
                : constant.type instanceof VectorType
                    ? ConstantValues.of(constant)
                    : constant.number());
    value.setSlot(pending.size());
    pending.add(new Pending(constant, name, offset));
    return value;
  }

  Value use(Constant constant, int offset) {
    Value value = constants.get(constant);
    if (value == null) {
      value = placeholder(constant.type, constant, null, offset);
      constants.put(constant, value);
    }
    return value;
  }

  Value use(Word name, Type type, int offset) {
    Value value = claim(name).value;
    if (value == null) {
      value = placeholder(type, null, name, offset);
      name.value = value;
    }
    if (value.type() != type) {
      throw unit.error(offset, "'%%%s' has type %s, not %s", name, value.type(), type);
    }
    return value;
  }

  void define(Word name, Value value, int offset) {
    Value earlier = claim(name).value;
    if (earlier != null) {
      if (!(earlier instanceof Placeholder) || pending.get(earlier.slot()).name == null) {
        throw unit.error(offset, "'%%%s' is defined twice", name);
      }
      if (earlier.type() != value.type()) {
        throw unit.error(
            offset, "'%%%s' has type %s, but is used as %s", name, value.type(), earlier.type());
      }
      resolve(earlier, value);
    }
    name.value = value;
  }

  void resolve(Value placeholder, Value value) {
    pending.get(placeholder.slot()).value = value;
    placeholder.replaceUsesWith(value);
  }

  /** What is known by now of a value. */
  Value resolved(Value value) {
    Value known = value instanceof Placeholder ? pending.get(value.slot()).value : null;
    return known == null ? value : resolved(known);
  }

  /** Puts what is known by now in the place of each value. */
  List<Value> resolveAll(List<Value> values) {
    for (int i = 0; i < values.size(); i++) {
      values.set(i, resolved(values.get(i)));
    }
    return values;
  }

  BasicBlock block(Word name, int offset) {
    BasicBlock block = claim(name).block;
    if (block == null) {
      block = new BasicBlock(name, offset);
      name.block = block;
    }
    return block;
  }

  BasicBlock defineBlock(Word name, int offset) {
    BasicBlock block = block(name, offset);
    if (block.defined) {
      throw unit.error(offset, "the block '%s' is defined twice", name);
    }
    block.defined = true;
    blocks.add(block);
    region.insertBefore(null, block.block);
    return block;
  }

  /**
   * Ends the text: checks that all names are defined, and tells the function which blocks there
   * are.
   */
  void close(Operands operands) {
    for (int i = 0; i < pending.size(); i++) {
      Pending use = pending.get(i);
      if (use.name != null && use.value == null) {
        throw unit.error(use.offset, "'%%%s' is not defined", use.name);
      }
    }
    constants.clear();
    for (int i = 0; i < blocks.size(); i++) {
      BasicBlock block = blocks.get(i);
      if (block.jump != null) {
        block.jump.end(block, operands);
      }
    }
  }

  /** Marks the blocks whose address is taken. All bodies must have been read. */
  void tagBlocks() {
    Map<Object, Integer> addressed = function.addressedBlocks;
    if (addressed.isEmpty()) {
      return;
    }
    // A tag counts the blocks that the text names earlier.
    List<BasicBlock> named = new ArrayList<>(blocks);
    named.sort(
        Comparator.comparingInt(block ->
            Math.min(block.firstUse, addressed.getOrDefault(block.name.key(), block.firstUse))));
    for (int i = 0; i < named.size(); i++) {
      BasicBlock block = named.get(i);
      if (addressed.containsKey(block.name.key())) {
        Attribute tag = unit.attribute("blocktag").set("id", (long) i).build();
        function.tags.put(block.name.key(), tag);
        block.block.insertBefore(
            block.block.firstOp(),
            unit.state("blocktag", unit.locate(block.firstUse)).setAttribute("tag", tag).create());
      }
    }
  }

  /** Drops the blocks that nothing reaches, and makes the constants that the others use. */
  void finish() {
    visit(blocks.getFirst());
    for (int i = 0; !function.tags.isEmpty() && i < blocks.size(); i++) {
      BasicBlock block = blocks.get(i);
      if (!block.visited && function.tags.containsKey(block.name.key())) {
        visit(block);
      }
    }
    for (int i = 0; i < ordered.size(); i++) {
      BasicBlock block = ordered.get(i);
      for (Operation op = block.block.firstOp(); op != null; op = op.nextOp()) {
        makeConstants(op);
      }
      if (!block.notes.isEmpty()) {
        annotated.add(block);
      }
    }
    if (ordered.size() < blocks.size()) {
      Reachability.eraseOthers(region, ordered);
    }
  }

  private void visit(BasicBlock root) {
    int first = ordered.size();
    Reachability.addInOrder(root, ordered);
    for (int i = first; i < ordered.size(); i++) {
      BasicBlock block = ordered.get(i);
      Jump jump = block.jump;
      Block next =
          jump != null && jump.result != null ? block.block.terminator().successorAt(0) : null;
      if (jump != null && next != null && next != jump.targets.getFirst().block) {
        makeConstants(next.terminator());
      }
    }
  }

  private void makeConstants(Operation op) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (op.operandAt(i) instanceof Placeholder placeholder) {
        placeholder.replaceUsesWith(real(placeholder));
      }
    }
  }

  /** The value in the IR, made now if it is a constant. */
  Value real(Value value) {
    Value known = resolved(value);
    if (!(known instanceof Placeholder)) {
      return known;
    }
    Pending use = pending.get(known.slot());
    if (pool == null) {
      pool = new ConstantPool(unit, region.entry());
    }
    use.value = pool.valueOf(requireNonNull(use.constant), unit.locate(use.offset));
    return use.value;
  }

  /** The last of the constants at the start of the function. */
  @Nullable Operation lastConstant() {
    return pool == null ? null : pool.last();
  }
}
