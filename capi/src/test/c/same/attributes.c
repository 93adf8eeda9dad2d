// BuiltinAttributes.h.
#include "../show.h"

static void testKinds(void) {
  const char *texts[] = {"affine_map<(i) -> (i)>", "[1]", "{a}", "1.5", "1", "true", "affine_set<(i) : (i >= 0)>", "#my.thing",
                         "\"s\"", "@a", "@a::@b", "i1", "unit", "strided<[1]>", "array<i8: 1>", "dense<1> : tensor<2xi8>",
                         "dense<1.0> : vector<2xf32>", "sparse<[[0]], [1]> : tensor<2xi8>", "dense_resource<r> : tensor<2xi8>",
                         "loc(unknown)"};
  MlirAttribute all[COUNT(texts)];
  for (intptr_t n = 0; n < COUNT(texts); n++) SHOW(all[n] = ATTRIBUTE(texts[n])), SHOW(mlirAttributeGetType(all[n]));
#define IS(Kind) FOR_EACH(all, mlirAttributeIsA##Kind(each));
#define ID(Kind) FOR_EACH(all, mlirTypeIDEqual(mlirAttributeGetTypeID(each), mlir##Kind##AttrGetTypeID()));
#define KIND(Kind) IS(Kind) ID(Kind) SHOW(mlir##Kind##AttrGetName());
  KIND(AffineMap) KIND(Array) KIND(Dictionary) KIND(Float) KIND(Integer) KIND(IntegerSet) KIND(Opaque) KIND(String)
  KIND(SymbolRef) KIND(Type) KIND(Unit) KIND(StridedLayout)
  IS(Bool) IS(FlatSymbolRef) IS(Location) IS(Elements) IS(DenseElements) IS(DenseIntElements) IS(DenseFPElements)
  IS(SparseElements) IS(DenseResourceElements) ID(DenseArray) ID(DenseIntOrFPElements) ID(SparseElements)
  SHOW(mlirFlatSymbolRefAttrGetName());
  SHOW(mlirDenseResourceElementsAttrGetName());
  FOR_EACH(all, mlirAttributeEqual(each, mlirUnitAttrGet(context)));
}

void testAttributes(void) {
  testKinds();
  MlirAttribute one = mlirIntegerAttrGet(TYPE("i8"), -1), text = mlirStringAttrGet(context, mlirStringRefCreate("a\0\xff", 3));
  SHOW(text);
  SHOW(mlirStringAttrGetValue(text).length);
  SHOW(mlirStringAttrTypedGet(TYPE("i8"), TEXT("typed")));
  SHOW(mlirIntegerAttrGetValueInt(one));
  SHOW(mlirIntegerAttrGetValueSInt(mlirIntegerAttrGet(TYPE("si8"), -128)));
  SHOW(mlirIntegerAttrGetValueUInt(mlirIntegerAttrGet(TYPE("ui8"), 255)));
  SHOW(mlirIntegerAttrGet(TYPE("ui64"), -1));
  SHOW(mlirBoolAttrGetValue(mlirBoolAttrGet(context, 2)));
  SHOW(mlirFloatAttrGetValueDouble(mlirFloatAttrDoubleGet(context, TYPE("f16"), 0.1)));
  SHOW(mlirFloatAttrDoubleGetChecked(nowhere, TYPE("f32"), 0.1));
  SHOW(mlirFloatAttrDoubleGetChecked(nowhere, TYPE("i32"), 0.1));
  MlirAttribute array = mlirArrayAttrGet(context, LIST(MlirAttribute, text, one));
  SHOW(mlirArrayAttrGetElement(array, mlirArrayAttrGetNumElements(array) - 1));
  MlirAttribute dictionary = mlirDictionaryAttrGet(context, LIST(MlirNamedAttribute, named("z", one), named("a", array)));
  SHOW(mlirDictionaryAttrGetElement(dictionary, mlirDictionaryAttrGetNumElements(dictionary) - 1));
  SHOW(mlirDictionaryAttrGetElementByName(dictionary, TEXT("a")));
  SHOW(mlirDictionaryAttrGetElementByName(dictionary, TEXT("b")));
  MlirAttribute opaque = mlirOpaqueAttrGet(context, TEXT("my"), 3, "abcd", TYPE("i8"));
  SHOW(opaque);
  SHOW(mlirOpaqueAttrGetDialectNamespace(opaque));
  SHOW(mlirOpaqueAttrGetData(opaque));
  MlirAttribute flat = mlirFlatSymbolRefAttrGet(context, TEXT("b c"));
  MlirAttribute path = mlirSymbolRefAttrGet(context, TEXT("a"), LIST(MlirAttribute, flat, ATTRIBUTE("@d")));
  SHOW(mlirFlatSymbolRefAttrGetValue(flat));
  SHOW(mlirSymbolRefAttrGetRootReference(path));
  SHOW(mlirSymbolRefAttrGetLeafReference(path));
  SHOW(mlirSymbolRefAttrGetNumNestedReferences(path));
  SHOW(mlirSymbolRefAttrGetNestedReference(path, 0));
  SHOW(mlirAttributeEqual(mlirDisctinctAttrCreate(one), mlirDisctinctAttrCreate(one)));
  SHOW(mlirTypeAttrGetValue(mlirTypeAttrGet(TYPE("i8"))));
  MlirAttribute layout = mlirStridedLayoutAttrGet(context, 7, LIST(int64_t, 8, -2));
  SHOW(mlirStridedLayoutAttrGetOffset(layout));
  SHOW(mlirStridedLayoutAttrGetStride(layout, mlirStridedLayoutAttrGetNumStrides(layout) - 1));
  SHOW(mlirAttributeGetContext(one));
  SHOW(mlirAttributeGetDialect(one));
  SHOW(mlirAttributeGetDialect(ATTRIBUTE("#arith.fastmath<fast>")));
  SHOW(ATTRIBUTE("[1,"));
  mlirAttributeDump(dictionary);
}

