package org.mlir4j.gpu.spirv.op;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.TargetEnvironment;
import org.mlir4j.gpu.spirv.attribute.GroupOperation;
import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.gpu.spirv.attribute.Version;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Instructions that the active invocations of a group run together. */
public final class NonUniform {
  private NonUniform() {}

  private static void verifyCluster(Operation op, @Nullable Value size) {
    if (size != null
        && !(size.constant() instanceof IntegerAttr known && known.value().isPowerOfTwo())) {
      throw op.error("the size of a cluster must be a constant power of two");
    }
  }

  /** Works across a subgroup only. */
  public abstract static class InSubgroup extends Groups.Collective {
    @Override
    final boolean allowsWorkgroup() {
      return false;
    }
  }

  /** Whether this is the first active invocation. */
  @Format("$execution_scope attr-dict `:` type($result)")
  @Op("spirv.GroupNonUniformElect")
  @Opcode(333)
  @Needs("1.3 GroupNonUniform")
  public abstract static class GroupNonUniformElectOp extends Groups.Collective {
    @Result(Is.I1.class)
    public abstract Value result();
  }

  /** Gives all invocations one boolean. */
  @Needs("1.3 GroupNonUniformVote")
  @Format("$execution_scope operands attr-dict `:` type($result)")
  public abstract static class Vote extends InSubgroup {
    @Result(Is.I1.class)
    public abstract Value result();
  }

  /** Whether it holds in all. */
  @Op("spirv.GroupNonUniformAll")
  @Opcode(334)
  public abstract static class GroupNonUniformAllOp extends Vote {
    @Operand(Is.I1.class)
    public abstract Value predicate();
  }

  /** Whether it holds in any. */
  @Op("spirv.GroupNonUniformAny")
  @Opcode(335)
  public abstract static class GroupNonUniformAnyOp extends Vote {
    @Operand(Is.I1.class)
    public abstract Value predicate();
  }

  /** Whether all have one value. */
  @Format("$execution_scope $value attr-dict `:` type($value) `,` type($result)")
  @Op("spirv.GroupNonUniformAllEqual")
  @Opcode(336)
  public abstract static class GroupNonUniformAllEqualOp extends Vote {
    @Operand(Takes.Scalars.class)
    public abstract Value value();
  }

  /** The value of one invocation. */
  @Format("$execution_scope operands attr-dict `:` type($value) `,` type($id)")
  @Op("spirv.GroupNonUniformBroadcast")
  @Opcode(337)
  @Needs("1.3 GroupNonUniformBallot")
  public abstract static class GroupNonUniformBroadcastOp extends Groups.Collective
      implements Pure {
    @Operand(Takes.Valid.class)
    public abstract Value value();

    @Operand(Takes.Int.class)
    public abstract Value id();

    @Result
    @TypeOf("value")
    public abstract Value result();

    @Override
    protected void verifySelf() {
      super.verifySelf();
      if (!(id().definingOp() instanceof SpirvConstantOp
              || id().definingOp() instanceof Specialization.ReferenceOfOp)
          && !TargetEnvironment.lookUpOrDefault(this).version().isAtLeast(Version.V_1_5)) {
        throw error("before SPIR-V 1.5, the invocation must be a constant");
      }
    }
  }

  /** A bit for each invocation. */
  @Format("$execution_scope $predicate attr-dict `:` type($result)")
  @Op("spirv.GroupNonUniformBallot")
  @Opcode(339)
  @Needs("1.3 GroupNonUniformBallot")
  public abstract static class GroupNonUniformBallotOp extends Groups.Collective {
    @Operand(Is.I1.class)
    public abstract Value predicate();

    @Result(Takes.Ballot.class)
    public abstract Value result();
  }

  /** How many bits of a ballot are set. */
  @Format("$execution_scope $group_operation $value attr-dict `:` type($value) `->` type($result)")
  @Op("spirv.GroupNonUniformBallotBitCount")
  @Opcode(342)
  @Needs("1.3 GroupNonUniformBallot")
  public abstract static class GroupNonUniformBallotBitCountOp extends InSubgroup {
    @Property(name = "group_operation")
    public abstract GroupOperation groupOperation();

