package org.mlir4j.fortran.codegen;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.TypeCodes;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.ICmpPredicate;

/** A descriptor that is being built, as a struct. */
final class NewDescriptor {
  private static final int VERSION = 20240719;
  private static final int HAS_ADDENDUM = 1;

  private final Emission code;
  private final BaseBoxType type;
  private final int rank;
  private Value struct;
  private Value elementSize;

  /** Where the fields that do not depend on the bounds come from. */
  record Header(
      Value elementSize,
      Value typeCode,
      @Nullable Value derivedType,
      @Nullable Value extra,
      int allocator) {
    /** That of a scalar type. The last of the lengths is that of a string. */
    static Header of(Emission code, Type scalar, List<Value> lengths, int allocator) {
      Value typeCode = code.i32(TypeCodes.of(scalar));
      return new Header(sizeOf(code, scalar, lengths), typeCode, null, null, allocator);
    }

    /** This, for an entity that has the dynamic type of another. */
    Header typedLike(Descriptor source, @Nullable Value derived) {
      return new Header(
          source.field(Descriptor.ELEMENT_SIZE),
          source.code().resize(source.field(Descriptor.TYPE_CODE), typeCode.type()),
          derived,
          extra,
          allocator);
    }

    Header with(@Nullable Value derived, Value flags) {
      return new Header(elementSize, typeCode, derived, flags, allocator);
    }
  }

  static Value sizeOf(Emission code, Type scalar, List<Value> lengths) {
    Value size = code.i64(code.layouts().size(code.layouts().of(scalar)));
    return FirTypes.hasDynamicLength(scalar) && !lengths.isEmpty()
        ? code.mul(size, code.resize(lengths.getLast(), size.type()))
        : size;
  }

  /**
   * Fills in all but the address and the dimensions. The input is the type of the entity that is
   * described.
   */
  NewDescriptor(
      Emission code,
      BaseBoxType type,
      int rank,
      Header header,
      Type input,
      Descriptions descriptions) {
    this.code = code;
    this.type = type;
    this.rank = rank;
    elementSize = header.elementSize;
    struct =
        code.insert(
            Llvm.mlirUndef(
                code.rewriter(),
                rank == type.rank() && !type.hasAssumedRank()
                    ? code.layouts().descriptor(type)
                    : code.layouts().descriptor(type, rank)),
            elementSize,
            Descriptor.ELEMENT_SIZE);
    struct = code.insert(struct, code.i32(VERSION), Descriptor.VERSION);
    setByte(Descriptor.RANK, code.i32(rank));
    setByte(Descriptor.TYPE_CODE, header.typeCode);
    setByte(Descriptor.ATTRIBUTE, code.i32(TypeCodes.attributeOf(type)));
    setByte(
        Descriptor.EXTRA,
        header.extra == null
            ? code.i32(header.allocator << 1 | (type.hasAddendum() ? HAS_ADDENDUM : 0))
            : flagged(header.extra));
    if (type.hasAddendum()) {
      int addendum = rank == 0 ? Descriptor.DIMENSIONS : Descriptor.DIMENSIONS + 1;
      struct =
          code.insert(
              struct,
              header.derivedType != null
                  ? header.derivedType
                  : descriptions.addressOf(
                      code, FirTypes.isPolymorphic(type) ? input : type.scalar()),
              addendum);
      struct = code.insert(struct, code.i64(0), addendum + 1, 0);
    }
  }

  private Value flagged(Value extra) {
    Type unsigned = IntegerType.get(code.context(), Byte.SIZE, IntegerType.Signedness.UNSIGNED);
    Value mask =
        Llvm.mlirConstant(
            code.rewriter(),
            code.i8(),
            IntegerAttr.get(unsigned, type.hasAddendum() ? HAS_ADDENDUM : 0xff & ~HAS_ADDENDUM));
    return type.hasAddendum()
        ? Llvm.or(code.rewriter(), extra, mask)
        : Llvm.and(code.rewriter(), extra, mask);
  }

  private void setByte(int field, Value value) {
    struct = code.insert(struct, code.resize(value, code.i8()), field);
  }

  Value elementSize() {
    return elementSize;
  }

  void set(int dimension, int part, Value value) {
    if (dimension >= rank) {
      throw MlirException.at(
          code.rewriter().location(), "the result has only %s dimension(s)", rank);
    }
    struct = code.insert(struct, value, Descriptor.DIMENSIONS, dimension, part);
  }

  /** A dimension that is empty starts at 1. */
  Value lowerBound(Value origin, Value extent) {
    Value bound = code.wide(origin);
    return Llvm.select(
        code.rewriter(),
        Llvm.icmp(code.rewriter(), ICmpPredicate.EQ, extent, code.i64(0)),
        code.i64(1),
        bound);
  }

  /** Gives it its address, and returns where it is. */
  Value finish(Value address) {
    struct = code.insert(struct, address, Descriptor.ADDRESS);
    if (code.isInGlobal()) {
      return struct;
    }
    Value room = code.room(type.hasAssumedRank() ? code.layouts().descriptor(type) : struct.type());
    Llvm.store(code.rewriter(), struct, room);
    return room;
  }
}
