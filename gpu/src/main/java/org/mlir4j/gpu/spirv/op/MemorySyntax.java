package org.mlir4j.gpu.spirv.op;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.MemoryAccess;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.type.SpirvArrayType;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;

/** The parts that the ops on memory share. */
final class MemorySyntax {
  private MemorySyntax() {}

  /** Reads {@code ["Aligned", 4]}, if it is there, into the properties with a prefix. */
  static void parseAccess(OpParser in, OpState state, String prefix) {
    if (in.accept('[')) {
      Set<MemoryAccess> access = Enumerants.flags(MemoryAccess.class, in.stringAttribute().value());
      state.setProperty(prefix + "memory_access", access);
      if (access.contains(MemoryAccess.ALIGNED)) {
        in.expect(',');
        state.setAttribute(prefix + "alignment", parseWord(in));
      }
      in.expect(']');
    }
  }

  /** The pointer of this name. Its type is made only if it is not at hand. */
  static Value resolve(OpParser in, ValueName name, Type pointee, StorageClass storage) {
    return in.resolve(
        name,
        in.typeOf(name) instanceof SpirvPointerType known
                && known.pointee() == pointee
                && known.storageClass() == storage
            ? known
            : SpirvPointerType.get(pointee, storage));
  }

  static IntegerAttr parseWord(OpParser in) {
    return IntegerAttr.get(in.context().i32(), in.integer(in.context().i32()));
  }

  static OpPrinter printAccess(
      OpPrinter out, @Nullable Set<MemoryAccess> access, @Nullable Integer alignment) {
    return access == null
        ? out
        : out.print(" [\"")
            .print(Enumerants.spell(access))
            .print(alignment == null ? "\"]" : "\", " + alignment + "]");
  }

  static OpPrinter printPointer(OpPrinter out, Value pointer) {
    return out.print(" \"")
        .print(SpirvPointerType.of(pointer).storageClass().toString())
        .print("\" ")
        .print(pointer);
  }

  /** An access has an alignment exactly if it says so. */
  static void verify(
      Operation op, @Nullable Set<MemoryAccess> access, @Nullable Integer alignment) {
    if ((access != null && access.contains(MemoryAccess.ALIGNED)) != (alignment != null)) {
      throw op.error("it must have an alignment if it is Aligned, and only then");
    }
    if (alignment != null && (alignment <= 0 || Integer.bitCount(alignment) != 1)) {
      throw op.error("its alignment must be a power of two, not %s", alignment);
    }
  }

  /**
   * Reads {@code bind(set, binding)} or {@code built_in("Name")}, the attributes and the type of a
   * variable.
   */
  static SpirvPointerType parseVariable(OpParser in, OpState state) {
    if (in.accept("bind")) {
      in.expect('(');
      state.setAttribute("descriptor_set", parseWord(in));
      in.expect(',');
      state.setAttribute("binding", parseWord(in));
      in.expect(')');
    }
    if (in.accept("built_in")) {
      in.expect('(');
      state.setAttribute("built_in", in.stringAttribute());
      in.expect(')');
    }
    in.attributes(state);
    in.expect(':');
    return in.type(SpirvPointerType.class);
  }

  /**
   * What holds a pointer into a physical buffer says, in one way, whether that pointer has aliases.
   */
  static void verifyAliasing(Operation op, Type held, boolean aliased, boolean restricted) {
    if ((held instanceof SpirvArrayType array ? array.elementType() : held)
            instanceof SpirvPointerType pointer
        && pointer.storageClass() == StorageClass.PHYSICAL_STORAGE_BUFFER
        && aliased == restricted) {
      throw op.error("a %s must be decorated as either aliased or restricted", pointer);
    }
  }
}
