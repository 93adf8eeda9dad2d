package org.mlir4j.jvm.loops;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.ICmpOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.LoadOp;
import org.mlir4j.llvm.SExtOp;
import org.mlir4j.llvm.ZExtOp;
import org.mlir4j.llvm.type.PointerType;

/** Builds, ahead of a loop, the uniform and linear values of one of its iterations. */
final class Iteration {
  private static final long MOST_TRIPS = 1 << 30;

  private final Builder builder;
  private final CountedLoop loop;
  private final List<Value> initial;
  private final Value number;
  private final @Nullable Iteration first;
  private final Map<Value, Value> built = new LinkedHashMap<>();

  /** The first one, given what the loop starts with. */
  Iteration(Builder builder, CountedLoop loop, List<Value> initial) {
    this(builder, loop, initial, word(builder, 0), null);
  }

  private Iteration(
      Builder builder,
      CountedLoop loop,
      List<Value> initial,
      Value number,
      @Nullable Iteration first) {
    this.builder = builder;
    this.loop = loop;
    this.initial = initial;
    this.number = number;
    this.first = first;
  }

  static Value word(Builder builder, long value) {
    return Arith.constantInt(builder, builder.context().i64(), value);
  }

  /** The one that comes so many after this, which is the first. */
  Iteration after(Value count) {
    return new Iteration(builder, loop, initial, count, this);
  }

  Value get(Value value) {
    if (!loop.cycle().defines(value)) {
      return value;
    }
    if (first != null && loop.kind(value) == CountedLoop.Kind.UNIFORM) {
      return first.get(value);
    }
    Value copy = built.get(value);
    if (copy == null) {
      Operation op = value.definingOp();
      copy =
          op == null
              ? counter((BlockArgument) value)
              : builder
                  .locateAt(op)
                  .insert(
                      op.copyWith(
                          op.allOperands().stream().map(this::get).toList(), op.resultTypes()))
                  .resultAt(0);
      built.put(value, copy);
    }
    return copy;
  }

  /** An integer or a pointer as an {@code i64}. */
  Value asWord(Value value) {
    Type i64 = builder.context().i64();
    return value.type() == i64
        ? get(value)
        : value.type() instanceof PointerType
            ? Llvm.ptrtoint(builder, i64, get(value))
            : Arith.extui(builder, i64, get(value));
  }

  private Value counter(BlockArgument argument) {
    Value start = initial.get(argument.index());
    if (first == null) {
      return start;
    }
    Value moved =
        Arith.addi(
            builder,
            first.asWord(argument),
            Arith.muli(builder, number, word(builder, requireNonNull(loop.step(argument)))));
    return start.type() == moved.type()
        ? moved
        : start.type() instanceof PointerType
            ? Llvm.inttoptr(builder, start.type(), moved)
            : Arith.trunci(builder, start.type(), moved);
  }

  /** The linear values so far that extend a narrower one. */
  List<Value> extensions() {
    return built.keySet().stream()
        .filter(value ->
            loop.kind(value) == CountedLoop.Kind.LINEAR
                && (value.definingOp() instanceof SExtOp || value.definingOp() instanceof ZExtOp))
        .toList();
  }

  /** The uniform loads so far. */
  List<Operation> loads() {
    return built.keySet().stream().map(Value::definingOp).filter(LoadOp.class::isInstance).toList();
  }

  /** So many iterations from this one on are sure to be followed by another. */
  Value trips() {
    ICmpOp test = loop.test();
    long step = requireNonNull(loop.step(test.lhs()));
    Value distance =
        Arith.subi(
            builder,
            asWord(step > 0 ? test.rhs() : test.lhs()),
            asWord(step > 0 ? test.lhs() : test.rhs()));
    if (test.lhs().type().isSignlessInteger(Integer.SIZE)) {
      distance = Arith.andi(builder, distance, word(builder, 0xFFFF_FFFFL));
    }
    Value trips =
        Arith.divsi(
            builder,
            Arith.minui(builder, distance, word(builder, MOST_TRIPS)),
            word(builder, Math.abs(step)));
    Value none = word(builder, 0);
    return loop.cycle().goesOnIf()
        ? Arith.select(builder, get(test.result()), trips, none)
        : Arith.select(builder, get(test.result()), none, trips);
  }
}
