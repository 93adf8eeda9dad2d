package org.mlir4j.fortran.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.fortran.AllocaOp;
import org.mlir4j.fortran.ArrayLoadOp;
import org.mlir4j.fortran.BoxTotalElementsOp;
import org.mlir4j.fortran.CountedLoopOp;
import org.mlir4j.fortran.DoConcurrentLoopOp;
import org.mlir4j.fortran.DoConcurrentOp;
import org.mlir4j.fortran.DoLoopOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.FirOp;
import org.mlir4j.fortran.IsAssumedSizeOp;
import org.mlir4j.fortran.IsContiguousBoxOp;
import org.mlir4j.fortran.LocalitySpecifierOp;
import org.mlir4j.fortran.PackArrayOp;
import org.mlir4j.fortran.ReboxAssumedRankOp;
import org.mlir4j.fortran.UnpackArrayOp;
import org.mlir4j.fortran.build.Loops;
import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.BoxType;
import org.mlir4j.fortran.type.ClassType;
import org.mlir4j.fortran.type.FirPointerType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.HeapType;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.intrinsic.SystemIntrinsics;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.rewrite.Rewriter;

/**
 * Rewrites the ops of FIR that the other passes do not take: {@code do concurrent}, packing, and
 * questions about whole descriptors.
 */
public final class Expansion {
  private static final int POINTER = 1;
  private static final int ALLOCATABLE = 2;

  private final RuntimeCalls runtime;
  private final Map<String, LocalitySpecifierOp> localizers = new HashMap<>();

  /** An expansion for the ops of a module. */
  public Expansion(Operation module, RuntimeCalls runtime) {
    this.runtime = runtime;
    for (Operation op : module.regionAt(0).entry()) {
      if (op instanceof LocalitySpecifierOp specifier) {
        localizers.put(specifier.name(), specifier);
      }
    }
  }

  /** Whether it is for this op. */
  public static boolean takes(Operation op) {
    return op instanceof ArrayLoadOp
        || op instanceof DoConcurrentOp
        || op instanceof IsContiguousBoxOp
        || op instanceof BoxTotalElementsOp
        || op instanceof IsAssumedSizeOp
        || op instanceof ReboxAssumedRankOp
        || op instanceof PackArrayOp
        || op instanceof UnpackArrayOp
        || (op instanceof AllocaOp && op.operandCount() > 0);
  }

  /** Rewrites what is inside an op. */
  public void convert(Operation root) {
    Edits.each(root, DoConcurrentOp.class, this::unfold);
    Edits.each(root, FirOp.class, this::expand);
  }

  private void expand(FirOp op, Rewriter rewriter) {
    Context context = op.context();
    if (op instanceof IsContiguousBoxOp test) {
      rewriter.replace(
          op,
          FirTypes.isScalarBox(test.box().type())
              ? Fir.integer(rewriter, context.i1(), 1)
              : test.innermost()
                  ? ask(
                      rewriter,
                      "IsContiguousUpTo",
                      context.i1(),
                      RuntimeCalls.anyBox(rewriter, test.box()),
                      Fir.integer(rewriter, context.i32(), 1))
                  : ask(
                      rewriter,
                      "IsContiguous",
                      context.i1(),
                      RuntimeCalls.anyBox(rewriter, test.box())));
    } else if (op instanceof BoxTotalElementsOp count) {
      rewriter.replace(
          op,
          Fir.cast(
              rewriter,
              count.res().type(),
              FirTypes.isScalarBox(count.box().type())
                  ? Fir.index(rewriter, 1)
                  : ask(
                      rewriter,
                      "Size",
                      context.i64(),
                      RuntimeCalls.anyBox(rewriter, count.box()),
                      Fir.zeroBits(rewriter, ReferenceType.get(context.integer(Byte.SIZE))),
                      Fir.integer(rewriter, context.i32(), 0))));
    } else if (op instanceof IsAssumedSizeOp test) {
      rewriter.replace(
          op,
          ask(rewriter, "IsAssumedSize", context.i1(), RuntimeCalls.anyBox(rewriter, test.val())));
    } else if (op instanceof ReboxAssumedRankOp rebox) {
      rewriter.replace(op, copy(rebox, rewriter));
    } else if (op instanceof PackArrayOp pack) {
      rewriter.replace(op, pack.array());
    } else if (op instanceof ArrayLoadOp) {
      throw op.error("array values, which only older versions of flang write, cannot be lowered");
    } else if (op instanceof UnpackArrayOp) {
      rewriter.erase(op);
    } else if (op instanceof AllocaOp variable && variable.operandCount() > 0) {
      reclaim(variable);
    }
  }

  private Value ask(Builder builder, String name, Type result, Value... arguments) {
    return runtime.call(builder, "_FortranA" + name, List.of(result), arguments).resultAt(0);
  }

