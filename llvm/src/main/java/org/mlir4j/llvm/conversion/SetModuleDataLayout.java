/** Gives a module one of LLVM's layout strings. */
@PassDef(value = "set-llvm-module-datalayout", on = "builtin.module")
public record SetModuleDataLayout(@Option("The layout, as LLVM writes it") String dataLayout) implements Pass {
@Override public void run(Operation op, PassContext context) {
try { DataLayout.parse(op.context(), dataLayout); } catch (MlirException e) { throw e.orAt(op.location()); }
op.setAttribute(Llvm.DATA_LAYOUT, StringAttr.get(op.context(), dataLayout)); }
}
