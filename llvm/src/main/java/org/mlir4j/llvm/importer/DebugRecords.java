package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Dominance;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.location.Location;
import org.mlir4j.llvm.BlockTagOp;
import org.mlir4j.llvm.LandingpadOp;
import org.mlir4j.llvm.debug.DIExpressionAttr;
import org.mlir4j.llvm.debug.DILabelAttr;
import org.mlir4j.llvm.debug.DILocalVariableAttr;

/** Turns debug records into ops. Each stays where it is, unless its value is only defined later. */
final class DebugRecords {
  private DebugRecords() {}

  /** Notes a record, from its arguments without the location. */
  static void add(
      BasicBlock block,
      String kind,
      int offset,
      List<@Nullable Object> parts,
      @Nullable MetadataNode location) {
    if (kind.equals("label")
        && parts.size() == 1
        && parts.getFirst() instanceof MetadataNode label) {
      block.notes.add(
          new BasicBlock.DebugRecord(
              kind, offset, null, label, null, location, block.block.lastOp()));
    } else if (parts.size() >= 3
        && parts.get(1) instanceof MetadataNode variable
        && parts.get(2) instanceof MetadataNode expression) {
      block.notes.add(
          new BasicBlock.DebugRecord(
              kind,
              offset,
              parts.getFirst(),
              variable,
              expression,
              location,
              block.block.lastOp()));
    } else {
      throw MlirException.of(
          "a debug record takes a label, or a value, a variable and an expression");
    }
  }

  static void insertAll(Body body, DebugInfo debug) {
    List<Operation> inserted = new ArrayList<>();
    for (BasicBlock block : body.annotated) {
      Operation previous = null;
      Operation previousAnchor = null;
      for (BasicBlock.Note note : block.notes) {
        if (note instanceof BasicBlock.DebugRecord record) {
          Operation op = create(body, record, debug);
          if (op == null) {
            body.unit.losses.add("debug records");
            continue;
          }
          Operation after =
              previous != null && record.after() == previousAnchor ? previous : record.after();
          block.block.insertBefore(after != null ? after.nextOp() : start(body, block.block), op);
          inserted.add(op);
          previous = op;
          previousAnchor = record.after();
        }
      }
    }
    Dominance dominance = new Dominance();
    for (Operation op :
        inserted.stream()
            .filter(op -> op.operandCount() > 0 && !dominance.dominates(op.operandAt(0), op))
            .toList()) {
      moveAfterValue(body, op);
    }
  }

  private static @Nullable Operation create(
      Body body, BasicBlock.DebugRecord record, DebugInfo debug) {
    Unit unit = body.unit;
    Attribute subject = debug.attribute(record.subject());
    Attribute expression =
        record.expression() == null ? null : debug.attribute(record.expression());
    Location location =
        record.location() == null
            ? unit.context.unknownLocation()
            : debug.location(record.location());
    if (record.kind().equals("label")) {
      return subject instanceof DILabelAttr
          ? unit.state("intr.dbg.label", location).setAttribute("label", subject).create()
          : null;
    }
    boolean known =
        record.kind().equals("value")
            || record.kind().equals("declare")
            || record.kind().equals("assign");
    if (!known
        || !(record.value() instanceof Value given)
        || !(subject instanceof DILocalVariableAttr)
        || !(expression instanceof DIExpressionAttr)) {
      return null;
    }
    Value value = body.real(given);
    Operation definition = value.definingOp();
    if ((definition != null && definition.isErased()) || !value.parentBlock().isAttached()) {
      return null;
    }
    return unit.state(
            record.kind().equals("declare") ? "intr.dbg.declare" : "intr.dbg.value", location)
        .addOperand(value)
        .setAttribute("varInfo", subject)
        .setAttribute("locationExpr", expression)
        .create();
  }

  private static void moveAfterValue(Body body, Operation op) {
    Operation definition = op.operandAt(0).definingOp();
    Block home =
        definition != null && definition.successorCount() > 0
            ? definition.successorAt(0)
            : op.operandAt(0).parentBlock();
    boolean follows = definition != null && definition.successorCount() == 0;
    if (definition != null && !follows && home.singlePredecessor() == null) {
      op.erase();
      body.unit.losses.add("debug records");
      return;
    }
    op.detach();
    Operation anchor = definition != null && follows ? definition.nextOp() : start(body, home);
    home.insertBefore(anchor instanceof LandingpadOp ? anchor.nextOp() : anchor, op);
  }

  /** The first op that is neither a constant nor a tag. */
  private static @Nullable Operation start(Body body, Block block) {
    Operation last = block.isEntry() ? body.lastConstant() : null;
    Operation first = last != null ? last.nextOp() : block.firstOp();
    return first instanceof BlockTagOp ? first.nextOp() : first;
  }
}
