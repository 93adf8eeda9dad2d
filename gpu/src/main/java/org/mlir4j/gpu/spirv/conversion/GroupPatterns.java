package org.mlir4j.gpu.spirv.conversion;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.gpu.AllReduceOp;
import org.mlir4j.gpu.AllReduceOperation;
import org.mlir4j.gpu.RotateOp;
import org.mlir4j.gpu.ShuffleOp;
import org.mlir4j.gpu.SubgroupBroadcastOp;
import org.mlir4j.gpu.SubgroupReduceOp;
import org.mlir4j.gpu.spirv.attribute.BuiltIn;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.attribute.GroupOperation;
import org.mlir4j.gpu.spirv.attribute.Scope;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;

/** Lowers the ops that pass values between threads. */
final class GroupPatterns {
  private GroupPatterns() {}

  static void addTo(SpirvConversion to) {
    to.addMany(ShuffleOp.class, GroupPatterns::shuffle)
        .addMany(RotateOp.class, GroupPatterns::rotate)
        .add(SubgroupBroadcastOp.class, GroupPatterns::broadcast)
        .add(SubgroupReduceOp.class, GroupPatterns::reduceSubgroup)
        .add(AllReduceOp.class, GroupPatterns::reduceBlock);
  }

  private static int subgroupSize(SpirvBuilder b) {
    return b.target().attribute().limits().subgroupSize();
  }

  private static Value lane(Operation op, SpirvBuilder b) {
    return b.globals(op).read(b, BuiltIn.SUBGROUP_LOCAL_INVOCATION_ID, op.context().i32());
  }

  private static OpState inSubgroup(SpirvBuilder b, String name, Value value) {
    return b.start(name)
        .setProperty("execution_scope", Scope.SUBGROUP)
        .addOperand(value)
        .addResult(value.type());
  }

  private static List<Value> shuffle(ShuffleOp op, SpirvBuilder b) {
    Value offset = op.offset();
    Value width = op.width();
    String suffix =
        switch (op.mode()) {
          case XOR -> "Xor";
          case UP -> "Up";
          case DOWN -> "Down";
          case IDX -> "";
        };
    Value result =
        b.value(
            inSubgroup(b, "GroupNonUniformShuffle" + suffix, b.in(op.value())).addOperand(offset));
    b.verifyAllowed();
    boolean staysInside =
        width.constant() instanceof IntegerAttr lanes
            && lanes.longValue() == subgroupSize(b)
            && offset.constant() instanceof IntegerAttr distance
            && distance.value().unsignedLongValue() < lanes.longValue();
    return List.of(
        result,
        switch (op.mode()) {
          case XOR ->
              staysInside
                  ? b.constant(op.valid().type(), 1)
                  : b.test("ULessThan", b.same("BitwiseXor", lane(op, b), offset), width);
          case IDX ->
              staysInside ? b.constant(op.valid().type(), 1) : b.test("ULessThan", offset, width);
          case DOWN -> b.test("ULessThan", b.same("IAdd", lane(op, b), offset), width);
          case UP -> b.test("SGreaterThanEqual", b.same("ISub", lane(op, b), offset), b.i32(0));
        });
  }

  private static List<Value> rotate(RotateOp op, SpirvBuilder b) {
    if (op.width() > subgroupSize(b)) {
      throw new Unsupported("it is wider than a subgroup");
    }
    Value offset = b.i32(op.offset());
    Value width = b.i32(op.width());
    Value result =
        b.value(
            inSubgroup(b, "GroupNonUniformRotateKHR", b.in(op.value()))
                .addOperand(offset)
                .addOptionalOperand(width));
    b.verifyAllowed();
    return List.of(
        result,
        op.width() == subgroupSize(b)
            ? b.constant(op.valid().type(), 1)
            : b.test("ULessThan", lane(op, b), width));
  }

  private static Value broadcast(SubgroupBroadcastOp op, SpirvBuilder b) {
    Value lane = op.lane();
    if (lane == null) {
      throw new Unsupported("only a given lane can be broadcast");
    }
    return b.value(inSubgroup(b, "GroupNonUniformShuffle", b.in(op.src())).addOperand(lane));
  }

  private static Value reduceSubgroup(SubgroupReduceOp op, SpirvBuilder b) {
    Integer size = op.clusterSize();
    if (op.clusterStride() != 1) {
      throw new Unsupported("the lanes of a cluster must be neighbours");
    }
    return new Reduction(b, Scope.SUBGROUP, op.uniform(), size == null ? null : b.i32(size))
        .of(op.operation().combiningKind(), op.value());
  }

  private static Value reduceBlock(AllReduceOp op, SpirvBuilder b) {
    AllReduceOperation operation = op.operation();
    if (operation == null) {
      throw new Unsupported("SPIR-V has no reduction by a body");
    }
    return new Reduction(b, Scope.WORKGROUP, op.uniform(), null)
        .of(operation.combiningKind(), op.value());
  }

  private record Reduction(SpirvBuilder b, Scope scope, boolean uniform, @Nullable Value cluster) {
    /**
     * A group's minimum ignores NaN, so for the kinds that spread it the group is asked whether it
     * has one.
     */
    Value of(CombiningKind kind, Value source) {
      Value value = Combining.operand(b, kind, source);
      Value result = build(Combining.name(kind, value.type()), value);
      return Combining.spreadsNan(kind)
          ? b.select(
              build("LogicalOr", b.test("IsNan", value)), b.real(value.type(), Double.NaN), result)
          : result;
    }

    private Value build(String name, Value value) {
      boolean isProduct = name.endsWith("Mul");
      boolean whole =
          uniform
              && cluster == null
              && !name.startsWith("Bitwise")
              && !name.startsWith("Logical")
              && b.target()
                  .allows(isProduct ? Capability.GROUP_UNIFORM_ARITHMETIC_KHR : Capability.GROUPS);
      OpState state =
          b.start((!whole ? "GroupNonUniform" : isProduct ? "KHR.Group" : "Group") + name)
              .addOperand(value)
              .addResult(value.type())
              .setProperty("execution_scope", scope)
              .setProperty(
                  "group_operation",
                  cluster == null ? GroupOperation.REDUCE : GroupOperation.CLUSTERED_REDUCE);
      return b.value(whole ? state : state.addOptionalOperand(cluster));
    }
  }
}
