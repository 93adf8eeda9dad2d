package org.mlir4j.dialects.vector.transform;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.TransferReadOp;
import org.mlir4j.dialects.vector.TransferWriteOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/**
 * Makes transfers simpler step by step: first their maps, then their bounds, and last loads and
 * stores.
 */
final class Transfers {
  private Transfers() {}

  /** transfer(permuted last dimensions) → transpose, and transfer(last dimensions in order) */
  static boolean unpermute(TransferOp op, Rewriter rewriter) {
    Transfer transfer = Transfer.of(op);
    int rank = op.transferRank();
    int skipped = op.indices().size() - rank;
    if (op.isMasked()
        || transfer.isMinor()
        || transfer.along().stream().anyMatch(each -> each >= 0 && each < skipped)) {
      return false;
    }
    Iterator<Integer> repeated =
        Parts.range(rank).stream().filter(each -> op.baseDimension(each) < 0).iterator();
    List<Integer> order = new ArrayList<>();
    for (int place = skipped; place < skipped + rank; place++) {
      order.add(
          place >= 0 && transfer.along().contains(place)
              ? transfer.along().indexOf(place)
              : repeated.next());
    }
    return reorder(op, rewriter, order);
  }

  /** Replaces a transfer by one with its dimensions in another order, and a transpose. */
  static boolean reorder(TransferOp op, Rewriter rewriter, List<Integer> order) {
    Transfer transfer = Transfer.of(op);
    List<Integer> before = Parts.range(op.vectorType().rank());
    List<Integer> after = transfer.withElementDimensions(order);
    return op instanceof TransferReadOp read
        ? rewriter.replace(
            op,
            Vector.reorder(
                rewriter, transfer.select(order).read(rewriter, read.padding()), after, before))
        : rewriter.replace(
            op,
            transfer
                .select(order)
                .write(rewriter, Vector.reorder(rewriter, op.vector(), before, after)));
  }

  /** write(v, some dimensions) → write(broadcast(v), all from the first of them on) */
  static boolean widen(TransferWriteOp op, Rewriter rewriter) {
    Transfer transfer = Transfer.of(op);
    if (op.isMasked() || op.transferRank() == 0 || op.transferRank() != op.vectorType().rank()) {
      return false;
    }
    List<Integer> covered =
        IntStream.range(Collections.min(transfer.along()), op.indices().size()).boxed().toList();
    List<Integer> along = new ArrayList<>(covered);
    along.removeAll(transfer.along());
    int added = along.size();
    if (added == 0) {
      return false;
    }
    List<Extent> extents = new ArrayList<>(Collections.nCopies(added, Extent.UNIT));
    List<Boolean> inBounds = new ArrayList<>(Collections.nCopies(added, true));
    along.addAll(transfer.along());
    extents.addAll(Extent.of(op.vectorType()));
    inBounds.addAll(transfer.inBounds());
    VectorType type = Extent.vector(op.vectorType().elementType(), extents);
    Value vector = Vector.broadcast(rewriter, type, op.vector());
    Value mask = op.mask();
    Value lanes =
        mask == null
            ? null
            : Parts.spread(
                rewriter,
                mask,
                transfer.along().stream().sorted().toList(),
                Extent.vector(
                    op.context().i1(), covered.stream().map(op.footprint()::get).toList()),
                covered);
    return rewriter.replace(
        op,
        new Transfer(op.base(), transfer.indices(), type, along, inBounds, lanes)
            .write(rewriter, vector));
  }

  /** read(leading dimensions repeated) → broadcast(read(the others)) */
  static boolean dropRepeats(TransferReadOp op, Rewriter rewriter) {
    Transfer transfer = Transfer.of(op);
    List<Integer> kept =
        Parts.range(op.transferRank()).stream()
            .dropWhile(each -> op.baseDimension(each) < 0)
            .toList();
    return !op.isMasked()
        && kept.size() < op.transferRank()
        && transfer.isMinor()
        && rewriter.replace(
            op,
            Vector.broadcast(
                rewriter, op.vectorType(), transfer.select(kept).read(rewriter, op.padding())));
  }

  /**
   * transfer(a row that may leave its base) → transfer(in bounds, mask create_mask(size - index))
   */
  static boolean maskBounds(TransferOp op, Rewriter rewriter) {
    if (!op.mayBeOutOfBounds()
        || op.vectorType().rank() != 1
        || op.isMasked()
        || op.hasBroadcast()) {
      return false;
    }
    Transfer transfer = Transfer.of(op);
    Value room =
        Arith.subi(rewriter, transfer.limit(rewriter, 0), op.indices().get(op.baseDimension(0)));
    Value mask =
        Parts.both(
            rewriter,
            Vector.createMask(rewriter, Vector.maskType(op.vectorType()), room),
            op.mask());
    return rewriter.replace(
        op,
        new Transfer(
                op.base(),
                transfer.indices(),
                transfer.type(),
                transfer.along(),
                List.of(true),
                mask)
            .moveAs(rewriter, op));
  }

  /** transfer(in bounds, along the last dimensions) → load or store, with its mask */
  static boolean toAccess(TransferOp op, Rewriter rewriter, int maxRank) {
    Transfer transfer = Transfer.of(op);
    if (op.vectorType().rank() > maxRank
        || op.isMasked()
        || op.mayBeOutOfBounds()
        || !transfer.isMinor()
        || !transfer.hasUnitStride()) {
      return false;
    }
    List<Extent> extents = Extent.of(op.vectorType());
    Parts.range(op.transferRank()).stream()
        .filter(each -> op.baseDimension(each) < 0)
        .forEach(each -> extents.set(each, Extent.UNIT));
    VectorType type = Extent.vector(op.vectorType().elementType(), extents);
    Type element = op.baseType().elementType();
    Value mask = op.mask();
    boolean fits =
        element == type || (element == type.elementType() && type.rank() <= op.indices().size());
    if (!fits || (mask != null && type.rank() != 1)) {
      return false;
    }
    if (!(op instanceof TransferReadOp read)) {
      return rewriter.replace(
          op,
          mask == null
              ? Vector.store(rewriter, op.vector(), op.base(), op.indices())
              : Vector.maskedstore(rewriter, op.base(), op.indices(), mask, op.vector()));
    }
    Value loaded =
        mask == null
            ? Vector.load(rewriter, type, op.base(), op.indices())
            : Vector.maskedload(
                rewriter,
                op.base(),
                op.indices(),
                mask,
                Vector.broadcast(rewriter, type, read.padding()));
    return rewriter.replace(
        op, type == op.vectorType() ? loaded : Vector.broadcast(rewriter, op.vectorType(), loaded));
  }
}
