package org.mlir4j.gpu.spirv.conversion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.MemoryAccess;
import org.mlir4j.gpu.spirv.attribute.MemorySemantics;
import org.mlir4j.gpu.spirv.attribute.Scope;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.type.CompositeType;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;

/**
 * Reads and writes the elements of one memref. Narrow integers that the target cannot address share
 * the words of its array.
 */
final class Buffer {
  private final SpirvBuilder b;
  private final MemRefType type;
  private final Value base;
  private final StorageClass storage;
  private final Type word;
  private final int bits;
  private final boolean packed;

  Buffer(SpirvBuilder b, Value memref) {
    this.b = b;
    type = (MemRefType) memref.type();
    base = b.in(memref);
    storage = SpirvPointerType.of(base).storageClass();
    Type inner = SpirvPointerType.of(base).pointee();
    while (inner instanceof CompositeType composite) {
      inner = composite.member(0);
    }
    word = inner;
    bits = (int) b.types().storedBits(type);
    packed = b.types().isPacked(type, word);
    if (word instanceof SpirvType || (packed && !(type.elementType() instanceof IntegerType))) {
      throw new Unsupported("the target cannot address " + type.elementType() + " in " + storage);
    }
  }

  /** Whether a pointer to an element may be cast to one to a vector. */
  boolean allowsPointerCasts() {
    return !packed && (b.types().isKernel() || storage == StorageClass.PHYSICAL_STORAGE_BUFFER);
  }

  /** Where an element lies: the way from the pointer to the array, and the position there. */
  record Place(List<Value> path, Value position) {}

  Place place(List<Value> indices) {
    StridedLayoutAttr layout = type.strided();
    if (layout == null
        || layout.offset() == ShapedType.DYNAMIC
        || Arrays.stream(layout.strides()).anyMatch(stride -> stride == ShapedType.DYNAMIC)) {
      throw new Unsupported("the strides and the offset of " + type + " are not all static");
    }
    Type index = b.types().indexType();
    Value zero = b.constant(index, 0);
    Value position =
        indices.isEmpty() && layout.offset() == 0 ? zero : b.constant(index, layout.offset());
    for (int i = 0; i < indices.size(); i++) {
      position =
          b.folded(
              "IAdd",
              b.folded("IMul", b.in(indices.get(i)), b.constant(index, layout.stride(i))),
              position);
    }
    return new Place(b.types().isKernel() ? List.of() : List.of(zero), position);
  }

  /** The place some elements further on. */
  Place after(Place place, int distance) {
    return distance == 0
        ? place
        : new Place(
            place.path,
            b.folded("IAdd", place.position, b.constant(place.position.type(), distance)));
  }

  /** A pointer to an element that has a word of its own. */
  Value address(Place place) {
    if (packed) {
      throw new Unsupported("the target cannot address " + type.elementType() + " in " + storage);
    }
    return chain(place, place.position);
  }

  private Value chain(Place place, Value position) {
    Type pointer = SpirvPointerType.get(word, storage);
    if (SpirvPointerType.of(base).pointee() == word) {
      return b.value(
          b.start("PtrAccessChain")
              .addOperand(base)
              .addOperand(position)
              .addOperands(List.of())
              .addResult(pointer));
    }
    List<Value> path = new ArrayList<>(place.path);
    path.add(position);
    return b.value(b.start("AccessChain").addOperand(base).addOperands(path).addResult(pointer));
  }

  private Value perWord(Place place) {
    return b.constant(place.position.type(), word.bitWidth() / bits);
  }

  private Value sharedWord(Place place) {
    return chain(place, b.folded("SDiv", place.position, perWord(place)));
  }

  private Value bitOffset(Place place) {
    Value count = perWord(place);
    Value width = b.constant(place.position.type(), bits);
    return b.folded("IMul", b.folded("UMod", place.position, count), width);
  }

  /** Reads an element for an op whose attributes say how. */
  Value load(Place place, @Nullable Operation access) {
    Value value = loadThrough(packed ? sharedWord(place) : address(place), access);
    if (packed) {
      value =
          b.folded(
              "BitwiseAnd",
              b.folded("ShiftRightArithmetic", value, bitOffset(place)),
              b.constant(word, (1L << bits) - 1));
      value = b.signExtend(value, bits);
    }
    return type.elementType().isSignlessInteger(1)
        ? b.test("INotEqual", value, b.constant(word, 0))
        : convert(value, b.type(type.elementType()));
  }

