package org.mlir4j.gpu.ptx;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.gpu.ptx.Register.Size;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.attribute.AtomicOrdering;
import org.mlir4j.llvm.type.PointerType;

/** The ops that read or write memory, other than atomic updates. */
record Accesses(Frame frame) {
  /** The most pieces of a copy that is written without a loop. */
  private static final int UNROLLED = 16;

  private long alignment(Operation op, Type type) {
    return op.attribute("alignment") instanceof IntegerAttr bytes && bytes.longValue() > 0
        ? bytes.longValue()
        : frame.module.layout.alignment(type);
  }

  private Memory memory(boolean isVolatile) {
    return new Memory(frame, "", isVolatile ? ".volatile" : "");
  }

  List<Register> load(org.mlir4j.llvm.LoadOp op) {
    Type type = op.result().type();
    return new Atomics(frame)
        .ordered(
            op,
            op.address(),
            op.ordering(),
            () ->
                memory(op.isVolatile() || op.ordering() != AtomicOrdering.NOT_ATOMIC)
                    .load(Place.of(frame, op.address()), type, alignment(op, type)));
  }

  void store(org.mlir4j.llvm.StoreOp op) {
    Type type = op.value().type();
    new Atomics(frame)
        .ordered(
            op,
            op.address(),
            op.ordering(),
            () -> {
              memory(op.isVolatile() || op.ordering() != AtomicOrdering.NOT_ATOMIC)
                  .store(
                      Place.of(frame, op.address()),
                      type,
                      alignment(op, type),
                      frame.all(op.value()));
              return List.of();
            });
  }

  /** A masked load, a gather or an expanding load: operands are pointers, mask and fallback. */
  void maskedLoad(Operation op, boolean packed) {
    Type type = op.resultAt(0).type().elementOrSelf();
    List<Place> places = places(op.operandAt(0), op.operandAt(1), type, packed);
    frame.bind(
        op.resultAt(0),
        frame.byLanes(
            op.resultAt(0).type(),
            lane -> {
              Register active = frame.lane(op.operandAt(1), lane).getFirst();
              List<Register> loaded =
                  new Memory(frame, "@" + active + " ", "")
                      .load(places.get(lane), type, laneAlignment(op, type));
              return op.operandCount() < 3
                  ? loaded
                  : new WideIntegers(frame)
                      .select(active, loaded, frame.lane(op.operandAt(2), lane));
            }));
  }

  /** A masked store, a scatter or a compressing store: operands are values, pointers and mask. */
  void maskedStore(Operation op, boolean packed) {
    Type type = op.operandAt(0).type().elementOrSelf();
    List<Place> places = places(op.operandAt(1), op.operandAt(2), type, packed);
    for (int lane = 0; lane < places.size(); lane++) {
      new Memory(frame, "@" + frame.lane(op.operandAt(2), lane).getFirst() + " ", "")
          .store(
              places.get(lane), type, laneAlignment(op, type), frame.lane(op.operandAt(0), lane));
    }
  }

  private long laneAlignment(Operation op, Type type) {
    return Math.min(alignment(op, type), frame.module.layout.alignment(type));
  }

  private List<Place> places(Value pointers, Value mask, Type element, boolean packed) {
    long stride = frame.module.layout.stride(element);
    if (!(pointers.type() instanceof VectorType)
        && stride * Byte.SIZE != frame.module.layout.sizeInBits(element)) {
      throw MlirException.of(
          "PTX cannot mask lanes of type %s, which do not fill whole bytes", element);
    }
    List<Place> places = new ArrayList<>();
    Register bytes = frame.longConstant(0);
    for (int lane = 0; lane < Frame.laneCount(mask.type()); lane++) {
      places.add(
          Place.of(
              frame,
              pointers.type(),
              new Addresses(frame).advance(frame.lane(pointers, lane).getFirst(), bytes)));
      if (!(pointers.type() instanceof VectorType)) {
        Register step = frame.longConstant(stride);
        bytes =
            frame.integers.add(
                bytes,
                packed
                    ? frame.code.select(
                        frame.lane(mask, lane).getFirst(), step, frame.longConstant(0))
                    : step);
      }
    }
    return places;
  }

  /**
   * A copy, a move or a fill: operands are the target, the source or a byte, and perhaps the
   * length.
   */
  void bulk(Operation op, boolean mayOverlap) {
    Code code = frame.code;
    Value target = op.operandAt(0);
    Value source = op.operandAt(1);
    Register length =
        op.attribute("len") instanceof IntegerAttr bytes
            ? frame.longConstant(bytes.longValue())
            : frame.asLong(op.operandAt(2), 0, false);
    if (length.constant != null
        && length.constant >= 0
        && length.constant <= UNROLLED
        && !mayOverlap) {
      for (int i = 0; i < length.constant; i++) {
        moveByte(op, frame.longConstant(i));
      }
      return;
    }
    Register last = frame.integers.add(length, frame.longConstant(-1));
    Register backwards =
        mayOverlap
            ? code.test("gt.u64", generic(target), generic(source))
            : code.constant(Size.PREDICATE, 0);
    Register done = code.fresh(Size.DOUBLE);
    String again = code.name('L');
    String end = code.name('L');
    code.move(done, frame.longConstant(0));
    code.label(again);
    code.emit("@" + code.test("ge.u64", done, length) + " bra", end);
    moveByte(op, code.select(backwards, code.apply("sub.s64", last, done), done));
    code.emit("add.s64", done, done, 1);
    code.emit("bra", again);
    code.label(end);
  }

  private Register generic(Value pointer) {
    return new Addresses(frame)
        .cast(frame.one(pointer), ((PointerType) pointer.type()).addressSpace(), 0);
  }

  private void moveByte(Operation op, Register offset) {
    Type type = op.context().integer(Byte.SIZE);
    Memory memory =
        memory(op.attribute("isVolatile") instanceof IntegerAttr flag && !flag.isZero());
    Value source = op.operandAt(1);
    List<Register> value =
        source.type() == type ? frame.all(source) : memory.load(at(source, offset), type, 1);
    memory.store(at(op.operandAt(0), offset), type, 1, value);
  }

  private Place at(Value pointer, Register offset) {
    return Place.of(
        frame, pointer.type(), new Addresses(frame).advance(frame.one(pointer), offset));
  }
}
