package org.mlir4j.pdl.interp;

import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameTypeOperands;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.pdl.Holds;
import org.mlir4j.pdl.PdlType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.Successor;

/** The ops that test something and branch two ways. */
public final class Checks {
  private Checks() {}

  /** What they share. */
  public abstract static class Check extends Operation implements Terminator {
    @Successor
    public abstract Block trueDest();

    @Successor
    public abstract Block falseDest();
  }

  /** Asks a constraint that is supplied by name. */
  @Op("pdl_interp.apply_constraint")
  @Format("$name `(` $args `:` type($args) `)` (`:` type($results)^)? attr-dict `->` successors")
  public abstract static class ApplyConstraintOp extends Check {
    @Property
    public abstract String name();

    @Operand(PdlType.class)
    public abstract OperandRange args();

    @Property(value = As.Bool.class, byDefault = "false")
    public abstract boolean isNegated();

    @Result(PdlType.class)
    public abstract List<Value> results();
  }

  /** Whether two entities are the same. */
  @Op("pdl_interp.are_equal")
  @Format("operands `:` type($lhs) attr-dict `->` successors")
  public abstract static class AreEqualOp extends Check implements Pure, SameTypeOperands {
    @Operand(PdlType.class)
    public abstract Value lhs();

    @Operand(PdlType.class)
    public abstract Value rhs();
  }

  /** Whether an attribute is a constant. */
  @Op("pdl_interp.check_attribute")
  @Format("$attribute `is` $constantValue attr-dict `->` successors")
  public abstract static class CheckAttributeOp extends Check implements Pure {
    @Operand(Holds.AnAttribute.class)
    public abstract Value attribute();

    @Property
    public abstract Attribute constantValue();
  }

  /** Whether an op has exactly, or at least, so many of something. */
  @Format("`of` $inputOp `is` (`at_least` $compareAtLeast^)? $count attr-dict `->` successors")
  public abstract static class CountCheck extends Check implements Pure {
    @Operand(Holds.AnOp.class)
    public abstract Value inputOp();

    @Property(Holds.Count.class)
    public abstract int count();

    @Property
    public abstract boolean compareAtLeast();
  }

  /** Tests the number of operands. */
  @Op("pdl_interp.check_operand_count")
  public abstract static class CheckOperandCountOp extends CountCheck {}

  /** Tests the number of results. */
  @Op("pdl_interp.check_result_count")
  public abstract static class CheckResultCountOp extends CountCheck {}

  /** Whether an op has a name. */
  @Op("pdl_interp.check_operation_name")
  @Format("`of` $inputOp `is` $name attr-dict `->` successors")
  public abstract static class CheckOperationNameOp extends Check implements Pure {
    @Operand(Holds.AnOp.class)
    public abstract Value inputOp();

    @Property
    public abstract String name();
  }

  /** Whether a type is a constant. */
  @Op("pdl_interp.check_type")
  @Format("$value `is` $type attr-dict `->` successors")
  public abstract static class CheckTypeOp extends Check implements Pure {
    @Operand(Holds.AType.class)
    public abstract Value value();

    @Property
    public abstract Type type();
  }

  /** Whether a list of types is a constant. */
  @Op("pdl_interp.check_types")
  @Format("$value `are` $types attr-dict `->` successors")
  public abstract static class CheckTypesOp extends Check implements Pure {
    @Operand(Holds.Types.class)
    public abstract Value value();

    @Property
    public abstract List<Type> types();
  }

  /** Whether an entity that was looked for exists. */
  @Op("pdl_interp.is_not_null")
  @Format("$value `:` type($value) attr-dict `->` successors")
  public abstract static class IsNotNullOp extends Check implements Pure {
    @Operand(PdlType.class)
    public abstract Value value();
  }
}
