package org.mlir4j.llvm.slot;

import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.AddrSpaceCastOp;
import org.mlir4j.llvm.BitcastOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.intrinsic.DbgDeclareOp;
import org.mlir4j.llvm.intrinsic.DbgValueOp;
import org.mlir4j.llvm.intrinsic.HintIntrinsics;
import org.mlir4j.rewrite.slot.SlotObserver;
import org.mlir4j.schema.Attach;

/** The ops that name a slot's address and do not touch its content. */
final class Markers {
  private Markers() {}

  /** An op that goes away with the slot. */
  @Attach({
    BitcastOp.class,
    AddrSpaceCastOp.class,
    HintIntrinsics.LifetimeStartOp.class,
    HintIntrinsics.LifetimeEndOp.class,
    HintIntrinsics.InvariantStartOp.class,
    HintIntrinsics.InvariantEndOp.class,
    HintIntrinsics.LaunderInvariantGroupOp.class,
    HintIntrinsics.StripInvariantGroupOp.class
  })
  record Plain(Operation op) implements SlotObserver {}

  /** dbg.declare x; store v, x → dbg.value v */
  @Attach
  record Declaration(DbgDeclareOp op) implements SlotObserver {
    @Override
    public void stored(Value content, Builder builder) {
      builder.preserving(
          () -> Llvm.intrDbgValue(builder.locateAt(op), content, op.variable(), op.expression()));
    }
  }

  /** dbg.value x → dbg.value undef, as the address is no more */
  @Attach
  record Address(DbgValueOp op) implements SlotObserver {
    @Override
    public boolean drop(Use use, Builder builder) {
      use.set(Llvm.mlirUndef(builder.insertBefore(op), use.value().type()));
      return false;
    }
  }
}
