/** A pass that lowers to llvm ops, and leaves casts where they meet others. */
public interface LlvmLowering extends Lowering {
@Override default Set<String> produces() { return Set.of("llvm", "builtin"); }
}
