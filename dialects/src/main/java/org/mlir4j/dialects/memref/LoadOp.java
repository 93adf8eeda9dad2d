/** Reads one element. */
@Op("memref.load")
@Format("$memref `[` $indices `]` attr-dict `:` type($memref)")
public abstract class LoadOp extends Operation {
  @Operand(value = MemRefType.class, effects = Effect.READ) public abstract Value memref();
  @Operand(Is.Index.class) public abstract OperandRange indices();
  @Property(As.Bool.class) public abstract @Nullable Boolean nontemporal();
  @Property(Alignment.class) public abstract @Nullable Long alignment();
  @Result @TypeOf(value = "memref", by = By.ElementType.class) public abstract Value result();

  @Override protected void verifySelf() { MemRef.verifyIndexCount(this, operandAt(0), operandCount() - 1); }

  /** load(cast(x)) → load(x) */
  @Fold boolean skipCast() { return CastOp.skip(useAt(0)); }
}
