package org.mlir4j.gpu.spirv.op;

import java.util.Arrays;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.ub.PoisonAttr;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;

/** Folds and canonicalizations that look through other ops. */
final class Simplifications {
  private Simplifications() {}

  /** bitcast (bitcast x) → bitcast x, or x */
  @Fold
  static @Nullable Value cancelCasts(Conversions.BitcastOp op) {
    return op.operand().definingOp() instanceof Conversions.BitcastOp inner
            && inner.operand().type() == op.result().type()
        ? inner.operand()
        : null;
  }

  /** bitcast (bitcast x) → bitcast x */
  @Fold
  static boolean joinCasts(Conversions.BitcastOp op) {
    if (!(op.operand().definingOp() instanceof Conversions.BitcastOp inner)) {
      return false;
    }
    op.useAt(0).set(inner.operand());
    return true;
  }

  /** extract of what was just inserted or put together, or of a constant → that member */
  @Fold
  static @Nullable FoldResult extract(Composites.CompositeExtractOp op) {
    int[] indices = op.indices();
    Value composite = op.composite();
    while (composite.definingOp() instanceof Composites.CompositeInsertOp insert) {
      int[] written = insert.indices();
      int differs = Arrays.mismatch(written, indices);
      if (differs < 0) {
        return insert.object();
      }
      if (differs == Math.min(written.length, indices.length)) {
        return null;
      }
      composite = insert.composite();
    }
    if (composite.definingOp() instanceof Composites.CompositeConstructOp whole
        && indices.length == 1
        && whole.operandCount() == SpirvType.memberCount(composite.type())) {
      return whole.operandAt(indices[0]);
    }
    return memberOf(composite.constant(), composite.type(), indices);
  }

  private static @Nullable Attribute memberOf(
      @Nullable Attribute constant, Type composite, int[] indices) {
    Attribute member = constant;
    Type type = composite;
    long position = 0;
    for (int index : indices) {
      if (member instanceof ArrayAttr array) {
        member = array.elements().get(index);
      } else {
        position = position * SpirvType.memberCount(type) + index;
      }
      type = SpirvType.member(type, index);
      if (member instanceof DenseElementsAttr dense && !SpirvType.isComposite(type)) {
        return dense.elementAt(position);
      }
    }
    return member instanceof ArrayAttr
            || (member instanceof TypedAttr typed && typed.type() == type)
        ? member
        : null;
  }

  /** select c, x, x → x; a constant condition → what it picks */
  @Fold
  static @Nullable FoldResult select(Logic.SelectOp op) {
    if (op.trueValue() == op.falseValue() || op.condition().isAllOnes()) {
      return op.trueValue();
    }
    if (op.condition().isZero()) {
      return op.falseValue();
    }
    return op.condition().constant() instanceof DenseElementsAttr mask
            && op.trueValue().constant() instanceof DenseElementsAttr yes
            && op.falseValue().constant() instanceof DenseElementsAttr no
        ? DenseElementsAttr.ofIntegers(
            yes.type(),
            LongStream.range(0, mask.type().elementCount())
                .mapToObj(i -> (mask.integerAt(i).isZero() ? no : yes).integerAt(i))
                .toList())
        : null;
  }

  /** chain (chain p, i...), j... → chain p, i..., j... */
  @Canonicalize
  static @Nullable Value joinChains(AccessChains.AccessChainOp op, Rewriter rewriter) {
    return op.base().definingOp() instanceof AccessChains.AccessChainOp inner
        ? Spirv.accessChain(
            rewriter,
            inner.base(),
            Stream.concat(inner.indices().stream(), op.indices().stream()).toList())
        : null;
  }

  /** not (a == b) → a != b, and the reverse */
  @Canonicalize
  static @Nullable Value negateEquality(Logic.LogicalNotOp op, Rewriter rewriter) {
    return switch (op.operand().definingOp()) {
      case Logic.IEqualOp test -> Spirv.iNotEqual(rewriter, test.lhs(), test.rhs());
      case Logic.INotEqualOp test -> Spirv.iEqual(rewriter, test.lhs(), test.rhs());
      case Logic.LogicalEqualOp test -> Spirv.logicalNotEqual(rewriter, test.lhs(), test.rhs());
      case Logic.LogicalNotEqualOp test -> Spirv.logicalEqual(rewriter, test.lhs(), test.rhs());
      case null, default -> null;
    };
  }

