package org.mlir4j.gpu.spirv.conversion;

import java.util.HashMap;
import java.util.Map;
import org.mlir4j.gpu.AddressSpaceAttr;
import org.mlir4j.gpu.spirv.TargetEnvironment;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Replaces the memory space of each memref by a SPIR-V storage class. */
@PassDef("map-memref-spirv-storage-class")
public record MapStorageClasses(
    @Option(value = "Whose numbering applies, if no target says it", byDefault = "vulkan")
        Client clientApi)
    implements Pass {
  /** An API with its own numbering of memory spaces. */
  public enum Client {
    VULKAN,
    OPENCL
  }

  private static final Map<Long, StorageClass> SHARED =
      Map.of(
          1L,
          StorageClass.GENERIC,
          3L,
          StorageClass.WORKGROUP,
          5L,
          StorageClass.PRIVATE,
          6L,
          StorageClass.FUNCTION);
  private static final Map<Long, StorageClass> VULKAN =
      Map.of(
          0L,
          StorageClass.STORAGE_BUFFER,
          4L,
          StorageClass.UNIFORM,
          7L,
          StorageClass.PUSH_CONSTANT,
          8L,
          StorageClass.UNIFORM_CONSTANT,
          9L,
          StorageClass.INPUT,
          10L,
          StorageClass.OUTPUT,
          11L,
          StorageClass.PHYSICAL_STORAGE_BUFFER,
          12L,
          StorageClass.IMAGE);
  private static final Map<Long, StorageClass> OPENCL =
      Map.of(
          0L,
          StorageClass.CROSS_WORKGROUP,
          4L,
          StorageClass.UNIFORM_CONSTANT,
          7L,
          StorageClass.IMAGE);

  @Override
  public void run(Operation root, PassContext context) {
    Client client = clientApi;
    if (TargetEnvironment.lookUp(root) != null) {
      TargetEnvironment target = TargetEnvironment.lookUpOrDefault(root);
      client =
          target.allows(Capability.KERNEL)
              ? Client.OPENCL
              : target.allows(Capability.SHADER) ? Client.VULKAN : clientApi;
    }
    new MapStorageClasses(client).map(root);
  }

  /** Changes the types in an op and in all that it holds, by the client's numbering. */
  public void map(Operation root) {
    Map<Type, Type> known = new HashMap<>();
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      for (int i = 0; i < op.resultCount(); i++) {
        Type type = mapped(op.resultAt(i).type(), op, known);
        if (type != op.resultAt(i).type() && op.resultAt(i).constant() instanceof ElementsAttr) {
          throw op.error("a constant memref cannot be given a storage class; use a memref.global");
        }
        op.resultAt(i).setType(type);
      }
      for (int i = 0; i < op.regionCount(); i++) {
        for (Block block : op.regionAt(i)) {
          for (int n = 0; n < block.argumentCount(); n++) {
            block.argument(n).setType(mapped(block.argument(n).type(), op, known));
          }
        }
      }
      for (int i = 0; i < op.definition().properties().size(); i++) {
        if (op.propertyAt(i) instanceof TypeAttr held) {
          op.setPropertyAt(i, TypeAttr.get(mapped(held.value(), op, known)));
        }
      }
      for (NamedAttribute attribute : op.discardableAttributes().entries()) {
        if (attribute.value() instanceof TypeAttr held) {
          op.setAttribute(attribute.name().value(), TypeAttr.get(mapped(held.value(), op, known)));
        }
      }
    }
  }

  private Type mapped(Type type, Operation user, Map<Type, Type> known) {
    return type instanceof BaseMemRefType || type instanceof FunctionType
        ? known.computeIfAbsent(type, _ -> map(type, user))
        : type;
  }

  private Type map(Type type, Operation user) {
    return switch (type) {
      case MemRefType memref ->
          memref
              .withElementType(map(memref.elementType(), user))
              .withMemorySpace(classOf(memref, user));
      case UnrankedMemRefType memref ->
          UnrankedMemRefType.get(map(memref.elementType(), user), classOf(memref, user));
      case FunctionType function ->
          FunctionType.get(
              type.context(),
              function.inputs().stream().map(each -> map(each, user)).toList(),
              function.results().stream().map(each -> map(each, user)).toList());
      default -> type;
    };
  }

  private Attribute classOf(BaseMemRefType memref, Operation user) {
    Attribute space = memref.memorySpace();
    long number =
        switch (space) {
          case null -> 0;
          case IntegerAttr integer -> integer.longValue();
          case AddressSpaceAttr named ->
              switch (named.value()) {
                case GLOBAL -> 0;
                case WORKGROUP -> 3;
                case PRIVATE -> 6;
              };
          default -> -1;
        };
    StorageClass storage =
        number < 0
            ? StorageClass.of(space)
            : (clientApi == Client.VULKAN ? VULKAN : OPENCL)
                .getOrDefault(number, SHARED.get(number));
    if (storage == null) {
      throw user.error("the memory space of %s has no storage class", memref);
    }
    return storage.attribute(memref.context());
  }
}
