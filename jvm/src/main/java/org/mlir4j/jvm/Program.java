package org.mlir4j.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.jvm.code.Classes;
import org.mlir4j.jvm.emit.Compilation;
import org.mlir4j.jvm.emit.Natives;
import org.mlir4j.jvm.emit.OpTable;
import org.mlir4j.llvm.GlobalCtorsOp;
import org.mlir4j.llvm.GlobalDtorsOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.StructorsOp;
import org.mlir4j.runtime.Fault;
import org.mlir4j.runtime.Printout;
import org.mlir4j.runtime.ProgramExit;

/**
 * A compiled module. Its globals keep their values from call to call, and several threads may call
 * it at once.
 */
public final class Program {
  private final Location location;
  private final Map<String, CompiledFunction> functions = new HashMap<>();
  private final Classes classes;
  private final @Nullable Natives natives;
  private final List<CompiledFunction> constructors;
  private final List<CompiledFunction> destructors = new ArrayList<>();
  private final boolean inC;
  private final Printout printout;

  Program(ModuleOp module, Compilation compilation, Printout printout) {
    location = module.location();
    this.printout = printout;
    classes = compilation.classes();
    natives = compilation.usesNatives() ? compilation.natives() : null;
    for (Operation op : module.body()) {
      FunctionLike function = op.tryAs(FunctionLike.class);
      if (function != null && !function.isDeclaration() && !OpTable.isInternal(op)) {
        functions.put(
            function.symbolName().value(),
            new CompiledFunction(
                function.signature(),
                op.location(),
                compilation.entry(function),
                classes,
                printout));
      }
    }
    inC =
        natives != null
            && new SymbolTable(module).lookUp("main") instanceof LLVMFuncOp main
            && main.signature().results().equals(List.of(module.context().i32()));
    if (natives != null) {
      destructors.add(
          new CompiledFunction(
              FunctionType.get(module.context(), List.of(), List.of()),
              location,
              natives.exitHandlers(location),
              classes,
              printout));
    }
    constructors = natives == null ? List.of() : byPriority(module.findAll(GlobalCtorsOp.class));
    destructors.addAll(
        natives == null ? List.of() : byPriority(module.findAll(GlobalDtorsOp.class)).reversed());
    classes.finish();
    if (natives != null) {
      natives.link();
    }
  }

  private List<CompiledFunction> byPriority(List<? extends StructorsOp> lists) {
    return lists.stream()
        .flatMap(list ->
            IntStream.range(0, list.functions().size())
                .mapToObj(i ->
                    Map.entry(
                        list.priorities().get(i),
                        function(list.functions().get(i).leaf().value()))))
        .sorted(Map.Entry.comparingByKey())
        .map(Map.Entry::getValue)
        .toList();
  }

  void start() {
    constructors.forEach(CompiledFunction::call);
  }

  /**
   * The function of this name.
   *
   * @throws MlirException if the module defines none
   */
  public CompiledFunction function(String name) {
    CompiledFunction function = functions.get(name);
    if (function == null) {
      throw MlirException.at(location, "the module defines no function @%s", name);
    }
    return function;
  }

  /** Whether {@code main} is as a C program's: an llvm function that gives an exit status. */
  public boolean isInC() {
    return inC;
  }

  /**
   * Runs a C program's {@code main} to its end, and gives the exit status. The first argument is
   * the program's name.
   */
  public int runMain(List<String> arguments) {
    CompiledFunction main = function("main");
    if (natives == null || !inC || main.type().inputs().size() > 3) {
      throw MlirException.at(main.location(), "this is not the main function of a C program");
    }
    List<String> environment =
        System.getenv().entrySet().stream()
            .map(entry -> entry.getKey() + "=" + entry.getValue())
            .toList();
    Object[] passed = {
      arguments.size(), strings(natives, arguments), strings(natives, environment)
    };
    int[] status = {0};
    int exited =
        runToExit(() ->
            status[0] =
                (int) main.call(Arrays.copyOf(passed, main.type().inputs().size())).getFirst());
    return exited != 0 ? exited : status[0];
  }

  private static long strings(Natives natives, List<String> texts) {
    ByteBuffer pointers =
        ByteBuffer.allocate((texts.size() + 1) * Long.BYTES).order(ByteOrder.nativeOrder());
    texts.forEach(
        text -> pointers.putLong(natives.copyOf((text + "\0").getBytes(UTF_8)).address()));
    return natives.copyOf(pointers.array()).address();
  }

  /**
   * Runs code that calls the program, and then what the program wants run at exit. It gives the
   * status that was passed to C's {@code exit}, or 0. Outside this method, a call of {@code exit}
   * throws a {@link ProgramExit}. As in C, the output is flushed at the exit, not after each call.
   */
  public int runToExit(Runnable calls) {
    printout.hold(true);
    try {
      int status = statusOf(calls, 0);
      for (CompiledFunction destructor : destructors) {
        status = statusOf(destructor::call, status);
      }
      printout.flush();
      return status;
    } catch (Fault e) {
      throw MlirException.at(location, "%s", e.getMessage());
    } finally {
      printout.hold(false);
    }
  }

  private static int statusOf(Runnable calls, int otherwise) {
    try {
      calls.run();
      return otherwise;
    } catch (ProgramExit exit) {
      return exit.status();
    }
  }

  int largestMethod() {
    return classes.largestRoutine();
  }
}
