package org.mlir4j.fortran.transform;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.ArrayCoorOp;
import org.mlir4j.fortran.Bounds;
import org.mlir4j.fortran.DeclareOp;
import org.mlir4j.fortran.DummyScopeOp;
import org.mlir4j.fortran.EmboxOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.FirOp;
import org.mlir4j.fortran.ReboxOp;
import org.mlir4j.fortran.SliceOp;
import org.mlir4j.fortran.cg.FirCg;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Spells out shapes and slices as operands of the ops that use them, and drops the declarations of
 * variables.
 */
@PassDef(value = "cg-rewrite", on = "builtin.module")
public record CodeGenRewrite(
    @Option("Keep declarations, as fircg.ext_declare") boolean preserveDeclare) implements Pass {
  @Override
  public void run(Operation module, PassContext context) {
    context.forEachPiece(module, this::rewrite);
  }

  /** Rewrites what is inside an op, and removes the ops that are then unused. */
  public void rewrite(Operation root) {
    Rewriter rewriter = new Rewriter(root.context());
    List<Operation> ops = root.findAll(Operation.class);
    for (int i = 0; i < ops.size(); i++) {
      if (ops.get(i) instanceof FirOp op
          && op != root
          && (op.parentBlock().isEntry() || op.parentBlock().hasPredecessors())) {
        rewriter.replaceIfPresent(op, spellOut(op, rewriter));
      }
    }
    ops = root.findAll(Operation.class);
    for (int i = ops.size() - 1; i >= 0; i--) {
      Operation op = ops.get(i);
      if (op != root && op.resultCount() > 0 && Effects.isDead(op)) {
        op.erase();
      }
    }
  }

  /** The operands of a slice, which are empty if there is none. */
  private record Section(List<Value> triples, List<Value> path, List<Value> substring) {
    private static final Section WHOLE = new Section(List.of(), List.of(), List.of());

    static Section of(Operation user, @Nullable Value slice) {
      if (slice == null) {
        return WHOLE;
      }
      if (slice.definingOp() instanceof SliceOp op) {
        return new Section(op.triples(), op.fields(), op.substr());
      }
      throw user.error("its slice must come straight from fir.slice");
    }
  }

  private static Bounds bounds(Operation user, @Nullable Value shape) {
    Bounds bounds = Bounds.of(shape);
    if (bounds == null) {
      throw user.error("its shape must come straight from fir.shape, fir.shift or fir.shape_shift");
    }
    return bounds;
  }

  private @Nullable Value spellOut(FirOp op, Rewriter rewriter) {
    if (op instanceof ArrayCoorOp element) {
      Bounds bounds = bounds(op, element.shape());
      Section section = Section.of(op, element.slice());
      return FirCg.extArrayCoor(
          Edits.at(op, rewriter),
          element.res().type(),
          element.memref(),
          bounds.extents(),
          bounds.origins(),
          section.triples,
          section.path,
          element.indices(),
          element.typeparams());
    }
    if (op instanceof DeclareOp declare) {
      if (!preserveDeclare) {
        return Fir.cast(Edits.at(op, rewriter), declare.res().type(), declare.memref());
      }
      Bounds bounds = bounds(op, declare.shape());
      return FirCg.extDeclare(
          Edits.at(op, rewriter),
          declare.res().type(),
          declare.memref(),
          bounds.extents(),
          bounds.origins(),
          declare.typeparams(),
          declare.dummyScope(),
          declare.storage(),
          declare.storageOffset(),
          declare.uniqueName(),
          declare.argumentNumber());
    }
    if (op instanceof EmboxOp box) {
      return describe(box, Edits.at(op, rewriter));
    }
    if (op instanceof ReboxOp box) {
      Bounds bounds = bounds(op, box.shape());
      Section section = Section.of(op, box.slice());
      return FirCg.extRebox(
          Edits.at(op, rewriter),
          box.res().type(),
          box.box(),
          bounds.extents(),
          bounds.origins(),
          section.triples,
          section.path,
          section.substring);
    }
    return op instanceof DummyScopeOp scope
        ? Fir.undefined(Edits.at(op, rewriter), scope.res().type())
        : null;
  }

  private static @Nullable Value describe(EmboxOp op, Rewriter rewriter) {
    Bounds bounds = bounds(op, op.shape());
    if (op.shape() == null) {
      if (!(FirTypes.pointeeOrSelf(op.memref().type()) instanceof SequenceType array
          && array.hasConstantShape())) {
        return null;
      }
      bounds =
          new Bounds(
              List.of(),
              Arrays.stream(array.shape())
                  .mapToObj(extent -> Fir.index(rewriter, extent))
                  .toList());
    }
    Section section = Section.of(op, op.slice());
    return FirCg.extEmbox(
        rewriter,
        op.res().type(),
        op.memref(),
        bounds.extents(),
        bounds.origins(),
        section.triples,
        section.path,
        section.substring,
        op.typeparams(),
        op.sourceBox(),
        op.allocator());
  }
}