    @Operand(Takes.Ballot32.class)
    public abstract Value value();

    @Result(Takes.Unsigned.class)
    public abstract Value result();
  }

  /** Finds a set bit in a ballot. */
  @Needs("1.3 GroupNonUniformBallot")
  @Format("$execution_scope $value attr-dict `:` type($value) `,` type($result)")
  public abstract static class Find extends Groups.Collective {
    @Operand(Takes.Ballot.class)
    public abstract Value value();

    @Result(Takes.Unsigned.class)
    public abstract Value result();
  }

  /** The lowest. */
  @Op("spirv.GroupNonUniformBallotFindLSB")
  @Opcode(343)
  public abstract static class GroupNonUniformBallotFindLSBOp extends Find {}

  /** The highest. */
  @Op("spirv.GroupNonUniformBallotFindMSB")
  @Opcode(344)
  public abstract static class GroupNonUniformBallotFindMSBOp extends Find {}

  /** The value of another invocation. */
  @Format("$execution_scope operands attr-dict `:` type($value) `,` type($other)")
  public abstract static class Shuffle extends Groups.Collective implements Pure {
    @Operand(Takes.Scalars.class)
    public abstract Value value();

    @Operand(Takes.Unsigned.class)
    public abstract Value other();

    @Result
    @TypeOf("value")
    public abstract Value result();
  }

  /** The one with a number. */
  @Op("spirv.GroupNonUniformShuffle")
  @Opcode(345)
  @Needs("1.3 GroupNonUniformShuffle")
  public abstract static class GroupNonUniformShuffleOp extends Shuffle {}

  /** The one whose number differs in some bits. */
  @Op("spirv.GroupNonUniformShuffleXor")
  @Opcode(346)
  @Needs("1.3 GroupNonUniformShuffle")
  public abstract static class GroupNonUniformShuffleXorOp extends Shuffle {}

  /** The one whose number is lower by some. */
  @Op("spirv.GroupNonUniformShuffleUp")
  @Opcode(347)
  @Needs("1.3 GroupNonUniformShuffleRelative")
  public abstract static class GroupNonUniformShuffleUpOp extends Shuffle {}

  /** The one whose number is higher by some. */
  @Op("spirv.GroupNonUniformShuffleDown")
  @Opcode(348)
  @Needs("1.3 GroupNonUniformShuffleRelative")
  public abstract static class GroupNonUniformShuffleDownOp extends Shuffle {}

  /** Combines the values of the invocations. */
  @Needs("1.3 GroupNonUniformArithmetic|GroupNonUniformClustered|GroupNonUniformPartitionedNV")
  @Format(
      "$execution_scope $group_operation $value (`cluster_size` `` `(` $clusterSize^ `)`)? attr-dict `:` type($value) (`,` type($clusterSize)^)? `->` type(results)")
  public abstract static class Reduction extends Groups.Collective {
    @Property(name = "group_operation")
    public abstract GroupOperation groupOperation();

    @Operand
    @TypeOf("result")
    public abstract Value value();

    @Operand(Takes.Int.class)
    public abstract @Nullable Value clusterSize();

    @Override
    protected List<Type> inferResultTypes() {
      return List.of(value().type());
    }

    @Override
    protected void verifySelf() {
      super.verifySelf();
      verifyCluster(this, clusterSize());
      if (groupOperation() == GroupOperation.CLUSTERED_REDUCE && clusterSize() == null) {
        throw error("ClusteredReduce needs a cluster_size");
      }
    }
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

  /** Combines booleans. */
  public abstract static class OfBools extends Reduction {
    @Result(Takes.Bools.class)
    public abstract Value result();
  }

  /** The sum. */
  @Op("spirv.GroupNonUniformIAdd")
  @Opcode(349)
  public abstract static class GroupNonUniformIAddOp extends OfInts {}

  /** The sum. */
  @Op("spirv.GroupNonUniformFAdd")
  @Opcode(350)
  public abstract static class GroupNonUniformFAddOp extends OfReals {}

  /** The product. */
  @Op("spirv.GroupNonUniformIMul")
  @Opcode(351)
  public abstract static class GroupNonUniformIMulOp extends OfInts {}

