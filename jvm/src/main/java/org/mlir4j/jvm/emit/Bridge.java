package org.mlir4j.jvm.emit;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.ref.Reference;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.func.ReturnOp;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.jvm.Accelerator;
import org.mlir4j.jvm.analysis.Writes;
import org.mlir4j.jvm.code.Classes;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Convention;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Local;
import org.mlir4j.jvm.code.Routine;
import org.mlir4j.jvm.value.Crossing;
import org.mlir4j.rewrite.analysis.AliasAnalysis;
import org.mlir4j.rewrite.analysis.ArgumentOverlap;
import org.mlir4j.runtime.Port;
import org.mlir4j.runtime.Workers;

/**
 * The routine by which Java calls a function: it checks and converts the arguments, and words the
 * faults.
 */
public final class Bridge {
  private final Compilation compilation;
  private final FunctionLike function;
  private final JavaType java;
  private final List<Crossing> arguments;
  private final List<Crossing> results;

  /** Whether the function may write to each argument. */
  private final boolean[] written;

  /**
   * @param declared the function's type before it was lowered
   * @throws MlirException if the Java classes do not fit the function
   */
  public Bridge(
      Compilation compilation, FunctionLike function, FunctionType declared, JavaType java) {
    this.compilation = compilation;
    this.function = function;
    this.java = java;
    arguments = crossings(compilation, function, declared, false, java.parameters());
    results = new ArrayList<>(crossings(compilation, function, declared, true, java.results()));
    for (int i = 0; i < results.size(); i++) {
      if (declared.results().get(i) instanceof TensorType && isBorrowed(i)) {
        results.set(i, results.get(i).copying());
      }
    }
    written = new boolean[arguments.size()];
    for (int i = 0; i < written.length; i++) {
      written[i] =
          isShaped(i)
              && Writes.mayReach(
                  function.functionBody().entry().argument(i), compilation.symbols());
    }
  }

  static List<Crossing> crossings(
      Compilation compilation,
      FunctionLike function,
      FunctionType declared,
      boolean ofResults,
      List<Class<?>> classes) {
    List<Type> types = ofResults ? function.signature().results() : function.signature().inputs();
    String kind = ofResults ? "result" : "argument";
    if (types.size() != classes.size()) {
      throw MlirException.at(
          function.op().location(),
          "@%s has %s %s%s, and %s in Java",
          function.symbolName().value(),
          types.size(),
          kind,
          types.size() == 1 ? "" : "s",
          classes.size());
    }
    try {
      return IntStream.range(0, types.size())
          .mapToObj(i ->
              new Crossing(
                  kind
                      + " "
                      + i
                      + " of @"
                      + function.symbolName().value()
                      + ", of type "
                      + (ofResults ? declared.results() : declared.inputs()).get(i)
                      + ",",
                  types.get(i),
                  compilation.storage().backing(function.op(), ofResults, i),
                  classes.get(i)))
          .toList();
    } catch (MlirException e) {
      throw e.orAt(function.op().location());
    }
  }

  /**
   * Whether a result may be the memory of a constant or of an argument, which Java must not change
   * through it.
   */
  private boolean isBorrowed(int result) {
    AliasAnalysis aliases = new AliasAnalysis(ArgumentOverlap.ANY);
    return function.op().findAll(ReturnOp.class).stream()
        .anyMatch(exit -> aliases.mayBeGlobal(exit.operandAt(result)));
  }

  private boolean isShaped(int argument) {
    return function.signature().inputs().get(argument) instanceof BaseMemRefType;
  }

  /** Whether a call could pass the same memory twice, and the function write to it. */
  public boolean mayOverlap() {
    return !rivals().isEmpty();
  }

  private List<int[]> rivals() {
    List<int[]> pairs = new ArrayList<>();
    for (int i = 0; i < written.length; i++) {
      for (int j = 0; j < i; j++) {
        if ((written[i] || written[j])
            && isShaped(i)
            && isShaped(j)
            && (arguments.get(i).port().array() == arguments.get(j).port().array()
                || java.segments().contains(i)
                || java.segments().contains(j))) {
          pairs.add(new int[] {i, j});
        }
      }
    }
    return pairs;
  }

