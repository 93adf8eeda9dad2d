package org.mlir4j.dialects.dlti;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** A key, which is a string or a type, and its value. */
@AttributeDef("dlti.dl_entry")
public abstract class DataLayoutEntryAttr extends DialectAttribute {
  /** A {@link StringAttr} or a {@link TypeAttr}. */
  @Property
  public abstract Attribute key();

  @Property
  public abstract Attribute value();

  @Parse
  static DataLayoutEntryAttr parse(Parser in) {
    in.expect('<');
    DataLayoutEntryAttr entry = parsePair(in, ',');
    in.expect('>');
    return entry;
  }

  static DataLayoutEntryAttr parsePair(Parser in, char separator) {
    if (!in.at('"') && !in.atType()) {
      throw in.expected("a string or a type");
    }
    Attribute key = in.at('"') ? in.stringAttribute() : TypeAttr.get(in.type());
    in.expect(separator);
    return Dlti.dataLayoutEntryAttr(in.context(), key, in.attribute());
  }

  @Override
  public void printSyntax(Printer out) {
    out.print('<').print(key()).print(", ").print(value()).print('>');
  }

  @Override
  public void verifySelf() {
    if (!(key() instanceof StringAttr || key() instanceof TypeAttr)) {
      throw MlirException.of("a key must be a string or a type, not %s", key());
    }
  }
}
