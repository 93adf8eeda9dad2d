package org.mlir4j.dialects.vector.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.TransferReadOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/**
 * Lowers any transfer on a memref in one step. A row of neighbouring elements becomes a load or a
 * store, with a mask if it may leave the memref; other rows go element by element.
 *
 * @param unrollLimit the most rows or elements to write code for; more get loops
 * @param keepsPlain whether transfers that are {@link #isPlain} may stay
 */
record RowTransfers(long unrollLimit, boolean keepsPlain) {
  /** Whether it moves all lanes, along the last dimensions of a memref of numbers. */
  static boolean isPlain(TransferOp op) {
    return op.movesAllLanes()
        && op.permutationMap().isMinorIdentity()
        && op.baseType().elementType() == op.vectorType().elementType();
  }

  boolean removes(TransferOp op) {
    return !op.isOnTensor() && !(keepsPlain && isPlain(op));
  }

  /** transfer → a transpose or broadcast, and an access to each row in the order of the memref */
  boolean lower(TransferOp op, Rewriter rewriter) {
    if (!removes(op) || op.isMasked()) {
      return false;
    }
    if (Extent.vectorOrScalar(
            op.vectorType().elementType(),
            Extent.of(op.vectorType()).subList(op.transferRank(), op.vectorType().rank()))
        != op.baseType().elementType()) {
      return rewriter.decline("its vector does not have the elements of its memref");
    }
    Transfer whole = Transfer.of(op);
    List<Integer> order = whole.storedOrder();
    Transfer stored = whole.select(order);
    boolean plain =
        keepsPlain
            && stored.mask() == null
            && stored.isMinor()
            && !stored.inBounds().contains(false)
            && op.baseType().elementType().isNumber();
    if (op instanceof TransferReadOp read) {
      return rewriter.replace(
          op,
          whole.spread(
              rewriter,
              plain
                  ? stored.read(rewriter, read.padding())
                  : read(rewriter, stored, read.padding())));
    }
    Value vector =
        Vector.reorder(
            rewriter,
            op.vector(),
            Parts.range(whole.type().rank()),
            whole.withElementDimensions(order));
    if (plain) {
      stored.write(rewriter, vector);
    } else {
      write(rewriter, stored, vector);
    }
    return rewriter.erase(op);
  }

  /** Elements of odd widths lie closer in a vector than in a memref. */
  private static boolean hasRows(Transfer transfer) {
    Type element = MemRef.typeOf(transfer.base()).elementType();
    return !transfer.along().isEmpty()
        && transfer.along().getLast() == transfer.indices().size() - 1
        && transfer.hasUnitStride()
        && element.isNumber()
        && element.bitWidth() >= Byte.SIZE
        && Integer.bitCount(element.bitWidth()) == 1;
  }

  private static List<Extent> places(Transfer transfer) {
    return Extent.of(transfer.type())
        .subList(0, transfer.along().size() - (hasRows(transfer) ? 1 : 0));
  }

  private Value read(Rewriter rewriter, Transfer transfer, Value padding) {
    List<Extent> places = places(transfer);
    VectorType row = Parts.tail(transfer.type(), places.size());
    Access access = new Access(rewriter, transfer);
    Value blank = Vector.broadcast(rewriter, transfer.type(), padding);
    Value fill = hasRows(transfer) ? Vector.broadcast(rewriter, row, padding) : padding;
    return Sweep.of(rewriter, places, unrollLimit)
        .carry(
            places,
            blank,
            (position, result) -> {
              List<Value> indices = access.indices(position);
              Value on = access.takesPart(position);
              Value part;
              if (hasRows(transfer)) {
                part =
                    on == null
                        ? Vector.load(rewriter, row, transfer.base(), indices)
                        : Vector.maskedload(rewriter, transfer.base(), indices, on, fill);
              } else {
                part =
                    Sweep.when(
                            rewriter,
                            on,
                            () -> List.of(MemRef.load(rewriter, transfer.base(), indices)),
                            () -> List.of(fill))
                        .getFirst();
              }
              return Parts.put(rewriter, part, result, position);
            });
  }

  private void write(Rewriter rewriter, Transfer transfer, Value vector) {
    List<Extent> places = places(transfer);
    Access access = new Access(rewriter, transfer);
    PartReader parts = new PartReader(rewriter, vector);
    Sweep.of(rewriter, places, unrollLimit)
        .over(
            places,
            List.of(),
            (position, nothing) -> {
              List<Value> indices = access.indices(position);
              Value on = access.takesPart(position);
              Value part = parts.at(position);
              if (hasRows(transfer) && on == null) {
                Vector.store(rewriter, part, transfer.base(), indices);
              } else if (hasRows(transfer)) {
                Vector.maskedstore(rewriter, transfer.base(), indices, requireNonNull(on), part);
              } else if (on == null) {
                MemRef.store(rewriter, part, transfer.base(), indices);
              } else {
                Scf.ifThen(
                    rewriter, on, _ -> MemRef.store(rewriter, part, transfer.base(), indices));
              }
              return nothing;
            });
  }

  /** The address and the mask of each row or element of a transfer. */
  private static final class Access {
    private final Rewriter rewriter;
    private final Transfer transfer;

    /** By dimension that may leave the memref: how many of its steps do not. */
    private final Map<Integer, Value> room = new HashMap<>();

    Access(Rewriter rewriter, Transfer transfer) {
      this.rewriter = rewriter;
      this.transfer = transfer;
      for (int i = 0; i < transfer.along().size(); i++) {
        if (!transfer.inBounds().get(i)) {
          room.put(
              i,
              rewriter.fold(
                  Arith.subi(
                      rewriter,
                      transfer.limit(rewriter, i),
                      transfer.indices().get(transfer.along().get(i)))));
        }
      }
    }

    List<Value> indices(List<FoldResult> position) {
      List<Value> indices = new ArrayList<>(transfer.indices());
      for (int i = 0; i < position.size(); i++) {
        int along = transfer.along().get(i);
        indices.set(
            along,
            rewriter.fold(
                Arith.addi(
                    rewriter, indices.get(along), MixedValues.value(rewriter, position.get(i)))));
      }
      return indices;
    }

    /** The mask of a row, or the condition of an element; null if all of it takes part. */
    @Nullable Value takesPart(List<FoldResult> position) {
      Value inside = null;
      for (int i = 0; i < position.size(); i++) {
        Value steps = room.get(i);
        if (steps != null) {
          Value test =
              rewriter.fold(
                  Arith.cmpi(
                      rewriter,
                      CmpIPredicate.SLT,
                      MixedValues.value(rewriter, position.get(i)),
                      steps));
          inside =
              test.constant() instanceof IntegerAttr known && !known.value().isZero()
                  ? inside
                  : Parts.both(rewriter, test, inside);
        }
      }
      Value lanes = room.get(position.size());
      if (hasRows(transfer) && (inside != null || lanes != null)) {
        VectorType row = Parts.tail(transfer.type(), position.size());
        Value count = lanes != null ? lanes : Parts.length(rewriter, Extent.of(row, 0));
        inside =
            Vector.createMask(
                rewriter,
                Vector.maskType(row),
                inside == null
                    ? count
                    : Arith.select(rewriter, inside, count, Arith.constantIndex(rewriter, 0)));
      }
      Value mask = transfer.mask();
      return mask == null
          ? inside
          : Parts.both(
              rewriter,
              transfer.along().isEmpty()
                  ? Vector.extract(rewriter, mask, 0)
                  : Parts.at(rewriter, mask, position),
              inside);
    }
  }
}
