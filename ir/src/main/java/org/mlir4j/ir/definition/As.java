package org.mlir4j.ir.definition;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.affine.IntegerSet;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.IntegerSetAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.IntegerType;

/**
 * Common kinds of property, as in {@code @Property(As.SymbolName.class)}. Most follow from the
 * accessor's type.
 */
public final class As {
  private As() {}

  /** A unit attribute, which is there or not. */
  public static final class Flag extends AttributeKind<Boolean> {
    public Flag() {
      super("a unit attribute");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof UnitAttr;
    }

    @Override
    public Boolean decode(Attribute stored) {
      return true;
    }

    @Override
    public Attribute encode(Context context, Boolean value) {
      return UnitAttr.get(context);
    }

    @Override
    public Boolean absent() {
      return false;
    }
  }

  /** {@code true} or {@code false}. */
  public static class Bool extends AttributeKind<Boolean> {
    public Bool() {
      super("true or false");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof IntegerAttr integer && integer.type().isSignlessInteger(1);
    }

    @Override
    public Boolean decode(Attribute stored) {
      return !stored.isZero();
    }

    @Override
    public Attribute encode(Context context, Boolean value) {
      return IntegerAttr.ofBool(context, value);
    }
  }

  /** A {@link Bool} that is false when absent. The custom form shows it only when it is true. */
  public static final class OptionalBool extends Bool {
    @Override
    public boolean isImplied(Attribute stored) {
      return accepts(stored) && stored.isZero();
    }

    @Override
    public Boolean absent() {
      return false;
    }
  }

  /** An integer of one type, which a format writes without the type. */
  public abstract static class IntegerOf<T extends Number> extends AttributeKind<T> {
    private final TypeConstraint.Exact type;

    /** A kind whose integers have the type. */
    protected IntegerOf(TypeConstraint.Exact type) {
      this(type, "an integer of type ".concat(type.description()));
    }

    /** A kind that accepts only some integers of the type, and says which. */
    protected IntegerOf(TypeConstraint.Exact type, String description) {
      super(description);
      this.type = type;
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof IntegerAttr integer && type.accepts(integer.type());
    }

    @Override
    public Attribute encode(Context context, T value) {
      return IntegerAttr.get(type.type(context), value.longValue());
    }

    @Override
    public Attribute parse(Parser parser) {
      return parser.attribute(type.type(parser.context()));
    }

    @Override
    public void print(Printer printer, Attribute stored) {
      printer.printWithoutType(stored);
    }
  }

  /** An array of integers of one width, which a format writes as {@code [1, 2]}. */
  public abstract static class ArrayOf<T> extends AttributeKind<T> {
    private final int width;

    /** A kind whose integers have the width. */
    protected ArrayOf(int width) {
      super("an array<i" + width + ">");
      this.width = width;
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof DenseArrayAttr array && array.elementType().isSignlessInteger(width);
    }

    @Override
    public Attribute parse(Parser parser) {
      if (!parser.accept('[')) {
        return parser.attribute();
      }
      Attribute array = parseParameter(parser);
      parser.expect(']');
      return array;
    }

    @Override
    public void print(Printer printer, Attribute stored) {
      printParameter(printer.print('['), stored);
      printer.print(']');
    }

    @Override
    public Attribute parseParameter(Parser parser) {
      IntegerType type = parser.context().integer(width);
      long[] values = new long[4];
      int count = 0;
      for (boolean more = parser.atInteger(); more; more = parser.accept(',')) {
        values = count < values.length ? values : Arrays.copyOf(values, 2 * count);
        values[count++] = parser.integer(type).longValue();
      }
      return DenseArrayAttr.get(type, Arrays.copyOf(values, count));
    }

    @Override
    public void printParameter(Printer printer, Attribute stored) {
      printer.printSeparated(((DenseArrayAttr) stored).toLongs());
    }
  }

  /** An {@code i32}. */
  public static final class I32 extends IntegerOf<Integer> {
    public I32() {
      super(new Is.I32());
    }

    @Override
    public Integer decode(Attribute stored) {
      return (int) ((IntegerAttr) stored).longValue();
    }
  }

  /** An {@code i64}. */
  public static final class I64 extends IntegerOf<Long> {
    public I64() {
      super(new Is.I64());
    }

    @Override
    public Long decode(Attribute stored) {
      return ((IntegerAttr) stored).longValue();
    }
  }

  /** An unsigned integer of 32 bits. */
  public static final class U32 extends Unsigned {
    public U32() {
      super(Integer.SIZE);
    }
  }

  /** An unsigned integer of 64 bits. */
  public static final class U64 extends Unsigned {
    public U64() {
      super(Long.SIZE);
    }
  }

  /** An unsigned integer of one width. */
  public abstract static class Unsigned extends IntegerOf<Long> {
    /** A kind whose integers have the width. */
    protected Unsigned(int width) {
      super(
          new TypeConstraint.Exact("ui" + width) {
            @Override
            public Type type(Context context) {
              return IntegerType.get(context, width, IntegerType.Signedness.UNSIGNED);
            }
          });
    }

    @Override
    public Long decode(Attribute stored) {
      return ((IntegerAttr) stored).value().unsignedLongValue();
    }
  }

  /** An attribute of one type, which a format writes without the type. */
  public static class Typed<A extends Attribute> extends AttributeKind<A> {
    private final Class<A> kind;
    private final Function<Context, Type> type;

    /** A kind of the attributes of this class, with the type that a reader assumes. */
    public Typed(Class<A> kind, Function<Context, Type> type) {
      super(TypeConstraint.describe(kind));
      this.kind = kind;
      this.type = type;
    }

    @Override
    public boolean accepts(Attribute stored) {
      return kind.isInstance(stored);
    }

