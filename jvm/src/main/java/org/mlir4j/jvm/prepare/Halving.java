package org.mlir4j.jvm.prepare;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.AShrOp;
import org.mlir4j.llvm.ICmpOp;
import org.mlir4j.llvm.SExtOp;
import org.mlir4j.llvm.TruncOp;
import org.mlir4j.llvm.ZExtOp;
import org.mlir4j.llvm.attribute.ICmpPredicate;

/**
 * Computes 128-bit llvm arithmetic on pairs of 64-bit halves. That is how C uses {@code __int128},
 * for carries and high products, and it makes no objects.
 */
final class Halving {
  private static final int WIDTH = 128;

  private record Halves(Value low, Value high) {}

  private final IdentityHashMap<Value, Halves> known = new IdentityHashMap<>();
  private final List<Operation> replaced = new ArrayList<>();

  private Halving() {}

  /**
   * An op that no rule splits, or that uses a value ahead of its definition, gets the whole value.
   */
  static void run(ModuleOp module) {
    Halving halving = new Halving();
    List<Operation> ops = module.findAll(Operation.class);
    List<BlockArgument> joins =
        ops.stream()
            .flatMap(op -> op.allRegions().stream())
            .flatMap(region -> region.blocks().stream())
            .flatMap(block -> block.arguments().stream())
            .filter(argument ->
                argument.type().isSignlessInteger(WIDTH) && canSplit(argument.parentBlock()))
            .map(BlockArgument.class::cast)
            .toList();
    joins.forEach(halving::splitArgument);
    ops.forEach(halving::visit);
    joins.forEach(halving::passHalves);

    for (Operation op : halving.replaced.reversed()) {
      if (!op.isUsed()) {
        op.erase();
      }
    }
  }

  private static boolean canSplit(Block block) {
    return !block.isEntry()
        && block.incomingEdges().stream().allMatch(edge -> edge.owner().has(Branch.class));
  }

  private static OperandRange passed(Edge edge) {
    return edge.owner().as(Branch.class).successorOperands(edge.index());
  }

  /** Adds an argument for each half, and puts their sum in the place of the whole. */
  private void splitArgument(BlockArgument whole) {
    Block block = whole.parentBlock();
    Builder b = new Builder(whole.context()).insertAtStart(block).locateAt(whole.location());
    Halves halves =
        new Halves(
            block.addArgument(b.context().i64(), whole.location()),
            block.addArgument(b.context().i64(), whole.location()));
    Value low = spare(Arith.extui(b, whole.type(), halves.low));
    Value high = spare(Arith.extui(b, whole.type(), halves.high));
    Value joined =
        spare(
            Arith.ori(
                b, low, spare(Arith.shli(b, high, Arith.constantInt(b, whole.type(), Long.SIZE)))));
    whole.replaceUsesWith(joined);
    known.put(joined, halves);
  }

  private Value spare(Value result) {
    replaced.add(requireNonNull(result.definingOp()));
    return result;
  }

  private void passHalves(BlockArgument whole) {
    for (Edge edge : whole.parentBlock().incomingEdges()) {
      Value value = passed(edge).get(whole.index());
      Halves halves = known.get(value);
      Builder b = Builder.before(edge.owner());
      passed(edge)
          .append(
              halves != null
                  ? List.of(halves.low, halves.high)
                  : List.of(
                      Arith.trunci(b, b.context().i64(), value),
                      Arith.trunci(
                          b,
                          b.context().i64(),
                          Arith.shrui(b, value, Arith.constantInt(b, value.type(), Long.SIZE)))));
      passed(edge).subList(whole.index(), whole.index() + 1).assign(List.of());
    }
    whole.parentBlock().eraseArgument(whole.index());
  }

  private void visit(Operation op) {
    if (op.resultCount() != 1 || !(op.resultAt(0).type() instanceof IntegerType type)) {
      return;
    }
    Halves halves = type.bitWidth() == WIDTH ? split(Builder.before(op), op) : null;
    Value narrow =
        type.bitWidth() <= Long.SIZE && op.operandCount() > 0 && known.containsKey(op.operandAt(0))
            ? narrow(Builder.before(op), op, type)
            : null;
    if (narrow != null) {
      op.resultAt(0).replaceUsesWith(narrow);
    }
    if (halves != null) {
      known.put(op.resultAt(0), halves);
    }
    if (narrow != null || halves != null) {
      replaced.add(op);
    }
  }

