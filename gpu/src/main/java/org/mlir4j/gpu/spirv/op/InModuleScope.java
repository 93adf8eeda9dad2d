/** The op stands directly in a module. */
public interface InModuleScope extends Trait {
/** Its parent has a symbol table. */
@Verify static void verify(Operation op) { Operation parent = op.parentOp(); if (parent == null || !parent.has(SymbolScope.class)) { throw op.error("it must stand directly inside a module"); } } }