  /** (x % a) % b → x % b, if b divides a */
  @Canonicalize
  static @Nullable Value joinRemainders(Arithmetic.UModOp op, Rewriter rewriter) {
    if (!(op.lhs().definingOp() instanceof Arithmetic.UModOp inner)) {
      return null;
    }
    Attribute rest =
        Constants.zip(
            op.result().type(),
            inner.rhs(),
            op.rhs(),
            (a, b) -> b.isZero() ? null : a.remainderUnsigned(b));
    return rest != null && rest.isZero() ? Spirv.uMod(rewriter, inner.lhs(), op.rhs()) : null;
  }

  /** x + 0 → (x, 0); constants → (sum, carry) */
  @Canonicalize
  static @Nullable Value addWithCarry(Arithmetic.IAddCarryOp op, Rewriter rewriter) {
    return op.rhs().isZero()
        ? Spirv.compositeConstruct(rewriter, op.result().type(), op.lhs(), op.rhs())
        : halves(
            op,
            rewriter,
            WideInt::add,
            (a, b) -> WideInt.of(a.width(), a.addOverflowsUnsigned(b) ? 1 : 0));
  }

  /** x * 0 → (0, 0); constants → (low, high) */
  @Canonicalize
  static @Nullable Value multiplySigned(Arithmetic.SMulExtendedOp op, Rewriter rewriter) {
    return op.rhs().isZero()
        ? withZero(op, rewriter, op.rhs())
        : halves(op, rewriter, WideInt::mul, WideInt::multiplyHighSigned);
  }

  /** x * 0 → (0, 0); x * 1 → (x, 0); constants → (low, high) */
  @Canonicalize
  static @Nullable Value multiplyUnsigned(Arithmetic.UMulExtendedOp op, Rewriter rewriter) {
    return op.rhs().isZero()
        ? withZero(op, rewriter, op.rhs())
        : op.rhs().isOne()
            ? withZero(op, rewriter, op.lhs())
            : halves(op, rewriter, WideInt::mul, WideInt::multiplyHighUnsigned);
  }

  private static Value withZero(Arithmetic.Extended op, Builder builder, Value low) {
    return Spirv.compositeConstruct(
        builder, op.result().type(), low, Spirv.constantInt(builder, low.type(), 0));
  }

  private static @Nullable Value halves(
      Arithmetic.Extended op, Builder builder, Constants.Binary low, Constants.Binary high) {
    Type half = op.lhs().type();
    Attribute first = Constants.zip(half, op.lhs(), op.rhs(), low);
    Attribute second = Constants.zip(half, op.lhs(), op.rhs(), high);
    if (first == null || second == null || first instanceof PoisonAttr) {
      return null;
    }
    Value lower = Spirv.constant(builder, half, first);
    Value upper = Spirv.constant(builder, half, second);
    return Spirv.compositeInsert(
        builder,
        upper,
        Spirv.compositeInsert(
            builder, lower, Spirv.undef(builder, op.result().type()), new int[] {0}),
        new int[] {1});
  }

  /** if c { store p, a } else { store p, b } → store p, select c, a, b */
  @Canonicalize
  static boolean selectStoredValue(SelectionOp op, Rewriter rewriter) {
    if (op.resultCount() > 0
        || op.body().blockCount() != 4
        || !op.body().entry().hasOneOp()
        || !(op.body().entry().terminator() instanceof Jumps.BranchConditionalOp choice)) {
      return false;
    }
    SpirvStoreOp yes = onlyStore(choice.trueTarget(), op);
    SpirvStoreOp no = onlyStore(choice.falseTarget(), op);
    if (yes == null
        || no == null
        || yes.pointer() != no.pointer()
        || !yes.hasSameAttributes(no)
        || !new Takes.Scalars().accepts(yes.value().type())) {
      return false;
    }
    Spirv.store(
        rewriter,
        yes.pointer(),
        Spirv.select(rewriter, choice.condition(), yes.value(), no.value()),
        yes.memoryAccess(),
        yes.alignment());
    return rewriter.erase(op);
  }

  private static @Nullable SpirvStoreOp onlyStore(Block block, SelectionOp around) {
    return block.argumentCount() == 0
            && block.firstOp() instanceof SpirvStoreOp store
            && store.nextOp() instanceof Jumps.BranchOp exit
            && exit.target() == around.mergeBlock()
        ? store
        : null;
  }
}
