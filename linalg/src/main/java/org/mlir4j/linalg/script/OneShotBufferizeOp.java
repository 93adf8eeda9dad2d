package org.mlir4j.linalg.script;

import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.memref.CopyOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.rewrite.pass.PassDefinition;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Turns the tensors inside each module or function into memrefs. */
@Op("transform.bufferization.one_shot_bufferize")
@Format(
    "(`layout` `{` $function_boundary_type_conversion^ `}`)? $target attr-dict `:` functional-type($target, results)")
public abstract class OneShotBufferizeOp extends RewritingOp implements Applicable {
  /** The layouts of the memrefs that functions take and give. */
  @Enumeration(width = 32)
  public enum Layouts {
    /** Results get the layout of what is returned. */
    @Case(keyword = "InferLayoutMap")
    INFER_LAYOUT_MAP,
    /** All are contiguous. */
    @Case(keyword = "IdentityLayoutMap")
    IDENTITY_LAYOUT_MAP,
    /** All have dynamic strides and offsets. */
    @Case(keyword = "FullyDynamicLayoutMap")
    FULLY_DYNAMIC_LAYOUT_MAP
  }

  @Property(name = "function_boundary_type_conversion")
  public abstract @Nullable Layouts functionBoundaryTypeConversion();

  @Property(value = As.Bool.class, name = "allow_return_allocs_from_loops", byDefault = "false")
  public abstract boolean allowReturnAllocsFromLoops();

  @Property(value = As.Bool.class, name = "allow_unknown_ops", byDefault = "false")
  public abstract boolean allowUnknownOps();

  @Property(value = As.Bool.class, name = "bufferize_function_boundaries", byDefault = "false")
  public abstract boolean bufferizeFunctionBoundaries();

  @Property(value = As.Bool.class, name = "dump_alias_sets", byDefault = "false")
  public abstract boolean dumpAliasSets();

  @Property(value = As.Bool.class, name = "test_analysis_only", byDefault = "false")
  public abstract boolean testAnalysisOnly();

  @Property(value = As.Bool.class, name = "print_conflicts", byDefault = "false")
  public abstract boolean printConflicts();

  @Property(value = As.Bool.class, name = "check_parallel_regions", byDefault = "true")
  public abstract boolean checkParallelRegions();

  @Property(name = "memcpy_op", byDefault = "\"memref.copy\"")
  public abstract String memcpyOp();

  @Result(HandleType.OpHandle.class)
  public abstract Value transformed();

  @Override
  public void apply(Application run) {
    Pipeline pipeline =
        Pipeline.of(PassDefinition.get(context(), "one-shot-bufferize").create(options()));
    run.forEach(
        target(),
        Operation.class,
        target -> {
          if (!(target instanceof ModuleOp
              || (target instanceof FuncOp && !bufferizeFunctionBoundaries()))) {
            throw run.failure(
                target,
                "it applies to modules, and without 'bufferize_function_boundaries' also to functions");
          }
          Set<CopyOp> given = Set.copyOf(target.findAll(CopyOp.class));
          run.interpreter().passes().run(pipeline, target);
          for (CopyOp copy : target.findAll(CopyOp.class)) {
            if (memcpyOp().equals("linalg.copy")
                && !given.contains(copy)
                && copy.operandTypes().stream().allMatch(MemRefType.class::isInstance)) {
              run.rewriter()
                  .replace(
                      copy,
                      Linalg.copy(
                          run.rewriter().insertBefore(copy).locateAt(copy),
                          copy.operandAt(0),
                          copy.operandAt(1)));
            }
          }
          run.add(transformed(), target);
        });
  }

  private String options() {
    Layouts layouts =
        Objects.requireNonNullElse(functionBoundaryTypeConversion(), Layouts.INFER_LAYOUT_MAP);
    return "allow-return-allocs-from-loops="
        + allowReturnAllocsFromLoops()
        + " allow-unknown-ops="
        + allowUnknownOps()
        + " bufferize-function-boundaries="
        + bufferizeFunctionBoundaries()
        + " check-parallel-regions="
        + checkParallelRegions()
        + " test-analysis-only="
        + testAnalysisOnly()
        + " dump-alias-sets="
        + dumpAliasSets()
        + " print-conflicts="
        + printConflicts()
        + " function-boundary-type-conversion="
        + layouts.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  @Override
  protected void verifySelf() {
    if (!memcpyOp().equals("memref.copy") && !memcpyOp().equals("linalg.copy")) {
      throw error("'memcpy_op' must be \"memref.copy\" or \"linalg.copy\"");
    }
    if ((printConflicts() || dumpAliasSets()) && !testAnalysisOnly()) {
      throw error("'print_conflicts' and 'dump_alias_sets' need 'test_analysis_only'");
    }
  }
}
