package org.mlir4j.capi;

import static org.mlir4j.capi.Positions.at;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.affine.IntegerSet;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.IntegerSetAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.OpaqueAttr;
import org.mlir4j.ir.attribute.SparseElementsAttr;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.NoneType;

/** The builtin attributes that do not hold elements. */
final class AttributeFunctions {
  private AttributeFunctions() {}

  /** The builtin attributes that have both a name and an identity. */
  enum Kind implements Each.Member {
    AFFINE_MAP(AffineMapAttr.class),
    ARRAY(ArrayAttr.class),
    DICTIONARY(DictionaryAttr.class),
    FLOAT(FloatAttr.class),
    INTEGER(IntegerAttr.class),
    INTEGER_SET(IntegerSetAttr.class),
    OPAQUE(OpaqueAttr.class),
    STRING(StringAttr.class),
    SYMBOL_REF(SymbolRefAttr.class),
    TYPE(TypeAttr.class),
    UNIT(UnitAttr.class),
    STRIDED_LAYOUT(StridedLayoutAttr.class),
    DENSE_ARRAY(DenseArrayAttr.class),
    DENSE_INT_OR_FP_ELEMENTS(DenseElementsAttr.class),
    SPARSE_ELEMENTS(SparseElementsAttr.class),
    DENSE_RESOURCE_ELEMENTS(DenseResourceAttr.class),
    ELEMENTS(ElementsAttr.class),
    LOCATION(Location.class);

    private final Class<?> java;

    Kind(Class<?> java) {
      this.java = java;
    }
  }

  @Each(
      value = "mlirAttributeIsA%s",
      without = {"DenseArray", "DenseIntOrFPElements"})
  static boolean is(Kind kind, Attribute attribute) {
    return kind.java.isInstance(attribute);
  }

  @Each(
      value = "mlir%sAttrGetName",
      without = {"DenseArray", "DenseIntOrFPElements", "SparseElements", "Elements", "Location"})
  static String name(Kind kind) {
    return "builtin." + kind.name().toLowerCase(Locale.ROOT);
  }

  @Each(
      value = "mlir%sAttrGetTypeID",
      without = {"DenseResourceElements", "Elements", "Location"})
  static Pointer typeId(Kind kind) {
    return TypeId.of(kind.java.getName());
  }

  static Pointer mlirAttributeGetTypeID(Attribute attribute) {
    return TypeId.of(
        attribute instanceof DialectAttribute defined
            ? "#" + defined.definition().name()
            : attribute.getClass().getName());
  }

  static @Nullable Attribute mlirAttributeParseGet(Context context, String text, Session session) {
    return session.attempt(null, () -> context.parseAttribute(text));
  }

  static Pointer mlirAttributeGetNull() {
    return Pointer.NULL;
  }

  static Type mlirAttributeGetType(Attribute attribute) {
    return attribute instanceof TypedAttr typed ? typed.type() : NoneType.get(attribute.context());
  }

  static NamedAttribute mlirNamedAttributeGet(StringAttr name, Attribute value) {
    return new NamedAttribute(name, value);
  }

  static Attribute mlirAffineMapAttrGet(AffineMap map, Session session) {
    return AffineMapAttr.get(session.context(), map);
  }

  static AffineMap mlirAffineMapAttrGetValue(AffineMapAttr attribute) {
    return attribute.value();
  }

  static Attribute mlirIntegerSetAttrGet(IntegerSet set, Session session) {
    return IntegerSetAttr.get(session.context(), set);
  }

  static IntegerSet mlirIntegerSetAttrGetValue(IntegerSetAttr attribute) {
    return attribute.value();
  }

  static Attribute mlirArrayAttrGet(Context context, List<Attribute> elements) {
    return ArrayAttr.get(context, elements);
  }

  static long mlirArrayAttrGetNumElements(ArrayAttr array) {
    return array.size();
  }

  static Attribute mlirArrayAttrGetElement(ArrayAttr array, long position) {
    return at(array.elements(), position);
  }

  static Attribute mlirDictionaryAttrGet(Context context, List<NamedAttribute> entries) {
    return DictionaryAttr.get(context, entries);
  }

  static long mlirDictionaryAttrGetNumElements(DictionaryAttr dictionary) {
    return dictionary.entries().size();
  }

  static NamedAttribute mlirDictionaryAttrGetElement(DictionaryAttr dictionary, long position) {
    return at(dictionary.entries(), position);
  }

  static @Nullable Attribute mlirDictionaryAttrGetElementByName(
      DictionaryAttr dictionary, String name) {
    return dictionary.get(name);
  }

  static Attribute mlirFloatAttrDoubleGet(Context context, Type type, double value) {
    if (!(type instanceof FloatType)) {
      throw MlirException.of("%s is not a float type", type);
    }
    return FloatAttr.get(type, value);
  }

