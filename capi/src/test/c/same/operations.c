// Modules, ops, regions, blocks and values.
#include "../show.h"
#include <unistd.h>

static const char SOURCE[] =
    "func.func @f(%a: i32, %b: i32) -> i32 {\n"
    "  %sum = arith.addi %a, %b {my.note = 1} : i32\n"
    "  %less = arith.cmpi slt, %sum, %a : i32\n"
    "  cf.cond_br %less, ^low, ^high\n"
    "^low:\n  return %a : i32\n"
    "^high:\n  return %sum : i32\n}";

static MlirOperation make(const char *name) {
  MlirOperationState state = mlirOperationStateGet(TEXT(name), nowhere);
  return mlirOperationCreate(&state);
}

static MlirWalkResult visit(MlirOperation op, void *answer) {
  showIdentifier(mlirOperationGetName(op)), putchar(' ');
  return mlirOperationGetNumRegions(op) == 0 || mlirOperationGetParentOperation(op).ptr ? *(MlirWalkResult *)answer : MlirWalkResultAdvance;
}

static void testOwnAttributes(MlirOperation add, MlirOperation compare) {
  SHOW(mlirOperationHasInherentAttributeByName(compare, TEXT("predicate")));
  SHOW(mlirOperationHasInherentAttributeByName(add, TEXT("my.note")));
  SHOW(mlirOperationGetInherentAttributeByName(compare, TEXT("predicate")));
  mlirOperationSetInherentAttributeByName(compare, TEXT("predicate"), ATTRIBUTE("4"));
  mlirOperationSetDiscardableAttributeByName(compare, TEXT("my.b"), ATTRIBUTE("2"));
  mlirOperationSetAttributeByName(compare, TEXT("my.a"), ATTRIBUTE("3"));
  for (intptr_t i = 0; i < mlirOperationGetNumAttributes(compare); i++) SHOW(mlirOperationGetAttribute(compare, i));
  for (intptr_t i = 0; i < mlirOperationGetNumDiscardableAttributes(compare); i++) SHOW(mlirOperationGetDiscardableAttribute(compare, i));
  SHOW(mlirOperationGetAttributeByName(compare, TEXT("predicate")));
  SHOW(mlirOperationGetDiscardableAttributeByName(add, TEXT("my.note")));
  for (int i = 0; i < 2; i++) {
    SHOW(mlirOperationRemoveDiscardableAttributeByName(add, TEXT("my.note")));
    SHOW(mlirOperationRemoveAttributeByName(compare, TEXT("my.b")));
  }
}

static void testValues(MlirOperation add, MlirOperation compare) {
  MlirValue a = mlirOperationGetOperand(add, 0), b = mlirOperationGetOperand(add, 1), sum = mlirOperationGetResult(add, 0);
  MlirValue all[] = {a, b, sum};
  FOR_EACH(all, mlirValueIsABlockArgument(each));
  FOR_EACH(all, mlirValueIsAOpResult(each));
  FOR_EACH(all, mlirValueEqual(each, mlirOperationGetOperand(compare, 0)));
  SHOW(b), SHOW(sum), mlirValueDump(sum);
  SHOW(mlirValueGetContext(b));
  SHOW(mlirValueGetType(sum));
  SHOW(mlirBlockArgumentGetArgNumber(b));
  SHOW(mlirBlockEqual(mlirBlockArgumentGetOwner(b), mlirOperationGetBlock(add)));
  SHOW(mlirOperationEqual(mlirOpResultGetOwner(sum), add));
  SHOW(mlirOpResultGetResultNumber(sum));
  for (MlirOpOperand use = mlirValueGetFirstUse(a); !mlirOpOperandIsNull(use); use = mlirOpOperandGetNextUse(use)) {
    SHOW(mlirOperationGetName(mlirOpOperandGetOwner(use)));
    SHOW(mlirOpOperandGetOperandNumber(use));
    SHOW(mlirValueEqual(mlirOpOperandGetValue(use), a));
  }
  mlirValueReplaceAllUsesExcept(a, b, 1, &add), SHOW(add), SHOW(compare);
  mlirValueReplaceAllUsesOfWith(b, a), SHOW(add);
  mlirOperationReplaceUsesOfWith(add, a, b), SHOW(add);
  mlirOperationSetOperand(add, 1, a), SHOW(add);
  mlirOperationSetOperands(compare, LIST(MlirValue, b, sum)), SHOW(compare);
}

