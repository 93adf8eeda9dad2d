package org.mlir4j.llvm.intrinsic;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The parts of a function that can be suspended and resumed. */
public final class CoroutineIntrinsics {
  private CoroutineIntrinsics() {}

  /** The identity of a coroutine. */
  @Op("llvm.intr.coro.id")
  @Format(
      "$alignment `,` $promise `,` $function `,` $parts attr-dict `:` functional-type(operands, results)")
  public abstract static class CoroIdOp extends IntrinsicOp {
    @Operand(Is.I32.class)
    public abstract Value alignment();

    @Operand(PointerType.class)
    public abstract Value promise();

    @Operand(PointerType.class)
    public abstract Value function();

    @Operand(PointerType.class)
    public abstract Value parts();

    @Result(Takes.Compatible.class)
    public abstract Value result();
  }

  /** Lays out the frame in memory, and gives its handle. */
  @Op("llvm.intr.coro.begin")
  @Format("$id `,` $memory attr-dict `:` functional-type(operands, results)")
  public abstract static class CoroBeginOp extends IntrinsicOp {
    @Operand(Takes.Token.class)
    public abstract Value id();

    @Operand(PointerType.class)
    public abstract Value memory();

    @Result(Takes.Compatible.class)
    public abstract Value result();
  }

  /** The size of the frame. */
  @Op("llvm.intr.coro.size")
  @Format("attr-dict `:` type($result)")
  public abstract static class CoroSizeOp extends IntrinsicOp {
    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0);
    }
  }

  /** The alignment of the frame. */
  @Op("llvm.intr.coro.align")
  @Format("attr-dict `:` type($result)")
  public abstract static class CoroAlignOp extends IntrinsicOp {
    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0);
    }
  }

  /** Prepares to suspend. */
  @Op("llvm.intr.coro.save")
  @Format("$handle attr-dict `:` functional-type(operands, results)")
  public abstract static class CoroSaveOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value handle();

    @Result(Takes.Compatible.class)
    public abstract Value result();
  }

  /** Suspends, and tells how the coroutine goes on. */
  @Op("llvm.intr.coro.suspend")
  @Format("$save `,` $isFinal attr-dict `:` type($result)")
  public abstract static class CoroSuspendOp extends IntrinsicOp {
    @Operand(Takes.Token.class)
    public abstract Value save();

    @Operand(Is.I1.class)
    public abstract Value isFinal();

    @Result(Takes.Compatible.class)
    public abstract Value result();
  }

  /** Ends the part that can be resumed. */
  @Op("llvm.intr.coro.end")
  @Format("$handle `,` $unwind `,` $results attr-dict `:` functional-type(operands, results)")
  public abstract static class CoroEndOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value handle();

    @Operand(Is.I1.class)
    public abstract Value unwind();

    @Operand(Takes.Token.class)
    public abstract Value results();

    @Result(Takes.Compatible.class)
    public abstract Value result();
  }

  /** The memory of the frame, if it must be freed. */
  @Op("llvm.intr.coro.free")
  @Format("$id `,` $handle attr-dict `:` functional-type(operands, results)")
  public abstract static class CoroFreeOp extends IntrinsicOp {
    @Operand(Takes.Token.class)
    public abstract Value id();

    @Operand(PointerType.class)
    public abstract Value handle();

    @Result(Takes.Compatible.class)
    public abstract Value result();
  }

  /** Resumes a coroutine. */
  @Op("llvm.intr.coro.resume")
  @Format("$pointer attr-dict `:` qualified(type($pointer))")
  public abstract static class CoroResumeOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value pointer();
  }

  /** The promise of a handle, or the handle of a promise. */
  @Op("llvm.intr.coro.promise")
  @Format(
      "$handle `,` $alignment `,` $fromPromise attr-dict `:` functional-type(operands, results)")
  public abstract static class CoroPromiseOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value handle();

    @Operand(Is.I32.class)
    public abstract Value alignment();

    @Operand(Is.I1.class)
    public abstract Value fromPromise();

    @Result(PointerType.class)
    public abstract Value result();
  }
}