  /**
   * Declares the routine.
   *
   * @param flat whether each argument is a parameter however many there are, as a method handle
   *     needs
   * @param failures a {@link Function} from what the code throws to what the caller gets
   * @param careful the handle of the bridge that takes the calls whose arguments overlap; null if
   *     this one can
   */
  public Routine routine(boolean flat, Object failures, @Nullable Expr careful) {
    Classes classes = compilation.classes();
    Convention convention =
        flat
            ? classes.flatConvention(java.parametersOnStack(), java.returnedOnStack())
            : classes.convention(java.parametersOnStack(), java.returnedOnStack());
    Routine entry = compilation.entry(function);
    return classes.routine(
        function.symbolName().value() + "_bridge",
        function.op().location(),
        convention,
        (code, parameters) -> {
          if (careful != null) {
            rivals().stream()
                .map(pair ->
                    Condition.of(
                        JavaCall.of(
                            Port.class,
                            "overlap",
                            parameters.get(pair[0]),
                            parameters.get(pair[1]))))
                .reduce(Condition::or)
                .ifPresent(overlap ->
                    code.when(
                        overlap,
                        () ->
                            convention.leave(
                                code, convention.callHandle(code, careful, parameters))));
          }
          List<Local> returned = code.locals(java.returnedOnStack());
          code.translating(
              Throwable.class,
              () -> code.assign(returned, call(code, entry, parameters)),
              thrown -> Expr.object(failures).cast(Function.class).invoke("apply", thrown));
          convention.leave(code, List.copyOf(returned));
        });
  }

  private List<Expr> call(Code code, Routine entry, List<Expr> given) {
    List<Crossing.Entered> entered =
        IntStream.range(0, given.size())
            .mapToObj(i -> arguments.get(i).enter(code, given.get(i)))
            .toList();
    for (int[] pair : rivals()) {
      if (!arguments.get(pair[0]).isShared() || !arguments.get(pair[1]).isShared()) {
        code.run(
            Expr.object(arguments.get(pair[0]).port())
                .invoke(
                    "requireShared",
                    given.get(pair[0]),
                    entered.get(pair[0]).cells(),
                    given.get(pair[1]),
                    entered.get(pair[1]).cells()));
      }
    }
    List<Local> parts = code.locals(compilation.exitTypes(function.functionBody()));
    Runnable plain =
        () ->
            code.assign(
                parts,
                entry.call(code, entered.stream().flatMap(each -> each.parts().stream()).toList()));
    Accelerator.Link link = compilation.host().link();
    Runnable call =
        link == null
            ? plain
            : () ->
                code.ensuring(
                    plain,
                    () ->
                        code.run(Expr.object(link).cast(Accelerator.Link.class).invoke("endCall")));
    if (java.segments().isEmpty()) {
      call.run();
    } else {
      lend(code, given, 1);
      code.ensuring(call, () -> lend(code, given, -1));
    }
    for (int i = 0; i < written.length; i++) {
      if (written[i]) {
        entered.get(i).writeBack().run();
      } else if (isShaped(i)) {
        code.call(Reference.class, "reachabilityFence", entered.get(i).cells());
      }
    }
    code.run(Expr.object(compilation.printout()).invoke("endCall"));
    return returned(code, List.copyOf(parts));
  }

  private void lend(Code code, List<Expr> given, int change) {
    java.segments()
        .forEach(i -> code.call(Workers.class, "lend", given.get(i), Literal.of(change)));
  }

  private List<Expr> returned(Code code, List<Expr> parts) {
    List<Expr> values = new ArrayList<>();
    int start = 0;
    for (Crossing result : results) {
      List<Expr> own = parts.subList(start, start += result.partCount());
      values.add(java.returned() == List.class ? result.leaveBoxed(own) : result.leave(own));
    }
    if (java.returned() == List.class) {
      return List.of(JavaCall.of(Port.class, "listOf", Expr.array(Object[].class, values)));
    }
    return java.returned().isRecord()
        ? JavaCallee.call(compilation, code, constructor(), values)
        : values;
  }

  private MethodHandle constructor() {
    try {
      Constructor<?> canonical =
          java.returned().getDeclaredConstructor(java.results().toArray(new Class<?>[0]));
      canonical.trySetAccessible();
      MethodHandle handle = MethodHandles.publicLookup().unreflectConstructor(canonical);
      return handle.asType(handle.type().changeReturnType(Object.class));
    } catch (ReflectiveOperationException e) {
      throw MlirException.of(
          "the record %s must be public, or its package open to mlir4j", java.returned().getName());
    }
  }
}
