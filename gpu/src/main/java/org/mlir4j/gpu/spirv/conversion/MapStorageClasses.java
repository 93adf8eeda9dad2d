/** Replaces the memory space of each memref by a SPIR-V storage class. */
@PassDef("map-memref-spirv-storage-class")
public record MapStorageClasses(@Option(value = "Whose numbering applies, if no target says it", byDefault = "vulkan") Client clientApi) implements Pass {
  /** An API with its own numbering of memory spaces. */
  public enum Client { VULKAN, OPENCL }
  private static final Map<Long, StorageClass> SHARED = Map.of(1L, StorageClass.Generic, 3L, StorageClass.Workgroup, 5L, StorageClass.Private, 6L, StorageClass.Function);
  private static final Map<Long, StorageClass> VULKAN = Map.of(0L, StorageClass.StorageBuffer, 4L, StorageClass.Uniform, 7L, StorageClass.PushConstant, 8L, StorageClass.UniformConstant, 9L, StorageClass.Input, 10L, StorageClass.Output, 11L, StorageClass.PhysicalStorageBuffer, 12L, StorageClass.Image);
  private static final Map<Long, StorageClass> OPENCL = Map.of(0L, StorageClass.CrossWorkgroup, 4L, StorageClass.UniformConstant, 7L, StorageClass.Image);

  @Override public void run(Operation root, PassContext context) {
    Client client = clientApi;
    for (Operation op = root; op != null; op = op.parentOp()) {
      if (op.attribute(TargetEnvAttr.NAME) instanceof TargetEnvAttr) {
        TargetEnvironment target = TargetEnvironment.of(op);
        client = target.allows(Capability.Kernel) ? Client.OPENCL : target.allows(Capability.Shader) ? Client.VULKAN : clientApi;
        break;
      }
    }
    new MapStorageClasses(client).map(root);
  }
  /** Changes the types in an op and in all that it holds, by the client's numbering. */
  public void map(Operation root) {
    Map<Type, Type> known = new HashMap<>();
    root.walk(op -> {
      UnaryOperator<Type> mapping = type -> type instanceof BaseMemRefType || type instanceof FunctionType ? known.computeIfAbsent(type, _ -> map(type, op)) : type;
      op.allResults().forEach(value -> value.setType(mapping.apply(value.type())));
      op.allRegions().forEach(region -> region.forEach(block -> block.arguments().forEach(value -> value.setType(mapping.apply(value.type())))));
      for (NamedAttribute attribute : op.allAttributes()) {
        if (attribute.value() instanceof TypeAttr held) { op.setAttribute(attribute.name().value(), TypeAttr.get(mapping.apply(held.value()))); }
      }
    });
  }
  private Type map(Type type, Operation user) {
    return switch (type) {
      case MemRefType memref -> memref.withElementType(map(memref.elementType(), user)).withMemorySpace(classOf(memref, user));
      case UnrankedMemRefType memref -> UnrankedMemRefType.get(map(memref.elementType(), user), classOf(memref, user));
      case FunctionType function -> FunctionType.get(type.context(), function.inputs().stream().map(each -> map(each, user)).toList(), function.results().stream().map(each -> map(each, user)).toList());
      default -> type;
    };
  }
  private Attribute classOf(BaseMemRefType memref, Operation user) {
    Attribute space = memref.memorySpace();
    long number = switch (space) {
      case null -> 0;
      case IntegerAttr integer -> integer.longValue();
      case AddressSpaceAttr named -> switch (named.value()) { case GLOBAL -> 0; case WORKGROUP -> 3; case PRIVATE -> 6; };
      default -> -1;
    };
    StorageClass storage = number < 0 ? StorageClass.of(space) : (clientApi == Client.VULKAN ? VULKAN : OPENCL).getOrDefault(number, SHARED.get(number));
    if (storage == null) { throw user.error("the memory space of %s has no storage class", memref); }
    return storage.attribute(memref.context());
  }
}
