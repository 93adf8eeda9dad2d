package org.mlir4j.llvm.exporter;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.AddressOfOp;
import org.mlir4j.llvm.BlockAddressOp;
import org.mlir4j.llvm.ConstantOp;
import org.mlir4j.llvm.DSOLocalEquivalentOp;
import org.mlir4j.llvm.ExtractElementOp;
import org.mlir4j.llvm.ExtractValueOp;
import org.mlir4j.llvm.InsertElementOp;
import org.mlir4j.llvm.InsertValueOp;
import org.mlir4j.llvm.NoneTokenOp;
import org.mlir4j.llvm.PoisonOp;
import org.mlir4j.llvm.ShuffleVectorOp;
import org.mlir4j.llvm.UndefOp;
import org.mlir4j.llvm.type.LlvmType;

/** Computes the constant that the region of a global or an alias returns. */
final class Initializer {
  private final Symbols symbols;
  private final TypeNames types;
  private final IdentityHashMap<Value, Constant> values = new IdentityHashMap<>();

  /** The lists that only one constant holds, so that a chain of insertions copies nothing. */
  private final Set<List<Constant>> unshared = Collections.newSetFromMap(new IdentityHashMap<>());

  private Initializer(Symbols symbols, TypeNames types) {
    this.symbols = symbols;
    this.types = types;
  }

  static Constant evaluate(Block block, Symbols symbols, TypeNames types) {
    Initializer initializer = new Initializer(symbols, types);
    for (Operation op : block) {
      if (op.resultCount() == 1 && op.isUsed()) {
        try {
          initializer.values.put(op.resultAt(0), initializer.compute(op));
        } catch (MlirException e) {
          throw e.orAt(op.location());
        }
      }
    }
    return initializer.get(block.terminator().operandAt(0));
  }

  /** The constant that a value of a function is. */
  static Constant evaluate(Value value, Symbols symbols, TypeNames types) {
    Initializer initializer = new Initializer(symbols, types);
    initializer.follow(value, 0);
    return initializer.get(value);
  }

  private void follow(Value value, int depth) {
    Operation op = value.definingOp();
    if (op == null || Nesting.exceedsLimit(depth)) {
      throw MlirException.of("LLVM IR needs a constant here");
    }
    if (!values.containsKey(value)) {
      op.allOperands().forEach(operand -> follow(operand, depth + 1));
      values.put(value, compute(op));
    }
  }

  /** Whether the op is written as a constant wherever its result is used. */
  static boolean isLiteral(Operation op) {
    return isLiteral(op.definition()) || isPartOfConstant(op);
  }

  static boolean isLiteral(OpDefinition kind) {
    return (kind.isConstant() && kind.dialectName().equals("llvm"))
        || kind.prototype() instanceof NoneTokenOp;
  }

  /** Otherwise the whole of an aggregate would be written once for each part that is taken. */
  static boolean isPartOfConstant(Operation op) {
    return op instanceof ExtractValueOp extract
        && extract.container().definingOp() instanceof ConstantOp;
  }

  /** The constant of an op for which {@link #isLiteral} holds. */
  static Constant literal(Operation op, Symbols symbols) {
    if (op instanceof ConstantOp constant) {
      return Literals.of(constant.value(), op.resultAt(0).type());
    }
    if (op instanceof ExtractValueOp extract) {
      return memberOf(literal(requireNonNull(extract.container().definingOp()), symbols), extract);
    }
    if (op instanceof AddressOfOp address) {
      return Literals.address(address.symbol());
    }
    if (op instanceof BlockAddressOp address) {
      return new Constant.Spelled(symbols.blockAddress(address.block()));
    }
    if (op instanceof DSOLocalEquivalentOp local) {
      return new Constant.Spelled("dso_local_equivalent " + Quoting.global(local.function()));
    }
    return op instanceof UndefOp
        ? Constant.Filled.UNDEF
        : op instanceof PoisonOp ? Constant.Filled.POISON : Constant.Filled.ZERO;
  }

  private static Constant memberOf(Constant whole, ExtractValueOp extract) {
    Constant member = whole;
    for (long index : extract.position()) {
      member = member.member(Math.toIntExact(index));
    }
    return member;
  }

  private Constant get(Value value) {
    return requireNonNull(values.get(value));
  }

  private Constant compute(Operation op) {
    if (isLiteral(op)) {
      return literal(op, symbols);
    }
    Type type = op.resultAt(0).type();
    return switch (op) {
      case InsertValueOp insert -> insert(insert.container(), insert.position(), insert.value());
      case InsertElementOp insert -> {
        int lane = lane(insert.position(), type);
        yield lane < 0
            ? Constant.Filled.POISON
            : insert(insert.vector(), new long[] {lane}, insert.value());
      }
      case ExtractValueOp extract -> memberOf(share(extract.container()), extract);
      case ExtractElementOp extract -> {
        int lane = lane(extract.position(), extract.vector().type());
        yield lane < 0 ? Constant.Filled.POISON : get(extract.vector()).member(lane);
      }
      case ShuffleVectorOp shuffle -> {
        int count = Constant.listedCount(shuffle.first().type());
        List<Constant> lanes =
            Arrays.stream(shuffle.mask())
                .mapToObj(i ->
                    i < 0
                        ? Constant.Filled.POISON
                        : get(i < count ? shuffle.first() : shuffle.second()).member(i % count))
                .toList();
        yield VectorType.isScalable(type)
            ? new Constant.Splat(lanes.getFirst())
            : new Constant.Members(lanes);
      }
      default ->
          new Folding(symbols, types, op)
              .apply(op.allOperands().stream().map(this::share).toList());
    };
  }

  /** The lane that a value names, or -1 if the vector has no such lane. */
  private int lane(Value position, Type vector) {
    WideInt known = Folding.bits(get(position), position.type());
    if (known == null) {
      throw MlirException.of("in an initializer, the position of a lane must be a number");
    }
    int count = Constant.listedCount(vector);
    int lane = known.unsignedValueAtMost(count);
    return lane < count ? lane : -1;
  }

  /** The constant of a value, whose members are then never changed in place. */
  private Constant share(Value value) {
    Constant constant = get(value);
    if (constant instanceof Constant.Members all && unshared.contains(all.members())) {
      release(all);
    }
    return constant;
  }

  private void release(Constant constant) {
    if (constant instanceof Constant.Members all && unshared.remove(all.members())) {
      all.members().forEach(this::release);
    }
  }

  private Constant insert(Value container, long[] path, Value member) {
    Constant inserted = share(member);
    return insert(
        container.hasOneUse() ? get(container) : share(container),
        container.type(),
        path,
        0,
        inserted);
  }

  private Constant insert(Constant into, Type type, long[] path, int depth, Constant member) {
    if (depth == path.length) {
      return member;
    }
    List<Constant> members;
    if (into instanceof Constant.Members all && unshared.contains(all.members())) {
      members = all.members();
    } else {
      int count = Constant.listedCount(type);
      members = new ArrayList<>(count);
      for (int i = 0; i < count; i++) {
        members.add(into.member(i));
      }
      unshared.add(members);
    }
    int index = (int) path[depth];
    members.set(
        index,
        insert(members.get(index), LlvmType.memberOrLane(type, index), path, depth + 1, member));
    return new Constant.Members(members);
  }
}