void testOperations(void) {
  char file[] = "source.mlir";
  FILE *stream = fopen(file, "w");
  fputs(SOURCE, stream), fclose(stream);
  MlirModule module = mlirModuleCreateParseFromFile(context, TEXT(file));
  unlink(file);
  MlirOperation top = mlirModuleGetOperation(module), function = mlirBlockGetFirstOperation(mlirModuleGetBody(module));
  MlirOperation add = firstIn(function), compare = mlirOperationGetNextInBlock(add), branch = mlirOperationGetNextInBlock(compare);
  MlirOperation all[] = {top, function, add, compare, branch};
  SHOW(mlirModuleGetContext(module));
  SHOW(mlirModuleEqual(module, mlirModuleFromOperation(top)));
  SHOW(mlirModuleHashValue(module) == mlirModuleHashValue(mlirModuleFromOperation(top)));
  SHOW(mlirModuleFromOperation(function));
  SHOW(mlirOperationGetContext(add));
  SHOW(mlirOperationGetLocation(compare));
  mlirOperationSetLocation(compare, nowhere);
  SHOW(mlirValueGetLocation(mlirOperationGetResult(compare, 0)));
  FOR_EACH(all, mlirOperationHashValue(each) == mlirOperationHashValue(firstIn(function)));
  FOR_EACH(all, mlirTypeIDEqual(mlirOperationGetTypeID(each), mlirOperationGetTypeID(add)));
  FOR_EACH(all, mlirOperationEqual(mlirOperationGetParentOperation(each), function));
  FOR_EACH(all, mlirOperationGetNumRegions(each));
  FOR_EACH(all, mlirOperationGetNumOperands(each));
  FOR_EACH(all, mlirOperationGetNumResults(each));
  FOR_EACH(all, mlirOperationGetNumSuccessors(each));
  for (MlirWalkResult answer = MlirWalkResultAdvance; answer <= MlirWalkResultSkip; answer++) {
    mlirOperationWalk(top, visit, &answer, MlirWalkPreOrder), puts("");
    mlirOperationWalk(top, visit, &answer, MlirWalkPostOrder), puts("");
  }
  testOwnAttributes(add, compare);
  testValues(add, compare);

  MlirBlock entry = mlirOperationGetBlock(add), low = mlirOperationGetSuccessor(branch, 0);
  SHOW(mlirBlockGetTerminator(entry));
  SHOW(mlirBlockGetSuccessor(entry, mlirBlockGetNumSuccessors(entry) - 1));
  SHOW(mlirBlockEqual(mlirBlockGetPredecessor(low, 0), entry));
  mlirOperationSetSuccessor(branch, 1, low);
  SHOW(mlirBlockGetNumPredecessors(low));
  mlirOperationMoveAfter(add, compare);
  SHOW(mlirOperationIsBeforeInBlock(add, compare));
  SHOW(mlirOperationVerify(top));
  mlirOperationMoveBefore(add, compare);
  SHOW(mlirOperationVerify(top));
  MlirOperation copy = mlirOperationClone(function);
  mlirOperationRemoveFromParent(function);
  SHOW(mlirOperationGetBlock(function));
  mlirOperationDestroy(function);
  mlirBlockAppendOwnedOperation(mlirModuleGetBody(module), copy);
  SHOW(module);
  mlirModuleDestroy(module);
}

static MlirBlock blockWith(const char *name) {
  MlirBlock block = mlirBlockCreate(0, NULL, NULL);
  mlirBlockAppendOwnedOperation(block, make(name));
  return block;
}

