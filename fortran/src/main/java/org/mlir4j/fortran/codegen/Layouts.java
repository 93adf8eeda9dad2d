package org.mlir4j.fortran.codegen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.BoxCharType;
import org.mlir4j.fortran.type.BoxProcType;
import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.fortran.type.DummyScopeType;
import org.mlir4j.fortran.type.FieldType;
import org.mlir4j.fortran.type.FirType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.FirVectorType;
import org.mlir4j.fortran.type.FirVoidType;
import org.mlir4j.fortran.type.KindType;
import org.mlir4j.fortran.type.LenType;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.fortran.type.TypeDescType;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.conversion.LlvmTypeConverter;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;

/** What FIR's types are in memory: their llvm types and their sizes. */
final class Layouts {
  /** The rank of the room that a descriptor of assumed rank is given. */
  private static final int MAX_RANK = 15;

  private final Context context;
  private final LlvmTypeConverter types;
  private final DataLayout layout;
  private final Map<BaseBoxType, StructType> descriptors = new ConcurrentHashMap<>();
  private final Map<Type, Long> sizes = new ConcurrentHashMap<>();

  /** Adds the rules for FIR's types to a converter. */
  Layouts(LlvmTypeConverter types) {
    this.types = types;
    context = types.context();
    layout = DataLayout.parse(context, TargetMachine.LAYOUT);
    types
        .add(FirType.class, this::convert)
        .add(NoneType.class, _ -> StructType.literal(context, List.of()))
        .add(
            TupleType.class,
            tuple -> StructType.literal(context, tuple.members().stream().map(this::of).toList()));
  }

  static Layouts of(Context context) {
    return new Layouts(
        new LlvmTypeConverter(context, DataLayout.parse(context, TargetMachine.LAYOUT), Long.SIZE));
  }

  private @Nullable Type convert(FirType type) {
    return switch (type) {
      case AddressType _, BaseBoxType _, BoxProcType _, TypeDescType _ -> PointerType.get(context);
      case BoxCharType _ ->
          StructType.literal(context, List.of(PointerType.get(context), context.i64()));
      case CharacterType string when string.hasConstantLength() ->
          ArrayType.get(context.integer(Byte.SIZE * string.kind()), string.length());
      case KindType scalar -> context.integer(Byte.SIZE * scalar.kind());
      case SequenceType array -> rows(array);
      case RecordType record ->
          StructType.identified(context, record.name())
              .define(record.fieldTypes().stream().map(this::of).toList(), record.isPacked());
      case FirVectorType vector -> VectorType.get(of(vector.elementType()), vector.length());
      case FieldType _, LenType _ -> context.i32();
      case DummyScopeType _ -> context.i1();
      case FirVoidType _ -> StructType.literal(context, List.of());
      default -> null;
    };
  }

  /** The leading dimensions that an array's llvm type has. The rest is counted in those. */
  static int constantRows(SequenceType array) {
    return FirTypes.hasDynamicSize(array.elementType()) ? 0 : array.constantRows();
  }

  private Type rows(SequenceType array) {
    Type type = of(array.elementType());
    for (int i = 0, rows = constantRows(array); i < rows; i++) {
      type = ArrayType.get(type, array.extent(i));
    }
    return type;
  }

  /**
   * The type of a value in memory. A descriptor is a struct there, and the address of one
   * elsewhere.
   */
  Type of(Type type) {
    return type instanceof BaseBoxType box ? descriptor(box) : types.require(type);
  }

  StructType descriptor(BaseBoxType box) {
    return descriptors.computeIfAbsent(
        box, _ -> descriptor(box, box.hasAssumedRank() ? MAX_RANK : box.rank()));
  }

  /** See {@link Descriptor} for the fields. */
  StructType descriptor(BaseBoxType box, int rank) {
    Type pointer = PointerType.get(context);
    Type i8 = context.integer(Byte.SIZE);
    List<Type> fields =
        new ArrayList<>(List.of(pointer, context.i64(), context.i32(), i8, i8, i8, i8));
    if (rank > 0) {
      fields.add(ArrayType.get(ArrayType.get(context.i64(), 3), rank));
    }
    if (box.hasAddendum()) {
      fields.add(pointer);
      fields.add(ArrayType.get(context.i64(), 1));
    }
    return StructType.literal(context, fields);
  }

  /** The bytes from one value of an llvm type to the next in an array. */
  long size(Type lowered) {
    return sizes.computeIfAbsent(lowered, layout::stride);
  }

  DataLayout layout() {
    return layout;
  }
}