  /** The result of a truncation or of a test for equality. */
  private @Nullable Value narrow(Builder b, Operation op, Type type) {
    Halves x = requireNonNull(known.get(op.operandAt(0)));
    if (op instanceof TruncOp) {
      return type == x.low.type() ? x.low : Arith.trunci(b, type, x.low);
    }
    if (!(op instanceof ICmpOp test)
        || (test.predicate() != ICmpPredicate.EQ && test.predicate() != ICmpPredicate.NE)) {
      return null;
    }
    Halves y = known.get(test.rhs());
    return y == null
        ? null
        : Arith.cmpi(
            b,
            CmpIPredicate.valueOf(test.predicate().name()),
            Arith.ori(b, Arith.xori(b, x.low, y.low), Arith.xori(b, x.high, y.high)),
            word(b, 0));
  }

  private static Value word(Builder b, long value) {
    return Arith.constantInt(b, b.context().i64(), value);
  }

  private @Nullable Halves split(Builder b, Operation op) {
    WideInt constant = op.resultAt(0).constantInteger();
    if (constant != null) {
      return new Halves(
          word(b, constant.longValue()),
          word(b, constant.shiftRightUnsigned(Long.SIZE).longValue()));
    }
    if (op instanceof ZExtOp || op instanceof SExtOp) {
      return op.operandAt(0).type().bitWidth() > Long.SIZE
          ? null
          : extend(b, op.operandAt(0), op instanceof SExtOp);
    }
    Halves x = op.operandCount() == 2 ? known.get(op.operandAt(0)) : null;
    Halves y = x != null ? known.get(op.operandAt(1)) : null;
    if (x == null || y == null) {
      return null;
    }
    WideInt distance = op.operandAt(1).constantInteger();
    return switch (op.opName()) {
      case "llvm.and" -> new Halves(Arith.andi(b, x.low, y.low), Arith.andi(b, x.high, y.high));
      case "llvm.or" -> new Halves(Arith.ori(b, x.low, y.low), Arith.ori(b, x.high, y.high));
      case "llvm.xor" -> new Halves(Arith.xori(b, x.low, y.low), Arith.xori(b, x.high, y.high));
      case "llvm.add" -> {
        Value low = Arith.addi(b, x.low, y.low);
        yield new Halves(
            low, Arith.addi(b, Arith.addi(b, x.high, y.high), oneIfBelow(b, low, x.low)));
      }
      case "llvm.sub" ->
          new Halves(
              Arith.subi(b, x.low, y.low),
              Arith.subi(b, Arith.subi(b, x.high, y.high), oneIfBelow(b, x.low, y.low)));
      case "llvm.mul" -> {
        Operation product = Arith.muluiExtended(b, x.low, y.low);
        yield new Halves(
            product.resultAt(0),
            Arith.addi(
                b,
                product.resultAt(1),
                Arith.addi(b, Arith.muli(b, x.low, y.high), Arith.muli(b, x.high, y.low))));
      }
      case "llvm.shl" ->
          distance == null
              ? null
              : window(
                  b,
                  List.of(word(b, 0), word(b, 0), x.low, x.high, x.high),
                  WIDTH - distance.unsignedValueAtMost(WIDTH - 1));
      case "llvm.lshr", "llvm.ashr" -> {
        Value fill =
            op instanceof AShrOp ? Arith.shrsi(b, x.high, word(b, Long.SIZE - 1)) : word(b, 0);
        yield distance == null
            ? null
            : window(
                b, List.of(x.low, x.high, fill, fill), distance.unsignedValueAtMost(WIDTH - 1));
      }
      default -> null;
    };
  }

  private static Halves extend(Builder b, Value narrow, boolean signed) {
    Type i64 = b.context().i64();
    Value low =
        narrow.type() == i64
            ? narrow
            : signed ? Arith.extsi(b, i64, narrow) : Arith.extui(b, i64, narrow);
    return new Halves(low, signed ? Arith.shrsi(b, low, word(b, Long.SIZE - 1)) : word(b, 0));
  }

  /** The borrow of {@code x - y}. The JIT branches on it only if it seldom changes. */
  private static Value oneIfBelow(Builder b, Value x, Value y) {
    return Arith.select(b, Arith.cmpi(b, CmpIPredicate.ULT, x, y), word(b, 1), word(b, 0));
  }

  /** The 128 bits that start at a position in some words, lowest first. */
  private static Halves window(Builder b, List<Value> words, int position) {
    int shift = position % Long.SIZE;
    IntFunction<Value> from =
        i ->
            shift == 0
                ? words.get(i)
                : Arith.ori(
                    b,
                    Arith.shrui(b, words.get(i), word(b, shift)),
                    Arith.shli(b, words.get(i + 1), word(b, Long.SIZE - shift)));
    return new Halves(from.apply(position / Long.SIZE), from.apply(position / Long.SIZE + 1));
  }
}
