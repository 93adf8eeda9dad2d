package org.mlir4j.fortran.acc.host;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.fortran.DeclareOp;
import org.mlir4j.fortran.DummyScopeOp;
import org.mlir4j.fortran.StoreOp;
import org.mlir4j.fortran.acc.AccOp;
import org.mlir4j.fortran.acc.AtomicOp;
import org.mlir4j.fortran.acc.PrivateCopyOp;
import org.mlir4j.fortran.acc.host.Access.Mode;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.schema.Effect;

/** All that the code of a region does to memory. */
final class Accesses {
  final List<Access> all = new ArrayList<>();

  /**
   * Whether it does something, such as printing, whose order matters and that no address accounts
   * for.
   */
  boolean isOrdered;

  /** Whether it calls a procedure of the program. */
  boolean calls;

  Accesses(Region region, Callees callees) {
    region.walk(op -> visit(op, callees));
  }

  private void add(Operation op, Value address, Mode mode) {
    all.add(new Access(op, address, mode));
  }

  private void visit(Operation op, Callees callees) {
    switch (op) {
      case AtomicOp atomic -> {
        add(op, atomic.x(), Mode.ATOMIC);
        if (atomic instanceof AtomicOp.AtomicReadOp read) {
          add(op, read.v(), Mode.WRITE);
        }
      }
      case PrivateCopyOp.ReductionOp clause -> add(op, clause.var(), Mode.UPDATE);
      case PrivateCopyOp.FirstprivateOp clause -> add(op, clause.var(), Mode.READ);
      case AccOp _, DeclareOp _, DummyScopeOp _ -> {}
      default -> {
        if (op.has(Call.class)) {
          call(op, callees);
        } else if (!op.has(Terminator.class)) {
          plain(op);
        }
      }
    }
  }

  private void call(Operation op, Callees callees) {
    Callees.Summary callee = callees.of(op);
    List<Value> arguments = op.as(Call.class).callArguments();
    isOrdered |= callee.isOrdered();
    calls |= !callee.isRuntime();
    for (int i = 0; i < arguments.size(); i++) {
      if (Access.isMemory(arguments.get(i).type())) {
        add(op, arguments.get(i), callee.modeOf(i, arguments.get(i)));
      }
    }
  }

  private void plain(Operation op) {
    if (op.opName().startsWith("llvm.intr.stack")) {
      return;
    }
    if (op.opName().startsWith("llvm.intr.mem")) {
      add(op, op.operandAt(0), Mode.UPDATE);
      if (Access.isMemory(op.operandAt(1).type())) {
        add(op, op.operandAt(1), Mode.READ);
      }
      return;
    }
    List<EffectOn> effects = Effects.own(op);
    if (effects == null) {
      isOrdered = true;
      return;
    }
    for (EffectOn effect : effects) {
      Value address = effect.value();
      if (address == null) {
        isOrdered |= effect.effect() == Effect.WRITE;
      } else if (effect.effect() != Effect.ALLOCATE) {
        add(
            op,
            address,
            effect.effect() == Effect.READ ? Mode.READ : isStore(op) ? Mode.WRITE : Mode.UPDATE);
      }
    }
    // What an address is stored for is not known.
    if (isStore(op) && Access.isMemory(op.operandAt(0).type())) {
      add(op, op.operandAt(0), Mode.UPDATE);
    }
  }

  static boolean isStore(Operation op) {
    return op instanceof StoreOp || op instanceof org.mlir4j.dialects.memref.StoreOp;
  }
}
