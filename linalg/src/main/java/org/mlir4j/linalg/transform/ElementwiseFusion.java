package org.mlir4j.linalg.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.IndexOp;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.LoopSizes;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;

/** Computes the elements of a tensor inside the generic op that reads them. */
public final class ElementwiseFusion {
  private final Rewriter rewriter;
  private final GenericOp producer;
  private final GenericOp consumer;
  private final int operand;
  private final int result;

  /** From the consumer's loops to the producer's. */
  private final AffineMap loops;

  /** The operands of the fused op, each as the use that it comes from. */
  private final List<Slot> inputs = new ArrayList<>();

  private final List<Slot> inits = new ArrayList<>();

  private record Slot(GenericOp op, int operand, AffineMap map) {
    Value value() {
      return op.operandAt(operand);
    }

    int init() {
      return operand - op.inputs().size();
    }
  }

  private ElementwiseFusion(Rewriter rewriter, GenericOp producer, Use use) {
    this.rewriter = rewriter;
    this.producer = producer;
    consumer = (GenericOp) use.owner();
    operand = use.index();
    result = ((OpResult) use.value()).index();
    loops =
        requireNonNull(producer.initMap(result).inversePermutation())
            .compose(consumer.indexingMap(operand));
  }

  /**
   * Fuses generic ops wherever a test of the producer and of the consumer's operand allows it, and
   * moves constants and fills into their bodies.
   */
  public static PatternSet patterns(BiPredicate<Operation, Use> allowed) {
    return new PatternSet()
        .add(
            "fuse-elementwise",
            GenericOp.class,
            (op, rewriter) -> {
              for (int i = 0; i < op.inputs().size(); i++) {
                if (op.operandAt(i).definingOp() instanceof GenericOp producer
                    && allowed.test(producer, op.useAt(i))
                    && fuse(rewriter, op.useAt(i)) != null) {
                  return true;
                }
              }
              return false;
            })
        .addAll(UniformOperands.patterns())
        .addAll(UnusedOperands.patterns());
  }

  /**
   * generic(generic(x) { f }, y) { g } → generic(x, y) { f; g }
   *
   * <p>A producer that has other uses stays for them, so its work is done twice.
   *
   * @return the op that replaces the owner of the use, or null if the two cannot be fused
   */
  public static @Nullable GenericOp fuse(Rewriter rewriter, Use use) {
    if (!(use.owner() instanceof GenericOp consumer
        && use.index() < consumer.inputs().size()
        && use.value() instanceof OpResult result
        && result.owner() instanceof GenericOp producer
        && producer.hasTensorSemantics()
        && producer.isAllParallel()
        && producer.initMap(result.index()).isPermutation()
        && Effects.isFree(producer))) {
      return null;
    }
    ElementwiseFusion fusion = new ElementwiseFusion(rewriter, producer, use);
    return fusion.chooseOperands() && fusion.sizesAgree() ? fusion.build() : null;
  }

  /** Whether exactly one operand uses the results of an op. */
  public static boolean hasOneUse(Operation producer) {
    int used = 0;
    for (int i = 0; i < producer.resultCount(); i++) {
      used += producer.resultAt(i).hasOneUse() ? 1 : producer.resultAt(i).isUsed() ? 2 : 0;
    }
    return used == 1;
  }

  /** Whether the operands give every loop its range. */
  private boolean chooseOperands() {
    for (int i = 0; i < consumer.operandCount(); i++) {
      if (i != operand) {
        (i < consumer.inputs().size() ? inputs : inits)
            .add(new Slot(consumer, i, consumer.indexingMap(i)));
      }
    }
    int position = operand;
    for (int i = 0; i < producer.inputs().size(); i++) {
      inputs.add(position++, ofProducer(i));
    }
    if (!consumer.isAllParallel() && !givesRanges()) {
      return false;
    }
    int kept = 0;
    for (int i = producer.inputs().size(); i < producer.operandCount(); i++) {
      if (producer.readsOperand(i) || !givesRanges()) {
        // An element that is visited again must be read as it was at first.
        if ((loops.isPermutation() || !producer.readsOperand(i))
            && producer.indexingMap(i).isPermutation()
            && consumer.hasTensorSemantics()) {
          inits.add(kept++, ofProducer(i));
        } else if (producer.indexingMap(i).isPermutation()) {
          inputs.add(position++, ofProducer(i));
        } else {
          return false;
        }
      }
    }
    return givesRanges();
  }

  private Slot ofProducer(int position) {
    return new Slot(producer, position, producer.indexingMap(position).compose(loops));
  }

  private List<Slot> slots() {
    List<Slot> all = new ArrayList<>(inputs);
    all.addAll(inits);
    return all;
  }

  private List<AffineMap> maps() {
    List<AffineMap> maps = new ArrayList<>();
    for (Slot slot : slots()) {
      maps.add(slot.map);
    }
    return maps;
  }

  private boolean givesRanges() {
    return Generics.giveRanges(maps(), consumer.loopCount());
  }

  private boolean sizesAgree() {
    return LoopSizes.agree(maps(), Value.typesOf(valuesOf(slots())), consumer.loopCount());
  }

  private static List<Value> valuesOf(List<Slot> slots) {
    List<Value> values = new ArrayList<>();
    for (Slot slot : slots) {
      values.add(slot.value());
    }
    return values;
  }

  /**
   * The producer's block is kept and the consumer's joins it, so a long chain is not copied over
   * and over.
   */
  private GenericOp build() {
    rewriter.insertBefore(consumer).locateAt(consumer);
    GenericOp source =
        hasOneUse(producer) ? producer : (GenericOp) rewriter.clone(producer, new Cloner());
    List<IndexOp> indices = source.indexOps();
    Block body = source.body();
    GenericOp fused =
        Linalg.generic(
            rewriter, valuesOf(inputs), valuesOf(inits), maps(), consumer.iteratorTypes());
    fused.region().takeBlocks(source.region());
    List<Value> consumed = new ArrayList<>(consumer.body().arguments());
    BitSet oldArguments = new BitSet();
    oldArguments.set(0, body.argumentCount());
    for (Slot slot : slots()) {
      Value element =
          body.addArgument(StructuredOp.elementOf(slot.value().type()), consumer.location());
      if (slot.op == producer) {
        body.argument(slot.operand).replaceUsesWith(element);
      } else {
        consumed.set(slot.operand, element);
      }
    }
    body.eraseArguments(oldArguments);
    if (!indices.isEmpty()) {
      reindex(body, indices);
    }
    Operation produced = body.terminator();
    consumed.set(operand, produced.operandAt(result));
    rewriter.mergeBlocks(consumer.body(), body, consumed);
    Operation yield = body.terminator();
    List<Value> yielded = new ArrayList<>();
    for (Slot slot : inits) {
      yielded.add((slot.op == producer ? produced : yield).operandAt(slot.init()));
    }
    rewriter.modify(yield, () -> yield.setAllOperands(yielded));
    rewriter.erase(produced);
    rewriter.replace(
        consumer,
        fused
            .allResults()
            .subList(fused.resultCount() - consumer.resultCount(), fused.resultCount()));
    rewriter.erase(source);
    return fused;
  }

  private void reindex(Block body, List<IndexOp> indices) {
    rewriter.insertAtStart(body);
    List<Value> outer = new ArrayList<>();
    for (int loop = 0; loop < loops.dimCount(); loop++) {
      outer.add(Linalg.index(rewriter, loop));
    }
    Generics.reindex(
        rewriter, indices, loop -> Affine.apply(rewriter, loops.slice(loop, loop + 1), outer));
  }
}
