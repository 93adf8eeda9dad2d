package org.mlir4j.gpu.device;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.runtime.Buffer;

/**
 * The functions through which one program's host code reaches its device. Each is declared in a
 * module when it is first called there.
 */
final class Hooks {
  /** What happens to a buffer. */
  enum Event {
    CREATED,
    CONSTANT,
    FREED,
    KERNEL_WRITES,
    HOST_READS,
    HOST_WRITES
  }

  private final SymbolTable symbols;
  private final Map<String, MethodHandle> imports;
  private final BiConsumer<Event, Buffer> listener;
  private final Runnable waiter;
  private final Map<Object, FuncOp> declared = new HashMap<>();

  /** Adds the methods of its functions to the imports. */
  Hooks(
      ModuleOp module,
      Map<String, MethodHandle> imports,
      BiConsumer<Event, Buffer> listener,
      Runnable waiter) {
    symbols = new SymbolTable(module);
    this.imports = imports;
    this.listener = listener;
    this.waiter = waiter;
  }

  void notice(Builder builder, Event event, Value memref) {
    call(
        builder,
        List.of(event, builder.location()),
        List.of(memref),
        arguments -> listener.accept(event, (Buffer) arguments[0]));
  }

  void await(Builder builder) {
    call(builder, builder.location(), List.of(), _ -> waiter.run());
  }

  /**
   * Builds a call of Java, which gets each memref as a {@link Buffer} and each {@code i64} or index
   * as a {@link Long}. Calls with equal keys and types share a function.
   */
  void call(Builder builder, Object key, List<Value> values, Consumer<Object[]> action) {
    List<Value> arguments =
        values.stream()
            .map(value ->
                value.type() instanceof MemRefType type
                    ? MemRef.cast(
                        builder,
                        UnrankedMemRefType.get(type.elementType(), type.memorySpace()),
                        value)
                    : value)
            .toList();
    List<Type> types = Value.typesOf(arguments);
    Func.call(
        builder,
        declared.computeIfAbsent(
            List.of(key, types), _ -> declare(builder.location(), types, action)),
        arguments);
  }

  private FuncOp declare(Location location, List<Type> types, Consumer<Object[]> action) {
    Context context = symbols.scope().context();
    FuncOp function =
        Func.func(
            Builder.atEnd(symbols.scope().regionAt(0).entry()).locateAt(location),
            "mlir4j.device." + imports.size(),
            FunctionType.get(context, types, List.of()));
    function.setVisibility(Symbol.Visibility.PRIVATE);
    function.detach();
    Consumer<Object[]> located =
        arguments -> {
          try {
            action.accept(arguments);
          } catch (MlirException e) {
            throw e.orAt(location);
          }
        };
    imports.put(
        symbols.insert(function).value(),
        acceptor()
            .bindTo(located)
            .asCollector(Object[].class, types.size())
            .asType(
                MethodType.methodType(
                    void.class,
                    types.stream()
                        .<Class<?>>map(
                            type -> type instanceof BaseMemRefType ? Buffer.class : long.class)
                        .toList())));
    return function;
  }

  private static MethodHandle acceptor() {
    try {
      return MethodHandles.publicLookup()
          .findVirtual(Consumer.class, "accept", MethodType.methodType(void.class, Object.class))
          .asType(MethodType.methodType(void.class, Consumer.class, Object[].class));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
