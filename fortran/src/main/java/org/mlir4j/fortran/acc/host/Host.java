package org.mlir4j.fortran.acc.host;

import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.FirOp;
import org.mlir4j.fortran.build.Loops;
import org.mlir4j.fortran.build.Variables;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.type.PointerType;

/**
 * Builds loops and variables in the dialects of the module: FIR in a Fortran program, and else scf
 * and memref.
 */
final class Host {
  final Operation module;
  final SymbolTables symbols = new SymbolTables();
  final boolean isFortran;

  Host(Operation module) {
    this.module = module;
    isFortran = !module.findAll(FirOp.class).isEmpty();
  }

  static Value index(Builder b, Value value) {
    return resize(b, b.context().index(), value);
  }

  static Value resize(Builder b, Type type, Value value) {
    if (value.type() == type) {
      return value;
    }
    if (type instanceof IndexType || value.type() instanceof IndexType) {
      return Arith.indexCast(b, type, value);
    }
    return resize(b, type, index(b, value));
  }

  /** Runs a body for each index from 0 to before a count. */
  void times(Builder b, Value count, Consumer<Value> body) {
    if (isFortran) {
      Loops.times(b, count, body);
    } else {
      Operation loop = Scf.forOp(b, List.of(), Fir.index(b, 0), count, Fir.index(b, 1), List.of());
      b.addBlock(
          loop.regionAt(0),
          List.of(b.context().index()),
          counter -> {
            body.accept(counter.getFirst());
            Scf.yieldOp(b, List.of());
          });
    }
  }

  void when(Builder b, Value condition, Runnable then) {
    if (isFortran) {
      Loops.when(b, condition, then);
    } else {
      b.addBlock(
          Scf.ifOp(b, List.of(), condition).regionAt(0),
          List.of(),
          _ -> {
            then.run();
            Scf.yieldOp(b, List.of());
          });
    }
  }

  /** A scalar variable at the start of the function. */
  Value variable(Builder b, Type type) {
    if (isFortran) {
      return Variables.temporary(b, type);
    }
    return MemRef.alloca(
        new Builder(b.context())
            .locateAt(b.location())
            .insertAtStart(Variables.scopeOf(b.insertionBlock())),
        MemRefType.get(type),
        List.of(),
        List.of());
  }

  /** The scalar at an address, which for a memref is its first element. */
  static Value load(Builder b, Value address, Type type) {
    return switch (address.type()) {
      case MemRefType memref -> MemRef.load(b, address, origin(b, memref));
      case PointerType _ -> Llvm.load(b, type, address);
      default -> Fir.load(b, address);
    };
  }

  static void store(Builder b, Value value, Value address) {
    switch (address.type()) {
      case MemRefType memref -> MemRef.store(b, value, address, origin(b, memref));
      case PointerType _ -> Llvm.store(b, value, address);
      default -> Fir.store(b, value, address);
    }
  }

  static List<Value> origin(Builder b, MemRefType type) {
    return type.rank() == 0 ? List.of() : Collections.nCopies(type.rank(), Fir.index(b, 0));
  }

  /** Whether an op makes a variable on the stack. */
  static boolean isVariable(@Nullable Operation op) {
    return op instanceof org.mlir4j.fortran.AllocaOp
        || op instanceof org.mlir4j.dialects.memref.AllocaOp;
  }
}
