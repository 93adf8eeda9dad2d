package org.mlir4j.jvm.emit;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.value.Crossing;

/**
 * The Java classes of a function's arguments and results.
 *
 * @param returned what the call gives: {@code void}, the one result, or a {@link List} or a record
 *     of all
 */
public record JavaType(List<Class<?>> parameters, List<Class<?>> results, Class<?> returned) {
  /** What a Java method of this type makes of a function. */
  public static JavaType of(MethodType method, FunctionType function) {
    Class<?> returned = method.returnType();
    return new JavaType(
        method.parameterList(),
        returned == List.class
            ? natural(function.results())
            : returned.isRecord()
                ? Arrays.stream(returned.getRecordComponents())
                    .<Class<?>>map(RecordComponent::getType)
                    .toList()
                : returned == void.class ? List.of() : List.of(returned),
        returned);
  }

  /** The type that a function has in Java unless another is asked for. */
  public static MethodType natural(FunctionType function) {
    List<Class<?>> results = natural(function.results());
    return MethodType.methodType(
        results.isEmpty() ? void.class : results.size() == 1 ? results.getFirst() : List.class,
        natural(function.inputs()));
  }

  private static List<Class<?>> natural(List<Type> types) {
    return types.stream()
        .<Class<?>>map(type -> Crossing.classesFor(type).stream().findFirst().orElse(Object.class))
        .toList();
  }

  /** The positions of the arguments that are segments. */
  public List<Integer> segments() {
    return IntStream.range(0, parameters.size())
        .filter(i -> parameters.get(i) == MemorySegment.class)
        .boxed()
        .toList();
  }

  List<Class<?>> parametersOnStack() {
    return parameters.stream().<Class<?>>map(Code::onStack).toList();
  }

  /** Generated classes cannot name a user's record. */
  List<Class<?>> returnedOnStack() {
    return returned == void.class
        ? List.of()
        : List.of(returned.isRecord() ? Object.class : Code.onStack(returned));
  }
}
