package org.mlir4j.pdl.interp;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.pdl.Holds;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Successor;

/** The ops that compare something with constants, and branch to the first that it equals. */
public final class Switches {
  private Switches() {}

  /** What they share. The constants are the property {@code caseValues}. */
  public abstract static class Switch extends Operation implements Terminator, Pure {
    @Successor
    public abstract Block defaultDest();

    @Successor
    public abstract List<Block> cases();

    @Override
    protected void verifySelf() {
      Attribute values = requireNonNull(attribute("caseValues"));
      long count =
          values instanceof DenseElementsAttr dense
              ? dense.type().elementCount()
              : ((ArrayAttr) values).size();
      if (count != cases().size()) {
        throw error("it has %s case value(s) for %s destination(s)", count, cases().size());
      }
    }
  }

  /** On an attribute. */
  @Op("pdl_interp.switch_attribute")
  @Format("$attribute `to` $caseValues `(` $cases `)` attr-dict `->` $defaultDest")
  public abstract static class SwitchAttributeOp extends Switch {
    @Operand(Holds.AnAttribute.class)
    public abstract Value attribute();

    @Property
    public abstract ArrayAttr caseValues();
  }

  /** On how many of something an op has. */
  @Format("`of` $inputOp `to` $caseValues `(` $cases `)` attr-dict `->` $defaultDest")
  public abstract static class CountSwitch extends Switch {
    @Operand(Holds.AnOp.class)
    public abstract Value inputOp();

    @Property
    public abstract DenseElementsAttr caseValues();

    @Override
    protected void verifySelf() {
      if (!caseValues().type().elementType().isSignlessInteger(32)) {
        throw error("its case values must be of type i32");
      }
      super.verifySelf();
    }
  }

  /** On the number of operands. */
  @Op("pdl_interp.switch_operand_count")
  public abstract static class SwitchOperandCountOp extends CountSwitch {}

  /** On the number of results. */
  @Op("pdl_interp.switch_result_count")
  public abstract static class SwitchResultCountOp extends CountSwitch {}

  /** On the name of an op. */
  @Op("pdl_interp.switch_operation_name")
  @Format("`of` $inputOp `to` $caseValues `(` $cases `)` attr-dict `->` $defaultDest")
  public abstract static class SwitchOperationNameOp extends Switch {
    @Operand(Holds.AnOp.class)
    public abstract Value inputOp();

    @Property
    public abstract List<String> caseValues();
  }

  /** On a type. */
  @Op("pdl_interp.switch_type")
  @Format("$value `to` $caseValues `(` $cases `)` attr-dict `->` $defaultDest")
  public abstract static class SwitchTypeOp extends Switch {
    @Operand(Holds.AType.class)
    public abstract Value value();

    @Property
    public abstract List<Type> caseValues();
  }

  /** On a list of types. */
  @Op("pdl_interp.switch_types")
  @Format("$value `to` $caseValues `(` $cases `)` attr-dict `->` $defaultDest")
  public abstract static class SwitchTypesOp extends Switch {
    @Operand(Holds.Types.class)
    public abstract Value value();

    @Property(Holds.TypeLists.class)
    public abstract List<List<Type>> caseValues();
  }
}