static void showRaw(MlirAttribute dense, int size) {
  SHOW(dense);
  for (int i = 0; i < size; i++) printf("%02x", ((const unsigned char *)mlirDenseElementsAttrGetRawData(dense))[i]);
  puts("");
}

static void released(void *label, const void *data, size_t size, size_t alignment) {
  printf("%s: %zu bytes are released\n", (char *)label, size);
}

static void testNumbers(void) {
  MlirAttribute made;
#define ARRAY(Name, type, ...) \
  SHOW(made = mlirDense##Name##ArrayGet(context, LIST(type, __VA_ARGS__))); \
  SHOW(mlirAttributeIsADense##Name##Array(made) + 2 * mlirAttributeIsADenseI32Array(made)); \
  SHOW(mlirDense##Name##ArrayGetElement(made, mlirDenseArrayGetNumElements(made) - 1));
  ARRAY(Bool, int, 0, 2) ARRAY(I8, int8_t, 1, -2) ARRAY(I16, int16_t, 1, -300) ARRAY(I32, int32_t, 1, INT32_MIN)
  ARRAY(I64, int64_t, 1, INT64_MIN) ARRAY(F32, float, 1, -0.1f) ARRAY(F64, double, 1, 0.1)

#define DENSE(Name, type, element, value) \
  static type values##Name[] = {0, value}; \
  SHOW(made = mlirDenseElementsAttr##Name##Get(TYPE("tensor<2x" element ">"), 2, values##Name)); \
  SHOW(mlirDenseElementsAttrGet##Name##Value(made, 1)); \
  SHOW(made = mlirUnmanagedDense##Name##ResourceElementsAttrGet(TYPE("tensor<2x" element ">"), TEXT(#Name), 2, values##Name)); \
  SHOW(mlirDense##Name##ResourceElementsAttrGetValue(made, RESOURCE_POSITION));
#define SPLAT(Name, type, element, value) \
  DENSE(Name, type, element, value) \
  SHOW(made = mlirDenseElementsAttr##Name##SplatGet(TYPE("tensor<3x" element ">"), value)); \
  SHOW(mlirDenseElementsAttrGet##Name##SplatValue(made));
// Upstream reads a resource of ints as one of bytes, so only its first boolean is right.
#define RESOURCE_POSITION 0
  SPLAT(Bool, int, "i1", 1)
#undef RESOURCE_POSITION
#define RESOURCE_POSITION 1
  SPLAT(Int8, int8_t, "i8", -3) SPLAT(UInt8, uint8_t, "ui8", 253) DENSE(Int16, int16_t, "i16", -300)
  DENSE(UInt16, uint16_t, "ui16", 65000) SPLAT(Int32, int32_t, "i32", -70000) SPLAT(UInt32, uint32_t, "ui32", 4000000000u)
  SPLAT(Int64, int64_t, "i64", INT64_MIN) SPLAT(UInt64, uint64_t, "ui64", UINT64_MAX) SPLAT(Float, float, "f32", 0.1f)
  SPLAT(Double, double, "f64", -0.1)
  SHOW(mlirDenseElementsAttrFloat16Get(TYPE("tensor<2xf16>"), LIST(uint16_t, 0x3c00, 0xc100)));
  SHOW(mlirDenseElementsAttrBFloat16Get(TYPE("tensor<2xbf16>"), LIST(uint16_t, 0x3f80, 0xc100)));
  SHOW(mlirDenseElementsAttrGetIndexValue(ATTRIBUTE("dense<[4, 5]> : tensor<2xindex>"), 1));
}

void testElements(void) {
  testNumbers();
  MlirType pair = TYPE("tensor<2xi16>"), words = TYPE("tensor<2x!my.word>");
  MlirAttribute dense = mlirDenseElementsAttrGet(pair, LIST(MlirAttribute, ATTRIBUTE("1 : i16"), ATTRIBUTE("-2 : i16")));
  MlirAttribute splat = mlirDenseElementsAttrSplatGet(pair, ATTRIBUTE("9 : i16"));
  MlirAttribute column = mlirDenseElementsAttrReshapeGet(dense, TYPE("tensor<2x1xi16>"));
  showRaw(dense, 4), showRaw(splat, 2);
  showRaw(mlirDenseElementsAttrRawBufferGet(pair, 4, "\1\2\3\4"), 4);
  showRaw(mlirDenseElementsAttrRawBufferGet(TYPE("tensor<10xi1>"), 2, "\5\2"), 2);
  SHOW(mlirDenseElementsAttrRawBufferGet(pair, 3, "\1\2\3"));
  SHOW(mlirDenseElementsAttrIsSplat(dense) + 2 * mlirDenseElementsAttrIsSplat(splat));
  SHOW(mlirDenseElementsAttrGetSplatValue(splat));
  SHOW(mlirElementsAttrGetNumElements(column));
  SHOW(mlirElementsAttrGetValue(column, LIST(uint64_t, 1, 0)));
  SHOW(mlirElementsAttrIsValidIndex(column, LIST(uint64_t, 1, 0)));
  SHOW(mlirElementsAttrIsValidIndex(column, LIST(uint64_t, 0, 1)));
  SHOW(mlirDenseElementsAttrGetStringValue(mlirDenseElementsAttrStringGet(words, LIST(MlirStringRef, TEXT("a"), TEXT("b"))), 1));
  SHOW(mlirDenseElementsAttrGetStringSplatValue(mlirDenseElementsAttrStringGet(words, LIST(MlirStringRef, TEXT("a"), TEXT("a")))));
  MlirAttribute sparse = mlirSparseElementsAttribute(TYPE("tensor<9xi16>"), ATTRIBUTE("dense<[[3], [5]]> : tensor<2x1xi64>"), dense);
  SHOW(sparse);
  SHOW(mlirSparseElementsAttrGetIndices(sparse));
  SHOW(mlirSparseElementsAttrGetValues(sparse));
  SHOW(mlirElementsAttrGetValue(sparse, LIST(uint64_t, 5)));
  SHOW(mlirElementsAttrGetValue(sparse, LIST(uint64_t, 6)));
  static int16_t kept[] = {7, 8};
  MlirAttribute resource = mlirUnmanagedDenseResourceElementsAttrGet(pair, TEXT("kept"), kept, 4, 2, false, released, "kept");
  SHOW(mlirDenseInt16ResourceElementsAttrGetValue(resource, 1));
  MlirModule module = mlirModuleCreateEmpty(nowhere);
  mlirOperationSetAttributeByName(mlirModuleGetOperation(module), TEXT("my.weights"), resource);
  SHOW(module);
  mlirModuleDestroy(module);
}
