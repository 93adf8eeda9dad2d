package org.mlir4j.ir.definition;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;

/** The keywords and values of an enum, and how a property stores one. */
@SuppressWarnings("EnumOrdinal") // The processor lists the entries in the order of the constants.
public final class EnumDefinition {
  /** One keyword and its value. */
  public record Entry(String keyword, long value) {}

  /** How combinations of bits are written. {@code all} is empty if it has no keyword. */
  public record Flags(String none, String all, String separator) {}

  private final @Nullable String attributeName;
  private final int width;
  private final @Nullable Flags flags;
  private final List<Entry> entries;
  private final long[] values;
  private final boolean isAscending;
  private final long allBits;

  /** An enum stored in the dialect attribute of this name, or else in an integer of this width. */
  public EnumDefinition(
      @Nullable String attributeName, int width, @Nullable Flags flags, List<Entry> entries) {
    this.attributeName = attributeName;
    this.width = width;
    this.flags = flags;
    this.entries = List.copyOf(entries);
    values = new long[entries.size()];
    long bits = 0;
    boolean ascending = true;
    for (int i = 0; i < values.length; i++) {
      values[i] = entries.get(i).value;
      bits |= values[i];
      ascending &= i == 0 || values[i - 1] < values[i];
    }
    isAscending = ascending;
    allBits = bits;
  }

  /** The declaration of the dialect attribute that stores this enum. */
  public ParametricDeclaration declaration() {
    return ParametricDeclaration.attribute(requireNonNull(attributeName), DialectAttribute::new)
        .property("value", numberKind(false));
  }

  /**
   * The kind of a property that holds this enum in a bare integer, for an enum that has no class.
   */
  public AttributeKind<Long> numberKind() {
    return numberKind(true);
  }

  private AttributeKind<Long> numberKind(boolean amongOthers) {
    return new Kind<Long>(null) {
      @Override
      public void printParameter(Printer printer, Attribute stored) {
        if (amongOthers) {
          super.printParameter(printer, stored);
        } else {
          print(printer, stored);
        }
      }

      @Override
      Long fromValue(long value) {
        return value;
      }

      @Override
      long toValue(Long value) {
        return value;
      }
    };
  }

  /** The kind of a property that holds one constant of the Java enum. */
  public <E extends Enum<E>> AttributeKind<E> kind(Class<E> type) {
    E[] constants = type.getEnumConstants();
    return new Kind<E>(attributeName) {
      @Override
      E fromValue(long value) {
        return constants[position(value)];
      }

      @Override
      long toValue(E constant) {
        return entries.get(constant.ordinal()).value;
      }
    };
  }

  /** The kind of a property that holds a set of the Java enum's constants. */
  public <E extends Enum<E>> AttributeKind<Set<E>> flagsKind(Class<E> type) {
    E[] constants = type.getEnumConstants();
    return new Kind<Set<E>>(attributeName) {
      @Override
      Set<E> fromValue(long value) {
        Set<E> set = EnumSet.noneOf(type);
        long rest = value;
        for (int i = 0; rest != 0 && i < constants.length; i++) {
          long bits = entries.get(i).value;
          if ((rest & bits) == bits) {
            set.add(constants[i]);
            rest = withoutGroup(rest, bits);
          }
        }
        return set;
      }

      @Override
      long toValue(Set<E> set) {
        long value = 0;
        for (E constant : set) {
          value |= entries.get(constant.ordinal()).value;
        }
        return value;
      }
    };
  }

  /** The keyword of one constant of the Java enum. */
  public String keyword(Enum<?> constant) {
    return entries.get(constant.ordinal()).keyword;
  }

  /** The number that stands for a constant of the Java enum. */
  @SuppressWarnings("EnumOrdinal") // The entries are generated in the enum's order.
  public long value(Enum<?> constant) {
    return entries.get(constant.ordinal()).value;
  }

  /** The constant of the Java enum that a number stands for, if any. */
  public <E extends Enum<E>> @Nullable E constant(Class<E> type, long value) {
    int position = position(value);
    return position < 0 ? null : type.getEnumConstants()[position];
  }

  /** Takes a keyword of the Java enum if one is next, and returns its constant. */
  public <E extends Enum<E>> @Nullable E accept(Parser parser, Class<E> type) {
    for (int i = 0; parser.atKeyword() && i < entries.size(); i++) {
      if (parser.accept(entries.get(i).keyword)) {
        return type.getEnumConstants()[i];
      }
    }
    return null;
  }

  /** A flag of several bits hides the later flags that it is made of. */
  private static long withoutGroup(long value, long flag) {
    return Long.bitCount(flag) > 1 ? value & ~flag : value;
  }

  private int position(long value) {
    if (isAscending) {
      return Math.max(-1, Arrays.binarySearch(values, value));
    }
    for (int i = 0; i < values.length; i++) {
      if (values[i] == value) {
        return i;
      }
    }
    return -1;
  }

