package org.mlir4j.pdl;

import java.util.List;
import java.util.Locale;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** The type of a value of a pattern, which stands for a piece of the IR that is matched. */
public abstract class PdlType extends DialectType {
  /** What its values stand for. */
  public abstract EntityKind kind();

  @Override
  public final boolean canBeLane() {
    return false;
  }

  /** An attribute. */
  @TypeDef("pdl.attribute")
  public abstract static class AttributeType extends PdlType {
    @Override
    public EntityKind kind() {
      return EntityKind.ATTRIBUTE;
    }
  }

  /** An op. */
  @TypeDef("pdl.operation")
  public abstract static class OperationType extends PdlType {
    @Override
    public EntityKind kind() {
      return EntityKind.OPERATION;
    }
  }

  /** A type. */
  @TypeDef("pdl.type")
  public abstract static class TypeType extends PdlType {
    @Override
    public EntityKind kind() {
      return EntityKind.TYPE;
    }
  }

  /** A value. */
  @TypeDef("pdl.value")
  public abstract static class ValueType extends PdlType {
    @Override
    public EntityKind kind() {
      return EntityKind.VALUE;
    }
  }

  /** A list of one of the others. */
  @TypeDef("pdl.range")
  public abstract static class RangeType extends PdlType {
    @Property
    public abstract Type elementType();

    @Override
    public EntityKind kind() {
      return ((PdlType) elementType()).kind().range();
    }

    @Override
    public void verifySelf() {
      if (!(elementType() instanceof PdlType element) || element.kind().isRange()) {
        throw MlirException.of(
            "a range holds attributes, operations, types or values, not %s", elementType());
      }
    }

    @Parse
    static RangeType parse(Parser in) {
      in.expect('<');
      for (String name : List.of("attribute", "operation", "type", "value")) {
        if (in.accept(name)) {
          in.expect('>');
          return Pdl.rangeType(
              in.context(), EntityKind.valueOf(name.toUpperCase(Locale.ROOT)).type(in.context()));
        }
      }
      throw in.expected("'attribute', 'operation', 'type' or 'value'");
    }

    @Override
    public void printSyntax(Printer out) {
      out.print('<').print(kind().element().name().toLowerCase(Locale.ROOT)).print('>');
    }
  }
}
