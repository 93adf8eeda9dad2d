package org.mlir4j.capi;

import static org.mlir4j.capi.Positions.at;
import static org.mlir4j.capi.Positions.index;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.builtin.Builtin;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.FileParser;

/** Modules and ops. A module's handle is that of its op. */
final class OperationFunctions {
  private static final int INTERRUPT = 1;
  private static final int SKIP = 2;
  private static final int PRE_ORDER = 0;

  private OperationFunctions() {}

  static ModuleOp mlirModuleCreateEmpty(Location location) {
    return Builtin.module(location);
  }

  static @Nullable ModuleOp mlirModuleCreateParse(Context context, byte[] text, Session session) {
    return session.attempt(null, () -> context.parse(new SourceFile("-", text)));
  }

  static @Nullable ModuleOp mlirModuleCreateParseFromFile(
      Context context, String file, Session session) {
    return session.attempt(null, () -> context.parse(Path.of(file)));
  }

  static Block mlirModuleGetBody(ModuleOp module) {
    return module.body();
  }

  static void mlirModuleDestroy(Optional<ModuleOp> module) {
    module.ifPresent(OperationFunctions::mlirOperationDestroy);
  }

  static Operation mlirModuleGetOperation(ModuleOp module) {
    return module;
  }

  static @Nullable ModuleOp mlirModuleFromOperation(Operation op) {
    return op instanceof ModuleOp module ? module : null;
  }

  static @Nullable Operation mlirOperationCreateParse(
      Context context, byte[] text, String name, Session session) {
    return session.attempt(
        null,
        () -> {
          Operation op =
              new FileParser(context, new SourceFile(name.isEmpty() ? "-" : name, text)).onlyOp();
          op.verify();
          return op;
        });
  }

  static Operation mlirOperationClone(Operation op) {
    return op.deepCopy();
  }

  static void mlirOperationDestroy(Operation op) {
    Lifetimes.release(op);
    op.erase();
  }

  static void mlirOperationRemoveFromParent(Operation op) {
    op.detach();
  }

  static Location mlirOperationGetLocation(Operation op) {
    return op.location();
  }

  static void mlirOperationSetLocation(Operation op, Location location) {
    op.setLocation(location);
  }

  static Pointer mlirOperationGetTypeID(Operation op) {
    return op.definition().isRegistered() ? TypeId.of(op.opName()) : Pointer.NULL;
  }

  static StringAttr mlirOperationGetName(Operation op) {
    return StringAttr.get(op.context(), op.opName());
  }

  static @Nullable Block mlirOperationGetBlock(Operation op) {
    return op.isAttached() ? op.parentBlock() : null;
  }

  static @Nullable Operation mlirOperationGetParentOperation(Operation op) {
    return op.parentOp();
  }

  static @Nullable Operation mlirOperationGetNextInBlock(Operation op) {
    return op.nextOp();
  }

  static long mlirOperationGetNumRegions(Operation op) {
    return op.regionCount();
  }

  static Region mlirOperationGetRegion(Operation op, long position) {
    return op.regionAt(index(position, op.regionCount()));
  }

  static @Nullable Region mlirOperationGetFirstRegion(Operation op) {
    return op.regionCount() == 0 ? null : op.regionAt(0);
  }

  static long mlirOperationGetNumOperands(Operation op) {
    return op.operandCount();
  }

  static Value mlirOperationGetOperand(Operation op, long position) {
    return op.operandAt(index(position, op.operandCount()));
  }

  static void mlirOperationSetOperand(Operation op, long position, Value value) {
    op.useAt(index(position, op.operandCount())).set(value);
  }

  static void mlirOperationSetOperands(Operation op, List<Value> values, Session session) {
    for (int i = 0; i < op.operandCount(); i++) {
      session.release(op.useAt(i));
    }
    op.setAllOperands(values);
  }

