package org.mlir4j.gpu.nvvm.conversion;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.cf.AssertOp;
import org.mlir4j.gpu.DynamicSharedMemoryOp;
import org.mlir4j.gpu.GPUFuncOp;
import org.mlir4j.gpu.PrintfOp;
import org.mlir4j.gpu.nvvm.MemorySpace;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.llvm.GlobalOp;
import org.mlir4j.llvm.GlobalValueOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.conversion.LlvmBuilder;
import org.mlir4j.llvm.conversion.LlvmTypeConverter;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmFunctionType;

/**
 * The functions and globals that lowered ops name. All are declared beforehand and in order, since
 * patterns run on several threads.
 */
final class DeviceSymbols {
  private final Operation module;
  private final LlvmTypeConverter types;
  private final SymbolTable table;
  private final Builder builder;
  private final IdentityHashMap<Operation, List<GlobalValueOp>> byUser = new IdentityHashMap<>();
  private final Map<Object, GlobalOp> shared = new HashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();

  DeviceSymbols(Operation module, LlvmTypeConverter types) {
    this.module = module;
    this.types = types;
    table = new SymbolTable(module);
    builder = new Builder(module.context());
    for (Operation member : module.regionAt(0).entry().ops()) {
      member.walk(op -> {
        builder.insertBefore(member).locateAt(op);
        List<GlobalValueOp> symbols =
            switch (op) {
              case GPUFuncOp function -> DeviceFunctions.declare(function, this);
              case DynamicSharedMemoryOp _ -> List.of(dynamicMemory());
              case PrintfOp print -> SystemCalls.declare(print, this);
              case AssertOp check -> SystemCalls.declare(check, this);
              default -> LibraryCalls.declare(op, this);
            };
        if (!symbols.isEmpty()) {
          byUser.put(op, symbols);
        }
      });
    }
  }

  /** What was declared for an op. */
  List<GlobalValueOp> of(Operation op) {
    return byUser.getOrDefault(op, List.of());
  }

  LlvmTypeConverter types() {
    return types;
  }

  /**
   * Makes the next symbol the module's first; otherwise it stands before the function that needs
   * it.
   */
  DeviceSymbols atTop() {
    builder.insertAtStart(module.regionAt(0).entry());
    return this;
  }

  LLVMFuncOp function(String name, List<Type> parameters, List<Type> results) {
    LlvmFunctionType type = LlvmFunctionType.get(module.context(), parameters, results, false);
    Operation known = table.lookUp(name);
    if (known == null) {
      LLVMFuncOp function = Llvm.function(builder, name, type);
      table.insert(function);
      return function;
    }
    if (known instanceof LLVMFuncOp function && function.type() == type) {
      return function;
    }
    throw MlirException.at(
            builder.location(),
            "lowering this calls @%s of type %s, but the module has another symbol of that name",
            name,
            type)
        .note(known.location(), "it is here");
  }

  /** A constant that holds the bytes and a zero. */
  GlobalOp string(String stem, byte[] text) {
    StringAttr ended = StringAttr.ofBytes(module.context(), Arrays.copyOf(text, text.length + 1));
    return shared.computeIfAbsent(
        ended,
        _ ->
            atTop()
                .global(
                    stem,
                    ArrayType.get(module.context().integer(Byte.SIZE), text.length + 1L),
                    ended,
                    0,
                    null));
  }

  /** A global whose name is a stem and a number. It is constant if it has a value. */
  GlobalOp global(
      String stem, Type type, @Nullable Attribute value, int space, @Nullable Attribute alignment) {
    String name;
    do {
      name = stem + (counts.merge(stem, 1, Integer::sum) - 1);
    } while (table.lookUp(name) != null);
    GlobalOp global = Llvm.global(builder, name, type, Linkage.INTERNAL, value != null, value);
    global.setAttribute("addr_space", IntegerAttr.get(module.context().i32(), space));
    if (alignment != null) {
      global.setAttribute("alignment", alignment);
    }
    table.insert(global);
    return global;
  }

  /** A shared array of no length stands for the memory that a launch asks for. */
  private GlobalOp dynamicMemory() {
    int space = MemorySpace.SHARED.number();
    Long alignment = 16L;
    return shared.computeIfAbsent(
        MemorySpace.SHARED,
        _ ->
            module.findAll(GlobalOp.class).stream()
                .filter(global ->
                    global.addressSpace() == space
                        && global.type() instanceof ArrayType array
                        && array.length() == 0
                        && alignment.equals(global.alignment()))
                .findFirst()
                .orElseGet(() ->
                    atTop()
                        .global(
                            "__dynamic_shmem__",
                            ArrayType.get(module.context().integer(Byte.SIZE), 0),
                            null,
                            space,
                            IntegerAttr.get(module.context().i64(), alignment))));
  }

  /** The address of the first element of a global array. */
  static Value start(LlvmBuilder code, GlobalValueOp array) {
    return code.address(Llvm.addressOf(code.builder(), array), array.valueType(), 0, 0);
  }
}