  /**
   * A variable of a size that is not constant takes more stack in each iteration, unless the
   * iteration gives it back.
   */
  private static void reclaim(AllocaOp variable) {
    CountedLoopOp loop = variable.ancestor(CountedLoopOp.class);
    if (loop != null
        && !(loop.body().firstOp() instanceof SystemIntrinsics.StackSaveOp saved
            && saved.nextOp() != null
            && isRestoredLast(loop, saved))) {
      Builder builder = new Builder(loop.context()).locateAt(loop);
      Value top =
          Llvm.intrStacksave(builder.insertAtStart(loop.body()), PointerType.get(loop.context()));
      Llvm.intrStackrestore(builder.insertBefore(loop.body().terminator()), top);
    }
  }

  private static boolean isRestoredLast(CountedLoopOp loop, Operation saved) {
    return loop.body().terminator().previousOp() instanceof SystemIntrinsics.StackRestoreOp restore
        && restore.operandAt(0) == saved.resultAt(0);
  }

  private Value copy(ReboxAssumedRankOp op, Rewriter rewriter) {
    Context context = op.context();
    BaseBoxType from = (BaseBoxType) FirTypes.pointeeOrSelf(op.box().type());
    BaseBoxType to = (BaseBoxType) op.res().type();
    Type anyBox = BoxType.get(NoneType.get(context));
    Type anyAddress = ReferenceType.get(NoneType.get(context));
    Value copy = Fir.alloca(rewriter, to);
    Value derived =
        to instanceof BoxType
                && to.scalar() instanceof RecordType
                && (from instanceof ClassType || from.scalar() != to.scalar())
            ? Fir.convert(
                rewriter,
                anyAddress,
                Fir.typeDesc(rewriter, Fir.typeDescType(context, to.scalar()), to.scalar()))
            : Fir.zeroBits(rewriter, anyAddress);
    int attribute =
        to.elementType() instanceof FirPointerType
            ? POINTER
            : to.elementType() instanceof HeapType ? ALLOCATABLE : 0;
    int lowerBounds =
        switch (op.lowerBounds()) {
          case PRESERVE -> 0;
          case ONES -> 1;
          case ZEROES -> 2;
        };
    runtime.call(
        rewriter,
        "_FortranACopyAndUpdateDescriptor",
        List.of(),
        Fir.convert(rewriter, ReferenceType.get(anyBox), copy),
        RuntimeCalls.anyBox(
            rewriter,
            op.box().type() instanceof AddressType ? Fir.load(rewriter, op.box()) : op.box()),
        derived,
        Fir.integer(rewriter, context.integer(Byte.SIZE), attribute),
        Fir.integer(rewriter, context.i32(), lowerBounds));
    return Fir.load(rewriter, copy);
  }

  /** do concurrent → a nest of loops, in which a reduction works on the variable itself */
  private void unfold(DoConcurrentOp op, Rewriter rewriter) {
    Block scope = op.region().entry();
    DoConcurrentLoopOp loop = (DoConcurrentLoopOp) scope.terminator();
    List<Value> arguments = new ArrayList<>();
    for (Operation setUp : scope.ops()) {
      if (setUp != loop) {
        setUp.moveBefore(op);
      }
    }
    for (int i = 0; i < loop.step().size(); i++) {
      DoLoopOp level =
          Loops.between(
              rewriter,
              loop.lowerBound().get(i),
              loop.upperBound().get(i),
              loop.step().get(i),
              arguments::add);
      level.setAttribute(
          "loopAnnotation", i == loop.step().size() - 1 ? loop.loopAnnotation() : null);
      rewriter.insertBefore(level.body().terminator());
    }
    Operation end = requireNonNull(rewriter.insertionAnchor());
    List<Runnable> cleanUps = new ArrayList<>();
    for (int i = 0; i < loop.locals().size(); i++) {
      SymbolRefAttr name = requireNonNull(loop.localizers()).get(i);
      LocalitySpecifierOp specifier = localizers.get(name.leaf().value());
      if (specifier == null) {
        throw loop.error("there is no locality specifier %s", name);
      }
      Value original = loop.locals().get(i);
      Value made =
          apply(
              specifier.initRegion(),
              rewriter,
              original,
              Fir.cast(rewriter, original.type(), Fir.alloca(rewriter, specifier.type())));
      Value own = apply(specifier.copyRegion(), rewriter, original, made);
      arguments.add(own);
      cleanUps.add(() -> apply(specifier.deallocRegion(), rewriter, own));
    }
    arguments.addAll(loop.reduced());
    rewriter.inlineBlockBefore(loop.region().entry(), end, arguments);
    cleanUps.forEach(Runnable::run);
    rewriter.erase(op);
  }

  /** Copies a region of a specifier. It gives what that yields, or else the last argument. */
  private static Value apply(Region region, Builder builder, Value... arguments) {
    if (region.isEmpty()) {
      return arguments[arguments.length - 1];
    }
    if (!region.hasOneBlock()) {
      throw region.owner().error("only a specifier whose regions are single blocks can be lowered");
    }
    Cloner cloner = new Cloner().map(region.entry().arguments(), List.of(arguments));
    Operation end = region.entry().terminator();
    for (Operation op : region.entry()) {
      if (op != end) {
        builder.clone(op, cloner);
      }
    }
    return end.operandCount() == 0 ? arguments[0] : cloner.get(end.operandAt(0));
  }
}
