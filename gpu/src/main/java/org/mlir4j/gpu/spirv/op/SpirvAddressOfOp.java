/** The pointer to a global variable. */
@Op("spirv.mlir.addressof") @Format("$variable attr-dict `:` type($pointer)") public abstract class SpirvAddressOfOp extends SpirvOp implements Pure, InFunctionScope, SymbolUser { @Property(As.FlatSymbol.class) public abstract SymbolRefAttr variable();
 @Result(Takes.Pointer.class)  public abstract Value pointer();

@Override public String resultLabel(int index) { return variable().leaf().value().concat("_addr"); }
@Override public void verifySymbolUses(SymbolTables tables) { if (!(tables.resolve(this, variable()) instanceof GlobalVariableOp global)) { throw error("there is no global variable %s", variable()); } requireType("the result", pointer().type(), global.type()); } }
