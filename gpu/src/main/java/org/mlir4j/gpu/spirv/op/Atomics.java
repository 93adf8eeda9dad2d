package org.mlir4j.gpu.spirv.op;

import java.util.EnumSet;
import java.util.Set;
import org.mlir4j.gpu.spirv.attribute.Availability;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.attribute.MemorySemantics;
import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.gpu.spirv.attribute.Scope;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Atomic accesses and barriers. */
public final class Atomics {
  private Atomics() {}

  private static void verifyOrder(Operation op, Set<MemorySemantics> semantics) {
    Set<MemorySemantics> orders =
        EnumSet.range(MemorySemantics.ACQUIRE, MemorySemantics.SEQUENTIALLY_CONSISTENT);
    orders.retainAll(semantics);
    if (orders.size() > 1) {
      throw op.error("it can have only one of the orders %s", orders);
    }
  }

  /** Changes a number in memory in one step, and gives the one that was there. */
  public abstract static class Atomic extends SpirvOp {
    @Operand(Takes.Pointer.class)
    public abstract Value pointer();

    @Property(name = "memory_scope")
    public abstract Scope memoryScope();
  }

  /** An atomic with one order. */
  @Format("$memory_scope $semantics operands attr-dict `:` type($pointer)")
  public abstract static class Update extends Atomic {
    @Property
    public abstract Set<MemorySemantics> semantics();

    @Override
    protected void verifySelf() {
      verifyOrder(this, semantics());
    }
  }

  /** Changes an integer by one. */
  public abstract static class Count extends Update {
    @Result(Takes.Int.class)
    @TypeOf(value = "pointer", by = Takes.Pointee.class)
    public abstract Value result();
  }

  /** Combines an integer with another. */
  public abstract static class Combine extends Count {
    @Operand
    @TypeOf(value = "pointer", by = Takes.Pointee.class)
    public abstract Value value();
  }

  /** Replaces. */
  @Op("spirv.AtomicExchange")
  @Opcode(229)
  public abstract static class AtomicExchangeOp extends Update {
    @Operand
    @TypeOf(value = "pointer", by = Takes.Pointee.class)
    public abstract Value value();

    @Result(Takes.Numeric.class)
    @TypeOf(value = "pointer", by = Takes.Pointee.class)
    public abstract Value result();
  }

  /** Replaces an integer if it equals the comparator. */
  @Format("$memory_scope $equal_semantics $unequal_semantics operands attr-dict `:` type($pointer)")
  public abstract static class Compare extends Atomic {
    @Property(name = "equal_semantics")
    public abstract Set<MemorySemantics> equalSemantics();

    @Property(name = "unequal_semantics")
    public abstract Set<MemorySemantics> unequalSemantics();

    @Operand
    @TypeOf(value = "pointer", by = Takes.Pointee.class)
    public abstract Value value();

    @Operand
    @TypeOf(value = "pointer", by = Takes.Pointee.class)
    public abstract Value comparator();

    @Result(Takes.Int.class)
    @TypeOf(value = "pointer", by = Takes.Pointee.class)
    public abstract Value result();
  }

  /** Never fails without cause. */
  @Op("spirv.AtomicCompareExchange")
  @Opcode(230)
  public abstract static class AtomicCompareExchangeOp extends Compare {}

  /** An older spelling. */
  @Op("spirv.AtomicCompareExchangeWeak")
  @Opcode(231)
  @Needs("..1.3 Kernel")
  public abstract static class AtomicCompareExchangeWeakOp extends Compare {}

  /** Adds one. */
  @Op("spirv.AtomicIIncrement")
  @Opcode(232)
  public abstract static class AtomicIIncrementOp extends Count {}

  /** Subtracts one. */
  @Op("spirv.AtomicIDecrement")
  @Opcode(233)
  public abstract static class AtomicIDecrementOp extends Count {}

  /** Adds. */
  @Op("spirv.AtomicIAdd")
  @Opcode(234)
  public abstract static class AtomicIAddOp extends Combine {}

  /** Subtracts. */
  @Op("spirv.AtomicISub")
  @Opcode(235)
  public abstract static class AtomicISubOp extends Combine {}

