package org.mlir4j.ir.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefLayout;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.ir.type.UnrankedTensorType;
import org.mlir4j.ir.type.VectorType;

/** The grammar of types. A type's text is parsed once, and after that only looked up. */
final class TypeSyntax {
  private static final int LONGEST_CACHED = 160;
  private static final List<String> KEYWORDS =
      List.of("index", "memref", "tensor", "vector", "complex", "tuple", "none");

  private static final int MOST_ALIKE = 8;

  private record Spelled(int start, int end, Type type) {}

  private final Parser in;
  private final SliceTable<List<Spelled>> longTypes;
  private final SliceTable<Type> known;
  private final Supplier<Type> reader = this::readAnew;

  TypeSyntax(Parser in) {
    this.in = in;
    known = new SliceTable<>(in.text);
    longTypes = new SliceTable<>(in.text);
  }

  boolean startsHere() {
    if (!in.atKeyword()) {
      return in.at('!') || in.at('(');
    }
    int end = in.wordEnd(in.position);
    if (known.get(in.position, end) != null) {
      return true;
    }
    String word = new String(in.text, in.position, end - in.position, ISO_8859_1);
    return KEYWORDS.contains(word) || widthStart(word) > 0 || floatFormat(word) != null;
  }

  Type read() {
    int start = in.position;
    int end = likelyEnd();
    if (end == start && in.at('!') && start + LONGEST_CACHED <= in.end) {
      return readLong(start);
    }
    Type type = end == start ? null : known.get(start, end);
    if (type != null) {
      in.advanceTo(end);
      return type;
    }
    type = in.nested(reader);
    if (in.lastEnd == end && in.lastObserved < start) {
      known.put(start, end, type);
    }
    return type;
  }

  /** A long type, such as a record with all its members, is found by how it starts. */
  private Type readLong(int start) {
    List<Spelled> alike = longTypes.get(start, start + LONGEST_CACHED);
    for (int i = alike == null ? -1 : alike.size() - 1; alike != null && i >= 0; i--) {
      Spelled earlier = alike.get(i);
      int end = start + earlier.end - earlier.start;
      if (end <= in.end
          && Arrays.equals(in.text, earlier.start, earlier.end, in.text, start, end)) {
        in.advanceTo(end);
        return earlier.type;
      }
    }
    Type type = in.nested(reader);
    if (in.lastEnd > start + LONGEST_CACHED
        && in.text[in.lastEnd - 1] == '>'
        && in.lastObserved < start) {
      if (alike == null) {
        alike = new ArrayList<>(1);
        longTypes.put(start, start + LONGEST_CACHED, alike);
      } else if (alike.size() >= MOST_ALIKE) {
        alike.removeFirst();
      }
      alike.add(new Spelled(start, in.lastEnd, type));
    }
    return type;
  }

  /** The end of a word and the angle brackets right after it, or its start if that is unclear. */
  private int likelyEnd() {
    int start = in.position;
    int at = in.wordEnd(in.at('!') ? start + 1 : start);
    int next = in.byteAt(at);
    if (next != '<') {
      return next == '-' ? start : at;
    }
    int depth = 0;
    for (int limit = Math.min(in.end, start + LONGEST_CACHED); at < limit; at++) {
      byte c = in.text[at];
      if (c == '<') {
        depth++;
      } else if (c == '>' && in.text[at - 1] != '-' && --depth == 0) {
        return at + 1;
      }
    }
    return start;
  }

  private Type readAnew() {
    if (in.at('(')) {
      List<Type> inputs = in.typesInParentheses();
      if (!in.at("->")) {
        throw in.expected("'->' in a function type");
      }
      return FunctionType.get(in.context, inputs, in.arrowTypes());
    }
    if (in.at('!')) {
      return (Type) DialectSyntax.read(in, null);
    }
    if (!startsHere()) {
      throw in.expected("a type");
    }
    String word = in.keyword();
    return switch (word) {
      case "index" -> in.context.index();
      case "none" -> NoneType.get(in.context);
      case "tuple" -> TupleType.get(in.context, in.delimited('<', in::type, '>'));
      case "memref", "tensor", "vector", "complex" -> inAngleBrackets(word);
      default -> number(word);
    };
  }

