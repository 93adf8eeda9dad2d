package org.mlir4j.ir.definition;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;

/**
 * How one kind of property is stored as an attribute, seen from Java, and written in a format.
 * {@link As} has the common ones.
 *
 * @param <T> what the property's accessor returns
 */
public abstract class AttributeKind<T> {
  private final String description;

  /** The description completes "the property must be ...". */
  protected AttributeKind(String description) {
    this.description = description;
  }

  /** What the kind is, for messages. */
  public final String description() {
    return description;
  }

  /** Whether the attribute is of this kind. */
  public abstract boolean accepts(Attribute stored);

  /** The Java value of an attribute of this kind. */
  public abstract T decode(Attribute stored);

  /** The attribute that stores a Java value. */
  public abstract Attribute encode(Context context, T value);

  /** What to store for an attribute that the text gives, where a value has other spellings. */
  public Attribute adopt(Attribute given) {
    return given;
  }

  /** Whether the attribute means what its absence does, so that the custom form leaves it out. */
  public boolean isImplied(Attribute stored) {
    return false;
  }

  /** The Java value that stands for no attribute. */
  public @Nullable T absent() {
    return null;
  }

  /**
   * Whether {@link #parse} can start here. An optional group that starts with the property asks.
   */
  public boolean startsHere(Parser parser) {
    return parser.atAttribute()
        && !(parser.at('{') && !accepts(parser.context().emptyDictionary()));
  }

  /** Reads the property where a format has it. */
  public Attribute parse(Parser parser) {
    return parser.attribute();
  }

  /** Writes the property where a format has it. */
  public void print(Printer printer, Attribute stored) {
    printer.print(stored);
  }

  /** As {@link #startsHere}, in the format of a type or an attribute. */
  public boolean parameterStartsHere(Parser parser) {
    return startsHere(parser);
  }

  /** As {@link #parse}, in the format of a type or an attribute. */
  public Attribute parseParameter(Parser parser) {
    return parse(parser);
  }

  /** As {@link #print}, in the format of a type or an attribute. */
  public void printParameter(Printer printer, Attribute stored) {
    print(printer, stored);
  }

  /**
   * The attributes of a class, which has a name if it is a dialect's. A format leaves that name
   * out.
   */
  public static <A extends Attribute> AttributeKind<A> of(
      Class<A> kind, @Nullable String definitionName) {
    return new AttributeKind<>(
        definitionName != null ? "#" + definitionName : TypeConstraint.describe(kind)) {
      @Override
      public boolean accepts(Attribute stored) {
        return kind.isInstance(stored)
            && (definitionName == null || Parametric.is(stored, definitionName));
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
      public boolean startsHere(Parser parser) {
        return super.startsHere(parser) || (definitionName != null && parser.at('<'));
      }

      @Override
      public Attribute parse(Parser parser) {
        return definitionName == null
            ? parser.attribute()
            : parser.attributeWithoutName(definitionName);
      }

      @Override
      public void print(Printer printer, Attribute stored) {
        if (definitionName == null) {
          printer.print(stored);
        } else {
          printer.printWithoutName(stored);
        }
      }
    };
  }

  /** The types of a class, held in a {@link TypeAttr}. */
  public static <T extends Type> AttributeKind<T> ofType(Class<T> kind) {
    return ofType(kind, null);
  }

  /** As {@link #ofType(Class)}, for a dialect's type whose name a format leaves out. */
  public static <T extends Type> AttributeKind<T> ofType(
      Class<T> kind, @Nullable String definitionName) {
    return new AttributeKind<>(
        definitionName != null ? "!" + definitionName : TypeConstraint.describe(kind)) {
      @Override
      public boolean accepts(Attribute stored) {
        return stored instanceof TypeAttr held
            && kind.isInstance(held.value())
            && (definitionName == null || Parametric.is(held.value(), definitionName));
      }

      @Override
      public T decode(Attribute stored) {
        return kind.cast(((TypeAttr) stored).value());
      }

      @Override
      public Attribute encode(Context context, T value) {
        return TypeAttr.get(value);
      }

      @Override
      public boolean startsHere(Parser parser) {
        return parser.atType() || (definitionName != null && parser.at('<'));
      }

      @Override
      public Attribute parse(Parser parser) {
        return TypeAttr.get(
            definitionName == null ? parser.type() : parser.typeWithoutName(definitionName));
      }

      @Override
      public void print(Printer printer, Attribute stored) {
        if (definitionName == null) {
          printer.print(stored);
        } else {
          printer.printWithoutName(decode(stored));
        }
      }
    };
  }

  /** Lists of another kind, held in an {@link ArrayAttr}. As a parameter, one has no brackets. */
  public static <T> AttributeKind<List<T>> listOf(AttributeKind<T> member) {
    return new AttributeKind<>("a list in which each is " + member.description()) {
      @Override
      public boolean accepts(Attribute stored) {
        if (!(stored instanceof ArrayAttr array)) {
          return false;
        }
        for (int i = 0; i < array.size(); i++) {
          if (!member.accepts(array.elements().get(i))) {
            return false;
          }
        }
        return true;
      }

      @Override
      public List<T> decode(Attribute stored) {
        List<Attribute> elements = ((ArrayAttr) stored).elements();
        List<T> values = new ArrayList<>(elements.size());
        for (int i = 0; i < elements.size(); i++) {
          values.add(member.decode(elements.get(i)));
        }
        return Collections.unmodifiableList(values);
      }

      @Override
      public Attribute encode(Context context, List<T> values) {
        List<Attribute> elements = new ArrayList<>(values.size());
        T previous = null;
        for (T value : values) {
          elements.add(value == previous ? elements.getLast() : member.encode(context, value));
          previous = value;
        }
        return ArrayAttr.get(context, elements);
      }

      @Override
      public boolean parameterStartsHere(Parser parser) {
        return member.startsHere(parser);
      }

      @Override
      public Attribute parseParameter(Parser parser) {
        List<Attribute> members = new ArrayList<>();
        for (boolean more = member.startsHere(parser); more; more = parser.acceptCommaOfList()) {
          members.add(member.parseParameter(parser));
        }
        return ArrayAttr.get(parser.context(), members);
      }

      @Override
      public void printParameter(Printer printer, Attribute stored) {
        printer.printSeparated(
            ((ArrayAttr) stored).elements(), element -> member.printParameter(printer, element));
      }
    };
  }
}
