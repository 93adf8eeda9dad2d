package org.mlir4j.fortran.acc.host;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.mlir4j.fortran.acc.AtomicCaptureOp;
import org.mlir4j.fortran.acc.LoopOp;
import org.mlir4j.fortran.acc.PrivateCopyOp;
import org.mlir4j.fortran.acc.host.Access.Mode;
import org.mlir4j.fortran.attribute.VariableFlag;
import org.mlir4j.fortran.type.LogicalType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.MemRefType;

/**
 * Finds the scalars that carry nothing from one iteration to the next, though no clause makes them
 * private.
 */
final class Scalars {
  /** How far to look into nested conditions. */
  private static final int DEEPEST = 64;

  private final LoopOp loop;
  private final Set<Operation> writes = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Operation> passed = Collections.newSetFromMap(new IdentityHashMap<>());

  private Scalars(LoopOp loop) {
    this.loop = loop;
  }

  static boolean isScalar(Value variable) {
    Type type = variable.type();
    if (type instanceof ReferenceType reference) {
      Type held = reference.elementType();
      return held.isIntegerOrIndex()
          || held instanceof FloatType
          || held instanceof ComplexType
          || held instanceof LogicalType;
    }
    return type instanceof MemRefType memref
        && memref.rank() == 0
        && memref == MemRefType.get(memref.elementType());
  }

  /**
   * Whether each iteration sets the variable before it reads it, and nothing can reach it by
   * another name.
   */
  static boolean isTemporary(LoopOp loop, List<Access> accesses, boolean calls) {
    Value root = Access.rootOf(accesses.getFirst().address());
    Scalars scalars = new Scalars(loop);
    boolean isLocal =
        Host.isVariable(root.definingOp())
            || root.definingOp() instanceof PrivateCopyOp
            || (root instanceof BlockArgument && root.type() instanceof ReferenceType);
    if (!isScalar(root)
        || loop.region().defines(root)
        || (!isLocal && (calls || root.type() instanceof MemRefType))) {
      return false;
    }
    for (Access access : accesses) {
      Value address = access.address();
      if (access.mode() == Mode.ATOMIC
          || address.type() != root.type()
          || Access.rootOf(address) != root
          || Access.isDeclared(address, VariableFlag.TARGET, VariableFlag.VOLATILE)
          || (calls && Access.isDeclared(address, VariableFlag.INTERNAL_ASSOC))) {
        return false;
      }
      if (access.mode() == Mode.WRITE) {
        scalars.writes.add(access.op());
      }
    }
    return accesses.stream()
        .noneMatch(access -> access.mode() != Mode.WRITE && scalars.isExposed(access.op()));
  }

  /** Whether a path without a write leads to an op from the start of the iteration. */
  private boolean isExposed(Operation reader) {
    Deque<Operation> reached = new ArrayDeque<>(List.of(reader));
    while (!reached.isEmpty()) {
      Operation op = reached.remove();
      Block block = op.parentBlock();
      if (!passed.add(op)) {
        continue;
      }
      Operation previous = op.previousOp();
      if (previous != null) {
        if (!surelyWrites(previous, 0)) {
          reached.add(previous);
        }
      } else if (!block.isEntry()) {
        block.incomingEdges().forEach(edge -> reached.add(edge.owner()));
      } else if (block.parentOp() == loop) {
        return true;
      } else {
        reached.add(requireNonNull(block.parentOp()));
      }
    }
    return false;
  }

  private boolean surelyWrites(Operation op, int depth) {
    boolean runsOneRegion =
        op instanceof org.mlir4j.fortran.IfOp
            || op instanceof org.mlir4j.dialects.scf.IfOp
            || op instanceof AtomicCaptureOp;
    return writes.contains(op)
        || (runsOneRegion
            && depth < DEEPEST
            && op.allRegions().stream()
                .allMatch(region ->
                    !region.isEmpty()
                        && region.entry().ops().stream()
                            .anyMatch(inner -> surelyWrites(inner, depth + 1))));
  }
}
