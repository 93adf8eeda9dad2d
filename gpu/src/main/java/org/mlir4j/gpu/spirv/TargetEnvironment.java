/** What a target allows: all that its attribute lists, and all that follows from that. */
public final class TargetEnvironment {
private final TargetEnvAttr attribute; private final Version version;
private final Set<Capability> capabilities = EnumSet.noneOf(Capability.class);
private final Set<Extension> extensions = EnumSet.noneOf(Extension.class);
/** The target that an attribute describes. */
public TargetEnvironment(TargetEnvAttr attribute) {
 this.attribute = attribute; version = attribute.triple().version();
 extensions.addAll(attribute.triple().extensions());
 for (Capability capability : attribute.triple().capabilities()) { capabilities.add(capability); capabilities.addAll(capability.implied()); } }
/** The {@code spirv.target_env} of the nearest symbol table that has one, from this op outward. */
public static @Nullable TargetEnvAttr lookUp(Operation from) {
 for (Operation op = from; op != null; op = op.parentOp()) { if (op.attribute(TargetEnvAttr.NAME) instanceof TargetEnvAttr found && op.has(SymbolScope.class)) { return found; } }
 return null; }
/** The target that {@link #lookUp} finds, or else SPIR-V 1.0 with the Shader capability. */
public static TargetEnvironment lookUpOrDefault(Operation from) {
 TargetEnvAttr found = lookUp(from); Context context = from.context();
 return new TargetEnvironment(found != null ? found : TargetEnvAttr.of(Spirv.verCapExtAttr(context, Version.V_1_0, List.of(Capability.Shader), List.of()), ResourceLimitsAttr.minimal(context))); }
/** The attribute that describes it. */ public TargetEnvAttr attribute() { return attribute; }
/** Its version of SPIR-V. */ public Version version() { return version; }
/** Whether it has a capability, or one that implies it. */ public boolean allows(Capability capability) { return capabilities.contains(capability); }
/** Whether it has an extension, or a version that includes it. */ public boolean allows(Extension extension) { return extensions.contains(extension) || extension.isPartOf(version); }
/** Whether it has all that is asked. */
public boolean allows(Availability asked) { return asked.isAlways() || (version.isAtLeast(asked.minimum()) && asked.maximum().isAtLeast(version) && asked.extensions().stream().allMatch(choices -> choices.stream().anyMatch(this::allows)) && asked.capabilities().stream().allMatch(choices -> choices.stream().anyMatch(this::allows))); }
/** Whether values of a type may be used, or kept in a class of memory if one is given. */
public boolean allows(Type type, @Nullable StorageClass storage) { return SpirvType.isValid(type) && allows(TypeAvailability.of(type, storage)); }
/** Whether an op of the spirv dialect may be used, with its types. */
public boolean allows(Operation op) {
 if (!(op instanceof SpirvOp own) || !allows(own.availability())) { return false; }
 for (int i = 0; i < op.operandCount(); i++) { if (!allows(op.operandAt(i).type(), null)) { return false; } }
 for (int i = 0; i < op.resultCount(); i++) { if (!allows(op.resultAt(i).type(), null)) { return false; } }
 return !(op instanceof GlobalVariableOp variable) || allows(variable.type(), null); }
/** The addressing model of a module for this target. */
public AddressingModel addressingModel(boolean wideAddresses) {
 for (Capability capability : attribute.triple().capabilities()) {
  if (capability == Capability.Kernel) { return wideAddresses ? AddressingModel.Physical64 : AddressingModel.Physical32; }
  if (capability == Capability.PhysicalStorageBufferAddresses) { return AddressingModel.PhysicalStorageBuffer64; } }
 return AddressingModel.Logical; }
/** Whether its kernels are OpenCL's and not Vulkan's. Throws if it has neither. */
public boolean isOpenCl() {
 for (Capability capability : attribute.triple().capabilities()) { if (capability == Capability.Kernel || capability == Capability.Shader) { return capability == Capability.Kernel; } }
 throw MlirException.of("the target needs the Shader or the Kernel capability"); }
/** The memory model of a module for this target. */ public MemoryModel memoryModel() { return isOpenCl() ? MemoryModel.OpenCL : MemoryModel.GLSL450; }
/** The execution model of a kernel for this target. */ public ExecutionModel executionModel() { return isOpenCl() ? ExecutionModel.Kernel : ExecutionModel.GLCompute; }
}
