package org.mlir4j.dialects.memref.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineAccessOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.memref.AllocLikeOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.ReinterpretCastOp;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Gives memrefs the identity layout, and applies the old layout to the subscripts of each access.
 */
@PassDef(value = "normalize-memrefs", on = "builtin.module")
public record NormalizeMemRefs() implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    normalize((ModuleOp) op);
  }

  /** Normalizes each memref that is only allocated, passed on, loaded from, stored to and freed. */
  public static void normalize(ModuleOp module) {
    LayoutFlow flow = new LayoutFlow(module);
    Rewriter rewriter = new Rewriter(module.context());
    for (Operation op : module.findAll(Operation.class)) {
      if (op instanceof FuncOp function) {
        FunctionType type = function.type();
        function.setSignature(
            type.withInputs(retyped(flow, function, type.inputs(), false))
                .withResults(retyped(flow, function, type.results(), true)));
      }
      for (int i = 0; i < op.regionCount(); i++) {
        if (!op.regionAt(i).isEmpty()) {
          op.regionAt(i).entry().arguments().forEach(argument -> retype(flow, argument, rewriter));
        }
      }
      for (int i = op.resultCount() - 1; i >= 0; i--) {
        retype(flow, op.resultAt(i), rewriter);
      }
    }
  }

  private static List<Type> retyped(
      LayoutFlow flow, FuncOp function, List<Type> types, boolean areResults) {
    List<Type> normal = new ArrayList<>();
    for (Type type : types) {
      normal.add(
          Objects.requireNonNullElse(
              flow.normalType(new LayoutFlow.Slot(function, normal.size(), areResults), type),
              type));
    }
    return normal;
  }

  private static void retype(LayoutFlow flow, Value memref, Rewriter rewriter) {
    MemRefType normal = flow.normalType(memref, memref.type());
    if (normal == null) {
      return;
    }
    AffineMap layout = MemRef.typeOf(memref).layoutMap();
    for (Operation user : memref.users()) {
      applyLayout(user, layout, rewriter);
    }
    if (memref.definingOp() instanceof AllocLikeOp alloc && !normal.hasStaticShape()) {
      resize(alloc, layout, normal, rewriter);
    }
    if (memref.definingOp() instanceof ReinterpretCastOp cast) {
      Context context = cast.context();
      Slice whole = Slice.prefix(context, List.of(MixedValues.index(context, normal.size(0))));
      rewriter.insertBefore(cast).locateAt(cast);
      Value flat = MemRef.reinterpretCast(rewriter, normal, cast.source(), whole);
      memref.setType(normal);
      rewriter.replace(cast, flat);
    } else {
      memref.setType(normal);
    }
  }

  private static void resize(
      AllocLikeOp alloc, AffineMap layout, MemRefType normal, Rewriter rewriter) {
    rewriter.insertBefore(alloc).locateAt(alloc);
    List<Value> old = MixedValues.values(rewriter, alloc.sizes());
    List<Value> sizes = new ArrayList<>();
    for (int i = 0; i < normal.rank(); i++) {
      if (normal.isDynamic(i)) {
        sizes.add(
            Affine.apply(
                rewriter,
                layout.withResults(
                    List.of(requireNonNull(NormalShape.dynamicSize(layout.result(i))))),
                old));
      }
    }
    alloc.dynamicSizes().assign(sizes);
  }

  private static void applyLayout(Operation user, AffineMap layout, Rewriter rewriter) {
    if (user instanceof AffineAccessOp access) {
      access.setValueMap(
          new AffineValueMap(layout.compose(access.map()), access.mapOperands())
              .composed()
              .canonical());
    } else if (user instanceof LoadOp || user instanceof StoreOp) {
      OperandRange indices =
          user instanceof LoadOp load ? load.indices() : ((StoreOp) user).indices();
      AffineValueMap subscripts = new AffineValueMap(layout, indices).composed().canonical();
      rewriter.insertBefore(user).locateAt(user);
      indices.assign(
          subscripts.map().results().stream()
              .map(result ->
                  Affine.apply(
                      rewriter,
                      subscripts.map().withResults(List.of(result)),
                      subscripts.operands()))
              .toList());
    }
  }
}
