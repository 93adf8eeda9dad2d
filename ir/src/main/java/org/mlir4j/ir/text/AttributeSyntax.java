package org.mlir4j.ir.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.IntegerSetAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;

/** The grammar of attributes. */
final class AttributeSyntax {
  private static final List<String> KEYWORDS =
      List.of(
          "true",
          "false",
          "unit",
          "loc",
          "affine_map",
          "affine_set",
          "array",
          "dense",
          "dense_resource",
          "sparse",
          "strided",
          "distinct");

  private static final int MOST_NUMBERS_KEPT = 4096;

  private final Parser in;

  /** Numbers by their text, as in {@code 1 : i32}. */
  private final SliceTable<Attribute> numbers;

  AttributeSyntax(Parser in) {
    this.in = in;
    numbers = new SliceTable<>(in.text);
  }

  boolean startsHere() {
    for (int i = 0; in.atKeyword() && i < KEYWORDS.size(); i++) {
      if (in.at(KEYWORDS.get(i))) {
        return true;
      }
    }
    return in.atInteger() || "\"#@[{".indexOf(in.peek) >= 0 || in.atType();
  }

  Attribute read(@Nullable Type type) {
    if (!in.atInteger()) {
      return in.nested(() -> readCompound(type));
    }
    int start = in.position;
    int end = type == null ? typedNumberEnd() : start;
    Attribute number = end == start ? null : numbers.get(start, end);
    if (number != null) {
      in.advanceTo(end);
      return number;
    }
    number = number(type);
    if (in.lastEnd == end && numbers.size() < MOST_NUMBERS_KEPT) {
      numbers.put(start, end, number);
    }
    return number;
  }

  /** The end of a number and its type if they are spaced as usual, and otherwise their start. */
  private int typedNumberEnd() {
    int at = in.wordEnd(in.position + 1);
    at = in.byteAt(at) == '+' || in.byteAt(at) == '-' ? in.digitsEnd(at + 1) : at;
    return in.byteAt(at) == ' ' && in.byteAt(at + 1) == ':' && in.byteAt(at + 2) == ' '
        ? in.wordEnd(at + 3)
        : in.position;
  }

  private Attribute number(@Nullable Type knownType) {
    NumberLiteral literal = NumberLiteral.read(in);
    Type type =
        knownType != null
            ? knownType
            : in.accept(':')
                ? in.type()
                : literal.form() == NumberLiteral.Form.REAL ? in.context.f64() : in.context.i64();
    if (type instanceof FloatType real) {
      return FloatAttr.get(real, literal.toFloat(real));
    }
    if (!type.isIntegerOrIndex()) {
      throw in.errorAt(literal.start(), "a number cannot have type %s", type);
    }
    return IntegerAttr.get(type, literal.toInteger(type));
  }

  private Attribute readCompound(@Nullable Type type) {
    return switch (in.peek) {
      case '"' -> string(type);
      case '@' -> symbol();
      case '#' -> (Attribute) DialectSyntax.read(in, type);
      case '[' -> ArrayAttr.get(in.context, in.delimited('[', in::attribute, ']'));
      case '{' -> DictionaryAttr.get(in.context, entries());
      default -> afterKeyword(type);
    };
  }

  private Attribute afterKeyword(@Nullable Type type) {
    int start = in.position;
    int previousEnd = in.lastEnd;
    String word = in.atKeyword() ? in.keyword() : "";
    return switch (word) {
      case "true", "false" -> IntegerAttr.ofBool(in.context, word.equals("true"));
      case "unit" -> UnitAttr.get(in.context);
      case "loc" -> new LocationSyntax(in).inParentheses();
      case "affine_map" -> AffineMapAttr.get(in.context, new AffineSyntax(in).map());
      case "affine_set" -> IntegerSetAttr.get(in.context, new AffineSyntax(in).set());
      case "array" -> array();
      case "strided" -> strided();
      case "distinct" -> distinct();
      case "dense" -> new ElementsSyntax(in, type).dense();
      case "sparse" -> new ElementsSyntax(in, type).sparse();
      case "dense_resource" -> new ElementsSyntax(in, type).resource();
      default -> {
        in.advanceTo(start);
        in.lastEnd = previousEnd;
        if (!in.atType()) {
          throw in.expected("an attribute");
        }
        yield TypeAttr.get(in.type());
      }
    };
  }

  private StringAttr string(@Nullable Type type) {
    StringAttr string = in.stringAttribute();
    return type != null
        ? string.withType(type)
        : in.accept(':') ? string.withType(in.type()) : string;
  }

  private SymbolRefAttr symbol() {
    List<StringAttr> path = new ArrayList<>(1);
    do {
      path.add(in.symbolName());
    } while (in.accept("::"));
    return SymbolRefAttr.get(path);
  }

  List<NamedAttribute> entries() {
    Set<StringAttr> names = new HashSet<>();
    return in.delimited('{', () -> entry(names), '}');
  }

  private NamedAttribute entry(Set<StringAttr> names) {
    int start = in.position;
    StringAttr name = in.name();
    if (name.bytes().length == 0) {
      throw in.errorAt(start, "the name of an attribute cannot be empty");
    }
    if (!names.add(name)) {
      throw in.errorAt(start, "%s stands twice in this dictionary", name);
    }
    return new NamedAttribute(name, in.accept('=') ? in.attribute() : UnitAttr.get(in.context));
  }

  private DenseArrayAttr array() {
    in.expect('<');
    Type element = in.type();
    DenseArrayAttr empty = DenseArrayAttr.get(element);
    List<WideInt> values = in.accept(':') ? in.separated(() -> arrayElement(element)) : List.of();
    in.expect('>');
    long[] bits = new long[values.size()];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = values.get(i).longValue();
    }
    return bits.length == 0 ? empty : DenseArrayAttr.get(element, bits);
  }

  private WideInt arrayElement(Type element) {
    if (element.bitWidth() == 1 && !in.atKeyword()) {
      throw in.expected("true or false");
    }
    return element instanceof FloatType real
        ? in.real(real).bits()
        : in.integer((IntegerType) element);
  }

  private StridedLayoutAttr strided() {
    in.expect('<');
    long[] strides = in.delimited('[', in::size, ']').stream().mapToLong(Long::longValue).toArray();
    long offset = 0;
    if (in.accept(',')) {
      in.expect("offset");
      in.expect(':');
      offset = in.size();
    }
    in.expect('>');
    return StridedLayoutAttr.get(in.context, offset, strides);
  }

  private DistinctAttr distinct() {
    in.expect('[');
    long id =
        in.integer(IntegerType.get(in.context, Long.SIZE, IntegerType.Signedness.UNSIGNED))
            .longValue();
    in.expect(']');
    in.expect('<');
    Attribute payload = in.at('>') ? UnitAttr.get(in.context) : in.attribute();
    in.expect('>');
    DistinctAttr known = in.scope.distinct.computeIfAbsent(id, _ -> new DistinctAttr(payload));
    if (!known.payload().equals(payload)) {
      throw MlirException.of("distinct[%s] held %s before", id, known.payload());
    }
    return known;
  }
}
