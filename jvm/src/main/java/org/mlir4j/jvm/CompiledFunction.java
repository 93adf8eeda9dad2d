package org.mlir4j.jvm;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.jvm.code.Classes;
import org.mlir4j.jvm.code.Routine;
import org.mlir4j.jvm.value.Scalar;
import org.mlir4j.runtime.Fault;
import org.mlir4j.runtime.Memory;
import org.mlir4j.runtime.Printout;
import org.mlir4j.runtime.ProgramExit;

/** A function of a {@link Program}. */
public final class CompiledFunction {
  private final FunctionType type;
  private final Location location;
  private final Routine routine;
  private final Classes classes;
  private final Printout printout;

  CompiledFunction(
      FunctionType type, Location location, Routine routine, Classes classes, Printout printout) {
    this.type = type;
    this.location = location;
    this.routine = routine;
    this.classes = classes;
    this.printout = printout;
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
   * Calls the function on this thread, and gives its results.
   *
   * <p>An {@code i1} is a {@link Boolean}; other integers are {@link Integer} up to 32 bits, {@link
   * Long} up to 64 and for {@code index}, and {@link BigInteger} beyond. An {@code f32} is a {@link
   * Float}, and other floats are {@link Double}. An integer argument may be any of those that fits,
   * signed or unsigned; a float argument any {@link Number}, which is rounded.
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
    if (!Stream.concat(type.inputs().stream(), type.results().stream()).allMatch(Scalar::holds)) {
      throw MlirException.at(
          location,
          "only numbers and pointers can pass between Java and a function, and this one has the type %s",
          type);
    }
    List<Object> carried = new ArrayList<>();
    for (int i = 0; i < arguments.length; i++) {
      Object argument = JavaValues.toCarrier(type.inputs().get(i), arguments[i]);
      if (argument == null) {
        throw MlirException.at(
            location,
            "argument %s is %s, which is not a value of type %s",
            i,
            arguments[i],
            type.inputs().get(i));
      }
      carried.add(argument);
    }
    try {
      List<Object> results = routine.invoke(carried);
      printout.endCall();
      return IntStream.range(0, results.size())
          .mapToObj(i -> JavaValues.fromCarrier(type.results().get(i), results.get(i)))
          .toList();
    } catch (InvocationTargetException e) {
      throw failure(requireNonNull(e.getCause()));
    } catch (Fault e) {
      throw failure(e);
    }
  }

  private RuntimeException failure(Throwable cause) {
    if (cause instanceof ProgramExit exit) {
      printout.flush();
      return exit;
    }
    boolean throughPointer =
        Arrays.stream(cause.getStackTrace())
            .anyMatch(frame -> frame.getClassName().equals(Memory.class.getName()));
    String message =
        switch (cause) {
          case Fault fault -> fault.getMessage();
          case IndexOutOfBoundsException _ when throughPointer ->
              "the pointer is null, or out of bounds for any memory";
          case IndexOutOfBoundsException _ ->
              "the access is out of bounds for the buffer that the memref is a view of";
          case StackOverflowError _ ->
              "the stack is full: the recursion is too deep, or has no end";
          case OutOfMemoryError _ -> "the Java heap is out of memory; -Xmx sets its size";
          case NullPointerException _ -> "a memref or function that is poison is used";
          case ClassCastException _ ->
              "the memref does not have the element type that it is used with";
          default -> throw new IllegalStateException("compiled code failed", cause);
        };
    MlirException failure =
        MlirException.at(
            Objects.requireNonNullElse(classes.locate(cause), location), "%s", message);
    try {
      printout.flush();
    } catch (Fault e) {
      failure.addSuppressed(e);
    }
    return failure;
  }
}
