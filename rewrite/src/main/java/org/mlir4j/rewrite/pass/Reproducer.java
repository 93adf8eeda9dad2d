package org.mlir4j.rewrite.pass;

import java.util.LinkedHashMap;
import java.util.Map;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.ExternalResources;

/**
 * How to run a pipeline again, as it is kept in a file beside the IR.
 *
 * @param pipeline the passes
 * @param verifyEach whether the IR is verified after each
 * @param oneThread whether threads are off
 */
public record Reproducer(Pipeline pipeline, boolean verifyEach, boolean oneThread) {
  private static final String GROUP = "mlir_reproducer";

  /** The reproducer among a file's resources, or else an error. */
  public static Reproducer read(Context context, ExternalResources resources) {
    Map<String, String> entries = resources.groups().getOrDefault(GROUP, Map.of());
    String pipeline = entries.get("pipeline");
    if (pipeline == null || !(context.parseAttribute(pipeline) instanceof StringAttr text)) {
      throw MlirException.of("the input has no pipeline under %s in its external_resources", GROUP);
    }
    return new Reproducer(
        Pipeline.parse(text.value()),
        !"false".equals(entries.get("verify_each")),
        "true".equals(entries.get("disable_threading")));
  }

  /**
   * The resources with this reproducer, for a file that holds the root as it was before the passes.
   */
  public ExternalResources addTo(ExternalResources resources, Operation root) {
    String passes = Schedule.of(root.context(), root.opName(), pipeline.steps()).toString();
    Map<String, String> entries = new LinkedHashMap<>();
    entries.put("pipeline", StringAttr.get(root.context(), passes).toString());
    entries.put("disable_threading", String.valueOf(oneThread));
    entries.put("verify_each", String.valueOf(verifyEach));
    return resources.with(GROUP, entries);
  }

  /** The resources without their reproducer. */
  public static ExternalResources removeFrom(ExternalResources resources) {
    return resources.with(GROUP, Map.of());
  }
}
