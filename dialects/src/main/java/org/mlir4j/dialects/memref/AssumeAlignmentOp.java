/** The same memref, whose address is promised to be a multiple of a number of bytes. */
@Op("memref.assume_alignment")
@Format("$memref `,` $alignment attr-dict `:` type($memref)")
public abstract class AssumeAlignmentOp extends Operation implements Pure, ViewLike, SameOperandsAndResultType {
  @Operand(MemRefType.class) public abstract Value memref();
  @Property public abstract int alignment();
  @Result(label = "assume_align") public abstract Value result();

  @Override protected void verifySelf() {
    if (alignment() <= 0 || Integer.bitCount(alignment()) != 1) { throw error("the alignment must be a power of two, not %s", alignment()); }
  }

  /** assume(assume(x, a), a) → assume(x, a) */
  @Fold @Nullable Value dropRepeat() { return memref().definingOp() instanceof AssumeAlignmentOp inner && inner.alignment() == alignment() ? memref() : null; }
}
