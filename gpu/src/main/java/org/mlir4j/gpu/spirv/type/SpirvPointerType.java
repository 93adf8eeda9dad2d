/** The address of a value in one kind of memory. */
@TypeDef("spirv.ptr") public abstract class SpirvPointerType extends SpirvType {
@Property public abstract Type pointee();
@Property public abstract StorageClass storageClass();
/** The pointer with these parts. */
public static SpirvPointerType get(Type pointee, StorageClass storageClass) { return Spirv.spirvPointerType(pointee.context(), pointee, storageClass); }
/** The type of a value that is known to be a pointer. */
public static SpirvPointerType of(Value pointer) { return (SpirvPointerType) pointer.type(); }
@Override public List<Type> parts() { return List.of(pointee()); }
@Parse static SpirvPointerType parse(Parser in) { in.expect('<'); SpirvPointerType type = get(parsePart(in), Enumerants.parseNext(in, StorageClass.class)); in.expect('>'); return type; }
@Override public void printSyntax(Printer out) { out.print('<').print(pointee()).print(", ").print(storageClass().name()).print('>'); }
}
