package org.mlir4j.jvm;

import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Routine;
import org.mlir4j.jvm.emit.Bridge;
import org.mlir4j.jvm.emit.Host;
import org.mlir4j.jvm.emit.JavaType;
import org.mlir4j.jvm.value.Scalar;
import org.mlir4j.runtime.NdArray;

/** A function of a {@link Program}. */
public final class CompiledFunction {
  private final Builds builds;
  private final Builds.Variant usual;
  private final String name;
  private final FunctionType type;
  private final Location location;

  private record Key(Builds.Variant variant, JavaType java, boolean flat) {}

  private final Map<Key, Routine> bridges = new HashMap<>();

  CompiledFunction(Builds builds, Builds.Variant usual, String name) {
    this.builds = builds;
    this.usual = usual;
    this.name = name;
    FunctionLike function = builds.of(usual).function(name);
    type = builds.entries().getOrDefault(name, function.signature());
    location = function.op().location();
    builds.of(usual).compilation().entry(function);
  }

  /** Its signature. */
  public FunctionType type() {
    return type;
  }

  /** Where it is defined. */
  public Location location() {
    return location;
  }

  /**
   * Calls the function on this thread, and gives its results. For many calls, {@link #bind} is far
   * quicker.
   *
   * <p>An {@code i1} is a {@link Boolean}; other integers are {@link Integer} up to 32 bits, {@link
   * Long} up to 64 and for {@code index}, and {@link BigInteger} beyond. An {@code f32} is a {@link
   * Float}, and other floats are {@link Double}. An integer argument may be any of those that fits,
   * signed or unsigned; a float argument any {@link Number}, which is rounded. A memref or tensor
   * is passed as for {@link #handle(MethodType)}, and comes back as an {@link NdArray}.
   *
   * @throws MlirException if the signature has other types, the arguments do not fit it, or the
   *     program fails; then the location is that of the op at fault
   */
  public List<Object> call(Object... arguments) {
    if (arguments.length != type.inputs().size()) {
      throw MlirException.at(
          location,
          "the function takes %s arguments, and was given %s",
          type.inputs().size(),
          arguments.length);
    }
    List<Object> passed = new ArrayList<>();
    List<Class<?>> parameters = new ArrayList<>();
    for (int i = 0; i < arguments.length; i++) {
      Type input = type.inputs().get(i);
      Object argument =
          Scalar.holds(input) ? JavaValues.toCarrier(input, arguments[i]) : arguments[i];
      if (argument == null) {
        throw MlirException.at(
            location, "argument %s is %s, which is not a value of type %s", i, arguments[i], input);
      }
      passed.add(argument);
      parameters.add(
          Scalar.holds(input)
              ? Scalar.of(input).carrier()
              : argument instanceof MemorySegment ? MemorySegment.class : argument.getClass());
    }
    List<Class<?>> results = new ArrayList<>();
    type.results()
        .forEach(result ->
            results.add(Scalar.holds(result) ? Scalar.of(result).carrier() : NdArray.class));
    try {
      List<?> given =
          (List<?>) bridge(new JavaType(parameters, results, List.class), false).invoke(passed);
      return IntStream.range(0, given.size())
          .mapToObj(i ->
              given.get(i) instanceof NdArray shaped
                  ? shaped
                  : JavaValues.fromCarrier(type.results().get(i), given.get(i)))
          .toList();
    } catch (InvocationTargetException e) {
      throw Failures.unchecked(requireNonNull(e.getCause()));
    }
  }

  /**
   * A handle whose types are the most natural ones: arrays for one dimension, {@link NdArray}s for
   * more, a list for several results.
   */
  public MethodHandle handle() {
    return handle(JavaType.natural(type));
  }

  /**
   * A handle that calls the function, from any thread.
   *
   * <p>A number is the primitive of its size. An {@code index} is a {@code long} or an {@code int},
   * an {@code i1} a {@code boolean}, and a small float its bits. A memref or tensor is an {@link
   * NdArray}; or, if at most one size is dynamic, an array or a {@link MemorySegment} in row-major
   * order. None of those is copied if its layout fits the type. Several results are a record or a
   * {@link List}.
   *
   * @throws MlirException if the types do not fit the function
   */
  public MethodHandle handle(MethodType java) {
    return MethodHandles.explicitCastArguments(bridge(JavaType.of(java, type), true).load(), java);
  }

  /**
   * An object whose one method calls the function. See {@link #handle(MethodType)} for the types.
   */
  public <T> T bind(Class<T> java) {
    Binding.onlyMethodOf(java);
    return Binding.implement(java, _ -> this);
  }

  private Routine bridge(JavaType java, boolean flat) {
    boolean fits =
        java.segments().stream()
            .allMatch(i -> i < type.inputs().size() && type.inputs().get(i) instanceof ShapedType);
    return bridge(new Key(fits ? usual.withSegments(name, java.segments()) : usual, java, flat));
  }

  private Routine bridge(Key key) {
    synchronized (builds) {
      return bridges.computeIfAbsent(key, _ -> Nesting.callOnLargeStack(() -> write(key)));
    }
  }

  private Routine write(Key key) {
    Builds.Build build = builds.of(key.variant);
    Host host = builds.host();
    Routine routine =
        new Bridge(build.compilation(), build.function(name), type, key.java)
            .routine(
                key.flat,
                new Failures(host.classes(), host.printout(), location),
                builds.isCareful(key.variant)
                    ? null
                    : Expr.object(lazily(new Key(key.variant.careful(), key.java, key.flat)))
                        .cast(Supplier.class)
                        .invoke("get")
                        .cast(MethodHandle.class));
    host.classes().finish();
    return routine;
  }

  /** Few programs are ever passed arguments that overlap, so their code waits until then. */
  private Supplier<MethodHandle> lazily(Key key) {
    AtomicReference<@Nullable MethodHandle> made = new AtomicReference<>();
    return () ->
        requireNonNull(made.updateAndGet(known -> known != null ? known : bridge(key).load()));
  }
}
