package org.mlir4j.jvm.emit;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemoryLayout;
import java.lang.invoke.MutableCallSite;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Convention;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Local;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.code.Routine;
import org.mlir4j.jvm.value.Carriers;
import org.mlir4j.llvm.AddressOfOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.runtime.Checks;

/**
 * The addresses of a program's functions. Each is a stub that C can call. A call through a pointer
 * compares it with the stubs of its type, so that it usually stays in the JVM.
 */
final class FunctionPointers {
  private static final int LONGEST_CHAIN = 4;

  private final Compilation compilation;
  private final Natives natives;
  private final Context context;
  private final Map<LlvmFunctionType, Set<LLVMFuncOp>> taken = new HashMap<>();
  private final Map<CallSite, Routine> dispatchers = new HashMap<>();
  private final List<Runnable> links = new ArrayList<>();

  FunctionPointers(Compilation compilation, Natives natives, ModuleOp module) {
    this.compilation = compilation;
    this.natives = natives;
    context = module.context();
    for (AddressOfOp address : module.findAll(AddressOfOp.class)) {
      if (compilation.resolve(address, address.symbol()) instanceof LLVMFuncOp function
          && !natives.isInC(function)) {
        taken.computeIfAbsent(function.type(), _ -> new LinkedHashSet<>()).add(function);
      }
    }
  }

  /** A new stub. */
  long addressOf(LLVMFuncOp function) {
    FunctionType signature = function.signature();
    boolean callable =
        !function.type().isVariadic()
            && Stream.concat(signature.inputs().stream(), signature.results().stream())
                .allMatch(Foreign::fitsRegister)
            && function.argumentAttributes().stream()
                .allMatch(attributes -> CallSite.Argument.copiedType(attributes) == null);
    FunctionDescriptor taking =
        FunctionDescriptor.ofVoid(
            signature.inputs().stream()
                .filter(_ -> callable)
                .map(type -> Foreign.layoutOf(type, false))
                .toArray(MemoryLayout[]::new));
    FunctionDescriptor descriptor =
        callable && !signature.results().isEmpty()
            ? taking.changeReturnLayout(Foreign.layoutOf(signature.results().getFirst(), false))
            : taking;
    MutableCallSite target = new MutableCallSite(descriptor.toMethodType());
    Class<?> result = target.type().returnType();
    Convention convention =
        compilation
            .classes()
            .convention(
                target.type().parameterList(), result == void.class ? List.of() : List.of(result));
    Routine callback =
        compilation
            .classes()
            .routine(
                function.name(),
                function.location(),
                convention,
                (code, registers) -> {
                  if (!callable) {
                    code.raise(
                        JavaCall.of(
                            Checks.class,
                            "failure",
                            Expr.object(
                                "C cannot call a function of type "
                                    + function.type()
                                    + " on the JVM")));
                  } else {
                    List<Expr> results =
                        compilation
                            .entry(function)
                            .call(
                                code,
                                IntStream.range(0, registers.size())
                                    .boxed()
                                    .flatMap(i ->
                                        Foreign.fromC(
                                            code, signature.inputs().get(i), registers.get(i))
                                            .stream())
                                    .toList());
                    convention.leave(
                        code,
                        results.isEmpty()
                            ? results
                            : List.of(
                                Foreign.toC(
                                    code,
                                    signature.results().getFirst(),
                                    results,
                                    function.resultAttributes().getFirst())));
                  }
                });
    links.add(() -> target.setTarget(callback.load()));
    long address = natives.library().upcall(target.dynamicInvoker(), descriptor);
    for (int i = 0; callable && i < signature.inputs().size(); i++) {
      if (function.argumentAttributes().get(i).get("llvm.nest") != null) {
        natives.library().nest(address, target.dynamicInvoker(), descriptor, i);
      }
    }
    return address;
  }

  void link() {
    links.forEach(Runnable::run);
  }

