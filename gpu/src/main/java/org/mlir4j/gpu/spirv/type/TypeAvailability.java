/** What a type asks of a target. */
public final class TypeAvailability {
private record Stored(Type type, @Nullable StorageClass storage) {}
private final Set<Stored> seen = new HashSet<>();
private final Nesting nesting = new Nesting();
private Availability all = Availability.ALWAYS;
private TypeAvailability() {}
/** For a value of the type, or for one that is kept in a class of memory. */
public static Availability of(Type type, @Nullable StorageClass storage) {
 if (type instanceof IntegerType || type instanceof FloatType) { return ofScalar(type, storage); }
 TypeAvailability walk = new TypeAvailability(); walk.add(type, storage); return walk.all; }
private void add(Type type, @Nullable StorageClass storage) {
 if (!seen.add(new Stored(type, storage))) { return; }
 if (nesting.needsLargeStack()) { seen.remove(new Stored(type, storage)); Nesting.runOnLargeStack(() -> add(type, storage)); return; }
 if (!nesting.enter()) { throw MlirException.of("a type is nested too deeply"); }
 if (type instanceof ImageType image) { all = all.and(Availability.of(image.dim())).and(Availability.of(image.format())); }
 for (Type part : type instanceof SpirvType own ? own.parts() : type instanceof VectorType vector ? List.of(vector.elementType()) : List.<Type>of()) { add(part, type instanceof SpirvPointerType pointer ? pointer.storageClass() : storage); }
 all = all.and(own(type, storage));
 nesting.leave(); }
private static Availability own(Type type, @Nullable StorageClass storage) {
 return switch (type) {
  case SpirvPointerType pointer -> Availability.of(pointer.storageClass());
  case RuntimeArrayType _ -> Availability.having(Capability.Shader);
  case MatrixType _ -> Availability.having(Capability.Matrix);
  case CooperativeMatrixType _ -> Availability.havingExtended(Capability.CooperativeMatrixKHR);
  case TensorArmType _ -> Availability.havingExtended(Capability.TensorsARM);
  case VectorType vector when vector.elementCount() > 4 -> Availability.having(Capability.Vector16);
  case IntegerType _, FloatType _ -> ofScalar(type, storage);
  default -> Availability.ALWAYS; }; }
private static Availability ofScalar(Type type, @Nullable StorageClass storage) {
 int width = type.bitWidth();
 if (width != 8 && width != 16 && width != 64) { return Availability.ALWAYS; }
 Availability format = SpirvType.isBfloat(type) ? Availability.havingExtended(Capability.BFloat16TypeKHR) : Availability.ALWAYS;
 Capability access = width == 64 || storage == null ? null : switch (storage) {
  case PushConstant -> width == 8 ? Capability.StoragePushConstant8 : Capability.StoragePushConstant16;
  case StorageBuffer -> width == 8 ? Capability.StorageBuffer8BitAccess : Capability.StorageBuffer16BitAccess;
  case Uniform -> width == 8 ? Capability.UniformAndStorageBuffer8BitAccess : Capability.StorageUniform16;
  case Input, Output -> width == 8 ? null : Capability.StorageInputOutput16;
  default -> null; };
 if (access != null) { return format.and(Availability.havingExtended(access)); }
 if (type instanceof FloatType) { return !format.isAlways() ? format : Availability.having(width == 64 ? Capability.Float64 : Capability.Float16); }
 return Availability.having(width == 64 ? Capability.Int64 : width == 16 ? Capability.Int16 : Capability.Int8); }
}
