package org.mlir4j.fortran.acc.host;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.GenericAtomicRMWOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.acc.AccOp;
import org.mlir4j.fortran.acc.AtomicOp;
import org.mlir4j.fortran.acc.VariableTypes;
import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.llvm.GlobalValueOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.AtomicOrdering;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.type.PointerType;

/**
 * Lowers each atomic construct to one exchange of a variable's value for the next: by
 * compare-and-swap, or under a lock if it is too wide.
 */
final class Atomics {
  private final Host host;
  private @Nullable GlobalValueOp lock;

  Atomics(Host host) {
    this.host = host;
  }

  void lower(AccOp op) {
    Builder b = Builder.before(op).locateAt(op);
    List<AtomicOp> steps =
        op instanceof AtomicOp single
            ? List.of(single)
            : op.regionAt(0).entry().ops().stream()
                .filter(AtomicOp.class::isInstance)
                .map(AtomicOp.class::cast)
                .toList();
    AtomicOp change =
        steps.stream()
            .filter(step -> !(step instanceof AtomicOp.AtomicReadOp))
            .findFirst()
            .orElse(steps.getFirst());
    change.allRegions().forEach(region -> Bodies.hoistVariables(region, op.parentBlock()));
    Type type = typeOf(change);
    Value old = exchange(b, change.x(), type, value -> next(change, value, b));
    for (AtomicOp step : steps) {
      if (step instanceof AtomicOp.AtomicReadOp read) {
        Value seen = step == steps.getFirst() ? old : next(change, old, b);
        Host.store(
            b,
            read.v().type() instanceof AddressType address
                ? Fir.cast(b, address.elementType(), seen)
                : seen,
            read.v());
      }
    }
    op.erase();
  }

  private static Type typeOf(AtomicOp op) {
    return switch (op) {
      case AtomicOp.AtomicReadOp read ->
          Objects.requireNonNullElse(VariableTypes.contents(op.x().type()), read.elementType());
      case AtomicOp.AtomicWriteOp write -> write.expr().type();
      default -> op.regionAt(0).entry().argument(0).type();
    };
  }

  private static Value next(AtomicOp op, Value old, Builder b) {
    return switch (op) {
      case AtomicOp.AtomicReadOp _ -> old;
      case AtomicOp.AtomicWriteOp write -> write.expr();
      default -> Bodies.run(op.regionAt(0), List.of(old), b).getFirst();
    };
  }

  /** Gives the value that was replaced. */
  private Value exchange(Builder b, Value address, Type type, UnaryOperator<Value> next) {
    int width = widthOf(type);
    if (width > 0 && address.type() instanceof MemRefType memref) {
      return exchangeElement(b, address, memref, next);
    }
    if (width >= Byte.SIZE && width <= Long.SIZE && Integer.bitCount(width) == 1) {
      Type bits = b.context().integer(width);
      return recast(
          b,
          type,
          swap(
              b,
              Fir.cast(b, PointerType.get(b.context()), address),
              bits,
              old -> recast(b, bits, next.apply(recast(b, type, old)))));
    }
    Type word = b.context().i32();
    Value held = Llvm.addressOf(b, lock(b));
    Scf.whileLoop(
        b,
        List.of(),
        (_, _) ->
            new Scf.Decision(
                Arith.cmpi(
                    b,
                    CmpIPredicate.NE,
                    swap(b, held, word, _ -> Fir.integer(b, word, 1)),
                    Fir.integer(b, word, 0)),
                List.of()),
        (_, _) -> List.of());
    Value old = Host.load(b, address, type);
    Host.store(b, next.apply(old), address);
    swap(b, held, word, _ -> Fir.integer(b, word, 0));
    return old;
  }

  private static Value exchangeElement(
      Builder b, Value memref, MemRefType type, UnaryOperator<Value> next) {
    GenericAtomicRMWOp op = MemRef.genericAtomicRmw(b, memref, Host.origin(b, type));
    b.addBlock(
        op.regionAt(0),
        List.of(type.elementType()),
        old -> MemRef.atomicYield(b, next.apply(old.getFirst())));
    return op.resultAt(0);
  }

  private static Value swap(Builder b, Value pointer, Type bits, UnaryOperator<Value> next) {
    return Scf.whileLoop(
            b,
            List.of(Llvm.load(b, bits, pointer)),
            (_, guess) -> {
              Value outcome =
                  Llvm.cmpxchg(
                      b,
                      pointer,
                      guess.getFirst(),
                      next.apply(guess.getFirst()),
                      AtomicOrdering.SEQ_CST,
                      AtomicOrdering.SEQ_CST);
              Value found = Llvm.extractvalue(b, outcome, new long[] {0});
              return new Scf.Decision(
                  Arith.cmpi(b, CmpIPredicate.NE, found, guess.getFirst()), List.of(found));
            },
            (_, found) -> found)
        .getFirst();
  }

  private static int widthOf(Type type) {
    return type instanceof FloatType real
        ? real.bitWidth()
        : type instanceof IntegerType integer && type.isSignlessInteger() ? integer.bitWidth() : 0;
  }

  private static Value recast(Builder b, Type type, Value value) {
    return value.type() == type ? value : Arith.bitcast(b, type, value);
  }

  private GlobalValueOp lock(Builder b) {
    if (lock == null) {
      Builder outside = Builder.atEnd(host.module.regionAt(0).entry()).locateAt(b.location());
      SymbolTable symbols = host.symbols.of(host.module);
      Type word = b.context().i32();
      lock =
          Llvm.global(
              outside, "atomic_lock", word, Linkage.INTERNAL, false, IntegerAttr.get(word, 0));
      symbols.insert(lock);
    }
    return lock;
  }
}
