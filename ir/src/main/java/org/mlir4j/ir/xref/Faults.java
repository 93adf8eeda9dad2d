package org.mlir4j.ir.xref;

import java.util.List;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Placeholder;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.SymbolUser;

/** Finds as many faults of a chunk as can be told apart, where the verifier stops at the first. */
final class Faults {
  private final Reading reading;
  private final List<Diagnostic> found;
  private final SymbolTables tables = new SymbolTables();

  Faults(Reading reading, List<Diagnostic> found) {
    this.reading = reading;
    this.found = found;
  }

  /** Adds to the errors of syntax what the verifier finds in the ops that have none. */
  void find(ModuleOp module, List<OpSpan> ops) {
    if (found.isEmpty() && passes(module, module::verify)) {
      return;
    }
    boolean hasAllSymbols =
        ops.stream()
            .allMatch(
                span -> span.op != null || (span.parent != null && !span.parent.isSymbolScope()));
    int skipTo = 0;
    int verifiedTo = 0;
    for (int i = 0; i < ops.size() && found.size() < CrossReferences.MOST_ERRORS; i++) {
      OpSpan span = ops.get(i);
      Operation op = span.op;
      if (op == null) {
        skipTo = Math.max(skipTo, span.end);
      } else if (span.start >= skipTo) {
        reading.checkCancelled();
        if (span.start >= verifiedTo
            && !span.flawed
            && (op.regionCount() == 0 || span.isSealed())
            && hasKnownOperands(op)
            && passesAlone(op, op::verify)) {
          verifiedTo = span.end;
        }
        if (hasAllSymbols && span.start < verifiedTo && op.definition().isSymbolUser()) {
          passesAlone(op, () -> op.as(SymbolUser.class).verifySymbolUses(tables));
        }
      }
    }
  }

  private static boolean hasKnownOperands(Operation op) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (op.operandAt(i) instanceof Placeholder) {
        return false;
      }
    }
    return true;
  }

  private boolean passes(Operation op, Runnable check) {
    try {
      check.run();
      return true;
    } catch (MlirException e) {
      found.add(e.orAt(op.location()).diagnostic());
      return false;
    }
  }

  /** An op's verifier may rely on those of the ops around it, whose faults are reported already. */
  private boolean passesAlone(Operation op, Runnable check) {
    try {
      return passes(op, check);
    } catch (RuntimeException _) {
      return false;
    }
  }
}
