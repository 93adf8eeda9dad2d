/** The number of dimensions. */
@Op("memref.rank")
@Format("$memref attr-dict `:` type($memref)")
public abstract class RankOp extends Operation implements Pure {
  @Operand(BaseMemRefType.class) public abstract Value memref();
  @Result(Is.Index.class) public abstract Value result();

  /** rank(x) → the rank in x's type */
  @Fold @Nullable FoldResult known() { return memref().type() instanceof MemRefType type ? MixedValues.index(context(), type.rank()) : null; }
}