  private long parseValue(Parser parser) {
    if (flags != null && parser.at('"')) {
      return Parser.parseWhole(parser.context(), parser.keywordOrString(), this::parseValue);
    }
    long value = parseKeyword(parser);
    while (flags != null && parser.accept(flags.separator.strip())) {
      value |= parseKeyword(parser);
    }
    return value;
  }

  private long parseKeyword(Parser parser) {
    int start = parser.offset();
    String word = parser.atKeyword() || parser.at('"') ? parser.keywordOrString() : "";
    for (int i = 0; i < entries.size(); i++) {
      if (entries.get(i).keyword.equals(word)) {
        return entries.get(i).value;
      }
    }
    if (flags != null && !word.isEmpty() && (word.equals(flags.none) || word.equals(flags.all))) {
      return word.equals(flags.none) ? 0 : allBits;
    }
    throw parser.errorAt(start, "expected %s", describe());
  }

  private String describe() {
    StringJoiner words = new StringJoiner(", ", flags == null ? "one of " : "any of ", "");
    for (Entry entry : entries) {
      words.add(entry.keyword);
    }
    return words.toString();
  }

  private void printValue(Printer printer, long value) {
    if (flags == null) {
      printer.printKeywordOrString(entries.get(position(value)).keyword);
    } else if (value == 0 || (value == allBits && !flags.all.isEmpty())) {
      printer.print(value == 0 ? flags.none : flags.all);
    } else {
      StringJoiner words = new StringJoiner(flags.separator);
      long rest = value;
      for (Entry entry : entries) {
        if ((rest & entry.value) == entry.value) {
          words.add(entry.keyword);
          rest = withoutGroup(rest, entry.value);
        }
      }
      printer.print(words.toString());
    }
  }

  /** Stores the value in an integer, which is wrapped in a dialect attribute if one is named. */
  private abstract class Kind<T> extends AttributeKind<T> {
    private final @Nullable String wrapper;

    Kind(@Nullable String wrapper) {
      super(wrapper != null ? "#" + wrapper : "an i" + width + " that stands for " + describe());
      this.wrapper = wrapper;
    }

    abstract T fromValue(long value);

    abstract long toValue(T value);

    @Override
    public boolean accepts(Attribute stored) {
      if (wrapper != null) {
        return stored instanceof DialectAttribute wrapped
            && wrapped.definition().name().equals(wrapper);
      }
      return stored instanceof IntegerAttr integer
          && integer.type().isSignlessInteger(width)
          && (flags == null ? position(value(stored)) >= 0 : (value(stored) & ~allBits) == 0);
    }

    /** Where a bare integer is stored, an attribute that holds only this enum will do too. */
    @Override
    public Attribute adopt(Attribute given) {
      return wrapper == null
              && given instanceof DialectAttribute holder
              && holder.definition().parameters().size() == 1
              && holder.definition().parameters().getFirst().kind() instanceof Kind<?> kind
              && kind.owner() == owner()
          ? requireNonNull(holder.parameterAt(0))
          : given;
    }

    private EnumDefinition owner() {
      return EnumDefinition.this;
    }

    private long value(Attribute stored) {
      return ((IntegerAttr)
              (stored instanceof DialectAttribute wrapped
                  ? requireNonNull(wrapped.parameterAt(0))
                  : stored))
          .value()
          .unsignedLongValue();
    }

    @Override
    public T decode(Attribute stored) {
      return fromValue(value(stored));
    }

    @Override
    public Attribute encode(Context context, T value) {
      return store(context, toValue(value));
    }

    private Attribute store(Context context, long value) {
      IntegerAttr integer = IntegerAttr.get(context.integer(width), value);
      return wrapper == null
          ? integer
          : (Attribute) context.attributeDefinition(wrapper).get(integer);
    }

    @Override
    public boolean startsHere(Parser parser) {
      return wrapper != null
          ? parser.at('<') || parser.at('#')
          : parser.atKeyword()
              && (entries.stream().anyMatch(entry -> parser.at(entry.keyword))
                  || (flags != null && parser.at(flags.none)));
    }

    @Override
    public Attribute parse(Parser parser) {
      return wrapper != null
          ? parser.attributeWithoutName(wrapper)
          : store(parser.context(), parseValue(parser));
    }

    /** Among other parameters, flags that are joined by bars stand in quotes. */
    @Override
    public void printParameter(Printer printer, Attribute stored) {
      boolean quoted =
          flags != null
              && flags.separator.equals("|")
              && Long.bitCount(value(stored)) > 1
              && position(value(stored)) < 0;
      print(printer.print(quoted ? "\"" : ""), stored);
      printer.print(quoted ? "\"" : "");
    }

    @Override
    public void print(Printer printer, Attribute stored) {
      if (wrapper != null) {
        printer.printWithoutName(stored);
      } else {
        printValue(printer, value(stored));
      }
    }
  }
}
