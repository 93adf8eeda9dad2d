package org.mlir4j.pdl.interp;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.TypeFunction;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.Holds;
import org.mlir4j.pdl.Pdl;
import org.mlir4j.pdl.PdlType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** The ops that go from one entity to another. Each gives null if there is none. */
public final class Getters {
  private Getters() {}

  /** The member of a range at a position. */
  @Op("pdl_interp.extract")
  @Format("$index `of` $range `:` type($result) attr-dict")
  public abstract static class ExtractOp extends Operation implements Pure {
    @Operand(Holds.Range.class)
    @TypeOf(value = "result", by = RangeOf.class)
    public abstract Value range();

    @Property(Holds.Count.class)
    public abstract int index();

    @Result(PdlType.class)
    public abstract Value result();
  }

  /** The attribute of a name. */
  @Op("pdl_interp.get_attribute")
  @Format("$name `of` $inputOp attr-dict")
  public abstract static class GetAttributeOp extends Operation implements Pure {
    @Operand(Holds.AnOp.class)
    public abstract Value inputOp();

    @Property
    public abstract String name();

    @Result(Holds.AnAttribute.class)
    public abstract Value attribute();
  }

  /** The type of an attribute. */
  @Op("pdl_interp.get_attribute_type")
  @Format("`of` $value attr-dict")
  public abstract static class GetAttributeTypeOp extends Operation implements Pure {
    @Operand(Holds.AnAttribute.class)
    public abstract Value value();

    @Result(Holds.AType.class)
    public abstract Value result();
  }

  /** The op that gives a value, or the first of a range. */
  @Op("pdl_interp.get_defining_op")
  @Format("`of` $value `:` type($value) attr-dict")
  public abstract static class GetDefiningOpOp extends Operation implements Pure {
    @Operand(Holds.ValueOrValues.class)
    public abstract Value value();

    @Result(Holds.AnOp.class)
    public abstract Value inputOp();
  }

  /** The value at a position among an op's. */
  @Format("$index `of` $inputOp attr-dict")
  public abstract static class GetOne extends Operation implements Pure {
    @Operand(Holds.AnOp.class)
    public abstract Value inputOp();

    @Property(Holds.Count.class)
    public abstract int index();

    @Result(Holds.AValue.class)
    public abstract Value value();
  }

  /** One operand. */
  @Op("pdl_interp.get_operand")
  public abstract static class GetOperandOp extends GetOne {}

  /** One result. */
  @Op("pdl_interp.get_result")
  public abstract static class GetResultOp extends GetOne {}

  /**
   * The values of one field of an op's definition, or of all. As a single value, there must be
   * exactly one.
   */
  @Format("($index^)? `of` $inputOp `:` type($value) attr-dict")
  public abstract static class GetGroup extends Operation implements Pure {
    @Operand(Holds.AnOp.class)
    public abstract Value inputOp();

    @Property(Holds.Count.class)
    public abstract @Nullable Integer index();

    @Result(Holds.ValueOrValues.class)
    public abstract Value value();
  }

  /** A group of operands. */
  @Op("pdl_interp.get_operands")
  public abstract static class GetOperandsOp extends GetGroup {}

  /** A group of results. */
  @Op("pdl_interp.get_results")
  public abstract static class GetResultsOp extends GetGroup {}

  /** The ops that use a value, or any of a range. */
  @Op("pdl_interp.get_users")
  @Format("`of` $value `:` type($value) attr-dict")
  public abstract static class GetUsersOp extends Operation implements Pure {
    @Operand(Holds.ValueOrValues.class)
    public abstract Value value();

    @Result(Holds.Ops.class)
    public abstract Value operations();
  }

  /** The type of a value, or those of a range. */
  @Op("pdl_interp.get_value_type")
  @Format("`of` $value `:` type($result) attr-dict")
  public abstract static class GetValueTypeOp extends Operation implements Pure {
    @Operand(Holds.ValueOrValues.class)
    @TypeOf(value = "result", by = AsManyValues.class)
    public abstract Value value();

    @Result(Holds.TypeOrTypes.class)
    public abstract Value result();
  }

  static final class RangeOf implements TypeFunction {
    @Override
    public Type apply(Type element) {
      return Pdl.rangeType(element.context(), element);
    }
  }

  static final class AsManyValues implements TypeFunction {
    @Override
    public Type apply(Type types) {
      return (types instanceof PdlType.RangeType ? EntityKind.VALUES : EntityKind.VALUE)
          .type(types.context());
    }
  }
}