  static void mlirOperationReplaceUsesOfWith(Operation op, Value old, Value replacement) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (op.operandAt(i) == old) {
        op.useAt(i).set(replacement);
      }
    }
  }

  static long mlirOperationGetNumResults(Operation op) {
    return op.resultCount();
  }

  static Value mlirOperationGetResult(Operation op, long position) {
    return op.resultAt(index(position, op.resultCount()));
  }

  static long mlirOperationGetNumSuccessors(Operation op) {
    return op.successorCount();
  }

  static Block mlirOperationGetSuccessor(Operation op, long position) {
    return op.successorAt(index(position, op.successorCount()));
  }

  static void mlirOperationSetSuccessor(Operation op, long position, Block block) {
    op.edgeAt(index(position, op.successorCount())).set(block);
  }

  static boolean mlirOperationHasInherentAttributeByName(Operation op, String name) {
    return op.definition().propertyIndex(name) >= 0;
  }

  static @Nullable Attribute mlirOperationGetInherentAttributeByName(Operation op, String name) {
    return mlirOperationHasInherentAttributeByName(op, name) ? op.attribute(name) : null;
  }

  static void mlirOperationSetInherentAttributeByName(
      Operation op, String name, Optional<Attribute> value) {
    int index = op.definition().propertyIndex(name);
    if (index >= 0) {
      op.setPropertyAt(
          index, value.map(op.definition().propertyAt(index).kind()::adopt).orElse(null));
    }
  }

  static long mlirOperationGetNumDiscardableAttributes(Operation op) {
    return op.discardableAttributes().entries().size();
  }

  static NamedAttribute mlirOperationGetDiscardableAttribute(Operation op, long position) {
    return at(op.discardableAttributes().entries(), position);
  }

  static @Nullable Attribute mlirOperationGetDiscardableAttributeByName(Operation op, String name) {
    return op.discardableAttributes().get(name);
  }

  static void mlirOperationSetDiscardableAttributeByName(
      Operation op, String name, Attribute value) {
    op.setDiscardableAttributes(op.discardableAttributes().with(name, value));
  }

  static boolean mlirOperationRemoveDiscardableAttributeByName(Operation op, String name) {
    DictionaryAttr before = op.discardableAttributes();
    op.setDiscardableAttributes(before.with(name, null));
    return before.get(name) != null;
  }

  static long mlirOperationGetNumAttributes(Operation op) {
    return op.allAttributes().size();
  }

  static NamedAttribute mlirOperationGetAttribute(Operation op, long position) {
    return at(op.allAttributes(), position);
  }

  static @Nullable Attribute mlirOperationGetAttributeByName(Operation op, String name) {
    return op.attribute(name);
  }

  static void mlirOperationSetAttributeByName(Operation op, String name, Attribute value) {
    if (mlirOperationHasInherentAttributeByName(op, name)) {
      mlirOperationSetInherentAttributeByName(op, name, Optional.of(value));
    } else {
      op.setAttribute(name, value);
    }
  }

  static boolean mlirOperationRemoveAttributeByName(Operation op, String name) {
    boolean present = op.attribute(name) != null;
    op.setAttribute(name, null);
    return present;
  }

  static boolean mlirOperationVerify(Operation op, Session session) {
    return session.succeeds(op::verify);
  }

  static void mlirOperationMoveAfter(Operation op, Operation other) {
    if (op != other) {
      op.detach();
      other.parentBlock().insertBefore(other.nextOp(), op);
    }
  }

  static void mlirOperationMoveBefore(Operation op, Operation other) {
    op.moveBefore(other);
  }

  static boolean mlirOperationIsBeforeInBlock(Operation op, Operation other) {
    return op.isBefore(other);
  }

  /** The callback may destroy the op that it is given: in pre-order, if it then skips it. */
  static void mlirOperationWalk(Operation root, Callback visit, int order, Session session) {
    Operation op = order == PRE_ORDER ? root : Walk.firstPostOrder(root);
    while (op != null) {
      Operation after =
          order == PRE_ORDER ? Walk.nextSkippingInside(op, root) : Walk.nextPostOrder(op, root);
      int result = (int) visit.call(session.handle(op));
      if (result == INTERRUPT) {
        return;
      }
      Operation inside =
          order == PRE_ORDER && result != SKIP && op.regionCount() > 0 ? Walk.next(op, op) : null;
      op = inside != null ? inside : after;
    }
  }
}
