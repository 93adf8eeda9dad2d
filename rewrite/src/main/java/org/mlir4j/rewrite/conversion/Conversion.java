package org.mlir4j.rewrite.conversion;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.rewrite.Pattern;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.RewriteListener;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.PassContext;

/**
 * Rewrites the ops inside a root until a {@link ConversionTarget} accepts them, outer ops first.
 * What a pattern makes is converted in turn. Nothing is rolled back: a pattern decides, and then
 * rewrites.
 *
 * <p>The IR is typed correctly between patterns: where a value changes its type, a cast stands in
 * for it until its users are converted too. Once it is set up, several threads may run one
 * conversion on different isolated ops.
 *
 * {@snippet :
 * new Conversion(new ConversionTarget().illegalDialects("toy"), types)
 *     .add(NegOp.class, (op, rewriter) -> rewriter.replace(op, Arith.negf(rewriter, rewriter.converted(op.input()))))
 *     .partial(module);
 * }
 */
public final class Conversion {
  /** The bodies of a batch share what is learnt about each kind of op. */
  private static final int BATCHES_PER_THREAD = 16;

  private final ConversionTarget target;
  private final TypeConverter types;
  final PatternSet patterns = new PatternSet();
  boolean folds = true;
  RewriteListener listener = RewriteListener.NONE;
  private volatile @Nullable Treatments treatments;

  /** A conversion that changes no types. */
  public Conversion(ConversionTarget target) {
    this(target, new TypeConverter().keepOthers());
  }

  /** A conversion with no patterns yet. They are tried in the order added. */
  public Conversion(ConversionTarget target, TypeConverter types) {
    this.target = target;
    this.types = types;
  }

  /** What may remain. */
  public ConversionTarget target() {
    return target;
  }

  /** What becomes of types. */
  public TypeConverter types() {
    return types;
  }

  /**
   * Adds a pattern for the ops of a class, named after the class. It is tried only if the type of
   * each operand has a conversion.
   */
  public <T extends Operation> Conversion add(
      Class<T> kind, BiPredicate<? super T, ConversionRewriter> rule) {
    return add(kind.getSimpleName(), kind, rule);
  }

  /** As {@link #add(Class, BiPredicate)}, with a name for traces and errors. */
  public <T extends Operation> Conversion add(
      String name, Class<T> kind, BiPredicate<? super T, ConversionRewriter> rule) {
    patterns.addIf(ConversionTarget.ofClass(kind), new TypedPattern<T>(name, rule));
    return revised();
  }

  /** As {@link #add(Class, BiPredicate)}, for the ops of a name. */
  public Conversion add(String opName, BiPredicate<Operation, ConversionRewriter> rule) {
    patterns.add(opName, new TypedPattern<>(opName, rule));
    return revised();
  }

  /**
   * As {@link #add(String, Class, BiPredicate)}, for each kind of op that passes a test, such as
   * having a trait.
   */
  public Conversion addIf(
      String name, Predicate<OpDefinition> kinds, BiPredicate<Operation, ConversionRewriter> rule) {
    patterns.addIf(kinds, new TypedPattern<>(name, rule));
    return revised();
  }

  /**
   * Makes the ops of a class legal only with converted types, and adds the pattern that {@link
   * ConversionRewriter#retype(Operation, int) retypes} them.
   */
  public Conversion retype(Class<? extends Operation> kind, int keptOperands) {
    target.legalIf(
        kind,
        op ->
            types.areLegal(op.allOperands().subList(keptOperands, op.operandCount()))
                && types.areLegal(op.allResults()));
    return add(kind, (op, rewriter) -> rewriter.retype(op, keptOperands));
  }

  /** Adds patterns that know nothing of type conversion. */
  public Conversion addAll(PatternSet plain) {
    patterns.addAll(plain);
    return revised();
  }

  /** Whether to fold an op that is not legal before trying patterns on it, which is the default. */
  public Conversion fold(boolean enabled) {
    folds = enabled;
    return revised();
  }

  /** Tells a listener of each pattern that applies or declines, on the thread that tries it. */
  public Conversion listen(RewriteListener observer) {
    listener = observer;
    return this;
  }

  /**
   * Converts what it can inside the op, and says whether anything changed.
   *
   * @throws MlirException if an illegal op stays; it says why each pattern declined
   */
  public boolean partial(Operation root) {
    return run(root, false, (_, _) -> {});
  }

  /**
   * As {@link #partial(Operation)}, in a pass. The manager learns whether anything changed, and why
   * ops stayed.
   */
  public void partial(Operation root, PassContext pass) {
    if (!run(root, false, pass::leftBehind)) {
      pass.preserveAll();
    }
  }

  /**
   * As {@link #partial(Operation, PassContext)}, but a module's members are converted first, and
   * then their bodies on several threads. The patterns for ops in a body must change nothing
   * outside it.
   */
  public void partialInParallel(Operation root, PassContext pass) {
    if (!PassContext.hasPieces(root)) {
      partial(root, pass);
      return;
    }
    Block body = root.regionAt(0).entry();
    ConversionRun outside = new ConversionRun(this, root.context(), false, pass::leftBehind);
    IdentityHashMap<Operation, Boolean> casts =
        Nesting.callOnLargeStack(() -> outside.runOutside(body.ops()));
    AtomicBoolean changed = new AtomicBoolean(outside.changed());
    List<Operation> members = body.ops();
    int length = Math.max(1, members.size() / (BATCHES_PER_THREAD * root.context().threads()));
    List<Operation> starts = new ArrayList<>();
    for (int i = 0; i < members.size(); i += length) {
      starts.add(members.get(i));
    }
    pass.forEach(
        starts,
        start ->
            Nesting.callOnLargeStack(() -> {
              ConversionRun inside =
                  new ConversionRun(this, root.context(), false, pass::leftBehind);
              Operation member = start;
              for (int i = 0; i < length && member != null; i++, member = member.nextOp()) {
                if (!outside.isExempt(member)) {
                  inside.run(member, casts);
                }
              }
              return changed.compareAndSet(false, inside.changed());
            }));
    if (!changed.get()) {
      pass.preserveAll();
    }
  }

  /**
   * Converts everything inside the op, and says whether anything changed.
   *
   * @throws MlirException if an op stays that is not legal; it says why each pattern declined
   */
  public boolean full(Operation root) {
    return run(root, true, (_, _) -> {});
  }

  private boolean run(
      Operation root, boolean full, BiConsumer<Operation, List<String>> leftBehind) {
    return Nesting.callOnLargeStack(() ->
        new ConversionRun(this, root.context(), full, leftBehind)
            .run(root, new IdentityHashMap<>(0)));
  }

  private Conversion revised() {
    treatments = null;
    return this;
  }

  Treatments treatments() {
    Treatments known = treatments;
    if (known == null || known.revision != target.revision) {
      known = new Treatments(this, target.revision);
      treatments = known;
    }
    return known;
  }

  private record TypedPattern<T extends Operation>(
      String name, BiPredicate<? super T, ConversionRewriter> rule) implements Pattern {
    @Override
    @SuppressWarnings("unchecked") // It is listed only for the ops of that class.
    public boolean apply(Operation op, Rewriter rewriter) {
      ConversionRewriter converting = (ConversionRewriter) rewriter;
      return converting.prepareOperands(op) && rule.test((T) op, converting);
    }
  }
}
