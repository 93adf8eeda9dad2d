package org.mlir4j.fortran.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.fortran.DoConcurrentLoopOp;
import org.mlir4j.fortran.DoConcurrentOp;
import org.mlir4j.fortran.DoLoopOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.LocalitySpecifierOp;
import org.mlir4j.fortran.build.Loops;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.rewrite.Rewriter;

/** Unfolds {@code do concurrent} into ordinary loops, which run on one thread. */
public final class ConcurrentLoops {
  private final Map<String, LocalitySpecifierOp> specifiers = new HashMap<>();

  /** Finds the locality specifiers of a module. */
  public ConcurrentLoops(Operation module) {
    for (Operation op : module.regionAt(0).entry()) {
      if (op instanceof LocalitySpecifierOp specifier) {
        specifiers.put(specifier.name(), specifier);
      }
    }
  }

  /** Unfolds those inside an op. */
  public void convert(Operation root) {
    Edits.backwards(root, DoConcurrentOp.class, this::unfold);
  }

  /** do concurrent → a nest of loops, in which a reduction works on the variable itself */
  private void unfold(DoConcurrentOp op, Rewriter rewriter) {
    Block scope = op.region().entry();
    DoConcurrentLoopOp loop = (DoConcurrentLoopOp) scope.terminator();
    for (Operation setUp : scope.ops()) {
      if (setUp != loop) {
        setUp.moveBefore(op);
      }
    }
    List<Value> arguments = enterNest(loop, rewriter);
    Operation end = requireNonNull(rewriter.insertionAnchor());
    List<Runnable> cleanUps = new ArrayList<>();
    for (int i = 0; i < loop.locals().size(); i++) {
      LocalitySpecifierOp specifier = specifierOf(loop, i);
      Value original = loop.locals().get(i);
      Value room = Fir.cast(rewriter, original.type(), Fir.alloca(rewriter, specifier.type()));
      Value made = apply(specifier.initRegion(), rewriter, original, room);
      Value own = apply(specifier.copyRegion(), rewriter, original, made);
      arguments.add(own);
      cleanUps.add(() -> apply(specifier.deallocRegion(), rewriter, own));
    }
    arguments.addAll(loop.reduced());
    rewriter.inlineBlockBefore(loop.region().entry(), end, arguments);
    cleanUps.forEach(Runnable::run);
    rewriter.erase(op);
  }

  /** Builds empty loops, leaves the builder in the innermost, and gives their indices. */
  private static List<Value> enterNest(DoConcurrentLoopOp loop, Builder builder) {
    List<Value> indices = new ArrayList<>();
    int depth = loop.step().size();
    for (int i = 0; i < depth; i++) {
      DoLoopOp level =
          Loops.between(
              builder,
              loop.lowerBound().get(i),
              loop.upperBound().get(i),
              loop.step().get(i),
              indices::add);
      level.setAttribute("loopAnnotation", i == depth - 1 ? loop.loopAnnotation() : null);
      builder.insertBefore(level.body().terminator());
    }
    return indices;
  }

  private LocalitySpecifierOp specifierOf(DoConcurrentLoopOp loop, int local) {
    SymbolRefAttr name = requireNonNull(loop.localizers()).get(local);
    LocalitySpecifierOp specifier = specifiers.get(name.leaf().value());
    if (specifier == null) {
      throw loop.error("there is no locality specifier %s", name);
    }
    return specifier;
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