    @Override
    public A decode(Attribute stored) {
      return kind.cast(stored);
    }

    @Override
    public Attribute encode(Context context, A value) {
      return value;
    }

    @Override
    public Attribute parse(Parser parser) {
      return parser.attribute(type.apply(parser.context()));
    }

    @Override
    public void print(Printer printer, Attribute stored) {
      printer.printWithoutType(stored);
    }
  }

  /**
   * An array of integers of any one width, which a format writes as {@code [1, 2]}, or for {@code
   * i1} as {@code [true, false]}.
   */
  public static class IntegerArray extends ArrayOf<DenseArrayAttr> {
    private final int bits;

    /** A kind whose integers have the width. */
    public IntegerArray(int width) {
      super(width);
      bits = width;
    }

    @Override
    public DenseArrayAttr decode(Attribute stored) {
      return (DenseArrayAttr) stored;
    }

    @Override
    public Attribute encode(Context context, DenseArrayAttr value) {
      return value;
    }

    @Override
    public Attribute parseParameter(Parser parser) {
      if (bits > 1 || !parser.atKeyword()) {
        return super.parseParameter(parser);
      }
      List<Long> truths =
          parser.separated(() -> {
            if (parser.accept("true")) {
              return 1L;
            }
            parser.expect("false");
            return 0L;
          });
      return DenseArrayAttr.get(
          parser.context().i1(), truths.stream().mapToLong(Long::longValue).toArray());
    }

    @Override
    public void printParameter(Printer printer, Attribute stored) {
      printer.printSeparated(
          Arrays.stream(decode(stored).toLongs()).boxed().toList(),
          value -> printer.print(bits > 1 ? value.toString() : value != 0 ? "true" : "false"));
    }
  }

  /** A parameter that is all of {@code <...>}, kept as text, for syntax that is not understood. */
  public static final class Verbatim extends Text {
    @Override
    public Attribute parseParameter(Parser parser) {
      return parser.verbatim();
    }

    @Override
    public void printParameter(Printer printer, Attribute stored) {
      printer.print(decode(stored));
    }
  }

  /** An {@code index}. */
  public static final class Index extends IntegerOf<Long> {
    public Index() {
      super(new Is.Index());
    }

    @Override
    public Long decode(Attribute stored) {
      return ((IntegerAttr) stored).longValue();
    }
  }

  /** An {@code array<i32>}. */
  public static final class I32Array extends ArrayOf<int[]> {
    public I32Array() {
      super(32);
    }

    @Override
    public int[] decode(Attribute stored) {
      return ((DenseArrayAttr) stored).toInts();
    }

    @Override
    public Attribute encode(Context context, int[] values) {
      long[] wide = new long[values.length];
      for (int i = 0; i < wide.length; i++) {
        wide[i] = values[i];
      }
      return DenseArrayAttr.get(context.i32(), wide);
    }
  }

  /** An {@code array<i64>}. */
  public static final class I64Array extends ArrayOf<long[]> {
    public I64Array() {
      super(64);
    }

    @Override
    public long[] decode(Attribute stored) {
      return ((DenseArrayAttr) stored).toLongs();
    }

    @Override
    public Attribute encode(Context context, long[] values) {
      return DenseArrayAttr.get(context.i64(), values);
    }
  }

  /** A string. */
  public static class Text extends AttributeKind<String> {
    public Text() {
      super("a string");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof StringAttr;
    }

    @Override
    public String decode(Attribute stored) {
      return ((StringAttr) stored).value();
    }

    @Override
    public Attribute encode(Context context, String value) {
      return StringAttr.get(context, value);
    }

    @Override
    public boolean startsHere(Parser parser) {
      return parser.at('"');
    }

    @Override
    public Attribute parse(Parser parser) {
      return parser.at('"') ? parser.stringAttribute() : parser.attribute();
    }

    @Override
    public void print(Printer printer, Attribute stored) {
      printer.printWithoutType(stored);
    }
  }

  /**
   * The name of a symbol, which is stored as a string and which a format writes as {@code @name}.
   */
  public static final class SymbolName extends Text {
    @Override
    public boolean startsHere(Parser parser) {
      return parser.at('@');
    }

    @Override
    public Attribute parse(Parser parser) {
      return parser.symbolName();
    }

    @Override
    public void print(Printer printer, Attribute stored) {
      printer.printSymbolName((StringAttr) stored);
    }
  }

  /** A reference to a symbol of the nearest table. */
  public static final class FlatSymbol extends AttributeKind<SymbolRefAttr> {
    public FlatSymbol() {
      super("a symbol name such as @f");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof SymbolRefAttr reference && reference.isFlat();
    }

    @Override
    public SymbolRefAttr decode(Attribute stored) {
      return (SymbolRefAttr) stored;
    }

    @Override
    public Attribute encode(Context context, SymbolRefAttr value) {
      return value;
    }
  }

  /** An affine map. */
  public static final class MapValue extends AttributeKind<AffineMap> {
    public MapValue() {
      super("an affine map");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof AffineMapAttr;
    }

    @Override
    public AffineMap decode(Attribute stored) {
      return ((AffineMapAttr) stored).value();
    }

    @Override
    public Attribute encode(Context context, AffineMap value) {
      return AffineMapAttr.get(context, value);
    }
  }

  /** An integer set. */
  public static final class SetValue extends AttributeKind<IntegerSet> {
    public SetValue() {
      super("an integer set");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof IntegerSetAttr;
    }

    @Override
    public IntegerSet decode(Attribute stored) {
      return ((IntegerSetAttr) stored).value();
    }

    @Override
    public Attribute encode(Context context, IntegerSet value) {
      return IntegerSetAttr.get(context, value);
    }
  }
}
