/** Writes one element. */
@Op("memref.store")
@Format("$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)")
public abstract class StoreOp extends Operation {
  @Operand @TypeOf(value = "memref", by = By.ElementType.class) public abstract Value value();
  @Operand(value = MemRefType.class, effects = Effect.WRITE) public abstract Value memref();
  @Operand(Is.Index.class) public abstract OperandRange indices();
  @Property(As.Bool.class) public abstract @Nullable Boolean nontemporal();
  @Property(Alignment.class) public abstract @Nullable Long alignment();

  @Override protected void verifySelf() { MemRef.verifyIndexCount(this, operandAt(1), operandCount() - 2); }

  /** store(v, cast(x)) → store(v, x) */
  @Fold boolean skipCast() { return CastOp.skip(useAt(1)); }
}
