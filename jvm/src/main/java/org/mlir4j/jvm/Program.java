package org.mlir4j.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Spelling;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.jvm.code.Classes;
import org.mlir4j.jvm.code.Routine;
import org.mlir4j.jvm.emit.Host;
import org.mlir4j.jvm.emit.Natives;
import org.mlir4j.llvm.GlobalCtorsOp;
import org.mlir4j.llvm.GlobalDtorsOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.StructorsOp;
import org.mlir4j.runtime.Fault;
import org.mlir4j.runtime.Printout;
import org.mlir4j.runtime.ProgramExit;
import org.mlir4j.runtime.VectorUnit;

/**
 * A compiled module. Its globals keep their values from call to call, and several threads may call
 * it at once.
 */
public final class Program {
  private final Location location;
  private final Map<String, CompiledFunction> functions = new HashMap<>();
  private final Classes classes;
  private final List<String> publicNames = new ArrayList<>();
  private final @Nullable Natives natives;
  private final List<CompiledFunction> constructors;
  private final List<Runnable> destructors = new ArrayList<>();
  private final boolean inC;
  private final Printout printout;

  Program(ModuleOp original, JitOptions options) {
    Context context = original.context();
    location = original.location();
    printout = new Printout(options.output());
    classes = new Classes();
    Builds builds =
        new Builds(
            original,
            new Host(
                classes,
                printout,
                context.threads(),
                options.libraries(),
                options.imports(),
                options.accelerator() == null
                    ? null
                    : options.accelerator().link(options.output())),
            options.entry());
    Builds.Variant usual =
        new Builds.Variant(
            options.scheduled(),
            () ->
                VectorUnit.bits(warning ->
                    context.report(new Diagnostic(Diagnostic.Severity.WARNING, null, warning))));
    Builds.Build build = builds.of(usual);
    natives = build.compilation().usesNatives() ? build.compilation().natives() : null;
    ModuleOp module = build.module();

    List<String> first =
        natives == null ? List.of() : byPriority(module.findAll(GlobalCtorsOp.class));
    List<String> last =
        natives == null ? List.of() : byPriority(module.findAll(GlobalDtorsOp.class)).reversed();
    Stream.of(builds.entries().keySet(), first, last)
        .flatMap(Collection::stream)
        .forEach(name ->
            functions.computeIfAbsent(name, _ -> new CompiledFunction(builds, usual, name)));
    original.body().ops().stream()
        .map(op -> op.tryAs(FunctionLike.class))
        .filter(
            function -> function != null && !function.isDeclaration() && Builds.isPublic(function))
        .forEach(function -> publicNames.add(function.symbolName().value()));
    inC =
        natives != null
            && build.symbols().lookUp("main") instanceof LLVMFuncOp main
            && main.signature().results().equals(List.of(context.i32()));
    constructors = first.stream().map(this::function).toList();
    if (natives != null) {
      Routine handlers = natives.exitHandlers(location);
      destructors.add(() -> new Failures(classes, printout, location).run(handlers));
    }
    last.forEach(name -> destructors.add(function(name)::call));
    classes.finish();
    if (natives != null) {
      natives.link();
    }
  }

  private static List<String> byPriority(List<? extends StructorsOp> lists) {
    return lists.stream()
        .flatMap(list ->
            IntStream.range(0, list.functions().size())
                .mapToObj(i ->
                    Map.entry(list.priorities().get(i), list.functions().get(i).leaf().value())))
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
      throw MlirException.at(
          location,
          "the module defines no function @%s that Java can call%s",
          name,
          Spelling.hint(name, publicNames));
    }
    return function;
  }

  /**
   * An object whose methods call the functions of their names. An interface of one method also fits
   * a module of one public function, whatever their names. See {@link
   * CompiledFunction#handle(MethodType)} for the types.
   *
   * {@snippet :
   * interface Layer { void apply(float[] input, float[] weights, float[] output); }
   * Layer layer = Jit.compile(module).bind(Layer.class);
   * }
   *
   * @throws MlirException if a method has no function, or does not fit it
   */
  public <T> T bind(Class<T> type) {
    boolean single = publicNames.size() == 1 && Binding.methodsOf(type).size() == 1;
    return Binding.implement(
        type,
        name -> function(single && !functions.containsKey(name) ? publicNames.getFirst() : name));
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
      for (Runnable destructor : destructors) {
        status = statusOf(destructor, status);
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
