package org.mlir4j.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.number.FloatText;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.ShapedType;

/** Writes types and attributes. A dialect's hand-written syntax is built from these methods. */
public sealed class Printer permits OpPrinter {
  static final String HEX_DIGITS = "0123456789ABCDEF";
  private static final int CACHED_TYPES = 64;
  private static final int LONGEST_CACHED = 200;

  /** How a value is written. */
  enum Form {
    FULL,
    WITHOUT_DEFAULT_TYPE,
    WITHOUT_TYPE,
    NESTED_LOCATION,
    NOT_AT_ALL
  }

  final Output out = new Output();
  final FileState file;
  private final Nesting nesting = new Nesting();
  private final @Nullable Type[] cachedTypes = new Type[CACHED_TYPES];
  private final byte[][] cachedTexts = new byte[CACHED_TYPES][];
  private final Set<Type> open = new HashSet<>();
  private Form form = Form.FULL;

  /** What the values that are written in a draft call for. */
  Gap.Call call = Gap.Call.ALIAS;

  /** A printer of text that uses no aliases. */
  public Printer() {
    this(new FileState(PrintOptions.DEFAULT, FileState.Phase.WITHOUT_ALIASES));
  }

  Printer(FileState file) {
    this.file = file;
  }

  /** Whether the text is thrown away, as only its aliases are wanted. */
  final boolean isCollecting() {
    return file.phase == FileState.Phase.COLLECTING;
  }

  /** Writes text as it is. */
  public Printer print(String text) {
    out.put(text);
    return this;
  }

  /** Writes an ASCII character. */
  public Printer print(char c) {
    out.put(c);
    return this;
  }

  /** Writes a number. */
  public Printer print(long number) {
    out.putDecimal(number);
    return this;
  }

  /** Writes a type or an attribute, or its alias. */
  public Printer print(Uniqued value) {
    if (value instanceof Type type && !isCollecting() && open.isEmpty()) {
      printCached(type);
    } else {
      print(value, Form.FULL);
    }
    return this;
  }

  private void printCached(Type type) {
    int slot = (type.hashCode() >>> 20) & (CACHED_TYPES - 1);
    if (cachedTypes[slot] == type) {
      out.put(cachedTexts[slot]);
      return;
    }
    int pieces = out.pieceCount();
    int start = out.size;
    print(type, Form.FULL);
    if (out.pieceCount() == pieces && out.size - start <= LONGEST_CACHED) {
      cachedTypes[slot] = type;
      cachedTexts[slot] = Arrays.copyOfRange(out.bytes, start, out.size);
    }
  }

  final void print(Uniqued value, Form wanted) {
    if (file.phase == FileState.Phase.DRAFT && Gap.isFor(value)) {
      out.put(new Gap(value, wanted, call));
    } else if (isCollecting()) {
      collect(value, wanted, false);
    } else if (file.phase != FileState.Phase.WITH_ALIASES || !printAlias(value)) {
      printInFull(value, wanted);
    }
  }

  /** Tells the file's aliases of a value and its parts. */
  final void collect(Uniqued value, Form wanted, boolean deferrable) {
    file.aliases.visit(value, deferrable, () -> printInFull(value, wanted));
  }

  /** In a draft, calls for a value's aliases without writing it. */
  final void mention(Uniqued value, Gap.Call wanted) {
    if (file.phase == FileState.Phase.DRAFT) {
      out.put(new Gap(value, Form.NOT_AT_ALL, wanted));
    }
  }

  private boolean printAlias(Uniqued value) {
    String name = value.alias() == null ? null : file.aliases.nameOf(value);
    if (name != null) {
      out.put(name);
    }
    return name != null;
  }

  private void printInFull(Uniqued value, Form wanted) {
    if (nesting.needsLargeStack()) {
      Nesting.runOnLargeStack(() -> printInFull(value, wanted));
      return;
    }
    Form outer = form;
    enter();
    form = wanted;
    if (wanted == Form.NESTED_LOCATION) {
      ((Location) value).printInside(this);
    } else {
      value.printInFull(this);
    }
    form = outer;
    nesting.leave();
  }

  private void enter() {
    if (!nesting.enter()) {
      throw MlirException.of(
          "a type, attribute or location nests deeper than the limit of %s", Nesting.LIMIT);
    }
  }

  /** Writes the parts of a type, one level deeper. The type may hold itself. */
  public final void inside(Type type, Runnable parts) {
    if (nesting.needsLargeStack()) {
      Nesting.runOnLargeStack(() -> inside(type, parts));
      return;
    }
    enter();
    boolean added = open.add(type);
    parts.run();
    if (added) {
      open.remove(type);
    }
    nesting.leave();
  }

  /** Whether the parts of this type are being written by {@link #inside}. */
  public final boolean isInside(Type type) {
    return open.contains(type);
  }

  /** Writes an attribute whose type the reader knows. */
  public final Printer printWithoutType(Attribute value) {
    print(value, Form.WITHOUT_TYPE);
    return this;
  }

  /** Writes an attribute, leaving out {@code : i64} and {@code : f64}. */
  public final Printer printWithoutDefaultType(Attribute value) {
    print(value, Form.WITHOUT_DEFAULT_TYPE);
    return this;
  }

  /** Writes a dialect's type or attribute whose name the reader knows. */
  public final Printer printWithoutName(Uniqued value) {
    if (value instanceof Parametric parametric
        && (file.phase == FileState.Phase.WITHOUT_ALIASES || value.alias() == null)
        && !isCollecting()) {
      int pieces = out.pieceCount();
      int start = out.size;
      parametric.printSyntax(this);
      if (out.pieceCount() != pieces || out.size != start) {
        return this;
      }
    }
    return print(value);
  }

