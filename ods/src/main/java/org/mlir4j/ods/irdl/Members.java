package org.mlir4j.ods.irdl;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** An op that lists, by name, what a type, an attribute or an op is made of. */
public abstract class Members extends Operation {
  /** The constraint on each member. */
  public abstract OperandRange args();

  /** The name of each member. */
  public abstract List<String> names();

  @Override
  protected void verifySelf() {
    requireOneEach(names().size(), "name(s)");
    Set<String> taken = new HashSet<>();
    for (String name : names()) {
      Definition.verifyName(this, name);
      if (!taken.add(name)) {
        throw error("it uses the name '%s' twice", name);
      }
    }
  }

  final void requireOneEach(int count, String what) {
    if (count != args().size()) {
      throw error("it has %s %s for %s constraint(s)", count, what, args().size());
    }
  }

  /** The parameters of a type or an attribute. */
  @Op(
      value = "irdl.parameters",
      parents = {"irdl.type", "irdl.attribute"})
  @Format(value = "`` custom<NamedList>($args, $names) attr-dict", custom = NamedList.class)
  public abstract static class ParametersOp extends Members {
    @Override
    @Operand(Handle.OfAttribute.class)
    public abstract OperandRange args();

    @Override
    @Property
    public abstract List<String> names();
  }

  /** The regions of an op. */
  @Op(value = "irdl.regions", parents = "irdl.operation")
  @Format(value = "`` custom<NamedList>($args, $names) attr-dict", custom = NamedList.class)
  public abstract static class RegionsOp extends Members {
    @Override
    @Operand(Handle.OfRegion.class)
    public abstract OperandRange args();

    @Override
    @Property
    public abstract List<String> names();
  }

  /** Operands or results. */
  @Format(
      value = "`` custom<WithVariadicity>($args, $names, $variadicity) attr-dict",
      custom = NamedList.WithVariadicity.class)
  public abstract static class ValueList extends Members {
    @Override
    @Operand(Handle.OfAttribute.class)
    public abstract OperandRange args();

    @Override
    @Property
    public abstract List<String> names();

    @Property
    public abstract VariadicityArrayAttr variadicity();

    @Override
    protected void verifySelf() {
      requireOneEach(variadicity().value().size(), "variadicities");
      super.verifySelf();
    }
  }

  /** The operands of an op. */
  @Op(value = "irdl.operands", parents = "irdl.operation")
  public abstract static class OperandsOp extends ValueList {}

  /** The results of an op. */
  @Op(value = "irdl.results", parents = "irdl.operation")
  public abstract static class ResultsOp extends ValueList {}

  /** The attributes that an op must have. Their names are free. */
  @Op(value = "irdl.attributes", parents = "irdl.operation")
  @Format(
      value = "custom<Dictionary>($attributeValues, $attributeValueNames) attr-dict",
      custom = NamedList.Dictionary.class)
  public abstract static class AttributesOp extends Members {
    @Override
    @Operand(value = Handle.OfAttribute.class, name = "attributeValues")
    public abstract OperandRange args();

    @Override
    @Property(name = "attributeValueNames")
    public abstract List<String> names();

    @Override
    protected void verifySelf() {
      requireOneEach(names().size(), "name(s)");
    }
  }
}
