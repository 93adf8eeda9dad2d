package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.rewrite.plan.Planner;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Lowers every dialect that knows how to llvm ops, in one pass. */
@PassDef("convert-to-llvm")
public final class ConvertToLlvm implements LlvmLowering {
  private record Joined(Context context, Map<String, LowersToLlvm> byDialect) {}

  private final List<String> filterDialects;
  private final boolean dynamic;
  private volatile @Nullable Joined joined;

  /**
   * The pass with its options. The last is accepted for upstream's pipelines, and changes nothing.
   */
  public ConvertToLlvm(
      @Option("Lower only these dialects") List<String> filterDialects,
      @Option("First lower a GPU module as its target needs") boolean dynamic,
      @Option(value = "No effect: patterns are never rolled back", byDefault = "true")
          boolean allowPatternRollback) {
    this.filterDialects = List.copyOf(filterDialects);
    this.dynamic = dynamic;
  }

  /** The pass for all dialects. */
  public ConvertToLlvm() {
    this(List.of(), false, true);
  }

  /** A planner for llvm. It reaches this pass through whichever others the ops need. */
  public static Planner planner() {
    return new Planner(
            "llvm", op -> op.definition().dialectName().equals("llvm") || op instanceof ModuleOp)
        .startWith("lower-openacc", "")
        .startWith("convert-gpu-to-loops", "")
        .startWith("auto-schedule", "")
        .startWith("bufferize-and-deallocate", "")
        .prefer("convert-complex-to-standard", "")
        .prefer("lower-vector-ops", "to-rows unroll-limit=1048576")
        .prefer("convert-to-llvm", "")
        .prefer("arith-expand", "include-f8e8m0 include-f4e2m1");
  }

  /** The dialects that it lowers, by name. */
  public Map<String, LowersToLlvm> dialects(Context context) {
    Joined known = joined;
    if (known == null || known.context != context) {
      Map<String, LowersToLlvm> all = new TreeMap<>();
      for (String name : context.catalog().names(LowersToLlvm.class.getName())) {
        OpDefinition definition = context.catalog().op(name);
        if (filterDialects.isEmpty() || filterDialects.contains(definition.dialectName())) {
          all.put(
              definition.dialectName(),
              requireNonNull(
                  definition.adapt(requireNonNull(definition.prototype()), LowersToLlvm.class)));
        }
      }
      known = new Joined(context, Collections.unmodifiableMap(new LinkedHashMap<>(all)));
      joined = known;
    }
    return known.byDialect;
  }

  @Override
  public boolean removes(Operation op) {
    LowersToLlvm dialect = dialects(op.context()).get(op.definition().dialectName());
    return dialect != null && dialect.lowers(op);
  }

  @Override
  public void run(Operation op, PassContext context) {
    Map<String, LowersToLlvm> dialects = dialects(op.context());
    for (String name : filterDialects) {
      if (!dialects.containsKey(name)) {
        throw MlirException.at(
            op.location(),
            "filter-dialects names '%s', which is no dialect that lowers to llvm",
            name);
      }
    }
    Pass first =
        dynamic && op.has(HasTargetLowering.class)
            ? op.as(HasTargetLowering.class).targetLowering()
            : null;
    if (first != null) {
      first.run(op, context);
    }
    ToLlvm.run(
        op,
        context,
        0,
        lowering -> dialects.values().forEach(dialect -> dialect.addPatterns(lowering)));
  }
}
