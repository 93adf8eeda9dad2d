package org.mlir4j.gpu.spirv.attribute;

import java.util.List;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** A version with capabilities and extensions: what a module needs, or what a target has. */
@AttributeDef("spirv.vce")
public abstract class VerCapExtAttr extends DialectAttribute {
  @Property
  public abstract Version version();

  @Property
  public abstract List<Capability> capabilities();

  @Property
  public abstract List<Extension> extensions();

  @Parse
  static VerCapExtAttr parse(Parser in) {
    in.expect('<');
    Version version = VersionCases.DEFINITION.accept(in, Version.class);
    if (version == null) {
      throw in.expected("a version from v1.0 to v1.6");
    }
    in.expect(',');
    List<Capability> capabilities =
        in.delimited('[', () -> Enumerants.parse(in, Capability.class), ']');
    in.expect(',');
    List<Extension> extensions =
        in.delimited('[', () -> Enumerants.parse(in, Extension.class), ']');
    in.expect('>');
    return Spirv.verCapExtAttr(in.context(), version, capabilities, extensions);
  }

  @Override
  public void printSyntax(Printer out) {
    out.print("<" + version() + ", " + capabilities() + ", " + extensions() + ">");
  }
}