  /** The product. */
  @Op("spirv.GroupNonUniformFMul")
  @Opcode(352)
  public abstract static class GroupNonUniformFMulOp extends OfReals {}

  /** The least, signed. */
  @Op("spirv.GroupNonUniformSMin")
  @Opcode(353)
  public abstract static class GroupNonUniformSMinOp extends OfInts {}

  /** The least, unsigned. */
  @Op("spirv.GroupNonUniformUMin")
  @Opcode(354)
  public abstract static class GroupNonUniformUMinOp extends OfInts implements UnsignedOp {}

  /** The least. */
  @Op("spirv.GroupNonUniformFMin")
  @Opcode(355)
  public abstract static class GroupNonUniformFMinOp extends OfReals {}

  /** The greatest, signed. */
  @Op("spirv.GroupNonUniformSMax")
  @Opcode(356)
  public abstract static class GroupNonUniformSMaxOp extends OfInts {}

  /** The greatest, unsigned. */
  @Op("spirv.GroupNonUniformUMax")
  @Opcode(357)
  public abstract static class GroupNonUniformUMaxOp extends OfInts implements UnsignedOp {}

  /** The greatest. */
  @Op("spirv.GroupNonUniformFMax")
  @Opcode(358)
  public abstract static class GroupNonUniformFMaxOp extends OfReals {}

  /** The bits that all have. */
  @Op("spirv.GroupNonUniformBitwiseAnd")
  @Opcode(359)
  public abstract static class GroupNonUniformBitwiseAndOp extends OfInts {}

  /** The bits that any has. */
  @Op("spirv.GroupNonUniformBitwiseOr")
  @Opcode(360)
  public abstract static class GroupNonUniformBitwiseOrOp extends OfInts {}

  /** The bits that an odd number have. */
  @Op("spirv.GroupNonUniformBitwiseXor")
  @Opcode(361)
  public abstract static class GroupNonUniformBitwiseXorOp extends OfInts {}

  /** Whether all hold. */
  @Op("spirv.GroupNonUniformLogicalAnd")
  @Opcode(362)
  public abstract static class GroupNonUniformLogicalAndOp extends OfBools {}

  /** Whether any holds. */
  @Op("spirv.GroupNonUniformLogicalOr")
  @Opcode(363)
  public abstract static class GroupNonUniformLogicalOrOp extends OfBools {}

  /** Whether an odd number hold. */
  @Op("spirv.GroupNonUniformLogicalXor")
  @Opcode(364)
  public abstract static class GroupNonUniformLogicalXorOp extends OfBools {}

  /** The value of a neighbour in a square of four. */
  @Format("$execution_scope $value $direction attr-dict `:` type($value) `,` type($direction)")
  @Op("spirv.GroupNonUniformQuadSwap")
  @Opcode(366)
  @Needs("1.3 GroupNonUniformQuad")
  public abstract static class GroupNonUniformQuadSwapOp extends InSubgroup {
    @Operand(Takes.Scalars.class)
    public abstract Value value();

    @Operand(Takes.Unsigned.class)
    public abstract Value direction();

    @Result
    @TypeOf("value")
    public abstract Value result();
  }

  /** The value of an invocation further round a ring. */
  @Format(
      "$execution_scope $value `,` $delta (`,` `cluster_size` `(` $clusterSize^ `)`)? attr-dict `:` type($value) `,` type($delta) (`,` type($clusterSize)^)? `->` type(results)")
  @Op("spirv.GroupNonUniformRotateKHR")
  @Opcode(4431)
  @Needs("1.3 GroupNonUniformRotateKHR")
  public abstract static class GroupNonUniformRotateKHROp extends Groups.Collective
      implements Pure {
    @Operand(Takes.Scalars.class)
    public abstract Value value();

    @Operand(Takes.Unsigned.class)
    public abstract Value delta();

    @Operand(Takes.Unsigned.class)
    public abstract @Nullable Value clusterSize();

    @Result
    @TypeOf("value")
    public abstract Value result();

    @Override
    protected void verifySelf() {
      super.verifySelf();
      verifyCluster(this, clusterSize());
    }
  }
}
