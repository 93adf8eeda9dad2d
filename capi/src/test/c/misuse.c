// Makes the mistake that its argument names. With upstream's library, each is undefined behaviour.
#include "show.h"

MlirContext context;

int main(int count, char **words) {
  context = mlirContextCreate();
  MlirType i8 = TYPE("i8");
  MlirModule module = MODULE("func.func @f() { %unused = arith.constant 1 : i8 return }");
  MlirOperation top = mlirModuleGetOperation(module), constant = firstIn(firstIn(top));
#define MISTAKE(name) if (!strcmp(words[1], name))
  MISTAKE("context") mlirContextDestroy(context), mlirIntegerTypeGet(mlirContextCreate(), 8), mlirIntegerTypeGetWidth(i8);
  MISTAKE("twice") mlirModuleDestroy(module), mlirModuleDestroy(module);
  MISTAKE("erased") {
    MlirPassManager manager = mlirPassManagerCreate(context);
    mlirPassManagerAddOwnedPass(manager, mlirCreateTransformsCanonicalizer());
    mlirPassManagerRunOnOp(manager, top);
    mlirOperationGetNumResults(constant);
  }
  MISTAKE("null") mlirOperationGetName(mlirOperationGetParentOperation(top));
  MISTAKE("kind") mlirTupleTypeGetNumTypes(i8);
  MISTAKE("position") mlirOperationGetResult(constant, 1);
  MISTAKE("exception") mlirAffineDimExprGet(context, 1L << 40);
}
