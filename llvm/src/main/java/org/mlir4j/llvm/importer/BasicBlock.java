package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;

/** A block while its function is read. */
final class BasicBlock {
  final Word name;

  final int firstUse;
  final Block block = new Block();
  boolean defined;
  boolean visited;

  /** The jump that ends it, which is made once the phis of its targets are known. */
  @Nullable Jump jump;

  /** What it gives to the phis of each block that has some, the latest first. */
  @Nullable Handover handovers;

  /** While a jump is made: what that gives to this block. */
  List<Value> received = List.of();

  /** What is left to do to its ops once all bodies are read. */
  final List<Note> notes = new ArrayList<>(0);

  /** The values for the phis of one target. */
  record Handover(BasicBlock target, List<Value> values, @Nullable Handover next) {}

  /** Metadata inside a block. */
  sealed interface Note {}

  /** Metadata on an op, or on the argument that stands for a phi. */
  record Attached(Object subject, MetadataNode.Attachment metadata) implements Note {}

  /** A debug record. Those of labels have no value. */
  record DebugRecord(
      String kind,
      int offset,
      @Nullable Object value,
      MetadataNode subject,
      @Nullable MetadataNode expression,
      @Nullable MetadataNode location,
      @Nullable Operation after)
      implements Note {}

  BasicBlock(Word name, int firstUse) {
    this.name = name;
    this.firstUse = firstUse;
  }

  /** Records the value for a target's latest phi. A block that jumps there twice is named twice. */
  void give(BasicBlock target, Value value) {
    if (handovers == null || handovers.target != target) {
      handovers = new Handover(target, new ArrayList<>(4), handovers);
    }
    List<Value> values = handovers.values;
    if (values.size() < target.block.argumentCount()) {
      values.add(value);
    }
  }
}
