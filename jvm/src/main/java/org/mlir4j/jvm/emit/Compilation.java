package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.jvm.analysis.CodeSize;
import org.mlir4j.jvm.analysis.Ranges;
import org.mlir4j.jvm.analysis.Storage;
import org.mlir4j.jvm.code.Classes;
import org.mlir4j.jvm.code.Convention;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Routine;
import org.mlir4j.jvm.value.Carriers;
import org.mlir4j.runtime.Printout;
import org.mlir4j.runtime.Workers;

/** The translation of one lowered module: what all of its functions share. */
public final class Compilation {
  /** Estimates are generous, so a function up to this size is first tried as one method. */
  private static final int WORTH_TRYING_WHOLE = 4 * Classes.LARGEST_COMPILED;

  private final OpTable table;
  private final Printout printout;
  private final Classes classes = new Classes();
  private final SymbolTables symbols = new SymbolTables();
  private final Storage storage;
  private final Ranges ranges;
  private final Workers workers;
  private final IdentityHashMap<Operation, Routine> routines = new IdentityHashMap<>();
  private final IdentityHashMap<Operation, Object> arrays = new IdentityHashMap<>();

  /** Prepares for a module whose ops the table accepts. */
  public Compilation(ModuleOp module, OpTable table, Printout printout) {
    this.table = table;
    this.printout = printout;
    storage = new Storage(module, symbols);
    ranges = new Ranges(module);
    workers = new Workers(module.context().threads());
  }

  public Classes classes() {
    return classes;
  }

  OpTable table() {
    return table;
  }

  Printout printout() {
    return printout;
  }

  Storage storage() {
    return storage;
  }

  Ranges ranges() {
    return ranges;
  }

  Workers workers() {
    return workers;
  }

  Operation resolve(Operation from, SymbolRefAttr name) {
    return requireNonNull(symbols.resolve(from, name));
  }

  /** The array of a global or of a constant vector, made on first use. */
  Expr array(Operation owner, Supplier<Object> make) {
    return Expr.object(arrays.computeIfAbsent(owner, _ -> make.get()));
  }

  List<Class<?>> partTypes(Value value) {
    return Carriers.of(value.type(), storage.isRaw(value));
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
      parts.addAll(Carriers.of(types.get(i), storage.isRaw(function, isResult, i)));
    }
    return parts;
  }

  /** The types of the parts that a region gives back. */
  List<Class<?>> exitTypes(Region region) {
    if (region.owner() instanceof FuncOp function) {
      return partTypes(function, true, function.signature().results());
    }
    return partTypes(
        region.hasOneBlock() && Emitter.isExit(region.entry().terminator())
            ? region.entry().terminator().allOperands()
            : region.owner().allResults());
  }

  /** How a function is called, or, given its type twice, any function through a value. */
  Convention convention(Object function, FunctionType type) {
    return classes.convention(
        partTypes(function, false, type.inputs()), partTypes(function, true, type.results()));
  }

  /** The routine of a function. Asking for it is what gets it compiled. */
  public Routine routine(FuncOp function) {
    Routine routine = routines.get(function);
    if (routine == null) {
      try {
        routine = declare(function);
      } catch (MlirException e) {
        throw e.orAt(function.location());
      }
      routines.put(function, routine);
    }
    return routine;
  }

  private Routine declare(FuncOp function) {
    Convention convention = convention(function, function.signature());
    String name = function.symbolName().value();
    if (function.functionBody().isEmpty()) {
      Helpers.Helper helper = Helpers.find(function, this);
      return classes.routine(
          name,
          function.location(),
          convention,
          (code, parameters) -> convention.leave(code, helper.call(code, parameters)));
    }
    Classes.Body whole =
        (code, parameters) ->
            convention.leave(
                code, new Emitter(this, code, null).region(function.functionBody(), parameters));
    Classes.Body split =
        (code, parameters) ->
            convention.leave(
                code,
                new Emitter(this, code, new Pieces(this, function).newFrame(code))
                    .region(function.functionBody(), parameters));
    return CodeSize.ofFunction(function) > WORTH_TRYING_WHOLE
        ? classes.routine(name, function.location(), convention, split)
        : classes.routine(name, function.location(), convention, whole, split);
  }
}
