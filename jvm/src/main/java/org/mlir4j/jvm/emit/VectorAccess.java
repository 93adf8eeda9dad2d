package org.mlir4j.jvm.emit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.vector.CompressStoreOp;
import org.mlir4j.dialects.vector.ExpandLoadOp;
import org.mlir4j.dialects.vector.LoadOp;
import org.mlir4j.dialects.vector.MaskedReadOp;
import org.mlir4j.dialects.vector.MaskedWriteOp;
import org.mlir4j.dialects.vector.StoreOp;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.jvm.value.View;

/**
 * An op that moves a vector from or to neighbouring elements of a memref.
 *
 * @param vector what is loaded or stored
 * @param passThru what a load gives where the mask is off
 */
record VectorAccess(
    Operation op,
    Value base,
    List<Value> indices,
    Value vector,
    @Nullable Value mask,
    @Nullable Value passThru) {
  /** Null for another op, and for a transfer that must be lowered first. */
  static @Nullable VectorAccess of(Operation op) {
    return switch (op) {
      case LoadOp load ->
          new VectorAccess(op, load.base(), load.indices(), load.result(), null, null);
      case StoreOp store ->
          new VectorAccess(op, store.base(), store.indices(), store.valueToStore(), null, null);
      case MaskedReadOp load ->
          new VectorAccess(
              op, load.base(), load.indices(), load.result(), load.mask(), load.passThru());
      case MaskedWriteOp store ->
          new VectorAccess(
              op, store.base(), store.indices(), store.valueToStore(), store.mask(), null);
      case TransferOp transfer when isPlain(transfer) ->
          new VectorAccess(op, transfer.base(), transfer.indices(), transfer.vector(), null, null);
      default -> null;
    };
  }

  private static boolean isPlain(TransferOp op) {
    return !op.isOnTensor()
        && op.movesAllLanes()
        && op.permutationMap().isMinorIdentity()
        && op.baseType().elementType().isNumber();
  }

  boolean isLoad() {
    return op.resultCount() > 0;
  }

  VectorType type() {
    return (VectorType) vector.type();
  }

  /** Whether the lanes that are on lie next to each other. */
  boolean isCompressed() {
    return op instanceof ExpandLoadOp || op instanceof CompressStoreOp;
  }

  /**
   * The cell of the first lane. A transfer must stay within each dimension. Another op may run on
   * into the next row, and with a mask it may also start past the end.
   */
  Expr firstCell(Emitter emitter) {
    View view = emitter.view(base);
    List<Expr> checked = new ArrayList<>();
    for (int d = 0; d < indices.size(); d++) {
      int along = d - (indices.size() - type().rank());
      checked.add(
          mask != null
              ? View.fit(emitter.get(indices.get(d)))
              : AccessOps.index(
                  emitter,
                  view,
                  indices.get(d),
                  d,
                  op instanceof TransferOp && along >= 0 ? (int) type().size(along) : 1));
    }
    return emitter.code().keep(view.cell(checked));
  }

  /** How many cells after the first lane another one is. */
  Expr distance(View view, Expr number) {
    Expr elements = Literal.ZERO;
    for (int d = 0; d < type().rank(); d++) {
      int along = view.rank() - type().rank() + d;
      elements =
          elements.plus(
              Vectors.coordinate(type(), number, d)
                  .times(along < 0 ? Literal.ONE : view.strides().get(along)));
    }
    return elements.times(Literal.of(view.cells().span()));
  }
}
