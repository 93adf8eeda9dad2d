// AffineExpr.h, AffineMap.h and IntegerSet.h.
#include "../show.h"

#define MAP(text) mlirAffineMapAttrGetValue(ATTRIBUTE("affine_map<" text ">"))

static void receive(void *maps, intptr_t position, MlirAffineMap map) { ((MlirAffineMap *)maps)[position] = map; }

static void testMaps(MlirAffineExpr d0, MlirAffineExpr sum) {
  MlirAffineMap wide = MAP("(i, j, k)[n] -> (k, i + n, 7)");
  MlirAffineMap all[] = {mlirAffineMapEmptyGet(context), mlirAffineMapZeroResultGet(context, 2, 1),
                         mlirAffineMapGet(context, 2, 2, LIST(MlirAffineExpr, sum, d0)), mlirAffineMapConstantGet(context, -5),
                         mlirAffineMapMultiDimIdentityGet(context, 2), mlirAffineMapMinorIdentityGet(context, 3, 2),
                         mlirAffineMapPermutationGet(context, LIST(unsigned, 1, 2, 0)), wide};
  for (intptr_t n = 0; n < COUNT(all); n++) SHOW(mlirAffineMapAttrGet(all[n]));
#define ASK(Question) FOR_EACH(all, mlirAffineMap##Question(each));
  ASK(IsIdentity) ASK(IsMinorIdentity) ASK(IsEmpty) ASK(IsSingleConstant) ASK(IsProjectedPermutation) ASK(IsPermutation)
  ASK(GetNumDims) ASK(GetNumSymbols) ASK(GetNumResults) ASK(GetNumInputs)
  FOR_EACH(all, mlirAffineMapEqual(each, MAP("(a, b) -> (a, b)")));
  SHOW(mlirAffineMapGetContext(wide));
  SHOW(mlirAffineMapGetSingleConstantResult(all[3]));
  SHOW(mlirAffineMapGetResult(wide, 1));
  SHOW(mlirAffineMapGetSubMap(wide, LIST(intptr_t, 2, 0)));
  for (int n = 0; n < 5; n += 2) SHOW(mlirAffineMapGetMajorSubMap(wide, n)), SHOW(mlirAffineMapGetMinorSubMap(wide, n));
  SHOW(mlirAffineMapReplace(wide, d0, sum, 3, 2));
  MlirAffineMap sparse[] = {MAP("(i)[a, b, c] -> (i + c)"), MAP("(i)[a, b, c] -> (b)")}, compressed[2];
  mlirAffineMapCompressUnusedSymbols(sparse, 2, compressed, receive);
  SHOW(compressed[0]), SHOW(compressed[1]);
  mlirAffineMapDump(wide);
}

static void testSets(MlirAffineExpr d0, MlirAffineExpr s1, MlirAffineExpr sum) {
  MlirIntegerSet set = mlirIntegerSetGet(context, 1, 2, LIST(MlirAffineExpr, sum, d0, s1), (bool[]){true, false, false});
  MlirIntegerSet all[] = {set, mlirIntegerSetEmptyGet(context, 2, 1)};
  SHOW(all[1]);
#define QUERY(Question) FOR_EACH(all, mlirIntegerSet##Question(each));
  QUERY(IsCanonicalEmpty) QUERY(GetNumDims) QUERY(GetNumSymbols) QUERY(GetNumInputs) QUERY(GetNumConstraints)
  QUERY(GetNumEqualities) QUERY(GetNumInequalities)
  FOR_EACH(all, mlirIntegerSetEqual(each, mlirIntegerSetAttrGetValue(mlirIntegerSetAttrGet(set))));
  SHOW(mlirIntegerSetGetContext(set));
  SHOW(mlirIntegerSetGetConstraint(set, 2));
  SHOW(mlirIntegerSetIsConstraintEq(set, 0) + 2 * mlirIntegerSetIsConstraintEq(set, 1));
  SHOW(mlirIntegerSetReplaceGet(set, &s1, (MlirAffineExpr[]){d0, d0}, 1, 2));
  mlirIntegerSetDump(set);
}

void testAffine(void) {
  MlirAffineExpr d0 = mlirAffineDimExprGet(context, 0), s1 = mlirAffineSymbolExprGet(context, 1);
  MlirAffineExpr six = mlirAffineConstantExprGet(context, 6), sum = mlirAffineAddExprGet(d0, s1);
  MlirAffineExpr all[] = {d0, s1, six, sum, mlirAffineMulExprGet(sum, six), mlirAffineMulExprGet(d0, s1),
                          mlirAffineModExprGet(d0, six), mlirAffineFloorDivExprGet(s1, six), mlirAffineCeilDivExprGet(d0, six),
                          mlirAffineAddExprGet(six, six)};
  for (intptr_t n = 0; n < COUNT(all); n++) SHOW(all[n]);
#define IS(What) FOR_EACH(all, mlirAffineExprIs##What(each));
  IS(ADim) IS(ASymbol) IS(AConstant) IS(ABinary) IS(AAdd) IS(AMul) IS(AMod) IS(AFloorDiv) IS(ACeilDiv)
  IS(SymbolicOrConstant) IS(PureAffine)
  FOR_EACH(all, mlirAffineExprGetLargestKnownDivisor(each));
  FOR_EACH(all, mlirAffineExprIsMultipleOf(each, 3));
  FOR_EACH(all, mlirAffineExprIsFunctionOfDim(each, 0));
  FOR_EACH(all, mlirAffineExprEqual(each, mlirAffineAddExprGet(d0, s1)));
  SHOW(mlirAffineExprGetContext(sum));
  SHOW(mlirAffineDimExprGetPosition(mlirAffineBinaryOpExprGetLHS(sum)));
  SHOW(mlirAffineSymbolExprGetPosition(mlirAffineBinaryOpExprGetRHS(sum)));
  SHOW(mlirAffineConstantExprGetValue(six));
  SHOW(mlirAffineExprCompose(sum, MAP("(i, j) -> (j * 2)")));
  SHOW(mlirAffineExprShiftDims(sum, 1, 3, 0));
  SHOW(mlirAffineExprShiftSymbols(sum, 2, 3, 1));
  SHOW(mlirSimplifyAffineExpr(mlirAffineAddExprGet(all[4], sum), 1, 2));
  mlirAffineExprDump(sum);
  testMaps(d0, sum);
  testSets(d0, s1, sum);
}
