package org.mlir4j.llvm.conversion;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.mlir4j.dialects.dlti.Dlti;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.UnrealizedConversionCastOp;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.rewrite.conversion.Conversion;
import org.mlir4j.rewrite.conversion.ConversionRewriter;
import org.mlir4j.rewrite.conversion.ConversionTarget;
import org.mlir4j.rewrite.pass.PassContext;

/**
 * A conversion to the llvm dialect that is being set up: its types, its patterns, and the runtime
 * symbols they use. Ops that no pattern takes stay, with casts around them.
 */
public final class ToLlvm {
  private final Operation root;
  private final LlvmTypeConverter types;
  private final Conversion conversion;
  private final RuntimeSymbols runtime;

  private ToLlvm(Operation root, int indexWidth, Consumer<ToLlvm> setUp) {
    this.root = root;
    types = new LlvmTypeConverter(root.context(), DataLayout.of(root), indexWidth);
    conversion =
        new Conversion(
            new ConversionTarget().legalDialects("llvm").legal(UnrealizedConversionCastOp.class),
            types);
    runtime = new RuntimeSymbols(root.has(SymbolScope.class));
    setUp.accept(this);
  }

  /**
   * Does the work of a pass: lowers what is inside the root, functions in parallel.
   *
   * @param indexWidth the bits of an index, or 0 for those of the data layout
   * @param setUp adds the patterns
   */
  public static void run(Operation root, PassContext pass, int indexWidth, Consumer<ToLlvm> setUp) {
    if (indexWidth < 0 || indexWidth > Long.SIZE * 2) {
      throw MlirException.at(
          root.location(), "index-bitwidth must be from 0 to 128, not %s", indexWidth);
    }
    Operation parent = root.parentOp();
    ToLlvm lowering;
    if (parent == null || root.has(SymbolScope.class) || root.attribute(Dlti.DATA_LAYOUT) != null) {
      lowering = new ToLlvm(root, indexWidth, setUp);
    } else { // The functions of one module share a conversion.
      Map<Operation, ToLlvm> shared = pass.prepared(ConcurrentHashMap::new);
      lowering = shared.computeIfAbsent(parent, _ -> new ToLlvm(root, indexWidth, setUp));
    }
    lowering.conversion.partialInParallel(root, pass);
    lowering.runtime.declare(root);
  }

  /** The op whose contents are lowered, or one of several such ops in a module. */
  public Operation root() {
    return root;
  }

  /** What becomes of types. */
  public LlvmTypeConverter types() {
    return types;
  }

  /** The conversion itself. */
  public Conversion conversion() {
    return conversion;
  }

  /** Where patterns get runtime functions and strings. */
  public RuntimeSymbols runtime() {
    return runtime;
  }

  /**
   * Adds a pattern for the ops of a class. It is tried only if each operand and result has a
   * conversion.
   */
  public <T extends Operation> ToLlvm add(
      Class<T> kind, BiPredicate<? super T, ConversionRewriter> rule) {
    conversion.add(
        kind, (op, rewriter) -> rewriter.canConvert(op.allResults()) && rule.test(op, rewriter));
    return this;
  }

  /** As {@link #add(Class, BiPredicate)}, for the ops of a name. */
  public ToLlvm add(String opName, BiPredicate<Operation, ConversionRewriter> rule) {
    conversion.add(
        opName, (op, rewriter) -> rewriter.canConvert(op.allResults()) && rule.test(op, rewriter));
    return this;
  }

  /**
   * Lowers an op of one result that works lane by lane to an llvm op with the same operands. Its
   * attributes, flags and predicate carry over.
   */
  public ToLlvm rename(String from, String to) {
    conversion.add(from, new Renaming(to));
    return this;
  }

  /**
   * Lowers an op of one result that works lane by lane to the code that a formula builds for
   * scalars and for vectors of one dimension.
   */
  public ToLlvm expand(String opName, LaneFormula formula) {
    return add(
        opName,
        (op, rewriter) -> {
          LlvmBuilder code = LlvmBuilder.of(rewriter);
          return Renaming.hasLlvmFloats(op, rewriter)
              && rewriter.replace(
                  op,
                  code.rowByRow(
                      types.require(op.resultAt(0).type()),
                      rewriter.converted(op.allOperands()),
                      (type, operands) -> formula.build(code, op, type, operands)));
        });
  }

  /** The code for an op that works lane by lane. */
  @FunctionalInterface
  public interface LaneFormula {
    /** Builds a result of a type from converted operands. */
    Value build(LlvmBuilder code, Operation op, Type type, List<Value> operands);
  }
}
