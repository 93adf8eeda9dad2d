/** Reads what a pointer points to. */
@Op("spirv.Load") @Opcode(61) public abstract class SpirvLoadOp extends SpirvOp { @Operand(Takes.Pointer.class)  public abstract Value pointer();
 @Property(name = "memory_access") public abstract @Nullable Set<MemoryAccess> memoryAccess();
 @Property public abstract @Nullable Integer alignment();
 @Result(Takes.Valid.class) @TypeOf(value = "pointer", by = Takes.Pointee.class) public abstract Value value();

@Override protected void verifySelf() { MemorySyntax.verify(this, memoryAccess(), alignment()); }
@Parse static void parse(OpParser in, OpState state) { StorageClass storage = Enumerants.parseQuoted(in, StorageClass.class); ValueName pointer = in.operand(); MemorySyntax.parseAccess(in, state, ""); in.attributes(state); in.expect(':'); Type type = in.type();
 state.addOperand(in.resolve(pointer, SpirvPointerType.get(type, storage))).addResult(type); }
@Override public void printSyntax(OpPrinter out) { MemorySyntax.printAccess(MemorySyntax.printPointer(out, pointer()), memoryAccess(), alignment()).printAttributes(this, "memory_access", "alignment").print(" : ").print(value().type()); } }
