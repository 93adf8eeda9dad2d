package org.mlir4j.gpu.spirv.op;

import java.util.List;
import org.mlir4j.gpu.spirv.type.CooperativeMatrixType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultElementType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Instructions that make composites and take them apart. */
public final class Composites {
  private Composites() {}

  /** The type that constant indices lead to. */
  static Type reach(Type composite, int[] indices) {
    if (indices.length == 0) {
      throw MlirException.of("it needs at least one index");
    }
    Type type = composite;
    for (int index : indices) {
      if (!SpirvType.isComposite(type)) {
        throw MlirException.of("%s has no members", type);
      }
      long count = SpirvType.memberCount(type);
      if (count >= 0 && (index < 0 || index >= count)) {
        throw MlirException.of("%s has no member %s", type, index);
      }
      type = SpirvType.member(type, index);
    }
    return type;
  }

  /** The lane at a computed position. */
  @Format("$vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)")
  @Op("spirv.VectorExtractDynamic")
  @Opcode(77)
  public abstract static class VectorExtractDynamicOp extends SpirvOp implements Pure {
    @Operand(Takes.AnyVector.class)
    public abstract Value vector();

    @Operand(Takes.Int.class)
    public abstract Value index();

    @Result
    @TypeOf(value = "vector", by = Takes.Lane.class)
    public abstract Value result();
  }

  /** A vector with the lane at a computed position replaced. */
  @Format("$component `,` $vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)")
  @Op("spirv.VectorInsertDynamic")
  @Opcode(78)
  public abstract static class VectorInsertDynamicOp extends SpirvOp implements Pure {
    @Operand(Takes.AnyVector.class)
    public abstract Value vector();

    @Operand
    @TypeOf(value = "vector", by = Takes.Lane.class)
    public abstract Value component();

    @Operand(Takes.Int.class)
    public abstract Value index();

    @Result
    @TypeOf("vector")
    public abstract Value result();
  }

  /** Lanes picked from two vectors. Position -1 leaves a lane undefined. */
  @Format("attr-dict $components $lhs `,` $rhs `:` type($lhs) `,` type($rhs) `->` type($result)")
  @Op("spirv.VectorShuffle")
  @Opcode(79)
  public abstract static class VectorShuffleOp extends SpirvOp
      implements Pure, SameOperandsAndResultElementType {
    @Operand(Takes.AnyVector.class)
    public abstract Value lhs();

    @Operand(Takes.AnyVector.class)
    public abstract Value rhs();

    @Property(Takes.Literals.class)
    public abstract int[] components();

    @Result(Takes.AnyVector.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      int[] components = components();
      if (components.length != lanes(result().type())) {
        throw error("%s components do not fill a %s", components.length, result().type());
      }
      for (int component : components) {
        if (component < -1 || component >= lanes(lhs().type()) + lanes(rhs().type())) {
          throw error("its vectors have no component %s", component);
        }
      }
    }
  }

  /**
   * A composite of its members, a vector of scalars and vectors, or a cooperative matrix of one
   * repeated element.
   */
  @Format("$constituents attr-dict `:` `(` type(operands) `)` `->` type($result)")
  @Op("spirv.CompositeConstruct")
  @Opcode(80)
  public abstract static class CompositeConstructOp extends SpirvOp implements Pure {
    @Operand(Takes.Valid.class)
    public abstract OperandRange constituents();

    @Result(Takes.Composite.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      Type type = result().type();
      long given = 0;
      long count = type instanceof CooperativeMatrixType ? 1 : SpirvType.memberCount(type);
      for (int i = 0; i < operandCount(); i++) {
        given += type instanceof VectorType ? lanes(operandAt(i).type()) : 1;
      }
      if (given != count) {
        throw error("%s cannot be made of %s member(s)", type, given);
      }
      for (int i = 0; i < operandCount(); i++) {
        Type part = operandAt(i).type();
        requireType(
            "a member",
            type instanceof VectorType ? part.elementOrSelf() : part,
            SpirvType.member(type, i));
      }
    }
  }

  /** A member, at any depth. */
  @Format("$composite `` $indices attr-dict `:` type($composite)")
  @Op("spirv.CompositeExtract")
  @Opcode(81)
  public abstract static class CompositeExtractOp extends SpirvOp implements Pure, Specializable {
    @Operand(Takes.Composite.class)
    public abstract Value composite();

    @Property(Takes.Literals.class)
    public abstract int[] indices();

    @Result(Takes.Valid.class)
    public abstract Value result();

    @Override
    protected List<Type> inferResultTypes() {
      return List.of(reach(composite().type(), indices()));
    }

    @Override
    protected void verifySelf() {
      requireType("the result", result().type(), reach(composite().type(), indices()));
    }
  }

  /** A composite with a member, at any depth, replaced. */
  @Format("$object `,` $composite `` $indices attr-dict `:` type($object) `into` type($composite)")
  @Op("spirv.CompositeInsert")
  @Opcode(82)
  public abstract static class CompositeInsertOp extends SpirvOp implements Pure, Specializable {
    @Operand(Takes.Valid.class)
    public abstract Value object();

    @Operand(Takes.Composite.class)
    public abstract Value composite();

    @Property(Takes.Literals.class)
    public abstract int[] indices();

    @Result
    @TypeOf("composite")
    public abstract Value result();

    @Override
    protected void verifySelf() {
      requireType("the object", object().type(), reach(composite().type(), indices()));
    }
  }

  /** Any value of a type. */
  @Op("spirv.Undef")
  @Opcode(1)
  @Format("attr-dict `:` type($result)")
  public abstract static class UndefOp extends SpirvOp implements Pure {
    @Result(Takes.Valid.class)
    public abstract Value result();
  }
}
