/** A new buffer that lives until the nearest {@link AutomaticAllocationScope} ends. */
@Op("memref.alloca")
public abstract class AllocaOp extends AllocLikeOp {
  @Override protected void verifySelf() {
    if (ancestorWith(AutomaticAllocationScope.class) == null) { throw error("it must stand in a function or another scope that frees it"); }
    super.verifySelf();
  }
}
