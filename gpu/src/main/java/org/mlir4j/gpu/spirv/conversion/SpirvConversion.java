package org.mlir4j.gpu.spirv.conversion;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.mlir4j.dialects.vector.MaskOp;
import org.mlir4j.gpu.math.MathExpansion;
import org.mlir4j.gpu.spirv.TargetEnvironment;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.op.InFunctionScope;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.UnrealizedConversionCastOp;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.rewrite.conversion.Conversion;
import org.mlir4j.rewrite.conversion.ConversionRewriter;
import org.mlir4j.rewrite.conversion.ConversionTarget;

/**
 * One lowering to the spirv dialect, for one target. Each {@code with} method adds the patterns of
 * a dialect. Once it is set up, several threads may run it, each on its own symbol tables, and on
 * each just once.
 *
 * {@snippet :
 * SpirvConversion.at(module, SpirvOptions.DEFAULT).withArith().withMath().conversion().partial(module);
 * }
 */
public final class SpirvConversion {
  private final SpirvTypeConverter types;
  private final Conversion conversion;
  private final Map<String, OpDefinition> definitions = new ConcurrentHashMap<>();
  private final Map<Operation, Globals> globals = new ConcurrentHashMap<>();

  /** A conversion with no patterns yet, in which the spirv ops are legal. */
  public SpirvConversion(SpirvTypeConverter types) {
    this.types = types;
    conversion =
        new Conversion(
            new ConversionTarget().legalDialects("spirv").legal(UnrealizedConversionCastOp.class),
            types);
  }

  /**
   * A conversion for the target that an op or one around it names, or else for the default target.
   */
  public static SpirvConversion at(Operation root, SpirvOptions options) {
    return new SpirvConversion(
        new SpirvTypeConverter(root.context(), TargetEnvironment.lookUpOrDefault(root), options));
  }

  /** What becomes of types. */
  public SpirvTypeConverter types() {
    return types;
  }

  /** The conversion, to add other patterns to and to run. */
  public Conversion conversion() {
    return conversion;
  }

  /** Lowers arith ops. */
  public SpirvConversion withArith() {
    ArithPatterns.addTo(this);
    CastPatterns.addTo(this);
    return this;
  }

  /** Lowers math ops. */
  public SpirvConversion withMath() {
    MathPatterns.addTo(this);
    return this;
  }

  /** Lowers index ops. */
  public SpirvConversion withIndex() {
    IndexPatterns.addTo(this);
    return this;
  }

  /** Lowers memref ops. */
  public SpirvConversion withMemRef() {
    MemRefPatterns.addTo(this);
    return this;
  }

  /** Lowers functions, calls and returns. */
  public SpirvConversion withFunc() {
    FuncPatterns.addTo(this);
    return this;
  }

  /** Lowers branches. */
  public SpirvConversion withCf() {
    ControlPatterns.addBranchesTo(this);
    return this;
  }

  /** Lowers loops and conditionals. */
  public SpirvConversion withScf() {
    ControlPatterns.addTo(this);
    return this;
  }

  /** Lowers ops on short 1-D vectors. */
  public SpirvConversion withVector() {
    VectorPatterns.addTo(this);
    return this;
  }

  /** Lowers ub ops. */
  public SpirvConversion withUb() {
    add("ub.poison", (op, b) -> b.op("Undef", b.resultType(op)));
    return addEffect(
        "ub.unreachable",
        (op, b) -> {
          if (op.parentBlock().isEntry()) {
            throw new Unsupported("the first block cannot be unreachable in SPIR-V");
          }
          b.create(b.start("Unreachable"));
        });
  }

  /** Lowers the gpu ops that stand in kernels, and {@code gpu.func}. */
  public SpirvConversion withGpu() {
    GpuPatterns.addTo(this);
    GroupPatterns.addTo(this);
    MatrixPatterns.addTo(this);
    return this;
  }

  /**
   * Lowers all that a kernel may hold. A shader's math is more exact than by {@link #withMath}
   * alone, and a function that the target lacks is expanded.
   */
  public SpirvConversion withAll() {
    if (types.target().allows(Capability.SHADER)) {
      ShaderMath.addTo(this);
    }
    withGpu()
        .withArith()
        .withMath()
        .withIndex()
        .withMemRef()
        .withFunc()
        .withCf()
        .withScf()
        .withVector()
        .withUb();
    conversion.addIf(
        "expansion",
        definition -> MathExpansion.knows(definition.name()),
        (op, rewriter) -> rewriter.replaceIfPresent(op, MathExpansion.expand(rewriter, op)));
    return this;
  }

  <T extends Operation> SpirvConversion add(
      Class<T> kind, BiFunction<T, SpirvBuilder, Value> rule) {
    return addMany(kind, (op, b) -> List.of(rule.apply(op, b)));
  }

  <T extends Operation> SpirvConversion addMany(
      Class<T> kind, BiFunction<T, SpirvBuilder, List<Value>> rule) {
    conversion.add(kind, (op, rewriter) -> apply(op, rewriter, rule));
    return this;
  }

  SpirvConversion add(String opName, BiFunction<Operation, SpirvBuilder, Value> rule) {
    return addMany(opName, (op, b) -> List.of(rule.apply(op, b)));
  }

  SpirvConversion addMany(String opName, BiFunction<Operation, SpirvBuilder, List<Value>> rule) {
    conversion.add(opName, (op, rewriter) -> apply(op, rewriter, rule));
    return this;
  }

  SpirvConversion addEffect(String opName, BiConsumer<Operation, SpirvBuilder> rule) {
    return addMany(
        opName,
        (op, b) -> {
          rule.accept(op, b);
          return List.of();
        });
  }

  /** Adds a rule that moves regions, and so must decide before it builds. */
  <T extends Operation> SpirvConversion addStructural(Class<T> kind, Structural<T> rule) {
    conversion.add(
        kind,
        (op, rewriter) ->
            (op.has(FunctionLike.class) || InFunctionScope.surrounds(op))
                ? rule.apply(op, rewriter, new SpirvBuilder(this, rewriter, op))
                : rewriter.decline("it stands in no function"));
    return this;
  }

  /** A rule that replaces its op itself. */
  interface Structural<T> {
    boolean apply(T op, ConversionRewriter rewriter, SpirvBuilder b);
  }

  private <T extends Operation> boolean apply(
      T op, ConversionRewriter rewriter, BiFunction<T, SpirvBuilder, List<Value>> rule) {
    if (op.parentOp() instanceof MaskOp) {
      return rewriter.decline("it is masked");
    }
    if (!rewriter.canConvert(op.allResults())) {
      return false;
    }
    SpirvBuilder builder = new SpirvBuilder(this, rewriter, op);
    List<Value> results;
    try {
      results = rule.apply(op, builder);
      builder.verifyAllowed();
    } catch (Unsupported e) {
      builder.discard();
      return rewriter.decline(String.valueOf(e.getMessage()));
    }
    return rewriter.replace(op, results);
  }

  OpDefinition definition(Context context, String name) {
    OpDefinition known = definitions.get(name);
    return known != null
        ? known
        : definitions.computeIfAbsent(
            name, _ -> requireNonNull(context.catalog().op("spirv." + name)));
  }

  Globals globals(Operation inside) {
    Operation scope = SymbolTable.nearestScope(inside);
    if (scope == null) {
      throw new Unsupported("there is no module around it");
    }
    return globals.computeIfAbsent(scope, Globals::new);
  }
}
