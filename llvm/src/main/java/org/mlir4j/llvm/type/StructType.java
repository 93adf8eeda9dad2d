package org.mlir4j.llvm.type;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.dlti.LaidOutType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/**
 * Fields of several types. A literal struct is known by its fields. An identified one is known by
 * its name, is given its fields once, and may hold itself.
 */
@TypeDef("llvm.struct")
public abstract class StructType extends LlvmType implements LaidOutType {
  private record Body(List<Type> fields, boolean packed, boolean opaque) {}

  private volatile @Nullable Body body;

  /** The name of an identified struct. */
  @Property
  public abstract @Nullable StringAttr name();

  @Property
  abstract List<Type> literalFields();

  @Property
  abstract boolean literalPacked();

  @Property
  abstract int generation();

  /** The literal struct of these fields. */
  public static StructType literal(Context context, List<? extends Type> fields) {
    return literal(context, fields, false);
  }

  /** The literal struct of these fields, which has no padding if it is packed. */
  public static StructType literal(Context context, List<? extends Type> fields, boolean packed) {
    return Llvm.structType(context, null, List.copyOf(fields), packed, 0);
  }

  /** The struct of this name. It has no fields until {@link #define} gives them. */
  public static StructType identified(StringAttr name) {
    return Llvm.structType(
        name.context(), name, List.of(), false, name.context().typeNameGeneration());
  }

  /** As {@link #identified(StringAttr)}. */
  public static StructType identified(Context context, String name) {
    return identified(StringAttr.get(context, name));
  }

  /** Gives an identified struct its fields, and returns it. Throws if it already has others. */
  public final StructType define(List<? extends Type> fields, boolean packed) {
    fields.forEach(LlvmType::verifyMember);
    return define(new Body(List.copyOf(fields), packed, false));
  }

  /** States that an identified struct will never have fields, and returns it. */
  public final StructType defineOpaque() {
    return define(new Body(List.of(), false, true));
  }

  private synchronized StructType define(Body given) {
    Body known = body();
    if (known != null
        && !(known.fields.equals(given.fields)
            && known.packed == given.packed
            && known.opaque == given.opaque)) {
      throw MlirException.of("struct %s is already defined otherwise, as %s", name(), this);
    }
    body = given;
    return this;
  }

  private @Nullable Body body() {
    if (body == null && name() == null) {
      body = new Body(literalFields(), literalPacked(), false);
    }
    return body;
  }

  /** Whether it is literal, or has been given fields or made opaque. */
  public final boolean isDefined() {
    return body() != null;
  }

  /** The types of the fields. */
  public final List<Type> fields() {
    Body known = body();
    return known == null ? List.of() : known.fields;
  }

  /** Whether there is no padding between the fields. */
  public final boolean isPacked() {
    Body known = body();
    return known != null && known.packed;
  }

  /** Whether the fields are unknown. */
  public final boolean isOpaque() {
    Body known = body();
    return known == null || known.opaque;
  }

  @Override
  public List<Type> parts() {
    return fields();
  }

  @Override
  public void verifySelf() {
    literalFields().forEach(LlvmType::verifyMember);
    if (name() != null && (literalPacked() || !literalFields().isEmpty())) {
      throw MlirException.of("an identified struct is given its fields by 'define'");
    }
  }

  @Override
  public void verifyLayout(Attribute layout) {
    if (!(layout instanceof DenseElementsAttr bits
        && bits.elementType().isSignlessInteger(64)
        && bits.elementCount() >= 1
        && bits.elementCount() <= 2)) {
      throw MlirException.of(
          "the layout of structs must be one or two alignments, as dense elements of type i64");
    }
    if (name() != null || !fields().isEmpty()) {
      throw MlirException.of(
          "only the empty struct, which stands for all, takes a layout; not %s", this);
    }
    if (bits.integerAt(0).longValue() > bits.integerAt(bits.elementCount() - 1).longValue()) {
      throw MlirException.of("the preferred alignment of structs is below the one they need");
    }
  }

  @Parse
  static StructType parse(Parser in) {
    in.expect('<');
    StructType type = in.at('"') ? parseIdentified(in) : parseLiteral(in);
    in.expect('>');
    return type;
  }

  private static StructType parseLiteral(Parser in) {
    if (in.at("opaque")) {
      throw in.error("only a struct with a name can be opaque");
    }
    boolean packed = in.accept("packed");
    return literal(in.context(), parseFields(in), packed);
  }

  private static StructType parseIdentified(Parser in) {
    StructType type = identified(in.stringAttribute());
    if (in.at('>') != in.isInside(type)) {
      throw in.error(
          "struct %s is written without its fields inside itself, and only there", type.name());
    }
    if (in.at('>')) {
      return type;
    }
    in.expect(',');
    if (in.accept("opaque")) {
      return type.defineOpaque();
    }
    boolean packed = in.accept("packed");
    return type.define(in.inside(type, () -> parseFields(in)), packed);
  }

  private static List<Type> parseFields(Parser in) {
    return in.delimited('(', () -> parseInner(in), ')');
  }

  @Override
  public void printSyntax(Printer out) {
    out.print('<');
    StringAttr name = name();
    if (name != null) {
      out.printQuoted(name.bytes());
      if (out.isInside(this)) {
        out.print('>');
        return;
      }
      out.print(", ");
    }
    if (isOpaque()) {
      out.print("opaque>");
    } else {
      out.print(isPacked() ? "packed (" : "(")
          .printSeparated(fields(), field -> printInner(out, field))
          .print(")>");
    }
  }
}
