package org.mlir4j.capi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;

/**
 * How a Java type passes between C and Java. C puts the arguments in a frame, each from the start
 * of a word, and takes the result from its start.
 *
 * @param cTypes the C parameters that stand for one Java parameter
 * @param words how much of the frame they take
 */
record Carrier(List<String> cTypes, int words, Reader reader, Writer writer) {
  /** Reads an argument at an address. */
  interface Reader {
    Object read(Call call, long at);
  }

  /** Writes a result at an address. */
  interface Writer {
    void write(Session session, long at, @Nullable Object result);
  }

  private static final String POINTER = "void *";
  private static final List<String> ARRAY = List.of("intptr_t", POINTER);
  private static final List<String> STRING = List.of("StringRef");

  private static final Reader NO_PARAMETER =
      (_, _) -> {
        throw new IllegalStateException("this type can only be a result");
      };
  private static final Writer NO_RESULT = (_, _, _) -> {};

  private static final Map<Class<?>, Carrier> PLAIN =
      Map.ofEntries(
          Map.entry(void.class, new Carrier(List.of(), 0, NO_PARAMETER, NO_RESULT)),
          Map.entry(
              boolean.class, word("bool", bits -> (byte) bits != 0, on -> (boolean) on ? 1 : 0)),
          Map.entry(int.class, word("int32_t", bits -> (int) bits, number -> (int) number)),
          Map.entry(long.class, word("int64_t", bits -> bits, number -> (long) number)),
          Map.entry(
              double.class,
              word(
                  "double",
                  Double::longBitsToDouble,
                  real -> Double.doubleToRawLongBits((double) real))),
          Map.entry(
              Pointer.class, word(POINTER, Pointer::new, pointer -> ((Pointer) pointer).address())),
          Map.entry(
              byte[].class, new Carrier(STRING, 2, (_, at) -> Borrowed.at(at).bytes(), NO_RESULT)),
          Map.entry(
              String.class,
              new Carrier(STRING, 2, (_, at) -> Borrowed.at(at).text(), Carrier::writeString)),
          Map.entry(Text.class, new Carrier(STRING, 2, NO_PARAMETER, Carrier::writeString)),
          Map.entry(long[].class, new Carrier(ARRAY, 2, (_, at) -> longs(at), NO_RESULT)),
          Map.entry(
              Callback.class,
              new Carrier(
                  List.of(POINTER, POINTER),
                  2,
                  (_, at) -> new Callback(Memory.word(at), Memory.word(at, 1)),
                  NO_RESULT)),
          Map.entry(
              NamedAttribute.class,
              new Carrier(List.of("NamedAttribute"), 2, Carrier::readNamed, Carrier::writeNamed)),
          Map.entry(
              ExternalPass.Callbacks.class,
              new Carrier(
                  List.of("PassCallbacks"),
                  5,
                  (_, at) -> ExternalPass.Callbacks.at(new Pointer(at)),
                  NO_RESULT)),
          Map.entry(
              StateFunctions.Blank.class,
              new Carrier(
                  List.of("OperationState"),
                  StateFunctions.WORDS,
                  NO_PARAMETER,
                  (_, at, blank) ->
                      ((StateFunctions.Blank) requireNonNull(blank)).writeTo(new Pointer(at)))),
          Map.entry(
              Borrowed.class,
              new Carrier(
                  STRING,
                  2,
                  (_, at) -> Borrowed.at(at),
                  (_, at, string) -> ((Borrowed) requireNonNull(string)).writeTo(at))),
          Map.entry(
              Session.class, new Carrier(List.of(), 0, (call, _) -> call.session, NO_RESULT)));

  /**
   * The carrier of a type. A list is a count and an array, a {@link Session} is that of the handles
   * before it, an {@link Optional} is a handle that may be null, and any other class is a handle.
   */
  static Carrier of(Type type, Each.@Nullable Member member) {
    if (type instanceof ParameterizedType generic) {
      Carrier inner = of(generic.getActualTypeArguments()[0], member);
      return generic.getRawType() == List.class
          ? new Carrier(ARRAY, 2, inner::readList, NO_RESULT)
          : new Carrier(
              inner.cTypes,
              1,
              (call, at) ->
                  Memory.word(at) == 0
                      ? Optional.empty()
                      : Optional.of(inner.reader.read(call, at)),
              NO_RESULT);
    }
    Class<?> kind = (Class<?>) type;
    if (kind == Each.Bits.class) {
      return word(
          requireNonNull(member).cType(), Each.Bits::new, number -> ((Each.Bits) number).bits());
    }
    Carrier plain = PLAIN.get(kind);
    return plain != null
        ? plain
        : new Carrier(
            List.of(POINTER),
            1,
            (call, at) -> call.resolve(Memory.word(at), kind),
            (session, at, object) -> Memory.setWord(at, 0, session.handle(object)));
  }

  private static Carrier word(String cType, LongFunction<Object> from, ToLongFunction<Object> to) {
    return new Carrier(
        List.of(cType),
        1,
        (_, at) -> from.apply(Memory.word(at)),
        (_, at, result) -> Memory.setWord(at, 0, to.applyAsLong(requireNonNull(result))));
  }

  private static long[] longs(long at) {
    return Memory.at(Memory.word(at, 1), Memory.word(at) * Long.BYTES)
        .toArray(ValueLayout.JAVA_LONG_UNALIGNED);
  }

  private List<Object> readList(Call call, long at) {
    long size = (long) words * Long.BYTES;
    MemorySegment array = Memory.at(Memory.word(at, 1), Memory.word(at) * size);
    List<Object> elements = new ArrayList<>();
    for (long offset = 0; offset < array.byteSize(); offset += size) {
      elements.add(reader.read(call, array.address() + offset));
    }
    return elements;
  }

  private static void writeString(Session session, long at, @Nullable Object string) {
    MemorySegment kept =
        session.keep(
            requireNonNull(string),
            () ->
                MemorySegment.ofArray(
                    string instanceof Text text
                        ? text.attribute().bytes()
                        : ((String) string).getBytes(UTF_8)));
    new Borrowed(new Pointer(kept.address()), kept.byteSize()).writeTo(at);
  }

  static NamedAttribute readNamed(Call call, long at) {
    return new NamedAttribute(
        call.resolve(Memory.word(at), StringAttr.class),
        call.resolve(Memory.word(at, 1), Attribute.class));
  }

  private static void writeNamed(Session session, long at, @Nullable Object result) {
    NamedAttribute named = (NamedAttribute) requireNonNull(result);
    Memory.setWord(at, 0, session.handle(named.name()));
    Memory.setWord(at, 1, session.handle(named.value()));
  }
}