  static @Nullable Attribute mlirFloatAttrDoubleGetChecked(
      Location location, Type type, double value, Session session) {
    return session.attempt(location, () -> mlirFloatAttrDoubleGet(type.context(), type, value));
  }

  static double mlirFloatAttrGetValueDouble(FloatAttr attribute) {
    return attribute.value().doubleValue();
  }

  static Attribute mlirIntegerAttrGet(Type type, long value) {
    return type instanceof IntegerType integer && integer.isUnsigned()
        ? IntegerAttr.get(type, WideInt.ofUnsigned(type.bitWidth(), value))
        : IntegerAttr.get(type, value);
  }

  static long mlirIntegerAttrGetValueInt(IntegerAttr attribute) {
    return attribute.value().longValue();
  }

  static long mlirIntegerAttrGetValueSInt(IntegerAttr attribute) {
    return attribute.value().longValue();
  }

  static long mlirIntegerAttrGetValueUInt(IntegerAttr attribute) {
    return attribute.value().unsignedLongValue();
  }

  static boolean mlirAttributeIsABool(Attribute attribute) {
    return attribute instanceof IntegerAttr integer && integer.type().isSignlessInteger(1);
  }

  static Attribute mlirBoolAttrGet(Context context, int value) {
    return IntegerAttr.ofBool(context, value != 0);
  }

  static boolean mlirBoolAttrGetValue(IntegerAttr attribute) {
    return !attribute.value().isZero();
  }

  static Attribute mlirOpaqueAttrGet(
      Context context, String dialect, long length, Pointer text, Type type) {
    return OpaqueAttr.get(
        dialect, StringAttr.ofBytes(context, Memory.bytes(text.address(), length)), type);
  }

  static String mlirOpaqueAttrGetDialectNamespace(OpaqueAttr attribute) {
    return attribute.dialect();
  }

  static Text mlirOpaqueAttrGetData(OpaqueAttr attribute) {
    return new Text(attribute.text());
  }

  static Attribute mlirStringAttrGet(Context context, byte[] text) {
    return StringAttr.ofBytes(context, text);
  }

  static Attribute mlirStringAttrTypedGet(Type type, byte[] text) {
    return StringAttr.ofBytes(type.context(), text).withType(type);
  }

  static Text mlirStringAttrGetValue(StringAttr attribute) {
    return new Text(attribute);
  }

  static Attribute mlirSymbolRefAttrGet(Context context, byte[] root, List<SymbolRefAttr> nested) {
    List<StringAttr> path = new ArrayList<>(List.of(StringAttr.ofBytes(context, root)));
    nested.forEach(reference -> path.addAll(reference.path()));
    return SymbolRefAttr.get(path);
  }

  static Text mlirSymbolRefAttrGetRootReference(SymbolRefAttr reference) {
    return new Text(reference.path().getFirst());
  }

  static Text mlirSymbolRefAttrGetLeafReference(SymbolRefAttr reference) {
    return new Text(reference.leaf());
  }

  static long mlirSymbolRefAttrGetNumNestedReferences(SymbolRefAttr reference) {
    return reference.path().size() - 1L;
  }

  static Attribute mlirSymbolRefAttrGetNestedReference(SymbolRefAttr reference, long position) {
    return SymbolRefAttr.get(at(reference.path().subList(1, reference.path().size()), position));
  }

  static boolean mlirAttributeIsAFlatSymbolRef(Attribute attribute) {
    return attribute instanceof SymbolRefAttr reference && reference.isFlat();
  }

  static Attribute mlirFlatSymbolRefAttrGet(Context context, byte[] name) {
    return SymbolRefAttr.get(StringAttr.ofBytes(context, name));
  }

  static String mlirFlatSymbolRefAttrGetName() {
    return name(Kind.SYMBOL_REF);
  }

  static Text mlirFlatSymbolRefAttrGetValue(SymbolRefAttr reference) {
    return new Text(reference.leaf());
  }

  /** The spelling is the header's. */
  static Attribute mlirDisctinctAttrCreate(Attribute payload) {
    return new DistinctAttr(payload);
  }

  static Attribute mlirTypeAttrGet(Type type) {
    return TypeAttr.get(type);
  }

  static Type mlirTypeAttrGetValue(TypeAttr attribute) {
    return attribute.value();
  }

  static Attribute mlirUnitAttrGet(Context context) {
    return UnitAttr.get(context);
  }

  static Attribute mlirStridedLayoutAttrGet(Context context, long offset, long[] strides) {
    return StridedLayoutAttr.get(context, offset, strides);
  }

  static long mlirStridedLayoutAttrGetOffset(StridedLayoutAttr layout) {
    return layout.offset();
  }

  static long mlirStridedLayoutAttrGetNumStrides(StridedLayoutAttr layout) {
    return layout.layoutRank();
  }

  static long mlirStridedLayoutAttrGetStride(StridedLayoutAttr layout, long position) {
    return layout.stride(Positions.index(position, layout.layoutRank()));
  }
}
