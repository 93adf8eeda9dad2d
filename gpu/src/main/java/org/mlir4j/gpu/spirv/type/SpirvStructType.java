package org.mlir4j.gpu.spirv.type;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.Decoration;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/**
 * Members of several types. A literal struct is known by its body. An identified one is known by
 * its name, is given its body once, and may point to itself.
 */
@TypeDef("spirv.struct")
public abstract class SpirvStructType extends CompositeType {
  /** A decoration of a member, or of the {@link #WHOLE} struct, with its value if it takes one. */
  public record Decorated(int member, Decoration decoration, @Nullable Attribute value) {
    /** Stands for the struct itself. */
    public static final int WHOLE = -1;

    private ArrayAttr stored(Context context) {
      Attribute position = IntegerAttr.get(context.i32(), member);
      Attribute name = StringAttr.get(context, decoration.name());
      return ArrayAttr.get(
          context, value == null ? List.of(position, name) : List.of(position, name, value));
    }

    private static Decorated of(ArrayAttr stored) {
      List<Attribute> parts = stored.elements();
      return new Decorated(
          (int) ((IntegerAttr) parts.get(0)).longValue(),
          Decoration.valueOf(((StringAttr) parts.get(1)).value()),
          parts.size() > 2 ? parts.get(2) : null);
    }
  }

  /** What a struct holds. It has an offset for each member or for none. */
  public record Contents(List<Type> members, List<Integer> offsets, List<Decorated> decorations) {
    /** Puts the decorations in order. */
    public Contents {
      if (!offsets.isEmpty() && offsets.size() != members.size()) {
        throw MlirException.of("either all members of a struct have offsets or none has");
      }
      members = List.copyOf(members);
      offsets = List.copyOf(offsets);
      decorations =
          decorations.isEmpty()
              ? List.of()
              : decorations.stream()
                  .sorted(
                      Comparator.comparingInt(Decorated::member)
                          .thenComparing(Decorated::decoration))
                  .toList();
    }
  }

  private volatile @Nullable Contents contents;

  /** The name of an identified struct. */
  @Property
  public abstract @Nullable String name();

  @Property
  abstract List<Type> literalMembers();

  @Property
  abstract List<Integer> literalOffsets();

  @Property
  abstract List<ArrayAttr> literalDecorations();

  @Property
  abstract int generation();

  /** The literal struct of these members, with no layout. */
  public static SpirvStructType get(Context context, List<Type> members) {
    return get(context, new Contents(members, List.of(), List.of()));
  }

  /** The literal struct with these contents. */
  public static SpirvStructType get(Context context, Contents contents) {
    return Spirv.spirvStructType(
        context,
        null,
        contents.members,
        contents.offsets,
        contents.decorations.stream().map(each -> each.stored(context)).toList(),
        0);
  }

  /** The struct of this name. It is empty until {@link #define} is called. */
  public static SpirvStructType identified(Context context, String name) {
    return Spirv.spirvStructType(
        context, name, List.of(), List.of(), List.of(), context.typeNameGeneration());
  }

  /** Gives an identified struct its contents, and returns it. Throws if it already has others. */
  public final synchronized SpirvStructType define(Contents given) {
    if (isDefined() && !contents().equals(given)) {
      throw MlirException.of("struct %s is already defined otherwise, as %s", name(), this);
    }
    contents = given;
    return this;
  }

  /** Whether it is literal or has been given its contents. */
  public final boolean isDefined() {
    return contents != null || name() == null;
  }

  /** The members, their offsets and the decorations. */
  public final Contents contents() {
    Contents known = contents;
    if (known == null) {
      known =
          new Contents(
              literalMembers(),
              literalOffsets(),
              literalDecorations().stream().map(Decorated::of).toList());
      if (name() == null) {
        contents = known;
      }
    }
    return known;
  }

  /** Whether the struct as a whole has a decoration. */
  public final boolean has(Decoration decoration) {
    return contents().decorations.contains(new Decorated(Decorated.WHOLE, decoration, null));
  }

  @Override
  public List<Type> parts() {
    return contents().members;
  }

  @Override
  public long memberCount() {
    return parts().size();
  }

  @Override
  public Type member(int index) {
    return parts().get(index);
  }

  @Parse
  static SpirvStructType parse(Parser in) {
    in.expect('<');
    SpirvStructType type =
        in.atKeyword() ? parseIdentified(in) : get(in.context(), parseContents(in));
    in.expect('>');
    return type;
  }

  private static SpirvStructType parseIdentified(Parser in) {
    SpirvStructType type = identified(in.context(), in.keyword());
    if (in.at('>') != in.isInside(type)) {
      throw in.error(
          "struct %s is written without its members inside itself, and only there", type.name());
    }
    return in.accept(',') ? type.define(in.inside(type, () -> parseContents(in))) : type;
  }

  private static Contents parseContents(Parser in) {
    List<Type> members = new ArrayList<>();
    List<Integer> offsets = new ArrayList<>();
    List<Decorated> decorations = new ArrayList<>();
    in.expect('(');
    for (boolean more = !in.at(')'); more; more = in.accept(',')) {
      members.add(in.type());
      if (in.accept('[')) {
        boolean hasOffset = in.atInteger();
        if (hasOffset) {
          offsets.add((int) in.integer(in.context().i32()).longValue());
        }
        for (boolean next = hasOffset ? in.accept(',') : !in.at(']'); next; next = in.accept(',')) {
          decorations.add(parseDecoration(in, members.size() - 1));
        }
        in.expect(']');
      }
    }
    in.expect(')');
    while (in.accept(',')) {
      decorations.add(parseDecoration(in, Decorated.WHOLE));
    }
    return new Contents(members, offsets, decorations);
  }

  private static Decorated parseDecoration(Parser in, int member) {
    return new Decorated(
        member, Enumerants.parse(in, Decoration.class), in.accept('=') ? in.attribute() : null);
  }

  @Override
  public void printSyntax(Printer out) {
    String name = name();
    out.print('<');
    if (name == null) {
      printContents(out);
    } else if (out.isInside(this)) {
      out.print(name);
    } else {
      printContents(out.print(name).print(", "));
    }
    out.print('>');
  }

  private void printContents(Printer out) {
    Contents all = contents();
    List<Decorated> decorations = all.decorations;
    int ofWhole = 0;
    while (ofWhole < decorations.size() && decorations.get(ofWhole).member == Decorated.WHOLE) {
      ofWhole++;
    }
    out.print('(');
    for (int i = 0, next = ofWhole; i < all.members.size(); i++) {
      Type member = all.members.get(i);
      out.print(i == 0 ? "" : ", ");
      if (name() == null) {
        out.print(member);
      } else {
        out.inside(this, () -> out.print(member));
      }
      boolean open = !all.offsets.isEmpty();
      if (open) {
        out.print(" [").print(Integer.toUnsignedLong(all.offsets.get(i)));
      }
      for (; next < decorations.size() && decorations.get(next).member == i; next++) {
        printDecoration(out.print(open ? ", " : " ["), decorations.get(next));
        open = true;
      }
      out.print(open ? "]" : "");
    }
    out.print(')');
    for (int i = 0; i < ofWhole; i++) {
      printDecoration(out.print(", "), decorations.get(i));
    }
  }

  private static void printDecoration(Printer out, Decorated each) {
    out.print(each.decoration.toString());
    if (each.value != null) {
      out.print('=').printWithoutType(each.value);
    }
  }
}
