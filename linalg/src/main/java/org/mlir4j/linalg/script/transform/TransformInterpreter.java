package org.mlir4j.linalg.script.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.linalg.script.Interpreter;
import org.mlir4j.linalg.script.NamedSequenceOp;
import org.mlir4j.linalg.script.Transform;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Runs a named sequence of the transform dialect on the IR. */
@PassDef("transform-interpreter")
public record TransformInterpreter(
    @Option("Start from the op whose transform.target_tag is this") String debugPayloadRootTag,
    @Option(
            "For each further argument: an op name, ^name for those ops' results, or #1;2 for integers")
        List<String> debugBindTrailingArgs,
    @Option("Has no effect: handles are always checked") boolean disableExpensiveChecks,
    @Option(value = "The name of the sequence to run", byDefault = "__transform_main")
        String entryPoint)
    implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    NamedSequenceOp own = NamedSequenceOp.find(root, entryPoint);
    NamedSequenceOp entry = own != null ? own : Transform.of(root.context()).preloaded(entryPoint);
    if (entry == null) {
      throw root.error("there is no transform.named_sequence @%s to run", entryPoint);
    }
    Operation payload = debugPayloadRootTag.isEmpty() ? root : tagged(root);
    List<List<?>> arguments = new ArrayList<>(List.of(List.of(payload)));
    debugBindTrailingArgs.forEach(binding -> arguments.add(bound(binding, payload)));
    Interpreter.run(entry, arguments, context.manager());
  }

  private Operation tagged(Operation root) {
    List<Operation> found =
        root.findAll(Operation.class).stream()
            .filter(op ->
                op.attribute(Transform.TARGET_TAG) instanceof StringAttr tag
                    && tag.value().equals(debugPayloadRootTag))
            .toList();
    if (found.size() != 1) {
      throw root.error(
          "one op must have the tag '%s', but %s have it", debugPayloadRootTag, found.size());
    }
    return found.getFirst();
  }

  private static List<?> bound(String binding, Operation payload) {
    if (binding.startsWith("#")) {
      return Arrays.stream(binding.substring(1).split(";", -1))
          .map(number -> payload.context().parseAttribute(number + " : i64"))
          .toList();
    }
    boolean wantsResults = binding.startsWith("^");
    List<Object> found = new ArrayList<>();
    payload.walkPostOrder(op -> {
      if (op.opName().equals(binding.substring(wantsResults ? 1 : 0))) {
        found.addAll(wantsResults ? op.allResults() : List.of(op));
      }
    });
    return found;
  }
}