  /** Writes the {@code : type} that ends an attribute, unless it is to be left out. */
  public final Printer printTypeSuffix(Type type) {
    return printTypeSuffix(type, false);
  }

  /** As {@link #printTypeSuffix(Type)}, for a type that a reader may assume. */
  public final Printer printTypeSuffix(Type type, boolean isDefault) {
    boolean omitted =
        form == Form.WITHOUT_TYPE
            || (isDefault && form == Form.WITHOUT_DEFAULT_TYPE)
            || type instanceof NoneType;
    return omitted ? this : print(" : ").print(type);
  }

  /** Writes a location that stands inside another, or its alias. */
  public final Printer printNestedLocation(Location location) {
    print(location, Form.NESTED_LOCATION);
    return this;
  }

  /** Writes an integer as its type reads it. */
  public final Printer printInteger(WideInt value, Type type) {
    if (type.isSignlessInteger(1)) {
      return print(value.isZero() ? "false" : "true");
    }
    boolean signed = !(type instanceof IntegerType integer && integer.isUnsigned());
    return signed && value.fitsLong() ? print(value.longValue()) : print(value.toString(signed));
  }

  /** Writes a float, and returns whether it is in decimal rather than as bits. */
  public final boolean printFloat(WideFloat value) {
    out.reserve(FloatText.MAX_LENGTH);
    int start = out.size;
    out.size = FloatText.print(value, out.bytes, start);
    return out.bytes[start + 1] != 'x';
  }

  /** Writes a number, or {@code ?} for {@link ShapedType#DYNAMIC}. */
  public final Printer printSize(long size) {
    return size == ShapedType.DYNAMIC ? print('?') : print(size);
  }

  /** Writes bytes as a string in quotes. */
  public final Printer printQuoted(byte[] bytes) {
    out.put('"');
    for (byte c : bytes) {
      if (c == '\\') {
        out.put("\\\\");
      } else if (c >= ' ' && c < 0x7F && c != '"') {
        out.put(c);
      } else {
        print('\\').print(HEX_DIGITS.charAt((c >> 4) & 15)).print(HEX_DIGITS.charAt(c & 15));
      }
    }
    return print('"');
  }

  /** Writes a name bare if it can be read back that way, and otherwise in quotes. */
  public final Printer printKeywordOrString(String name) {
    return printName(name.getBytes(UTF_8));
  }

  private Printer printName(byte[] name) {
    if (name.length == 0 || !Scanner.isLetter(name[0]) || wordLength(name) < name.length) {
      return printQuoted(name);
    }
    out.put(name);
    return this;
  }

  private static int wordLength(byte[] text) {
    int length = 0;
    while (length < text.length && Scanner.isWordPart(text[length])) {
      length++;
    }
    return length;
  }

  /** Writes {@code @name}. */
  public final Printer printSymbolName(StringAttr name) {
    return print('@').printName(name.bytes());
  }

  /** Writes what follows the sigil of an unknown dialect's type or attribute. */
  public final Printer printOpaque(String dialect, StringAttr text) {
    byte[] body = text.bytes();
    int length = wordLength(body);
    boolean dotted =
        length > 0
            && body[0] != '_'
            && Scanner.isLetter(body[0])
            && (length == body.length || (body[length] == '<' && body[body.length - 1] == '>'));
    print(dialect).print(dotted ? '.' : '<');
    out.put(body);
    return dotted ? this : print('>');
  }

  /** Writes types or attributes with commas between them. */
  public final Printer printSeparated(List<? extends Uniqued> values) {
    for (int i = 0; i < values.size(); i++) {
      print(i == 0 ? "" : ", ").print(values.get(i));
    }
    return this;
  }

  /** Writes numbers with commas between them. */
  public final Printer printSeparated(long[] numbers) {
    for (int i = 0; i < numbers.length; i++) {
      print(i == 0 ? "" : ", ").print(numbers[i]);
    }
    return this;
  }

  /** Has the action write each item, with commas between them. */
  public final <T> Printer printSeparated(List<T> items, Consumer<? super T> action) {
    for (int i = 0; i < items.size(); i++) {
      print(i == 0 ? "" : ", ");
      action.accept(items.get(i));
    }
    return this;
  }

  /** Writes {@code (inputs) -> results}. */
  public final Printer printFunctionType(List<Type> inputs, List<Type> results) {
    return print('(').printSeparated(inputs).print(')').printArrowTypes(results);
  }

  /** Writes <code> -> type</code> or <code> -> (types)</code>. */
  public final Printer printArrowTypes(List<Type> types) {
    return types.size() == 1 && !(types.getFirst() instanceof FunctionType)
        ? print(" -> ").print(types.getFirst())
        : print(" -> (").printSeparated(types).print(')');
  }

  /** Writes <code>{name = value, flag}</code>. */
  public final Printer printDictionary(List<NamedAttribute> entries) {
    print('{');
    for (int i = 0; i < entries.size(); i++) {
      NamedAttribute entry = entries.get(i);
      print(i == 0 ? "" : ", ").printName(entry.name().bytes());
      if (!(entry.value() instanceof UnitAttr)) {
        print(" = ").print(entry.value());
      }
    }
    return print('}');
  }

  /** The number that tells a distinct attribute from the others in this text. */
  public final int numberOf(DistinctAttr attribute) {
    return file.numberOf(attribute);
  }

  /** The text so far. */
  @Override
  public final String toString() {
    return out.toString();
  }
}