  /** Calls what a pointer points to. Calls that look alike share a routine for that. */
  void call(Emitter emitter, Expr pointer, CallSite site, List<Local> results) {
    List<Expr> parts = new ArrayList<>(List.of(pointer));
    site.arguments().forEach(argument -> parts.addAll(argument.parts()));
    emitter
        .code()
        .assign(
            results,
            dispatcher(site, Code.typesOf(results)).call(emitter.code(), emitter.withStack(parts)));
  }

  private Routine dispatcher(CallSite site, List<Class<?>> resultTypes) {
    List<Class<?>> types = new ArrayList<>(List.of(long.class));
    site.arguments().forEach(argument -> types.addAll(Carriers.of(argument.type())));
    types.add(long.class);
    Convention convention = compilation.classes().convention(types, resultTypes);
    return dispatchers.computeIfAbsent(
        withParts(site, null),
        shape ->
            compilation
                .classes()
                .routine(
                    "dispatch",
                    context.unknownLocation(),
                    convention,
                    (code, parameters) -> {
                      Emitter emitter = new Emitter(compilation, code, null);
                      emitter.set(Emitter.Register.STACK, parameters.getLast());
                      CallSite received = withParts(shape, parameters.listIterator(1));
                      List<LLVMFuncOp> candidates =
                          taken.getOrDefault(shape.type(), Set.of()).stream()
                              .sorted(Comparator.comparingLong(natives.globals()::address))
                              .toList();
                      search(
                          code,
                          parameters.getFirst(),
                          candidates,
                          function -> {
                            List<Local> results = code.locals(resultTypes);
                            received.callRoutine(emitter, compilation.routine(function), results);
                            convention.leave(code, List.copyOf(results));
                          });
                      if (Foreign.canCall(received, natives.layout())) {
                        convention.leave(
                            code,
                            natives
                                .foreign()
                                .call(emitter, parameters.getFirst(), received, false));
                      } else {
                        BranchOps.fail(
                            emitter,
                            "the pointer is not that of a function of the program with type "
                                + shape.type());
                      }
                    }));
  }

  private static CallSite withParts(CallSite site, @Nullable Iterator<Expr> parts) {
    return new CallSite(
        site.type(),
        site.arguments().stream()
            .map(argument ->
                new CallSite.Argument(
                    argument.type(),
                    parts == null
                        ? List.of()
                        : Carriers.of(argument.type()).stream().map(_ -> parts.next()).toList(),
                    argument.attributes()))
            .toList());
  }

  /** By halves. The action does not fall through, but the search does if it finds nothing. */
  private void search(
      Code code, Expr pointer, List<LLVMFuncOp> sorted, Consumer<LLVMFuncOp> action) {
    Function<LLVMFuncOp, Expr> address =
        function -> Literal.of(natives.globals().address(function));
    int middle = sorted.size() / 2;
    if (sorted.size() <= LONGEST_CHAIN) {
      sorted.forEach(function ->
          code.when(
              Relation.EQUAL.of(pointer, address.apply(function)),
              () -> code.scoped(() -> action.accept(function))));
    } else {
      code.branch(
          Relation.LESS.of(pointer, address.apply(sorted.get(middle))),
          () -> search(code, pointer, sorted.subList(0, middle), action),
          () -> search(code, pointer, sorted.subList(middle, sorted.size()), action));
    }
  }

  /**
   * A routine that calls functions without arguments for as long as an expression gives an address
   * other than 0.
   */
  Routine callEach(Location location, Expr next) {
    CallSite site =
        new CallSite(LlvmFunctionType.get(context, List.of(), List.of(), false), List.of());
    Convention plain = compilation.classes().convention(List.of(), List.of());
    return compilation
        .classes()
        .routine(
            "atexit",
            location,
            plain,
            (code, _) ->
                plain.leave(
                    code,
                    compilation.onNewStack(
                        code,
                        List.of(),
                        stack -> {
                          Local handler = code.variable(next);
                          code.repeatWhile(
                              Relation.NOT_EQUAL.of(handler, Literal.of(0L)),
                              () -> {
                                dispatcher(site, List.of()).call(code, List.of(handler, stack));
                                code.assign(handler, next);
                              });
                          return List.of();
                        })));
  }
}
