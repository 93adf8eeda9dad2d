package org.mlir4j.ods.irdl;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * An op whose result is a variable: within one type, attribute or op, all its uses stand for the
 * same thing.
 */
public abstract class Constraint extends Operation {
  @Result(Handle.OfAttribute.class)
  public abstract Value output();

  /** Exactly one type or attribute. */
  @Op(
      value = "irdl.is",
      parents = {"irdl.type", "irdl.attribute", "irdl.operation"})
  @Format("$expected ` ` attr-dict")
  public abstract static class IsOp extends Constraint implements Pure {
    @Property
    public abstract Attribute expected();
  }

  /**
   * Any instance of a type or an attribute, which a reference or a name such as {@code
   * !builtin.integer} gives.
   */
  @Op(
      value = "irdl.base",
      parents = {"irdl.type", "irdl.attribute", "irdl.operation"})
  @Format("($base_ref^)? ($base_name^)? ` ` attr-dict")
  public abstract static class BaseOp extends Constraint implements SymbolUser {
    @Property(value = Reference.class, name = "base_ref")
    public abstract @Nullable SymbolRefAttr baseRef();

    @Property(name = "base_name")
    public abstract @Nullable String baseName();

    @Override
    protected void verifySelf() {
      String name = baseName();
      if ((name == null) == (baseRef() == null)) {
        throw error("it needs a name or a reference, and not both");
      }
      if (name != null && !name.startsWith("!") && !name.startsWith("#")) {
        throw error("the name '%s' must start with '!' for a type or '#' for an attribute", name);
      }
    }

    @Override
    public void verifySymbolUses(SymbolTables tables) {
      SymbolRefAttr reference = baseRef();
      if (reference != null) {
        Definition.resolve(this, reference, tables);
      }
    }
  }

  /** An instance of a type or an attribute, with a constraint on each parameter. */
  @Op(
      value = "irdl.parametric",
      parents = {"irdl.type", "irdl.attribute", "irdl.operation"})
  @Format("$base_type `<` $args `>` ` ` attr-dict")
  public abstract static class ParametricOp extends Constraint implements SymbolUser, Pure {
    @Property(name = "base_type")
    public abstract SymbolRefAttr baseType();

    @Operand(Handle.OfAttribute.class)
    public abstract OperandRange args();

    @Override
    public void verifySymbolUses(SymbolTables tables) {
      Definition.resolve(this, baseType(), tables);
    }
  }

  /** Any type or attribute. */
  @Op(
      value = "irdl.any",
      parents = {"irdl.type", "irdl.attribute", "irdl.operation"})
  @Format("attr-dict")
  public abstract static class AnyOp extends Constraint {}

  /** A constraint that is made of others. */
  @Format("`(` $args `)` ` ` attr-dict")
  public abstract static class Combination extends Constraint {
    @Operand(Handle.OfAttribute.class)
    public abstract OperandRange args();

    @Override
    protected void verifySelf() {
      if (args().isEmpty()) {
        throw error("it needs at least one constraint");
      }
    }
  }

  /** What meets one of several constraints. */
  @Op(
      value = "irdl.any_of",
      parents = {"irdl.type", "irdl.attribute", "irdl.operation"})
  public abstract static class AnyOfOp extends Combination {}

  /** What meets each of several constraints. */
  @Op(
      value = "irdl.all_of",
      parents = {"irdl.type", "irdl.attribute", "irdl.operation"})
  public abstract static class AllOfOp extends Combination {}

  /** What a C++ expression accepts. A dialect that has one cannot be loaded. */
  @Op("irdl.c_pred")
  @Format("$pred ` ` attr-dict")
  public abstract static class CPredOp extends Constraint {
    @Property
    public abstract String pred();
  }

  /** A reference, which a format tells from a string that may stand in its place. */
  public static final class Reference extends AttributeKind<SymbolRefAttr> {
    public Reference() {
      super("a symbol reference");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof SymbolRefAttr;
    }

    @Override
    public SymbolRefAttr decode(Attribute stored) {
      return (SymbolRefAttr) stored;
    }

    @Override
    public Attribute encode(Context context, SymbolRefAttr value) {
      return value;
    }

    @Override
    public boolean startsHere(Parser parser) {
      return parser.at('@');
    }
  }
}
