package org.mlir4j.gpu.ptx;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Function;
import org.mlir4j.gpu.nvvm.MemorySpace;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.llvm.GlobalOp;
import org.mlir4j.llvm.InsertValueOp;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.attribute.LlvmPoisonAttr;
import org.mlir4j.llvm.attribute.UndefAttr;
import org.mlir4j.llvm.attribute.ZeroAttr;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.LlvmType;

/** Writes globals, each as an array of bytes. */
record Variables(DataLayout layout) {
  /** Enough for the widest loads. */
  private static final int ALIGNMENT = 16;

  /** The most bytes of data that are spelled out. */
  private static final int LIMIT = 1 << 28;

  /** The address space that a global lies in. */
  static int spaceOf(GlobalOp global) {
    return global.addressSpace() == 0 ? MemorySpace.GLOBAL.number() : global.addressSpace();
  }

  void write(GlobalOp global, StringBuilder out) {
    String space = Spaces.named(spaceOf(global));
    long size = layout.stride(global.type());
    boolean isShared = space.equals(".shared");
    if (global.isThreadLocal()
        || !(isShared || space.equals(".global") || space.equals(".const"))) {
      throw global.error("in PTX a global must be in global, shared or constant memory");
    }
    byte[] data = data(global, size);
    if (isShared && data.length > 0) {
      throw global.error("shared memory cannot have an initial value");
    }
    boolean isDynamic = isShared && size == 0;
    long alignment =
        Math.max(
            ALIGNMENT,
            Math.max(
                layout.alignment(global.type()),
                Objects.requireNonNullElse(global.alignment(), 1L)));
    out.append(
            isDynamic
                ? ".extern "
                : global.linkage() == Linkage.EXTERNAL && !isShared ? ".visible " : "")
        .append(
            space
                + " .align "
                + alignment
                + " .b8 "
                + Ptx.nameOf(global.name())
                + "["
                + (isDynamic ? "" : Math.max(size, 1))
                + "]");
    for (int i = 0; i < data.length && !isShared; i++) {
      out.append(i == 0 ? " = {" : i % 32 == 0 ? ",\n  " : ", ").append(data[i] & 0xff);
    }
    out.append(data.length > 0 ? "};\n" : ";\n");
  }

  /**
   * The initial bytes; none if they do not matter, or are the zeros that the driver gives anyway.
   */
  private byte[] data(GlobalOp global, long size) {
    Attribute value = global.value();
    Value computed =
        global.initializer().isEmpty()
            ? null
            : global.initializer().entry().terminator().operandAt(0);
    Attribute known = computed == null ? value : computed.constant();
    if ((value == null && computed == null)
        || known instanceof UndefAttr
        || known instanceof LlvmPoisonAttr) {
      return new byte[0];
    }
    if (spaceOf(global) != MemorySpace.SHARED.number()
        && (known instanceof ZeroAttr
            || (known instanceof DenseElementsAttr dense
                && dense.isSplat()
                && dense.partAt(0, 0).isZero()))) {
      return new byte[0];
    }
    if (size > LIMIT) {
      throw global.error("in PTX a global with data has at most %s bytes", LIMIT);
    }
    ByteBuffer bytes = ByteBuffer.allocate((int) size);
    if (computed != null) {
      put(bytes, 0, computed);
    } else {
      put(bytes, 0, global.type(), Scalars.of(requireNonNull(value), global.type()));
    }
    return bytes.array();
  }

  private void put(ByteBuffer bytes, long offset, Value value) {
    Deque<InsertValueOp> insertions = new ArrayDeque<>();
    Value start = value;
    for (; start.definingOp() instanceof InsertValueOp insertion; start = insertion.container()) {
      insertions.push(insertion);
    }
    Attribute constant = start.constant();
    if (constant == null) {
      throw MlirException.at(
          start.location(), "in PTX the value of a global must be made of numbers");
    }
    put(bytes, offset, start.type(), Scalars.of(constant, start.type()));
    for (InsertValueOp insertion : insertions) {
      long at = offset;
      Type inside = value.type();
      for (long index : insertion.position()) {
        at += layout.memberOffset(inside, (int) index);
        inside = LlvmType.memberOrLane(inside, index);
      }
      put(bytes, at, insertion.value());
    }
  }

  private void put(ByteBuffer bytes, long offset, Type type, Function<Type, WideInt> scalars) {
    if (LlvmType.isAggregate(type)) {
      for (int i = 0; i < Leaves.memberCount(type); i++) {
        put(bytes, offset + layout.memberOffset(type, i), LlvmType.memberOrLane(type, i), scalars);
      }
      return;
    }
    long bit = offset * Byte.SIZE;
    for (int lane = 0; lane < Frame.laneCount(type); lane++) {
      WideInt number = scalars.apply(type.elementOrSelf());
      for (int i = 0; i < number.width(); i++, bit++) {
        int at = (int) (bit / Byte.SIZE);
        int mask = 1 << (bit % Byte.SIZE);
        bytes.put(at, (byte) (number.bit(i) ? bytes.get(at) | mask : bytes.get(at) & ~mask));
      }
    }
  }
}
