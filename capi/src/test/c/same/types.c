// BuiltinTypes.h.
#include "../show.h"

static void testShaped(MlirType f32) {
  int64_t dynamic = mlirShapedTypeGetDynamicSize(), sizes[] = {4, dynamic, 0, -1};
  FOR_EACH(sizes, mlirShapedTypeIsDynamicSize(each));
  FOR_EACH(sizes, mlirShapedTypeIsStaticSize(each));
  FOR_EACH(sizes, mlirShapedTypeIsDynamicStrideOrOffset(each));
  FOR_EACH(sizes, mlirShapedTypeIsStaticStrideOrOffset(each));
  SHOW(mlirShapedTypeGetDynamicStrideOrOffset());
  MlirType tensor = mlirRankedTensorTypeGet(2, sizes, f32, STRING("packed")), bad = mlirNoneTypeGet(context);
  MlirType shaped[] = {tensor, mlirUnrankedTensorTypeGet(f32), mlirVectorTypeGet(1, sizes, f32)};
  FOR_EACH(shaped, mlirShapedTypeHasRank(each));
  FOR_EACH(shaped, mlirShapedTypeHasStaticShape(each));
  SHOW(mlirShapedTypeGetElementType(tensor));
  SHOW(mlirShapedTypeGetRank(tensor));
  SHOW(mlirShapedTypeGetDimSize(tensor, 1));
  SHOW(mlirShapedTypeIsDynamicDim(tensor, 1));
  SHOW(mlirShapedTypeIsStaticDim(tensor, 1));
  SHOW(mlirRankedTensorTypeGetEncoding(tensor));
  SHOW(mlirRankedTensorTypeGetChecked(nowhere, 3, sizes, f32, NONE));
  SHOW(mlirRankedTensorTypeGetChecked(nowhere, 4, sizes, f32, NONE));
  SHOW(mlirUnrankedTensorTypeGetChecked(nowhere, f32));
  SHOW(mlirUnrankedTensorTypeGetChecked(nowhere, bad));

  MlirType scalable = mlirVectorTypeGetScalable(LIST(int64_t, 2, 8), (bool[]){false, true}, f32);
  SHOW(scalable);
  SHOW(mlirVectorTypeIsScalable(scalable));
  SHOW(mlirVectorTypeIsDimScalable(scalable, 0));
  SHOW(mlirVectorTypeGetChecked(nowhere, 0, NULL, f32));
  SHOW(mlirVectorTypeGetChecked(nowhere, 2, sizes, f32));
  SHOW(mlirVectorTypeGetScalableChecked(nowhere, 1, sizes, (bool[]){true}, f32));
  SHOW(mlirVectorTypeGetScalableChecked(nowhere, 1, sizes, (bool[]){true}, bad));

  MlirAttribute space = ATTRIBUTE("3"), layout = mlirStridedLayoutAttrGet(context, 5, LIST(int64_t, dynamic, 2));
  MlirType memrefs[] = {mlirMemRefTypeGet(f32, 2, sizes, layout, space), mlirMemRefTypeContiguousGet(f32, 2, sizes, NONE),
                        TYPE("memref<4x4xf32, affine_map<(i, j) -> (i mod 2, j)>>")};
  for (intptr_t i = 0; i < COUNT(memrefs); i++) {
    int64_t strides[2] = {0}, offset = 0;
    SHOW(memrefs[i]);
    SHOW(mlirMemRefTypeGetLayout(memrefs[i]));
    SHOW(mlirMemRefTypeGetAffineMap(memrefs[i]));
    SHOW(mlirMemRefTypeGetMemorySpace(memrefs[i]));
    SHOW(mlirMemRefTypeGetStridesAndOffset(memrefs[i], strides, &offset));
    SHOW(strides[0]), SHOW(strides[1]), SHOW(offset);
  }
  SHOW(mlirMemRefTypeGetChecked(nowhere, f32, 2, sizes, layout, NONE));
  SHOW(mlirMemRefTypeGetChecked(nowhere, f32, 1, sizes, layout, NONE));
  SHOW(mlirMemRefTypeContiguousGetChecked(nowhere, f32, 1, sizes, ATTRIBUTE("0")));
  SHOW(mlirMemRefTypeContiguousGetChecked(nowhere, bad, 1, sizes, NONE));
  SHOW(mlirUnrankedMemrefGetMemorySpace(mlirUnrankedMemRefTypeGet(f32, space)));
  SHOW(mlirUnrankedMemRefTypeGetChecked(nowhere, f32, space));
  SHOW(mlirUnrankedMemRefTypeGetChecked(nowhere, bad, space));
}

