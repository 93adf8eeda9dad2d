package org.mlir4j.fortran.acc.host;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.FirOp;
import org.mlir4j.fortran.acc.TerminatorOp;
import org.mlir4j.fortran.build.Loops;
import org.mlir4j.fortran.build.Variables;
import org.mlir4j.fortran.transform.Edits;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.rewrite.Rewriter;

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
      Value zero = Fir.index(b, 0);
      Value one = Fir.index(b, 1);
      Scf.forLoop(b, zero, count, one, (_, _) -> {});
      Block block = lastBuilt(b).regionAt(0).entry();
      inside(block, b, () -> body.accept(block.argument(0)));
    }
  }

  void when(Builder b, Value condition, Runnable then) {
    if (isFortran) {
      Loops.when(b, condition, then);
    } else {
      inside(Scf.ifThen(b, condition, _ -> {}).regionAt(0).entry(), b, then);
    }
  }

  /**
   * Puts the memrefs of dynamic size that a region of one block makes on the heap, and gives them
   * to be freed. The stack would grow at each run.
   */
  static List<Value> spill(Region region) {
    List<Value> spilled = new ArrayList<>();
    for (Operation op : region.hasOneBlock() ? region.entry().ops() : List.<Operation>of()) {
      if (op instanceof org.mlir4j.dialects.memref.AllocaOp alloca && op.operandCount() > 0) {
        Rewriter rewriter = Edits.at(op, new Rewriter(op.context()));
        spilled.add(
            MemRef.alloc(
                rewriter,
                (MemRefType) op.resultAt(0).type(),
                alloca.dynamicSizes(),
                alloca.symbolOperands()));
        rewriter.replace(op, spilled.getLast());
      }
    }
    return spilled;
  }

  /**
   * The block is filled once it is in place, so that its code can find the start of the function.
   */
  private static void inside(Block block, Builder b, Runnable code) {
    b.preserving(() -> {
      b.insertBefore(block.terminator());
      code.run();
    });
  }

  private static Operation lastBuilt(Builder b) {
    Operation next = b.insertionAnchor();
    return requireNonNull(next == null ? b.insertionBlock().lastOp() : next.previousOp());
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

  /** Moves the code of a region to the builder's place, and gives the values that it yields. */
  static List<Value> inline(Region region, List<Value> arguments, Builder b) {
    if (region.isEmpty()) {
      return List.of();
    }
    Block entry = region.entry();
    for (int i = 0; i < entry.argumentCount(); i++) {
      entry.argument(i).replaceUsesWith(arguments.get(i));
    }
    while (entry.argumentCount() > 0) {
      entry.eraseArgument(entry.argumentCount() - 1);
    }
    hoistVariables(region, b.insertionBlock());
    if (region.hasOneBlock()
        && (entry.isEmpty()
            || isEnd(entry.lastOp())
            || !requireNonNull(entry.lastOp()).has(Terminator.class))) {
      List<Value> yielded = List.of();
      for (Operation op : entry.ops()) {
        if (isEnd(op)) {
          yielded = List.copyOf(op.allOperands());
          op.erase();
        } else {
          op.detach();
          b.insert(op);
        }
      }
      return yielded;
    }
    List<Operation> ends =
        region.blocks().stream().map(Block::terminator).filter(Host::isEnd).toList();
    Operation scope =
        Scf.executeRegion(b, ends.isEmpty() ? List.of() : ends.getFirst().operandTypes());
    scope.regionAt(0).takeBlocks(region);
    for (Operation end : ends) {
      Scf.yieldOp(Builder.before(end).locateAt(end), end.allOperands());
      end.erase();
    }
    return scope.allResults();
  }

  /** As {@link #inline}, and the region stays as it is. */
  static List<Value> run(Region region, List<Value> arguments, Builder b) {
    return inline(copyOf(region), arguments, b);
  }

  static Region copyOf(Region region) {
    Region copy = new Region();
    new Cloner().cloneInto(region, copy, null);
    return copy;
  }

  private static boolean isEnd(@Nullable Operation op) {
    return op instanceof org.mlir4j.fortran.acc.YieldOp || op instanceof TerminatorOp;
  }

  /** The stack must not grow each time that a construct runs. */
  static void hoistVariables(Region region, Block place) {
    for (Block block : region) {
      for (Operation op : block.ops()) {
        if (isVariable(op) && op.operandCount() == 0) {
          Block scope = Variables.scopeOf(place);
          op.detach();
          scope.insertBefore(scope.firstOp(), op);
        }
      }
    }
  }

  static boolean isVariable(@Nullable Operation op) {
    return op instanceof org.mlir4j.fortran.AllocaOp
        || op instanceof org.mlir4j.dialects.memref.AllocaOp;
  }
}
