package org.mlir4j.gpu.spirv.op;

import java.util.List;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.GroupOperation;
import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.gpu.spirv.attribute.Scope;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Instructions that all invocations of a workgroup or a subgroup run together. */
public final class Groups {
  private Groups() {}

  /** Works across the invocations of a scope. */
  public abstract static class Collective extends SpirvOp {
    @Property(name = "execution_scope")
    public abstract Scope executionScope();

    @Override
    protected void verifySelf() {
      if (executionScope() != Scope.SUBGROUP
          && (executionScope() != Scope.WORKGROUP || !allowsWorkgroup())) {
        throw error(
            "its scope must be Subgroup%s, not %s",
            allowsWorkgroup() ? " or Workgroup" : "", executionScope());
      }
    }

    boolean allowsWorkgroup() {
      return true;
    }
  }

  /** The value of one invocation. */
  @Format("$execution_scope operands attr-dict `:` type($value) `,` type($localId)")
  @Op("spirv.GroupBroadcast")
  @Opcode(263)
  @Needs("Groups")
  public abstract static class GroupBroadcastOp extends Collective implements Pure {
    @Operand(Takes.Valid.class)
    public abstract Value value();

    @Operand(Takes.Ints.class)
    public abstract Value localId();

    @Result
    @TypeOf("value")
    public abstract Value result();

    @Override
    protected void verifySelf() {
      super.verifySelf();
      if (lanes(localId().type()) > 3) {
        throw error("an invocation has at most 3 coordinates, not %s", localId().type());
      }
    }
  }

  /** Combines the values of the invocations. */
  @Needs("Groups")
  @Format("$execution_scope $group_operation operands attr-dict `:` type($x)")
  public abstract static class Reduction extends Collective
      implements Pure, SameOperandsAndResultType {
    @Property(name = "group_operation")
    public abstract GroupOperation groupOperation();

    @Operand
    public abstract Value x();
  }

  /** Combines integers. */
  public abstract static class OfInts extends Reduction {
    @Result(Takes.Ints.class)
    public abstract Value result();
  }

  /** Combines floats. */
  public abstract static class OfReals extends Reduction {
    @Result(Takes.Reals.class)
    public abstract Value result();
  }

  /** The sum. */
  @Op("spirv.GroupIAdd")
  @Opcode(264)
  public abstract static class GroupIAddOp extends OfInts {}

  /** The sum. */
  @Op("spirv.GroupFAdd")
  @Opcode(265)
  public abstract static class GroupFAddOp extends OfReals {}

  /** The least. */
  @Op("spirv.GroupFMin")
  @Opcode(266)
  public abstract static class GroupFMinOp extends OfReals {}

  /** The least, unsigned. */
  @Op("spirv.GroupUMin")
  @Opcode(267)
  public abstract static class GroupUMinOp extends OfInts {}

  /** The least, signed. */
  @Op("spirv.GroupSMin")
  @Opcode(268)
  public abstract static class GroupSMinOp extends OfInts {}

  /** The greatest. */
  @Op("spirv.GroupFMax")
  @Opcode(269)
  public abstract static class GroupFMaxOp extends OfReals {}

  /** The greatest, unsigned. */
  @Op("spirv.GroupUMax")
  @Opcode(270)
  public abstract static class GroupUMaxOp extends OfInts {}

  /** The greatest, signed. */
  @Op("spirv.GroupSMax")
  @Opcode(271)
  public abstract static class GroupSMaxOp extends OfInts {}

  /** The product. */
  @Op("spirv.KHR.GroupIMul")
  @Opcode(6401)
  @Needs("GroupUniformArithmeticKHR")
  public abstract static class KHRGroupIMulOp extends OfInts {}

  /** The product. */
  @Op("spirv.KHR.GroupFMul")
  @Opcode(6402)
  @Needs("GroupUniformArithmeticKHR")
  public abstract static class KHRGroupFMulOp extends OfReals {}

  /** A bit for each invocation. */
  @Format("$predicate attr-dict `:` type($result)")
  @Op("spirv.KHR.SubgroupBallot")
  @Opcode(4421)
  @Needs("+SubgroupBallotKHR")
  public abstract static class KHRSubgroupBallotOp extends SpirvOp {
    @Operand(Is.I1.class)
    public abstract Value predicate();

    @Result(Takes.Words4.class)
    public abstract Value result();
  }

  /** Reads a block, a part for each invocation. */
  @Format("$pointer attr-dict `:` type($pointer) `->` type($value)")
  @Op("spirv.INTEL.SubgroupBlockRead")
  @Opcode(5575)
  @Needs("+SubgroupBufferBlockIOINTEL")
  public abstract static class INTELSubgroupBlockReadOp extends SpirvOp {
    @Operand(Takes.Pointer.class)
    public abstract Value pointer();

    @Result(Takes.Valid.class)
    public abstract Value value();

    @Override
    protected void verifySelf() {
      requireType(
          "each element", value().type().elementOrSelf(), SpirvPointerType.of(pointer()).pointee());
    }
  }

  /** Writes a block, a part from each invocation. */
  @Op("spirv.INTEL.SubgroupBlockWrite")
  @Opcode(5576)
  @Needs("+SubgroupBufferBlockIOINTEL")
  public abstract static class INTELSubgroupBlockWriteOp extends SpirvOp {
    @Operand(Takes.Pointer.class)
    public abstract Value pointer();

    @Operand(Takes.Valid.class)
    public abstract Value value();

    @Override
    protected void verifySelf() {
      requireType(
          "each element", value().type().elementOrSelf(), SpirvPointerType.of(pointer()).pointee());
    }

    @Parse
    static void parse(OpParser in, OpState state) {
      StorageClass storage = in.at('"') ? Enumerants.parseQuoted(in, StorageClass.class) : null;
      List<ValueName> names = in.operands();
      in.attributes(state);
      in.expect(':');
      Type type = in.type();
      Type pointer =
          storage != null
              ? SpirvPointerType.get(type.elementOrSelf(), storage)
              : names.isEmpty() ? null : in.typeOf(names.getFirst());
      if (pointer == null) {
        throw in.error("a pointer that is not defined further up needs its storage class");
      }
      in.resolve(names, List.of(pointer, type)).forEach(state::addOperand);
    }

    @Override
    public void printSyntax(OpPrinter out) {
      out.print(' ')
          .printValues(allOperands())
          .printAttributes(this)
          .print(" : ")
          .print(value().type());
    }
  }
}