  Value loadThrough(Value pointer, @Nullable Operation access) {
    return b.value(
        hinted(
            b.start("Load").addOperand(pointer).addResult(SpirvPointerType.of(pointer).pointee()),
            pointer,
            access));
  }

  void storeThrough(Value pointer, Value value, @Nullable Operation access) {
    b.create(hinted(b.start("Store").addOperand(pointer).addOperand(value), pointer, access));
  }

  /** A target may have a type in memory and not in registers, or the other way round. */
  private Value convert(Value value, Type wanted) {
    return value.type() == wanted
        ? value
        : b.op(
            wanted.elementOrSelf() instanceof FloatType ? "FConvert" : "UConvert", wanted, value);
  }

  private Value toWord(Value value) {
    if (!Operands.isBool(value)) {
      return convert(value, word);
    }
    Value zero = b.constant(word, 0);
    return b.fold(b.select(value, b.constant(word, 1), zero));
  }

  /**
   * Other threads may write the rest of a shared word, so its bits are cleared and set atomically.
   */
  void store(Place place, Value value, @Nullable Operation access) {
    if (!packed) {
      Value pointer = address(place);
      storeThrough(pointer, toWord(value), access);
      return;
    }
    Value offset = bitOffset(place);
    Value mask = b.constant(word, (1L << bits) - 1);
    Value others = b.folded("Not", b.folded("ShiftLeftLogical", mask, offset));
    Value own =
        b.folded(
            "ShiftLeftLogical",
            Operands.isBool(value) ? toWord(value) : b.folded("BitwiseAnd", toWord(value), mask),
            offset);
    Value pointer = sharedWord(place);
    if (storage == StorageClass.FUNCTION || storage == StorageClass.PRIVATE) {
      b.store(pointer, b.same("BitwiseOr", b.same("BitwiseAnd", b.load(pointer), others), own));
    } else {
      atomic("AtomicAnd", pointer, others);
      atomic("AtomicOr", pointer, own);
    }
  }

  Value atomic(String name, Value pointer, Value value) {
    return b.value(
        startAtomic(name, pointer, value)
            .setProperty("semantics", EnumSet.of(MemorySemantics.ACQUIRE_RELEASE)));
  }

  Value swap(Value pointer, Value value, Value expected) {
    return b.value(
        startAtomic("AtomicCompareExchange", pointer, value)
            .addOperand(expected)
            .setProperty("equal_semantics", EnumSet.noneOf(MemorySemantics.class))
            .setProperty("unequal_semantics", EnumSet.noneOf(MemorySemantics.class)));
  }

  private OpState startAtomic(String name, Value pointer, Value value) {
    Scope scope =
        switch (storage) {
          case STORAGE_BUFFER, PHYSICAL_STORAGE_BUFFER, CROSS_WORKGROUP -> Scope.DEVICE;
          case WORKGROUP -> Scope.WORKGROUP;
          default -> throw new Unsupported("there are no atomic ops in " + storage);
        };
    if (value.type() != word) {
      throw new Unsupported("the target has no atomic ops on " + type.elementType());
    }
    return b.start(name)
        .addOperand(pointer)
        .addOperand(value)
        .addResult(word)
        .setProperty("memory_scope", scope);
  }

  /** An access through a physical address must say its alignment. */
  private OpState hinted(OpState state, Value pointer, @Nullable Operation access) {
    boolean nontemporal =
        access != null
            && access.attribute("nontemporal") instanceof IntegerAttr flag
            && !flag.value().isZero();
    long alignment =
        access != null && access.attribute("alignment") instanceof IntegerAttr given
            ? given.longValue()
            : storage == StorageClass.PHYSICAL_STORAGE_BUFFER
                ? SpirvType.sizeInBytes(SpirvPointerType.of(pointer).pointee().elementOrSelf())
                : 0;
    if (!nontemporal && alignment == 0) {
      return state;
    }
    if (alignment > Integer.MAX_VALUE) {
      throw new Unsupported("its alignment needs more than 31 bits");
    }
    Set<MemoryAccess> flags = EnumSet.noneOf(MemoryAccess.class);
    if (nontemporal) {
      flags.add(MemoryAccess.NONTEMPORAL);
    }
    if (alignment > 0) {
      flags.add(MemoryAccess.ALIGNED);
      state.setAttribute("alignment", IntegerAttr.get(b.context().i32(), alignment));
    }
    return state.setProperty("memory_access", flags);
  }
}