#define FLOATS(X) \
  X(Float4E2M1FN, Float4E2M1FN) X(Float6E2M3FN, Float6E2M3FN) X(Float6E3M2FN, Float6E3M2FN) X(Float8E5M2, Float8E5M2) \
  X(Float8E4M3, Float8E4M3) X(Float8E4M3FN, Float8E4M3FN) X(Float8E5M2FNUZ, Float8E5M2FNUZ) \
  X(Float8E4M3FNUZ, Float8E4M3FNUZ) X(Float8E4M3B11FNUZ, Float8E4M3B11FNUZ) X(Float8E3M4, Float8E3M4) \
  X(Float8E8M0FNU, Float8E8M0FNU) X(BF16, BFloat16) X(F16, Float16) X(TF32, FloatTF32) X(F32, Float32) X(F64, Float64)

void testTypes(void) {
  MlirType f32 = mlirF32TypeGet(context), i7 = mlirIntegerTypeGet(context, 7);
  MlirType integers[] = {i7, mlirIntegerTypeSignedGet(context, 8), mlirIntegerTypeUnsignedGet(context, 9)};
  FOR_EACH(integers, mlirIntegerTypeGetWidth(each));
  FOR_EACH(integers, mlirIntegerTypeIsSignless(each));
  FOR_EACH(integers, mlirIntegerTypeIsSigned(each));
  FOR_EACH(integers, mlirIntegerTypeIsUnsigned(each));

  MlirType complex = mlirComplexTypeGet(f32), tuple = mlirTupleTypeGet(context, 3, integers);
  MlirType function = mlirFunctionTypeGet(context, 2, integers, 1, &f32);
  MlirType opaque = mlirOpaqueTypeGet(context, TEXT("my"), TEXT("list<3>"));
#define MAKE(Name, Id) mlir##Name##TypeGet(context),
  MlirType all[] = {FLOATS(MAKE) i7, mlirIndexTypeGet(context), mlirNoneTypeGet(context), complex, tuple, function, opaque,
                    TYPE("vector<2xi1>"), TYPE("tensor<?xi1>"), TYPE("tensor<*xi1>"), TYPE("memref<i1>"), TYPE("memref<*xi1>")};
  for (intptr_t n = 0; n < COUNT(all); n++) SHOW(all[n]);
#define KIND(Name, Id) \
  SHOW(mlir##Name##TypeGetName()); \
  FOR_EACH(all, mlirTypeIsA##Name(each)); \
  FOR_EACH(all, mlirTypeIDEqual(mlirTypeGetTypeID(each), mlir##Id##TypeGetTypeID()));
#define PLAIN(Name) KIND(Name, Name)
  FLOATS(KIND) PLAIN(Integer) PLAIN(Index) PLAIN(None) PLAIN(Complex) PLAIN(Tuple) PLAIN(Function) PLAIN(Opaque)
  PLAIN(Vector) PLAIN(RankedTensor) PLAIN(UnrankedTensor) PLAIN(MemRef) PLAIN(UnrankedMemRef)
  FOR_EACH(all, mlirTypeIsAShaped(each));
  FOR_EACH(all, mlirTypeIsATensor(each));
  FOR_EACH(all, mlirTypeIsAFloat(each) ? mlirFloatTypeGetWidth(each) : 0);
  FOR_EACH(all, mlirTypeEqual(each, TYPE("complex<f32>")));

  SHOW(mlirComplexTypeGetElementType(complex));
  SHOW(mlirTupleTypeGetType(tuple, mlirTupleTypeGetNumTypes(tuple) - 1));
  SHOW(mlirFunctionTypeGetInput(function, mlirFunctionTypeGetNumInputs(function) - 1));
  SHOW(mlirFunctionTypeGetResult(function, mlirFunctionTypeGetNumResults(function) - 1));
  SHOW(mlirOpaqueTypeGetDialectNamespace(opaque));
  SHOW(mlirOpaqueTypeGetData(opaque));
  SHOW(mlirTypeGetContext(f32));
  SHOW(mlirTypeGetDialect(f32));
  SHOW(mlirTypeGetDialect(TYPE("!llvm.ptr")));
  SHOW(TYPE("tensor<"));
  mlirTypeDump(function);
  testShaped(f32);
}
