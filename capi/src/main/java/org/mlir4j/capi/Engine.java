package org.mlir4j.capi;

import static java.util.Objects.requireNonNull;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.jvm.Jit;
import org.mlir4j.jvm.JitOptions;
import org.mlir4j.jvm.Program;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.type.PointerType;

/**
 * An {@code MlirExecutionEngine}. It compiles its copy of a module when a function is first wanted,
 * since C registers symbols after making it.
 */
final class Engine {
  private final ModuleOp module;
  private final SymbolTable symbols;
  private final Map<String, Pointer> addresses = new HashMap<>();
  private final Map<String, Packed> packed = new ConcurrentHashMap<>();
  private final Arena stubs = Arena.ofShared();
  private JitOptions options;
  private @Nullable Program program;

  /** A function that takes an array of the addresses of its arguments and then of its result. */
  record Packed(MethodHandle target, List<ValueLayout> layouts) {
    void call(long array) throws Throwable {
      List<Object> arguments = new ArrayList<>();
      for (int i = 0; i < target.type().parameterCount(); i++) {
        arguments.add(layouts.get(i).varHandle().get(place(array, i), 0L));
      }
      Object result = target.invokeWithArguments(arguments);
      if (layouts.size() > arguments.size()) {
        layouts.getLast().varHandle().set(place(array, arguments.size()), 0L, result);
      }
    }

    private MemorySegment place(long array, int index) {
      return Memory.at(Memory.word(array, index), layouts.get(index).byteSize());
    }
  }

  Engine(ModuleOp original, List<Path> libraries) {
    original.verify();
    original.walk(op -> {
      if (op != original && !op.definition().dialectName().equals("llvm")) {
        throw op.error("the execution engine takes only the llvm dialect");
      }
    });
    module = (ModuleOp) original.deepCopy();
    symbols = new SymbolTable(module);
    options = JitOptions.standard().output(Entrance.out()).libraries(libraries);
  }

  synchronized Program program() {
    if (program == null) {
      program = Jit.compile(module, options);
    }
    return program;
  }

  /**
   * Gives a function that the module only declares its body in C. Other names are not the module's
   * concern.
   */
  synchronized void register(String name, Pointer function) {
    if (symbols.lookUp(name) instanceof LLVMFuncOp declared && declared.isDeclaration()) {
      if (program != null) {
        throw MlirException.of("@%s must be registered before the engine is first used", name);
      }
      options =
          options.link(
              name,
              Linker.nativeLinker()
                  .downcallHandle(
                      MemorySegment.ofAddress(function.address()), descriptor(declared)));
    }
  }

  /** The function of this name, if the module defines it. */
  @Nullable Packed packed(String name) {
    if (!(symbols.lookUp(name) instanceof LLVMFuncOp function) || function.isDeclaration()) {
      return null;
    }
    return packed.computeIfAbsent(
        name,
        _ -> {
          FunctionType type = function.signature();
          MethodHandle target =
              program().function(name).handle(descriptor(function).toMethodType());
          return new Packed(
              target,
              Stream.concat(type.inputs().stream(), type.results().stream())
                  .map(Engine::layout)
                  .toList());
        });
  }

  /** A C function that calls the function, with its own arguments or with packed ones. */
  Pointer address(String name, boolean asPacked) throws ReflectiveOperationException {
    Packed function = packed(name);
    if (function == null) {
      return Pointer.NULL;
    }
    MethodHandle target =
        asPacked
            ? MethodHandles.lookup()
                .bind(function, "call", MethodType.methodType(void.class, long.class))
            : function.target;
    MethodHandle fail =
        MethodHandles.lookup()
            .findStatic(
                Entrance.class,
                "fail",
                MethodType.methodType(void.class, String.class, Throwable.class))
            .bindTo("@" + name);
    MethodHandle guarded =
        MethodHandles.catchException(
            target,
            Throwable.class,
            fail.asType(fail.type().changeReturnType(target.type().returnType())));
    FunctionDescriptor descriptor =
        asPacked
            ? FunctionDescriptor.ofVoid(ValueLayout.JAVA_LONG)
            : descriptor((LLVMFuncOp) requireNonNull(symbols.lookUp(name)));
    synchronized (this) {
      return addresses.computeIfAbsent(
          asPacked + name,
          _ -> new Pointer(Linker.nativeLinker().upcallStub(guarded, descriptor, stubs).address()));
    }
  }

  private static FunctionDescriptor descriptor(LLVMFuncOp function) {
    FunctionType type = function.signature();
    MemoryLayout[] inputs = type.inputs().stream().map(Engine::layout).toArray(MemoryLayout[]::new);
    return type.results().isEmpty()
        ? FunctionDescriptor.ofVoid(inputs)
        : FunctionDescriptor.of(layout(type.results().getFirst()), inputs);
  }

  private static ValueLayout layout(Type type) {
    if (type instanceof PointerType) {
      return ValueLayout.JAVA_LONG;
    }
    return switch (type.toString()) {
      case "i1" -> ValueLayout.JAVA_BOOLEAN;
      case "i8" -> ValueLayout.JAVA_BYTE;
      case "i16" -> ValueLayout.JAVA_SHORT;
      case "i32" -> ValueLayout.JAVA_INT;
      case "i64" -> ValueLayout.JAVA_LONG;
      case "f32" -> ValueLayout.JAVA_FLOAT;
      case "f64" -> ValueLayout.JAVA_DOUBLE;
      default ->
          throw MlirException.of(
              "a value of type %s cannot pass between C and the engine; pass its address", type);
    };
  }

  /** Runs the module's destructors, and frees the functions that C was given. */
  synchronized void close() {
    if (program != null) {
      program.runToExit(() -> {});
    }
    stubs.close();
  }
}
