/** Ends an {@link AllocaScopeOp} with its results. */
@Op(value = "memref.alloca_scope.return", parents = "memref.alloca_scope")
@Format("attr-dict ($results^ `:` type($results))?")
public abstract class AllocaScopeReturnOp extends Operation implements Pure, ReturnLike {
  @Operand public abstract OperandRange results();
}
