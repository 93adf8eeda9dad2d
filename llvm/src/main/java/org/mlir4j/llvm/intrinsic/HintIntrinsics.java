package org.mlir4j.llvm.intrinsic;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.llvm.OperandBundles;
import org.mlir4j.llvm.attribute.AliasScopeAttr;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** What tells the optimizer something, and computes nothing. */
public final class HintIntrinsics {
  private HintIntrinsics() {}

  /** The promise that a condition holds. */
  @Op("llvm.intr.assume")
  @Format(
      value =
          "$condition `` custom<OperandBundles>($bundleOperands, type($bundleOperands), $op_bundle_tags) `:` type($condition) attr-dict",
      custom = OperandBundles.class)
  public abstract static class AssumeOp extends IntrinsicOp {
    @Operand(Is.I1.class)
    public abstract Value condition();

    @Operand(value = Takes.Compatible.class, groupSizes = "op_bundle_sizes")
    public abstract List<OperandRange> bundleOperands();

    @Property(name = "op_bundle_tags")
    public abstract @Nullable ArrayAttr bundleTags();

    @Override
    final List<Value> passedOperands() {
      return List.of(condition());
    }

    @Override
    protected void verifySelf() {
      OperandBundles.verify(this, bundleOperands(), bundleTags());
    }
  }

  /** A value that is likely to be the second. */
  @Op("llvm.intr.expect")
  @Format("$value `,` $expected attr-dict `:` type($value)")
  public abstract static class ExpectOp extends IntrinsicOp
      implements Pure, SameOperandsAndResultType {
    @Operand(Is.SignlessInteger.class)
    public abstract Value value();

    @Operand(Is.SignlessInteger.class)
    public abstract Value expected();

    @Result(Is.SignlessInteger.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }
  }

  /** A value that is the second with a probability. */
  @Op("llvm.intr.expect.with.probability")
  @Format("$value `,` $expected `,` $prob attr-dict `:` type($value)")
  public abstract static class ExpectWithProbabilityOp extends IntrinsicOp
      implements Pure, SameOperandsAndResultType {
    @Operand(Is.SignlessInteger.class)
    public abstract Value value();

    @Operand(Is.SignlessInteger.class)
    public abstract Value expected();

    @Result(Is.SignlessInteger.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0).withImmediates(2, "prob");
    }

    @Property(value = Literals.F64.class, name = "prob")
    public abstract double probability();
  }

  /** Whether the optimizer finds the value to be a constant. */
  @Op("llvm.intr.is.constant")
  public abstract static class IsConstantOp extends IntrinsicOp implements Pure {
    @Operand(Takes.Compatible.class)
    public abstract Value value();

    @Result(Is.I1.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }
  }

  /** A second name for a value. */
  @Op("llvm.intr.ssa.copy")
  @Format("$operand attr-dict `:` type($operand)")
  public abstract static class SSACopyOp extends IntrinsicOp
      implements Pure, SameOperandsAndResultType {
    @Operand(Takes.Compatible.class)
    public abstract Value operand();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }
  }

  /** Asks for memory to be brought into a cache. */
  @Op("llvm.intr.prefetch")
  public abstract static class PrefetchOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value address();

    @Property
    public abstract int rw();

    @Property
    public abstract int hint();

    @Property
    public abstract int cache();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0).withImmediates(1, "rw", "hint", "cache");
    }
  }

  /** Marks where an alias scope begins. */
  @Op("llvm.intr.experimental.noalias.scope.decl")
  @Format("$scope attr-dict")
  public abstract static class NoAliasScopeDeclOp extends IntrinsicOp {
    @Override
    public Intrinsic intrinsic() {
      return plain().withImmediates(0, "scope");
    }

    @Property
    public abstract AliasScopeAttr scope();
  }

  /** A bound of the time in which a stack slot is in use. */
  @Format("$pointer attr-dict `:` qualified(type($pointer))")
  public abstract static class Lifetime extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value pointer();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }
  }

  /** The slot comes into use. */
  @Op("llvm.intr.lifetime.start")
  public abstract static class LifetimeStartOp extends Lifetime {}

  /** The slot goes out of use. */
  @Op("llvm.intr.lifetime.end")
  public abstract static class LifetimeEndOp extends Lifetime {}

  /** From here on, memory does not change. */
  @Op("llvm.intr.invariant.start")
  @Format("$size `,` $pointer attr-dict `:` qualified(type($pointer))")
  public abstract static class InvariantStartOp extends IntrinsicOp {
    @Property
    public abstract long size();

    @Operand(PointerType.class)
    public abstract Value pointer();

    @Result(Takes.DefaultPointer.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(1).withImmediates(0, "size");
    }
  }

  /** From here on, memory may change again. */
  @Op("llvm.intr.invariant.end")
  @Format("$start `,` $size `,` $pointer attr-dict `:` qualified(type($pointer))")
  public abstract static class InvariantEndOp extends IntrinsicOp {
    @Operand(Takes.DefaultPointer.class)
    public abstract Value start();

    @Property
    public abstract long size();

    @Operand(PointerType.class)
    public abstract Value pointer();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(2).withImmediates(1, "size");
    }
  }

  /** A pointer, less what is known of its invariant group. */
  @Format("$pointer attr-dict `:` qualified(type($pointer))")
  public abstract static class InvariantGroup extends IntrinsicOp
      implements SameOperandsAndResultType {
    @Operand(PointerType.class)
    public abstract Value pointer();

    @Result(PointerType.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }
  }

  /** The pointer in a new group. */
  @Op("llvm.intr.launder.invariant.group")
  public abstract static class LaunderInvariantGroupOp extends InvariantGroup {}

  /** The pointer in no group. */
  @Op("llvm.intr.strip.invariant.group")
  public abstract static class StripInvariantGroupOp extends InvariantGroup {}

  /** A note on a variable. */
  @Op("llvm.intr.var.annotation")
  public abstract static class VarAnnotationOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value variable();

    @Operand(PointerType.class)
    public abstract Value annotation();

    @TypeOf("annotation")
    @Operand(PointerType.class)
    public abstract Value fileName();

    @Operand(Is.I32.class)
    public abstract Value line();

    @TypeOf("annotation")
    @Operand(PointerType.class)
    public abstract Value arguments();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0, 1);
    }
  }

  /** A pointer with a note. */
  @Op("llvm.intr.ptr.annotation")
  public abstract static class PtrAnnotationOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value pointer();

    @Operand(PointerType.class)
    public abstract Value annotation();

    @TypeOf("annotation")
    @Operand(PointerType.class)
    public abstract Value fileName();

    @Operand(Is.I32.class)
    public abstract Value line();

    @TypeOf("annotation")
    @Operand(PointerType.class)
    public abstract Value arguments();

    @TypeOf("pointer")
    @Result(PointerType.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).onArguments(1);
    }
  }

  /** An integer with a note. */
  @Op("llvm.intr.annotation")
  public abstract static class AnnotationOp extends IntrinsicOp {
    @Operand(Is.SignlessInteger.class)
    public abstract Value value();

    @Operand(PointerType.class)
    public abstract Value annotation();

    @TypeOf("annotation")
    @Operand(PointerType.class)
    public abstract Value fileName();

    @Operand(Is.I32.class)
    public abstract Value line();

    @TypeOf("value")
    @Result(Is.SignlessInteger.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).onArguments(1);
    }
  }
}
