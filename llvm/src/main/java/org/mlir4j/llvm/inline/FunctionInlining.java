package org.mlir4j.llvm.inline;

import java.util.Set;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.llvm.BlockTagOp;
import org.mlir4j.llvm.CallOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.ReturnOp;
import org.mlir4j.llvm.intrinsic.SystemIntrinsics;
import org.mlir4j.rewrite.inline.InlinedReturn;
import org.mlir4j.rewrite.inline.Inlining;
import org.mlir4j.schema.Attach;

/** When a function may be inlined, and what that does to its stack and its metadata. */
@Attach
public record FunctionInlining(LLVMFuncOp op) implements Inlining {
  private static final Set<String> FORBIDDING =
      Set.of(
          "noduplicate", "noinline", "optnone", "presplitcoroutine", "returns_twice", "strictfp");

  @Override
  public boolean allowsCallInlining() {
    ArrayAttr passthrough = op.passthrough();
    return !op.noInline()
        && !op.type().isVariadic()
        && op.personality() == null
        && op.argumentAttributes().stream().allMatch(each -> each.get("llvm.inalloca") == null)
        && (passthrough == null
            || passthrough.elements().stream()
                .noneMatch(
                    each -> each instanceof StringAttr name && FORBIDDING.contains(name.value())));
  }

  @Override
  public void adaptInlined(Region body, Call call) {
    InlinedStack stack = new InlinedStack(op, body, call);
    stack.copyByValueArguments();
    stack.release();
    InlinedMetadata metadata = new InlinedMetadata(op, body, call.op());
    metadata.renewScopes();
    metadata.scopeArguments();
    metadata.inheritFromCall();
    metadata.relocateLoops();
  }

  /** A call is inlined unless it says {@code no_inline}, or has bundles that would be lost. */
  @Attach
  record Site(CallOp op) implements Inlining {
    @Override
    public boolean allowsCallInlining() {
      return !op.noInline() && op.bundleOperands().isEmpty();
    }
  }

  /** An op that means something only in its own function. */
  @Attach({BlockTagOp.class, SystemIntrinsics.VaStartOp.class})
  record Pinned(Operation op) implements Inlining {
    @Override
    public boolean mayBeInlinedInto(Region destination) {
      return false;
    }
  }

  /** return x → br ^continuation(x) */
  @Attach
  record Exit(ReturnOp op) implements InlinedReturn {
    @Override
    public void branchTo(Builder builder, Block continuation) {
      Llvm.br(builder, continuation, op.allOperands());
    }
  }
}