  private Type inAngleBrackets(String word) {
    in.expect('<');
    Type type =
        switch (word) {
          case "memref" -> memref();
          case "tensor" -> tensor();
          case "vector" -> vector();
          default -> ComplexType.get(in.type());
        };
    in.expect('>');
    return type;
  }

  private Type number(String word) {
    FloatFormat format = floatFormat(word);
    if (format != null) {
      return FloatType.get(in.context, format);
    }
    int digits = widthStart(word);
    int width =
        word.length() - digits > 9 ? Integer.MAX_VALUE : Integer.parseInt(word.substring(digits));
    return IntegerType.get(
        in.context,
        width,
        digits == 1
            ? IntegerType.Signedness.SIGNLESS
            : word.startsWith("s")
                ? IntegerType.Signedness.SIGNED
                : IntegerType.Signedness.UNSIGNED);
  }

  /** Where the width starts in the name of an integer type; 0 for any other word. */
  private static int widthStart(String word) {
    int start = word.startsWith("i") ? 1 : word.startsWith("si") || word.startsWith("ui") ? 2 : 0;
    for (int i = start; i < word.length(); i++) {
      if (!Scanner.isDigit(word.charAt(i))) {
        return 0;
      }
    }
    return start < word.length() ? start : 0;
  }

  private static @Nullable FloatFormat floatFormat(String word) {
    for (FloatFormat format : FloatFormat.values()) {
      if (format.keyword().equals(word)) {
        return format;
      }
    }
    return null;
  }

  private Type vector() {
    BitSet scalable = new BitSet();
    long[] shape = dimensions(scalable);
    return VectorType.get(in.type(), shape, scalable);
  }

  private Type tensor() {
    long[] shape = shape();
    Type element = in.type();
    if (shape == null) {
      return UnrankedTensorType.get(element);
    }
    return RankedTensorType.get(element, shape, in.accept(',') ? in.attribute() : null);
  }

  private Type memref() {
    long[] shape = shape();
    Type element = in.type();
    Attribute space = in.accept(',') ? in.attribute() : null;
    MemRefLayout layout = null;
    if (space instanceof MemRefLayout given && shape != null) {
      layout = given;
      space = in.accept(',') ? in.attribute() : null;
    }
    if (space instanceof MemRefLayout) {
      throw MlirException.of(
          shape == null
              ? "a memref without a rank cannot have a layout"
              : "a memref can have only one layout");
    }
    return shape == null
        ? UnrankedMemRefType.get(element, space)
        : MemRefType.get(element, shape, layout, space);
  }

  long @Nullable [] shape() {
    if (!in.accept('*')) {
      return dimensions(null);
    }
    times();
    return null;
  }

  /** Sizes in brackets are allowed if there is a set to note them in. */
  long[] dimensions(@Nullable BitSet scalable) {
    long[] sizes = new long[4];
    int rank = 0;
    while (Scanner.isDigit(in.peek) || in.at('?') || (scalable != null && in.at('['))) {
      sizes = rank == sizes.length ? Arrays.copyOf(sizes, 2 * rank) : sizes;
      if (scalable != null && in.accept('[')) {
        scalable.set(rank);
        sizes[rank++] = dimension();
        in.expect(']');
      } else {
        sizes[rank++] = dimension();
      }
      times();
    }
    return Arrays.copyOf(sizes, rank);
  }

  /** Decimal only, so that {@code 0xf32} is a size and a type. */
  private long dimension() {
    if (in.accept('?')) {
      return ShapedType.DYNAMIC;
    }
    int start = in.position;
    if (!Scanner.isDigit(in.peek)) {
      throw in.expected("a size");
    }
    in.advanceTo(in.digitsEnd(start));
    return new NumberLiteral(in, false, start, in.lastEnd, NumberLiteral.Form.DECIMAL)
        .toInteger(in.context.index())
        .longValue();
  }

  private void times() {
    if (!in.accept('x')) {
      throw in.expected("'x' after a size");
    }
  }
}
