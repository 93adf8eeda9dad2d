package org.mlir4j.gpu.ptx;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.nvvm.MemorySpace;
import org.mlir4j.gpu.ptx.Register.Size;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.AtomicCmpXchgOp;
import org.mlir4j.llvm.attribute.AtomicBinOp;
import org.mlir4j.llvm.attribute.AtomicOrdering;

/** Atomic updates and fences. What has no instruction is a loop around a compare-and-swap. */
record Atomics(Frame frame) {
  /** An access, with the fences that its ordering needs. */
  List<Register> ordered(
      Operation op, Value pointer, AtomicOrdering ordering, Supplier<List<Register>> access) {
    boolean isShared = MemorySpace.SHARED.holds(pointer.type());
    if (ordering.synchronizes() && ordering != AtomicOrdering.ACQUIRE) {
      fence(op, isShared);
    }
    List<Register> result = access.get();
    if (ordering.synchronizes() && ordering != AtomicOrdering.RELEASE) {
      fence(op, isShared);
    }
    return result;
  }

  /** Without a scope, a fence is for the whole device. */
  void fence(Operation op, boolean inBlock) {
    String scope = op.attribute("syncscope") instanceof StringAttr name ? name.value() : "";
    frame.code.emit(
        inBlock || scope.matches("block|workgroup|singlethread")
            ? "membar.cta"
            : scope.equals("system") ? "membar.sys" : "membar.gl");
  }

  private boolean isPrivate(Value pointer) {
    return frame.one(pointer).slot != null || MemorySpace.LOCAL.holds(pointer.type());
  }

  private int widthOf(Value value) {
    return frame.leaves.of(value.type()).stream().mapToInt(Leaves.Leaf::bits).sum();
  }

  List<Register> update(org.mlir4j.llvm.AtomicRMWOp op) {
    Value value = op.value();
    return ordered(
        op,
        op.address(),
        op.ordering(),
        () -> {
          String instruction =
              isPrivate(op.address()) || value.type() instanceof VectorType
                  ? null
                  : instruction(op.kind(), widthOf(value));
          if (instruction == null) {
            return inLoop(op.address(), value, old -> combine(op.kind(), value, old));
          }
          Register operand = frame.one(value);
          return List.of(
              atom(
                  instruction,
                  Place.of(frame, op.address()),
                  op.kind() == AtomicBinOp.SUB
                      ? frame.code.apply("neg" + operand.integer(true), operand)
                      : operand));
        });
  }

  List<Register> compareAndSwap(AtomicCmpXchgOp op) {
    int width = widthOf(op.value());
    Register expected = frame.one(op.expected());
    Register value = frame.one(op.value());
    AtomicOrdering ordering =
        op.failureOrdering().synchronizes() ? AtomicOrdering.SEQ_CST : op.successOrdering();
    Register old =
        ordered(
                op,
                op.address(),
                ordering,
                () ->
                    width >= Integer.SIZE && !isPrivate(op.address())
                        ? List.of(
                            atom("cas.b" + width, Place.of(frame, op.address()), expected, value))
                        : inLoop(
                            op.address(),
                            op.value(),
                            seen ->
                                List.of(
                                    frame.code.select(
                                        frame.integers.compare(
                                            "eq", width, seen.getFirst(), expected),
                                        value,
                                        seen.getFirst()))))
            .getFirst();
    return List.of(old, frame.integers.compare("eq", width, old, expected));
  }

  private @Nullable String instruction(AtomicBinOp kind, int width) {
    String name = kind.keyword().replace("_", "");
    return width != Integer.SIZE && width != Long.SIZE
        ? null
        : switch (kind) {
          case XCHG -> "exch.b" + width;
          case ADD, SUB -> "add.u" + width;
          case AND, OR, XOR -> name + ".b" + width;
          case MAX, MIN -> name + ".s" + width;
          case UMAX, UMIN -> name.substring(1) + ".u" + width;
          case FADD ->
              width == Integer.SIZE || frame.module.chip.version() >= 60 ? "add.f" + width : null;
          default -> null;
        };
  }

