/** Frees a buffer on the heap. */
@Op("memref.dealloc")
@Format("$memref attr-dict `:` type($memref)")
public abstract class DeallocOp extends Operation {
  @Operand(value = BaseMemRefType.class, effects = Effect.FREE) public abstract Value memref();

  /** dealloc(cast(x)) → dealloc(x) */
  @Fold boolean skipCast() { return CastOp.skip(useAt(0)); }
}
