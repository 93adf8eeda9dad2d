package org.mlir4j.llvm.conversion;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.llvm.type.VoidType;

/**
 * How memrefs are passed to and from functions. Several results are always returned in one struct.
 */
public enum Convention {
  /** An argument is each field of its descriptor in turn, and a result the descriptor. */
  DESCRIPTORS,
  /** A memref, whose type must say its sizes, strides and offset, is a pointer. */
  BARE_POINTERS;

  /** The parameters that an argument of a type takes, or null if it cannot be passed. */
  public @Nullable List<Type> parameters(LlvmTypeConverter types, Type type) {
    Type whole = result(types, type);
    if (whole == null) {
      return null;
    }
    if (this == BARE_POINTERS || !(type instanceof BaseMemRefType)) {
      return List.of(whole);
    }
    List<Type> fields = new ArrayList<>();
    for (Type field : ((StructType) whole).fields()) {
      fields.addAll(
          field instanceof ArrayType array
              ? Collections.nCopies((int) array.length(), array.elementType())
              : List.of(field));
    }
    return fields;
  }

  /** What a result of a type is returned as, or null if it cannot be. */
  public @Nullable Type result(LlvmTypeConverter types, Type type) {
    Type converted = types.convert(type);
    if (converted == null || this == DESCRIPTORS || !(type instanceof BaseMemRefType)) {
      return converted;
    }
    return type instanceof MemRefType memref && MemRef.isStatic(memref)
        ? types.pointerInto(memref)
        : null;
  }

  /**
   * The return type for these results: void, the one, or a struct. Null if one cannot be returned.
   */
  public @Nullable Type returnType(LlvmTypeConverter types, List<Type> results) {
    List<Type> fields = new ArrayList<>();
    for (Type type : results) {
      Type field = result(types, type);
      if (field == null) {
        return null;
      }
      fields.add(field);
    }
    return fields.isEmpty()
        ? VoidType.get(types.context())
        : fields.size() == 1 ? fields.getFirst() : StructType.literal(types.context(), fields);
  }

  boolean canPass(LlvmTypeConverter types, List<Type> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      if (result(types, arguments.get(i)) == null) {
        return false;
      }
    }
    return true;
  }

  /** The arguments that pass a converted value, whose own type is given. */
  public List<Value> pass(LlvmBuilder code, Type type, Value value) {
    if (type instanceof MemRefType memref) {
      RankedDescriptor descriptor = new RankedDescriptor(code, memref, value);
      return this == DESCRIPTORS ? descriptor.unpack() : List.of(descriptor.aligned());
    }
    if (type instanceof UnrankedMemRefType memref) {
      UnrankedDescriptor descriptor = new UnrankedDescriptor(code, memref, value);
      return List.of(descriptor.rank(), descriptor.ranked());
    }
    return List.of(value);
  }

  /** The converted value of a type, from the parameters that it came in. */
  public Value receive(LlvmBuilder code, Type type, List<Value> parameters) {
    Value first = parameters.getFirst();
    if (type instanceof MemRefType memref) {
      return (this == DESCRIPTORS
              ? RankedDescriptor.pack(code, memref, parameters)
              : RankedDescriptor.ofStatic(code, memref, first, first))
          .value();
    }
    return type instanceof UnrankedMemRefType memref
        ? UnrankedDescriptor.blank(code, memref)
            .withRank(first)
            .withRanked(parameters.get(1))
            .value()
        : first;
  }
}
