package org.mlir4j.gpu.ptx;

import java.util.Objects;
import org.mlir4j.gpu.nvvm.MemorySpace;
import org.mlir4j.gpu.ptx.Register.Size;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.llvm.AllocaOp;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;

/** Computes pointers. All have 64 bits. */
record Addresses(Frame frame) {
  Register element(GEPOp op, int lane) {
    DataLayout layout = frame.module.layout;
    Register bytes = frame.longConstant(0);
    Type inside = op.elementType();
    int[] indices = op.rawIndices();
    int dynamic = 0;
    for (int i = 0; i < indices.length; i++) {
      Register term;
      if (i > 0 && inside instanceof StructType struct) {
        term = frame.longConstant(layout.offset(struct, indices[i]));
        inside = GEPOp.step(inside, indices[i]);
      } else {
        inside = i == 0 ? inside : GEPOp.step(inside, indices[i]);
        Register index =
            indices[i] == GEPOp.DYNAMIC
                ? frame.asLong(op.dynamicIndices().get(dynamic++), lane, true)
                : frame.longConstant(indices[i]);
        term = frame.integers.multiply(index, frame.longConstant(layout.stride(inside)));
      }
      bytes = frame.integers.add(bytes, term);
    }
    return advance(frame.lane(op.base(), lane).getFirst(), bytes);
  }

  Register advance(Register pointer, Register bytes) {
    Register result = frame.integers.add(pointer, bytes);
    if (pointer.constant == null) {
      frame.spaces.follows(result.base, pointer.base);
      frame.spaces.follows(result, result.base);
      result.slot = pointer.slot;
    }
    return result;
  }

  /** A pointer into one address space as one into another. */
  Register cast(Register pointer, int from, int to) {
    if (from == to) {
      return pointer;
    }
    Register generic = pointer;
    if (from != 0) {
      generic = frame.code.apply("cvta" + Spaces.named(from) + ".u64", pointer);
      frame.spaces.converted(generic, Spaces.named(from), pointer);
    }
    Register result =
        to == 0 ? generic : frame.code.apply("cvta.to" + Spaces.named(to) + ".u64", generic);
    result.slot = pointer.slot;
    return result;
  }

  /** The address of a variable in a space, as a pointer of a type. */
  Register of(String name, int space, Type type) {
    return cast(
        frame.code.compute(Size.DOUBLE, "mov.u64", name),
        space,
        ((PointerType) type).addressSpace());
  }

  /** Room in the thread's own memory. */
  Register reserve(long bytes, long alignment, Type type) {
    if (bytes < 0 || bytes > 512 * 1024) {
      throw MlirException.of("a thread has at most 512 KB of stack");
    }
    String name = frame.code.name('S');
    frame.code.declare(
        ".local .align " + alignment + " .b8 " + name + "[" + Math.max(bytes, 1) + "]");
    return of(name, MemorySpace.LOCAL.number(), type);
  }

  Register alloca(AllocaOp op) {
    Long count = frame.asLong(op.count(), 0, false).constant;
    if (count == null) {
      throw op.error("in PTX the size of a stack allocation must be a constant");
    }
    DataLayout layout = frame.module.layout;
    long bytes = count == count.intValue() ? count * layout.stride(op.elementType()) : -1;
    Register pointer =
        reserve(
            bytes,
            Math.max(
                layout.alignment(op.elementType()), Objects.requireNonNullElse(op.alignment(), 1L)),
            op.result().type());
    pointer.slot = op;
    return pointer;
  }
}
