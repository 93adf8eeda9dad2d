package org.mlir4j.llvm.importer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.location.Location;
import org.mlir4j.llvm.BlockTagOp;
import org.mlir4j.llvm.LandingpadOp;
import org.mlir4j.llvm.debug.DIExpressionAttr;
import org.mlir4j.llvm.debug.DILabelAttr;
import org.mlir4j.llvm.debug.DILocalVariableAttr;

/** Turns debug records into ops. One about a variable follows the definition of its value. */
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
              kind, offset, parts.getFirst(), variable, expression, location, null));
    } else {
      throw MlirException.of(
          "a debug record takes a label, or a value, a variable and an expression");
    }
  }

  static void create(Body body, BasicBlock block, BasicBlock.DebugRecord record, DebugInfo debug) {
    Unit unit = body.unit;
    Attribute subject = debug.attribute(record.subject());
    Attribute expression =
        record.expression() == null ? null : debug.attribute(record.expression());
    Location location =
        record.location() == null
            ? unit.context.unknownLocation()
            : debug.location(record.location());
    if (record.kind().equals("label") && subject instanceof DILabelAttr) {
      Operation label =
          unit.state("intr.dbg.label", location).setAttribute("label", subject).create();
      block.block.insertBefore(
          record.after() != null ? record.after().nextOp() : start(body, block.block), label);
      return;
    }
    boolean known =
        record.kind().equals("value")
            || record.kind().equals("declare")
            || record.kind().equals("assign");
    Value value = known && record.value() instanceof Value given ? body.real(given) : null;
    Block home = value == null ? null : home(value);
    if (value == null
        || home == null
        || !(subject instanceof DILocalVariableAttr)
        || !(expression instanceof DIExpressionAttr)) {
      unit.losses.add("debug records");
      return;
    }
    Operation op =
        unit.state(
                record.kind().equals("declare") ? "intr.dbg.declare" : "intr.dbg.value", location)
            .addOperand(value)
            .setAttribute("varInfo", subject)
            .setAttribute("locationExpr", expression)
            .create();
    Operation definition = value.definingOp();
    Operation anchor =
        definition == null || definition.parentBlock() != home
            ? start(body, home)
            : definition.nextOp();
    home.insertBefore(
        record.value() instanceof Value given && body.isConstant(given)
            ? start(body, home)
            : anchor instanceof LandingpadOp ? anchor.nextOp() : anchor,
        op);
  }

  /** The block in which a value can first be used, if there is one. */
  private static @Nullable Block home(Value value) {
    Operation definition = value.definingOp();
    if (definition == null) {
      return value.parentBlock().isAttached() ? value.parentBlock() : null;
    }
    if (definition.isErased() || !definition.parentBlock().isAttached()) {
      return null;
    }
    if (definition.successorCount() == 0) {
      return definition.parentBlock();
    }
    return definition.successorAt(0).singlePredecessor() != null ? definition.successorAt(0) : null;
  }

  /** The first op that is neither a constant nor a tag. */
  private static @Nullable Operation start(Body body, Block block) {
    Operation last = block.isEntry() ? body.lastConstant() : null;
    Operation first = last != null ? last.nextOp() : block.firstOp();
    return first instanceof BlockTagOp ? first.nextOp() : first;
  }
}
