package org.mlir4j.ir.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.ShapedType;

/** Reads types and attributes. A dialect's hand-written syntax is built from these methods. */
public sealed class Parser extends Scanner permits OpParser {
  private static final int MOST_WORDS_KEPT = 1024;

  final FileScope scope;
  private final SliceTable<StringAttr> words = new SliceTable<>(text);
  private final TypeSyntax types = new TypeSyntax(this);
  private final AttributeSyntax attributes = new AttributeSyntax(this);
  private final Nesting nesting = new Nesting();
  private final Set<Type> open = new HashSet<>();

  Parser(Context context, SourceFile source, int start, int end, FileScope scope) {
    super(context, source, start, end);
    this.scope = scope;
  }

  /** Reads a text that holds one thing and nothing else. */
  public static <T> T parseWhole(Context context, String text, Function<Parser, T> reader) {
    SourceFile source = SourceFile.of("<string>", text);
    Parser parser =
        new Parser(context, source, source.start(), source.bytes().length, new FileScope(0));
    T result = parser.nested(() -> reader.apply(parser));
    if (parser.peek != END) {
      throw parser.expected("the end of the text");
    }
    return result;
  }

  /** Reads something that may hold more of its kind. Errors without a place are given its start. */
  final <T> T nested(Supplier<T> reader) {
    if (nesting.needsLargeStack()) {
      return Nesting.callOnLargeStack(() -> nested(reader));
    }
    int start = position;
    if (!nesting.enter()) {
      throw error("this nests deeper than the limit of %s", Nesting.LIMIT);
    }
    try {
      return reader.get();
    } catch (MlirException e) {
      throw e.orAt(locationAt(start));
    } finally {
      nesting.leave();
    }
  }

  /** Reads the parts of a type that may hold itself. */
  public final <T> T inside(Type type, Supplier<T> parts) {
    open.add(type);
    try {
      return parts.get();
    } finally {
      open.remove(type);
    }
  }

  /** Whether the parts of this type are being read by {@link #inside}. */
  public final boolean isInside(Type type) {
    return open.contains(type);
  }

  /** Whether a type is next. */
  public final boolean atType() {
    return types.startsHere();
  }

  /** Takes a type. */
  public final Type type() {
    return types.read();
  }

  /** Takes a type of a class. */
  public final <T extends Type> T type(Class<T> kind) {
    int start = position;
    Type type = type();
    if (!kind.isInstance(type)) {
      throw errorAt(
          start, "expected %s, not %s", TypeConstraint.of(kind, null).description(), type);
    }
    return kind.cast(type);
  }

  /** Takes a dialect's type, which may leave out the name that it is known to have. */
  public final Type typeWithoutName(String name) {
    return at('!') ? type() : (Type) nested(() -> context.typeDefinition(name).parseSyntax(this));
  }

  /** Takes one or more types with commas between them. */
  public final List<Type> types() {
    List<Type> list = new ArrayList<>(4);
    do {
      list.add(type());
    } while (accept(','));
    return list;
  }

  /** Takes {@code (types)}, which may be empty. */
  public final List<Type> typesInParentheses() {
    expect('(');
    List<Type> list = at(')') ? List.of() : types();
    expect(')');
    return list;
  }

  /** Takes {@code -> type} or {@code -> (types)} if an arrow is next. */
  public final List<Type> arrowTypes() {
    if (!accept("->")) {
      return List.of();
    }
    return at('(') ? typesInParentheses() : List.of(type());
  }

  /** Takes sizes that each end in {@code x}, as in {@code 4x?x}. There may be none. */
  public final long[] dimensions() {
    return types.dimensions(null);
  }

  /** As {@link #dimensions}, but null for {@code *x}. */
  public final long @Nullable [] dimensionsIfRanked() {
    return types.shape();
  }

  /** Whether an attribute is next. */
  public final boolean atAttribute() {
    return attributes.startsHere();
  }

  /** Takes an attribute. */
  public final Attribute attribute() {
    return attributes.read(null);
  }

  /** Takes an attribute whose type is known, and therefore not written. */
  public final Attribute attribute(Type type) {
    return attributes.read(type);
  }

  /** Takes a dialect's attribute, which may leave out the name that it is known to have. */
  public final Attribute attributeWithoutName(String name) {
    return at('#')
        ? attribute()
        : (Attribute) nested(() -> context.attributeDefinition(name).parseSyntax(this));
  }

  /** Takes <code>{name = value, flag}</code>. */
  public final List<NamedAttribute> dictionary() {
    return attributes.entries();
  }

  /** Takes {@code (d0)[s0] -> (results)}, without {@code affine_map<>} around it. */
  public final AffineMap bareAffineMap() {
    return new AffineSyntax(this).bareMap();
  }

  /**
   * Takes {@code <...>} with all that is in it, as text, which is empty if no such bracket is next.
   */
  public final StringAttr verbatim() {
    int start = position;
    int end = at('<') ? DialectSyntax.balancedEnd(this, start) : start;
    advanceTo(end);
    return StringAttr.ofBytes(context, Arrays.copyOfRange(text, start, end));
  }

  /** Takes a string, without a type. */
  public final StringAttr stringAttribute() {
    return StringAttr.ofBytes(context, string());
  }

  /** Takes {@code @name} or {@code @"name"}. */
  public final StringAttr symbolName() {
    if (!at('@') || !(byteAt(position + 1) == '"' || isLetter(byteAt(position + 1)))) {
      throw expected("a symbol name such as @f");
    }
    int start = position;
    advanceTo(start + 1);
    StringAttr name = name();
    if (observer != null) {
      lastObserved = start;
      observer.symbol(start, lastEnd, name);
    }
    return name;
  }

  /** Takes a bare word or a string. */
  final StringAttr name() {
    if (at('"')) {
      return stringAttribute();
    }
    if (!atKeyword()) {
      throw expected("a name");
    }
    int start = position;
    advanceTo(wordEnd(start));
    StringAttr name = words.get(start, lastEnd);
    if (name == null) {
      name = StringAttr.ofBytes(context, Arrays.copyOfRange(text, start, lastEnd));
      if (words.size() < MOST_WORDS_KEPT) {
        words.put(start, lastEnd, name);
      }
    }
    return name;
  }

  /** Whether a number is next. */
  public final boolean atInteger() {
    return isDigit(peek) || at('-');
  }

  /** Takes an integer of a type. */
  public final WideInt integer(IntegerType type) {
    if (type.bitWidth() == 1 && (at("true") || at("false"))) {
      return WideInt.of(1, keyword().equals("true") ? 1 : 0);
    }
    return NumberLiteral.read(this).toInteger(type);
  }

  /** Takes a signed integer of 64 bits. */
  public final long integer() {
    return NumberLiteral.read(this).toInteger(context.index()).longValue();
  }

  /** Takes a float of a type. */
  public final WideFloat real(FloatType type) {
    return NumberLiteral.read(this).toFloat(type);
  }

  /** Takes an integer, or {@code ?} for {@link ShapedType#DYNAMIC}. */
  public final long size() {
    if (accept('?')) {
      return ShapedType.DYNAMIC;
    }
    int start = position;
    long size = integer();
    if (size == ShapedType.DYNAMIC) {
      throw errorAt(start, "this number is out of range");
    }
    return size;
  }
}
