package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.jvm.analysis.LaneMap;
import org.mlir4j.jvm.analysis.Ranges;
import org.mlir4j.jvm.analysis.Registers;
import org.mlir4j.jvm.analysis.Storage;
import org.mlir4j.jvm.code.Classes;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Convention;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Local;
import org.mlir4j.jvm.code.Routine;
import org.mlir4j.jvm.value.Carriers;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.runtime.Printout;
import org.mlir4j.runtime.Spares;
import org.mlir4j.runtime.Workers;

/** The translation of one lowered module: what all of its functions share. */
public final class Compilation {
  private final OpTable table;
  private final Host host;
  private final Classes classes;
  private final SymbolTables symbols = new SymbolTables();
  private final Storage storage;
  private final Ranges ranges;
  private final RegisterOps registerOps;
  private final Registers registers;

  private final IdentityHashMap<Operation, Routine> routines = new IdentityHashMap<>();
  private final IdentityHashMap<Operation, Routine> entries = new IdentityHashMap<>();
  private final Map<Object, Object> arrays = new HashMap<>();
  private final @Nullable Natives natives;

  /**
   * Prepares for a module whose ops the table accepts, and to which Java passes some arguments as
   * segments.
   */
  @SuppressWarnings("NullAway") // The natives read only what is set before them.
  public Compilation(
      ModuleOp module,
      OpTable table,
      Host host,
      IntSupplier registerBits,
      List<? extends Value> segments) {
    this.table = table;
    this.host = host;
    classes = host.classes();
    storage =
        new Storage(
            module,
            symbols,
            function ->
                function.isDeclaration()
                    && host.imported(function.name()) == null
                    && (!Helpers.exists(function.name()) || Helpers.needsNatives(function.name())),
            segments);
    ranges = new Ranges(module, symbols);
    registerOps = new RegisterOps(storage);
    registers = new Registers(module, registerBits, registerOps::supports);
    natives =
        table.hasLlvm() || storage.usesNative()
            ? new Natives(this, module, host.libraries())
            : null;
  }

  /** If so, every function takes a native stack pointer last. */
  public boolean usesNatives() {
    return natives != null;
  }

  public Natives natives() {
    return requireNonNull(natives);
  }

  boolean defines(Operation from, String name) {
    return symbols.resolve(from, SymbolRefAttr.get(from.context(), name)) != null;
  }

  public Classes classes() {
    return classes;
  }

  OpTable table() {
    return table;
  }

  Printout printout() {
    return host.printout();
  }

  Host host() {
    return host;
  }

  SymbolTables symbols() {
    return symbols;
  }

  Storage storage() {
    return storage;
  }

  Ranges ranges() {
    return ranges;
  }

  Registers registers() {
    return registers;
  }

  RegisterOps registerOps() {
    return registerOps;
  }

  Spares spares() {
    return host.spares();
  }

  Workers workers() {
    return host.workers();
  }

  Operation resolve(Operation from, SymbolRefAttr name) {
    return requireNonNull(symbols.resolve(from, name));
  }

  /** The array of a constant vector, made on first use. */
  Expr array(Object owner, Supplier<Object> make) {
    return Expr.object(arrays.computeIfAbsent(owner, _ -> make.get()));
  }

  List<Class<?>> partTypes(Value value) {
    Registers.Layout layout = registers.layout(value);
    return layout != null
        ? Collections.nCopies(LaneMap.count(value) / layout.lanes(), Piece.carrier(layout, value))
        : Carriers.of(value.type(), storage.backing(value));
  }

  List<Class<?>> partTypes(List<Value> values) {
    List<Class<?>> types = new ArrayList<>();
    for (Value value : values) {
      types.addAll(partTypes(value));
    }
    return types;
  }

  private List<Class<?>> partTypes(Object function, boolean isResult, List<Type> types) {
    List<Class<?>> parts = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      parts.addAll(Carriers.of(types.get(i), storage.backing(function, isResult, i)));
    }
    return parts;
  }

  /** The types of the parts that a region gives back. */
  List<Class<?>> exitTypes(Region region) {
    if (region.owner().has(FunctionLike.class)) {
      return partTypes(
          region.owner(), true, region.owner().as(FunctionLike.class).signature().results());
    }
    return partTypes(
        region.hasOneBlock() && Emitter.isExit(region.entry().terminator())
            ? region.entry().terminator().allOperands()
            : region.owner().allResults());
  }

  /** How a function is called, or, given its type twice, any function through a value. */
  Convention convention(Object function, FunctionType type) {
    List<Class<?>> parameters = partTypes(function, false, type.inputs());
    parameters.addAll(
        Collections.nCopies(isVariadic(function) ? 2 : usesNatives() ? 1 : 0, long.class));
    return classes.convention(parameters, partTypes(function, true, type.results()));
  }

  /** Such a function takes the address of its further arguments, before the stack pointer. */
  static boolean isVariadic(Object function) {
    return function instanceof LLVMFuncOp lowered && lowered.type().isVariadic();
  }

  /** The routine of a function. Asking for it is what gets it compiled. */
  Routine routine(FunctionLike function) {
    Routine routine = routines.get(function.op());
    if (routine == null) {
      try {
        routine = new FunctionBody(this, function).declare();
      } catch (MlirException e) {
        throw e.orAt(function.op().location());
      }
      routines.put(function.op(), routine);
    }
    return routine;
  }

  /** The routine that calls a function from outside: it takes just the function's arguments. */
  public Routine entry(FunctionLike function) {
    Routine routine = routine(function);
    if (!usesNatives()) {
      return routine;
    }
    List<Class<?>> results = exitTypes(function.functionBody());
    Convention convention =
        classes.convention(partTypes(function.op(), false, function.signature().inputs()), results);
    return entries.computeIfAbsent(
        function.op(),
        op ->
            classes.routine(
                function.symbolName().value(),
                op.location(),
                convention,
                (code, parameters) ->
                    convention.leave(
                        code,
                        onNewStack(
                            code,
                            results,
                            stack ->
                                routine.call(
                                    code,
                                    Stream.concat(
                                            parameters.stream(),
                                            Collections.nCopies(isVariadic(op) ? 2 : 1, stack)
                                                .stream())
                                        .toList())))));
  }

  /** Writes code that has a native stack of its own, and gives its results. */
  List<Expr> onNewStack(Code code, List<Class<?>> resultTypes, Function<Expr, List<Expr>> body) {
    Expr stack = code.variable(natives().heap().invoke("takeStack"));
    List<Local> results = code.locals(resultTypes);
    code.ensuring(
        () -> code.assign(results, body.apply(stack)),
        () -> code.run(natives().heap().invoke("returnStack", stack)));
    return List.copyOf(results);
  }
}
