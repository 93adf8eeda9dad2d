package org.mlir4j.gpu.ptx;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.type.PointerType;

/**
 * An address as instructions name it.
 *
 * @param space the suffix for the kind of memory
 * @param base a register or a name
 */
record Place(Object space, Object base, long offset) {
  static Place parameter(String name) {
    return new Place(".param", name, 0);
  }

  /** Where a pointer of a type points. */
  static Place of(Frame frame, Type type, Register pointer) {
    boolean folds = Math.abs(pointer.offset >> 1) < 1 << 29;
    Register base = folds ? pointer.base : pointer;
    long offset = folds ? pointer.offset : 0;
    int space = ((PointerType) type.elementOrSelf()).addressSpace();
    if (space != 0) {
      return new Place(Spaces.named(space), base, offset);
    }
    Register specific = frame.spaces.original(base);
    if (specific == null) {
      specific = frame.code.fresh(Register.Size.DOUBLE);
      frame.code.line(
          frame.spaces.once(base, known -> known.isEmpty() ? "mov" : "cvta.to" + known),
          ".u64 " + specific + ", " + base + ";");
    }
    return new Place(frame.spaces.once(base, known -> known), specific, offset);
  }

  static Place of(Frame frame, Value pointer) {
    return of(frame, pointer.type(), frame.one(pointer));
  }

  Place plus(long bytes) {
    return new Place(space, base, offset + bytes);
  }

  String address() {
    return "[" + base + (offset == 0 ? "" : "+" + offset) + "]";
  }
}
