/** The buffer of a {@link GlobalOp}. */
@Op("memref.get_global")
@Format("$name `:` type($result) attr-dict")
public abstract class GetGlobalOp extends Operation implements Pure, SymbolUser {
  @Property(As.FlatSymbol.class) public abstract SymbolRefAttr name();
  @Result(MemRefType.class) public abstract Value result();

  @Override public void verifySymbolUses(SymbolTables tables) {
    if (!(tables.resolve(this, name()) instanceof GlobalOp global)) { throw error("there is no global memref %s", name()); }
    if (global.type() != result().type()) { throw error("%s has type %s, not %s", name(), global.type(), result().type()); }
  }
}