  private Register atom(String instruction, Place place, Register... operands) {
    Register old = frame.code.fresh(operands[0].size);
    frame.code.line(
        "atom",
        place.space(),
        "."
            + instruction
            + " "
            + old
            + ", "
            + place.address()
            + ", "
            + Arrays.stream(operands).map(Register::toString).collect(Collectors.joining(", "))
            + ";");
    return old;
  }

  private List<Register> combine(AtomicBinOp kind, Value value, List<Register> old) {
    List<Register> operand = frame.all(value);
    return IntStream.range(0, old.size())
        .mapToObj(i -> combine(kind, value.type().elementOrSelf(), old.get(i), operand.get(i)))
        .toList();
  }

  private Register combine(AtomicBinOp kind, Type type, Register old, Register operand) {
    String name = kind.keyword().replace("_", "");
    if (kind == AtomicBinOp.XCHG) {
      return operand;
    }
    if (kind.isFloat()) {
      return frame.floats.apply(
          name.startsWith("fm") ? name.substring(1) + (name.endsWith("mum") ? "" : "num") : name,
          type,
          Set.of(),
          List.of(old, operand));
    }
    Code code = frame.code;
    Integers integers = frame.integers;
    int width = type.bitWidth();
    Register zero = code.constant(old.size, 0);
    return switch (kind) {
      case NAND -> code.apply("not" + old.size.type, integers.binary("and", width, old, operand));
      case MAX, MIN -> integers.binary("s" + name, width, old, operand);
      case UINC_WRAP ->
          code.select(
              integers.compare("uge", width, old, operand),
              zero,
              integers.add(old, code.constant(old.size, 1)));
      case UDEC_WRAP ->
          integers.binary("umin", width, integers.add(old, code.constant(old.size, -1)), operand);
      case USUB_COND, USUB_SAT ->
          code.select(
              integers.compare("uge", width, old, operand),
              integers.binary("sub", width, old, operand),
              kind == AtomicBinOp.USUB_SAT ? zero : old);
      default -> integers.binary(name, width, old, operand);
    };
  }

  /**
   * Replaces a value in memory by a function of it, and gives the old one. A narrow one is swapped
   * with the word around it.
   */
  private List<Register> inLoop(Value pointer, Value like, UnaryOperator<List<Register>> change) {
    Code code = frame.code;
    int width = widthOf(like);
    if (width > Long.SIZE) {
      throw MlirException.of("PTX has atomic updates of at most 64 bits");
    }
    if (isPrivate(pointer)) {
      Place place = Place.of(frame, pointer);
      List<Register> old = new Memory(frame).load(place, like.type(), width / Byte.SIZE);
      new Memory(frame).store(place, like.type(), width / Byte.SIZE, change.apply(old));
      return old;
    }
    Size size = Size.holding(width);
    Register address = frame.one(pointer);
    Register skipped =
        width < Integer.SIZE ? code.apply("and.b64", address, 3) : frame.longConstant(0);
    Register shift = code.apply("shl.b32", frame.bits.to(Size.WORD, skipped), 3);
    Place place =
        Place.of(
            frame,
            pointer.type(),
            new Addresses(frame).advance(address, code.apply("neg.s64", skipped)));
    Register word =
        new Memory(frame, "", ".volatile")
            .load(place, pointer.context().integer(size.bits), size.bits / Byte.SIZE)
            .getFirst();
    String again = code.name('L');
    code.label(again);
    List<Leaves.Leaf> whole = List.of(new Leaves.Leaf(size, width));
    List<Leaves.Leaf> leaves = frame.leaves.of(like.type());
    Register before = code.apply("shr.u" + size.bits, word, shift);
    List<Register> old = frame.bits.regroup(List.of(before), whole, leaves);
    Register flipped =
        code.apply(
            "xor" + size.type,
            before,
            frame.bits.regroup(change.apply(old), leaves, whole).getFirst());
    Register changed =
        code.apply(
            "xor" + size.type,
            word,
            code.apply("shl" + size.type, frame.bits.clean(flipped, width, false), shift));
    Register seen = atom("cas" + size.type, place, word, changed);
    Register failed = code.test("ne" + size.type, seen, word);
    code.move(word, seen);
    code.emit("@" + failed + " bra", again);
    return old;
  }
}
