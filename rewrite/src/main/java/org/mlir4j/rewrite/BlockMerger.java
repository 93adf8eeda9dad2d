package org.mlir4j.rewrite;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.OperandEdits;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;

/**
 * Merges the blocks of a region that differ only in values from outside them. Those values become
 * arguments of the block that stays.
 */
final class BlockMerger {
  private BlockMerger() {}

  /** Makes one round of merges, and says whether there were any. */
  static boolean merge(Rewriter rewriter, Region region) {
    Map<List<Object>, List<Block>> alike = new LinkedHashMap<>();
    for (Block block = region.entry().nextBlock(); block != null; block = block.nextBlock()) {
      if (isSelfContained(block)) {
        alike.computeIfAbsent(shape(block), _ -> new ArrayList<>()).add(block);
      }
    }
    boolean changed = false;
    for (List<Block> blocks : alike.values()) {
      changed |= blocks.size() > 1 && mergeAlike(rewriter, blocks);
    }
    return changed;
  }

  /** Whether the block holds no other blocks, and its values are used only in it. */
  private static boolean isSelfContained(Block block) {
    List<Value> defined = new ArrayList<>(block.arguments());
    for (Operation op : block) {
      if (!op.allRegions().stream().allMatch(Region::isEmpty)) {
        return false;
      }
      defined.addAll(op.allResults());
    }
    for (int i = 0; i < defined.size(); i++) {
      defined.get(i).setSlot(i);
      for (Use use = defined.get(i).firstUse(); use != null; use = use.next()) {
        if (use.owner().parentBlock() != block) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * All that two blocks must share. A value of the block stands as its number, another as its type.
   */
  private static List<Object> shape(Block block) {
    List<Object> shape = new ArrayList<>(block.argumentTypes());
    for (Operation op : block) {
      shape.add(op.definition());
      shape.add(op.resultTypes());
      shape.add(op.regionCount());
      shape.add(op.allSuccessors());
      shape.add(op.discardableAttributes());
      shape.add(Optional.ofNullable(op.opaqueProperties()));
      for (int i = 0; i < op.definition().properties().size(); i++) {
        shape.add(Optional.ofNullable(op.propertyAt(i)));
      }
      for (Value operand : op.allOperands()) {
        shape.add(operand.parentBlock() == block ? (Object) operand.slot() : operand.type());
      }
    }
    return shape;
  }

  private static boolean mergeAlike(Rewriter rewriter, List<Block> blocks) {
    List<List<Use>> uses = blocks.stream().map(BlockMerger::outerUses).toList();
    // For each new argument: the value that it stands for in each block, and where the first block
    // uses it.
    Map<List<Value>, List<Use>> varying = new LinkedHashMap<>();
    for (int i = 0; i < uses.getFirst().size(); i++) {
      int position = i;
      List<Value> values = uses.stream().map(each -> each.get(position).value()).toList();
      if (values.stream().anyMatch(value -> value != values.getFirst())) {
        varying.computeIfAbsent(values, _ -> new ArrayList<>()).add(uses.getFirst().get(i));
      }
    }
    if (!varying.isEmpty()
        && !(blocks.stream().allMatch(BlockArguments::canChange)
            && varying.keySet().stream()
                .flatMap(List::stream)
                .noneMatch(BlockMerger::comesFromTerminator))) {
      return false;
    }
    Block kept = blocks.getFirst();
    varying.forEach((values, places) -> {
      Value argument = kept.addArgument(values.getFirst().type(), values.getFirst().location());
      places.forEach(use -> rewriter.setOperand(use, argument));
    });
    OperandEdits edits = new OperandEdits();
    List<List<Edge>> incoming = blocks.stream().map(Block::incomingEdges).toList();
    for (int i = 0; i < blocks.size(); i++) {
      int position = i;
      List<Value> extra = varying.keySet().stream().map(values -> values.get(position)).toList();
      for (Edge edge : incoming.get(i)) {
        if (!extra.isEmpty()) {
          edits.append(BlockArguments.passedAlong(edge), extra);
        }
        rewriter.modify(edge.owner(), () -> edge.set(kept));
      }
    }
    edits.apply(rewriter::modified);
    rewriter.eraseBlocks(blocks.subList(1, blocks.size()));
    return true;
  }

  /** A terminator cannot pass on its own result. */
  private static boolean comesFromTerminator(Value value) {
    Operation definer = value.definingOp();
    return definer != null && definer.successorCount() > 0;
  }

  private static List<Use> outerUses(Block block) {
    List<Use> uses = new ArrayList<>();
    for (Operation op : block) {
      for (int i = 0; i < op.operandCount(); i++) {
        if (op.operandAt(i).parentBlock() != block) {
          uses.add(op.useAt(i));
        }
      }
    }
    return uses;
  }
}
