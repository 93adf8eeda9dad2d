package org.mlir4j.llvm.intrinsic;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** The stack, variadic arguments, exceptions, threads and traps. */
public final class SystemIntrinsics {
  private SystemIntrinsics() {}

  /** The state of the stack. */
  @Op("llvm.intr.stacksave")
  @Format("attr-dict `:` type($result)")
  public abstract static class StackSaveOp extends IntrinsicOp {
    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0);
    }
  }

  /** Frees what was allocated on the stack since its state was saved. */
  @Op("llvm.intr.stackrestore")
  @Format("$pointer attr-dict `:` qualified(type($pointer))")
  public abstract static class StackRestoreOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value pointer();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }
  }

  /** Starts a list at the further arguments of the function. */
  @Op("llvm.intr.vastart")
  @Format("$pointer attr-dict `:` qualified(type($pointer))")
  public abstract static class VaStartOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value pointer();

    @Override
    public Intrinsic intrinsic() {
      return plain().named("llvm.va_start").onArguments(0);
    }
  }

  /** Ends the use of a list of arguments. */
  @Op("llvm.intr.vaend")
  @Format("$pointer attr-dict `:` qualified(type($pointer))")
  public abstract static class VaEndOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value pointer();

    @Override
    public Intrinsic intrinsic() {
      return plain().named("llvm.va_end").onArguments(0);
    }
  }

  /** Copies a list of arguments. */
  @Op("llvm.intr.vacopy")
  @Format("$source `to` $destination attr-dict `:` type(operands)")
  public abstract static class VaCopyOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value destination();

    @Operand(PointerType.class)
    public abstract Value source();

    @Override
    public Intrinsic intrinsic() {
      return plain().named("llvm.va_copy").onArguments(0);
    }
  }

  /** The number by which a landing pad knows a type of exception. */
  @Op("llvm.intr.eh.typeid.for")
  @Format("$typeInfo attr-dict `:` functional-type(operands, results)")
  public abstract static class EhTypeidForOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value typeInfo();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }
  }

  /** The address of this thread's copy of a global. */
  @Op("llvm.intr.threadlocal.address")
  public abstract static class ThreadlocalAddressOp extends IntrinsicOp implements Pure {
    @Operand(PointerType.class)
    public abstract Value global();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }
  }

  /** A pointer with some of its bits cleared. */
  @Op("llvm.intr.ptrmask")
  @Format("$pointer `,` $mask attr-dict `:` functional-type(operands, results)")
  public abstract static class PtrMaskOp extends IntrinsicOp implements Pure {
    @Operand(Takes.Pointers.class)
    public abstract Value pointer();

    @Operand(Takes.Integers.class)
    public abstract Value mask();

    @TypeOf("pointer")
    @Result(Takes.Pointers.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0, 1);
    }
  }

  /** Ends the program abnormally. */
  @Op("llvm.intr.trap")
  @Format("attr-dict")
  public abstract static class TrapOp extends IntrinsicOp {}

  /** Stops in a debugger. */
  @Op("llvm.intr.debugtrap")
  @Format("attr-dict")
  public abstract static class DebugTrapOp extends IntrinsicOp {}

  /** Ends the program for one kind of undefined behaviour. */
  @Op("llvm.intr.ubsantrap")
  @Format("prop-dict attr-dict")
  public abstract static class UBSanTrapOp extends IntrinsicOp {
    @Override
    public Intrinsic intrinsic() {
      return plain().withImmediates(0, "failureKind");
    }

    @Property(Literals.I8.class)
    public abstract int failureKind();
  }
}