void testBlocks(void) {
  MlirType i1 = TYPE("i1"), i8 = TYPE("i8");
  MlirRegion region = mlirRegionCreate(), spare = mlirRegionCreate();
  MlirBlock entry = mlirBlockCreate(LIST(MlirType, i1, i8), (MlirLocation[]){nowhere, nowhere}), last = blockWith("my.last");
  SHOW(mlirBlockGetParentOperation(entry));
  mlirRegionAppendOwnedBlock(region, last);
  mlirRegionInsertOwnedBlockAfter(region, (MlirBlock){0}, entry);
  mlirRegionInsertOwnedBlockAfter(region, entry, blockWith("my.second"));
  mlirRegionInsertOwnedBlockBefore(region, last, blockWith("my.fourth"));
  mlirRegionInsertOwnedBlock(region, 2, blockWith("my.third"));
  MlirValue added = mlirBlockAddArgument(entry, i8, nowhere), inserted = mlirBlockInsertArgument(entry, 0, i8, nowhere);
  mlirBlockEraseArgument(entry, 2);
  mlirBlockArgumentSetType(added, TYPE("f32"));
  mlirValueSetType(inserted, TYPE("index"));
  mlirBlockArgumentSetLocation(added, mlirLocationFileLineColGet(context, TEXT("a.c"), 1, 1));
  SHOW(mlirValueGetLocation(mlirBlockGetArgument(entry, mlirBlockGetNumArguments(entry) - 1)));

  MlirOperationState state = mlirOperationStateGet(TEXT("my.jump"), nowhere);
  mlirOperationStateAddOperands(&state, 1, &added);
  mlirOperationStateAddOperands(&state, 1, &inserted);
  mlirOperationStateAddSuccessors(&state, 1, &last);
  SHOW(state.nOperands);
  MlirOperation jump = mlirOperationCreate(&state), first = make("my.a");
  SHOW(mlirTypeIDIsNull(mlirOperationGetTypeID(jump)));
  mlirBlockInsertOwnedOperationBefore(entry, (MlirOperation){0}, jump);
  mlirBlockInsertOwnedOperationAfter(entry, (MlirOperation){0}, first);
  mlirBlockInsertOwnedOperationAfter(entry, first, make("my.b"));
  mlirBlockInsertOwnedOperationBefore(entry, jump, make("my.d"));
  mlirBlockInsertOwnedOperation(entry, 2, make("my.c"));

  state = mlirOperationStateGet(TEXT("my.outer"), nowhere);
  mlirOperationStateAddResults(&state, LIST(MlirType, i1, i8));
  mlirOperationStateAddOwnedRegions(&state, LIST(MlirRegion, region, mlirRegionCreate()));
  mlirOperationStateAddAttributes(&state, LIST(MlirNamedAttribute, named("size", ATTRIBUTE("3"))));
  MlirOperation outer = mlirOperationCreate(&state);
  SHOW(outer), SHOW(entry);
  region = mlirOperationGetFirstRegion(outer);
  MlirRegion second = mlirRegionGetNextInOperation(region);
  SHOW(mlirRegionIsNull(mlirRegionGetNextInOperation(second)));
  SHOW(mlirRegionEqual(mlirBlockGetParentRegion(entry), region));
  SHOW(mlirBlockEqual(mlirRegionGetFirstBlock(region), entry));
  SHOW(mlirOperationEqual(mlirBlockGetParentOperation(entry), outer));
  MlirBlock next = mlirBlockGetNextInRegion(entry);
  mlirBlockDetach(next);
  SHOW(next);
  mlirBlockDestroy(next);
  mlirRegionTakeBody(second, region);
  SHOW(outer);
  mlirRegionTakeBody(spare, second);
  mlirOperationDestroy(outer);
  SHOW(mlirOperationGetName(mlirBlockGetFirstOperation(entry)));
  mlirRegionDestroy(spare);
}
