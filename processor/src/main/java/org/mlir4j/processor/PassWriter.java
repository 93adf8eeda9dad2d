package org.mlir4j.processor;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Writes the index entry of a pass: its help, its options and how to construct it. */
record PassWriter(Sources sources, TypeElement type) {
  private static final Map<String, String> READERS =
      Map.of(
          "boolean", "flag",
          "int", "smallInteger",
          "long", "integer",
          "java.lang.String", "text",
          "java.util.List<java.lang.String>", "texts",
          "java.util.List<java.lang.Long>", "integers");

  void write(IndexWriter index) {
    PassDef pass = requireNonNull(type.getAnnotation(PassDef.class));
    List<CodeBlock> options = new ArrayList<>();
    List<CodeBlock> arguments = new ArrayList<>();
    for (VariableElement parameter : optionParameters()) {
      Option option = requireNonNull(parameter.getAnnotation(Option.class));
      String name =
          option.name().isEmpty() ? dashed(parameter.getSimpleName().toString()) : option.name();
      options.add(
          CodeBlock.of(
              "\nnew $T($S, $S, $S)",
              Names.PASS_DEFINITION.nestedClass("OptionDefinition"),
              name,
              option.value(),
              option.byDefault()));
      arguments.add(argument(parameter, name));
    }
    index.add(
        type,
        "pass " + pass.value(),
        CodeBlock.of(
            "new $T($S, $S, $S, $L, $T.of($L),\noptions -> new $T($L))",
            Names.PASS_DEFINITION,
            pass.value(),
            sources.summary(type),
            pass.on().isEmpty() ? null : pass.on(),
            sources.isA(type.asType(), Names.LOWERING),
            List.class,
            CodeBlock.join(options, ","),
            type,
            CodeBlock.join(arguments, ", ")));
  }

  /** Those of the longest constructor that takes only options. */
  private List<? extends VariableElement> optionParameters() {
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .map(ExecutableElement::getParameters)
        .filter(each ->
            each.stream().allMatch(parameter -> parameter.getAnnotation(Option.class) != null))
        .max(Comparator.comparingInt(List::size))
        .orElseThrow(() ->
            new DeclarationException(
                type, "a pass needs a constructor whose parameters all have @Option"));
  }

  /** {@code topDown} gives {@code top-down}. */
  private static String dashed(String name) {
    return name.replaceAll("(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
  }

  private CodeBlock argument(VariableElement parameter, String name) {
    if (sources.isA(parameter.asType(), ClassName.get(Enum.class))) {
      return CodeBlock.of("options.choice($S, $T.values())", name, parameter.asType());
    }
    String reader = READERS.get(TypeName.get(parameter.asType()).withoutAnnotations().toString());
    if (reader == null) {
      throw new DeclarationException(parameter, "an option cannot have type " + parameter.asType());
    }
    return CodeBlock.of("options.$L($S)", reader, name);
  }
}
