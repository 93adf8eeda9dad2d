/** A new buffer on the heap. */
@Op("memref.alloc")
public abstract class AllocOp extends AllocLikeOp {}
