package org.mlir4j.jvm.emit;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.ValueLayout;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.jvm.code.Classes;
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
    boolean callable = canBeCalledFromC(function);
    FunctionDescriptor descriptor =
        callable
            ? Foreign.describe(
                layoutsOf(function.signature().inputs()), layoutsOf(function.signature().results()))
            : FunctionDescriptor.ofVoid();
    MutableCallSite target = new MutableCallSite(descriptor.toMethodType());
    Class<?> result = target.type().returnType();
    Classes classes = compilation.classes();
    Convention convention =
        classes.convention(
            target.type().parameterList(), result == void.class ? List.of() : List.of(result));
    String refusal = "C cannot call a function of type " + function.type() + " on the JVM";
    Classes.Body body =
        callable
            ? (code, registers) -> convention.leave(code, callFromC(code, function, registers))
            : (code, _) -> code.raise(JavaCall.of(Checks.class, "failure", Expr.object(refusal)));
    Routine callback = classes.routine(function.name(), function.location(), convention, body);
    links.add(() -> target.setTarget(callback.load()));
    long address = natives.library().upcall(target.dynamicInvoker(), descriptor);
    for (int i = 0; i < descriptor.argumentLayouts().size(); i++) {
      if (function.argumentAttributes().get(i).get("llvm.nest") != null) {
        natives.library().nest(address, target.dynamicInvoker(), descriptor, i);
      }
    }
    return address;
  }

  private static boolean canBeCalledFromC(LLVMFuncOp function) {
    FunctionType signature = function.signature();
    return !function.type().isVariadic()
        && Stream.concat(signature.inputs().stream(), signature.results().stream())
            .allMatch(Foreign::fitsRegister)
        && function.argumentAttributes().stream()
            .allMatch(attributes -> CallSite.Argument.copiedType(attributes) == null);
  }

  private static List<ValueLayout> layoutsOf(List<Type> types) {
    return types.stream().map(type -> Foreign.layoutOf(type, false)).toList();
  }

  /** Calls a function with what C has in its registers, and gives what goes back in one. */
  private List<Expr> callFromC(Code code, LLVMFuncOp function, List<Expr> registers) {
    FunctionType signature = function.signature();
    List<Expr> arguments = new ArrayList<>();
    for (int i = 0; i < registers.size(); i++) {
      arguments.addAll(Foreign.fromC(code, signature.inputs().get(i), registers.get(i)));
    }
    List<Expr> results = compilation.entry(function).call(code, arguments);
    return results.isEmpty()
        ? results
        : List.of(
            Foreign.toC(
                code,
                signature.results().getFirst(),
                results,
                function.resultAttributes().getFirst()));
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
                    (code, parameters) ->
                        dispatch(code, convention, shape, parameters, resultTypes)));
  }

  /** The parameters are the pointer, the arguments and the stack pointer. */
  private void dispatch(
      Code code,
      Convention convention,
      CallSite shape,
      List<Expr> parameters,
      List<Class<?>> resultTypes) {
    Emitter emitter = new Emitter(compilation, code, null);
    emitter.set(Emitter.Register.STACK, parameters.getLast());
    Expr pointer = parameters.getFirst();
    CallSite received = withParts(shape, parameters.listIterator(1));
    List<LLVMFuncOp> candidates =
        taken.getOrDefault(shape.type(), Set.of()).stream()
            .sorted(Comparator.comparingLong(natives.globals()::address))
            .toList();
    search(
        code,
        pointer,
        candidates,
        function -> {
          List<Local> results = code.locals(resultTypes);
          received.callRoutine(emitter, compilation.routine(function), results);
          convention.leave(code, List.copyOf(results));
        });
    if (Foreign.canCall(received, natives.layout())) {
      convention.leave(code, natives.foreign().call(emitter, pointer, received, false));
    } else {
      BranchOps.fail(
          emitter,
          "the pointer is not that of a function of the program with type " + shape.type());
    }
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
