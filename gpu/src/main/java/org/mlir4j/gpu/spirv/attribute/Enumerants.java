package org.mlir4j.gpu.spirv.attribute;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;

/** Reads the constants of SPIR-V's enums by their names. */
public final class Enumerants {
  private static final ClassValue<Map<String, Object>> BY_KEYWORD =
      new ClassValue<>() {
        @Override
        protected Map<String, Object> computeValue(Class<?> kind) {
          Map<String, Object> all = new HashMap<>();
          for (Object constant : kind.getEnumConstants()) {
            all.put(constant.toString(), constant);
          }
          return all;
        }
      };

  private Enumerants() {}

  /** The constant of this name, or an error. */
  public static <E extends Enum<E>> E named(Class<E> kind, String name) {
    Object constant = BY_KEYWORD.get(kind).get(name);
    if (constant == null) {
      throw MlirException.of("'%s' is no %s of SPIR-V", name, kind.getSimpleName());
    }
    return kind.cast(constant);
  }

  /** Reads a constant that is written as a keyword. */
  public static <E extends Enum<E>> E parse(Parser in, Class<E> kind) {
    return named(kind, in.keyword());
  }

  /** Reads a comma, and then a constant. */
  public static <E extends Enum<E>> E parseNext(Parser in, Class<E> kind) {
    in.expect(',');
    return parse(in, kind);
  }

  /** Reads a constant that is written in quotes. */
  public static <E extends Enum<E>> E parseQuoted(Parser in, Class<E> kind) {
    return named(kind, in.stringAttribute().value());
  }

  /** The flags in {@code A|B} or {@code None}. */
  public static <E extends Enum<E>> Set<E> flags(Class<E> kind, String names) {
    Set<E> flags = EnumSet.noneOf(kind);
    if (!names.equals("None")) {
      for (String name : names.split("\\|", -1)) {
        flags.add(named(kind, name.strip()));
      }
    }
    return flags;
  }

  /** Flags as {@link #flags} reads them. */
  public static String spell(Set<? extends Enum<?>> flags) {
    StringJoiner names = new StringJoiner("|").setEmptyValue("None");
    flags.forEach(flag -> names.add(flag.toString()));
    return names.toString();
  }

  /** The number that an enum's attribute stands for. */
  public static int number(Attribute stored) {
    return (int)
        ((IntegerAttr) requireNonNull(((DialectAttribute) stored).parameterAt(0))).longValue();
  }

  /** A parameter that is an enum, and is written as a bare keyword. */
  abstract static class Bare<E extends Enum<E>> extends AttributeKind<E> {
    private final Class<E> kind;

    Bare(Class<E> kind) {
      super("the name of a " + kind.getSimpleName());
      this.kind = kind;
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof StringAttr;
    }

    @Override
    public E decode(Attribute stored) {
      return named(kind, ((StringAttr) stored).value());
    }

    @Override
    public Attribute encode(Context context, E value) {
      return StringAttr.get(context, value.toString());
    }

    @Override
    public Attribute parse(Parser in) {
      return encode(in.context(), Enumerants.parse(in, kind));
    }

    @Override
    public void print(Printer out, Attribute stored) {
      out.print(((StringAttr) stored).value());
    }
  }
}