  /** Keeps the lesser, signed. */
  @Op("spirv.AtomicSMin")
  @Opcode(236)
  public abstract static class AtomicSMinOp extends Combine {}

  /** Keeps the lesser, unsigned. */
  @Op("spirv.AtomicUMin")
  @Opcode(237)
  public abstract static class AtomicUMinOp extends Combine implements UnsignedOp {}

  /** Keeps the greater, signed. */
  @Op("spirv.AtomicSMax")
  @Opcode(238)
  public abstract static class AtomicSMaxOp extends Combine {}

  /** Keeps the greater, unsigned. */
  @Op("spirv.AtomicUMax")
  @Opcode(239)
  public abstract static class AtomicUMaxOp extends Combine implements UnsignedOp {}

  /** Keeps the bits that both have. */
  @Op("spirv.AtomicAnd")
  @Opcode(240)
  public abstract static class AtomicAndOp extends Combine {}

  /** Keeps the bits that either has. */
  @Op("spirv.AtomicOr")
  @Opcode(241)
  public abstract static class AtomicOrOp extends Combine {}

  /** Keeps the bits that one of the two has. */
  @Op("spirv.AtomicXor")
  @Opcode(242)
  public abstract static class AtomicXorOp extends Combine {}

  /** Adds a float. */
  @Op("spirv.EXT.AtomicFAdd")
  @Opcode(6035)
  @Needs("SPV_EXT_shader_atomic_float_add")
  public abstract static class EXTAtomicFAddOp extends Update {
    @Operand
    @TypeOf(value = "pointer", by = Takes.Pointee.class)
    public abstract Value value();

    @Result(Takes.Real.class)
    @TypeOf(value = "pointer", by = Takes.Pointee.class)
    public abstract Value result();

    @Override
    public Availability availability() {
      int width = result().type().bitWidth();
      return Availability.havingExtended(
              width == 16
                  ? Capability.ATOMIC_FLOAT16_ADD_EXT
                  : width == 32
                      ? Capability.ATOMIC_FLOAT32_ADD_EXT
                      : Capability.ATOMIC_FLOAT64_ADD_EXT)
          .and(super.availability());
    }
  }

  /** A point that the invocations of a scope reach together. */
  @Format("$execution_scope $memory_scope $memory_semantics attr-dict")
  public abstract static class Rendezvous extends SpirvOp {
    @Property(name = "execution_scope")
    public abstract Scope executionScope();

    @Property(name = "memory_scope")
    public abstract Scope memoryScope();

    @Property(name = "memory_semantics")
    public abstract Set<MemorySemantics> memorySemantics();
  }

  /** Waits for the others. */
  @Format("$execution_scope `,` $memory_scope `,` $memory_semantics attr-dict")
  @Op("spirv.ControlBarrier")
  @Opcode(224)
  public abstract static class ControlBarrierOp extends Rendezvous {
    @Override
    protected void verifySelf() {
      verifyOrder(this, memorySemantics());
    }
  }

  /** Says that this invocation is there. */
  @Op("spirv.INTEL.ControlBarrierArrive")
  @Opcode(6142)
  @Needs("+SplitBarrierINTEL")
  public abstract static class INTELControlBarrierArriveOp extends Rendezvous {}

  /** Waits until all have said that they are there. */
  @Op("spirv.INTEL.ControlBarrierWait")
  @Opcode(6143)
  @Needs("+SplitBarrierINTEL")
  public abstract static class INTELControlBarrierWaitOp extends Rendezvous {}

  /** Orders this invocation's accesses. */
  @Format("$memory_scope `,` $memory_semantics attr-dict")
  @Op("spirv.MemoryBarrier")
  @Opcode(225)
  public abstract static class MemoryBarrierOp extends SpirvOp {
    @Property(name = "memory_scope")
    public abstract Scope memoryScope();

    @Property(name = "memory_semantics")
    public abstract Set<MemorySemantics> memorySemantics();

    @Override
    protected void verifySelf() {
      verifyOrder(this, memorySemantics());
    }
  }
}
