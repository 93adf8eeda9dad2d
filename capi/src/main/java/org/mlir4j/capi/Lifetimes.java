package org.mlir4j.capi;

import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;

/** When the handles of IR end. */
final class Lifetimes {
  private Lifetimes() {}

  /** Whether an object is IR that has been erased, as by a pass. */
  static boolean isErased(Object object) {
    return switch (object) {
      case Operation op -> op.isErased();
      case Value value -> value.isErased();
      case Use use -> use.owner().isErased() || use.index() >= use.owner().operandCount();
      case Region region -> region.isAttached() && region.owner().isErased();
      case Block block -> block.isAttached() && isErased(block.parentRegion());
      default -> false;
    };
  }

  /** Releases the handles of an op and of all inside it. */
  static void release(Operation root) {
    Session session = Session.of(root.context());
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      session.release(op);
      for (int i = 0; i < op.resultCount(); i++) {
        session.release(op.resultAt(i));
      }
      for (int i = 0; i < op.operandCount(); i++) {
        session.release(op.useAt(i));
      }
      for (int i = 0; i < op.regionCount(); i++) {
        session.release(op.regionAt(i));
        op.regionAt(i).forEach(block -> releaseAlone(block, session));
      }
    }
  }

  /** Releases the handles of a block and of all inside it. */
  static void release(Block block, Session session) {
    releaseAlone(block, session);
    block.forEach(Lifetimes::release);
  }

  private static void releaseAlone(Block block, Session session) {
    session.release(block);
    for (Value argument : block.arguments()) {
      Session.of(argument.context()).release(argument);
    }
  }
}
