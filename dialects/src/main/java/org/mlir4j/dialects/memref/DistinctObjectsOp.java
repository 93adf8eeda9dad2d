/** The same memrefs, which are promised not to overlap. */
@Op("memref.distinct_objects")
@Format("$operands attr-dict `:` type($operands)")
public abstract class DistinctObjectsOp extends Operation implements Pure {
  @Operand(MemRefType.class) public abstract OperandRange operands();
  @Result public abstract List<Value> results();

  @Override protected List<Type> inferResultTypes() { return operandTypes(); }

  @Override protected void verifySelf() {
    if (operandCount() == 0) { throw error("it needs at least one memref"); }
    if (!Value.haveSameTypes(operands(), results())) { throw error("its results must have the types %s", operandTypes()); }
  }
}
