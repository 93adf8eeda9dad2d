/** A view that merges or splits neighbouring dimensions. */
public abstract class ReassociatingOp extends Operation implements Pure, ViewLike, ReassociativeReshape {
  @Override @Operand(Constraints.Strided.class) public abstract Value src();
  @Override @Property(Reassociation.Kind.class) public abstract Reassociation reassociation();
  @Result(Constraints.Strided.class) public abstract Value result();

  /** The source's type. */
  public final MemRefType sourceType() { return MemRef.typeOf(src()); }

  /** The view's type. */
  public final MemRefType type() { return MemRef.typeOf(result()); }

  @Override public String resultLabel(int index) { return expands() ? "expand_shape" : "collapse_shape"; }

  @Override public boolean isRowMajor() { return sourceType().hasIdentityLayout() && type().hasIdentityLayout(); }

  @Override public Value collapse(Builder builder, Value source, Reassociation groups) { return MemRef.collapseShape(builder, type(), source, groups); }

  @Override public Value expand(Builder builder, Value source, Reassociation groups, List<FoldResult> sizes) { return MemRef.expandShape(builder, type(), source, groups, sizes); }

  @Override public Value cast(Builder builder, Value source) { return MemRef.castTo(builder, type(), source); }

  final void verifyResult(MemRefType expected) {
    if (type() != expected) { throw error("the result must be %s, not %s", expected, type()); }
  }
}
