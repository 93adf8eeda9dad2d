package org.mlir4j.processor;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.function.Consumer;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.format.Field;
import org.mlir4j.schema.format.FormatCoverage;
import org.mlir4j.schema.format.FormatElement;
import org.mlir4j.schema.format.FormatException;
import org.mlir4j.schema.format.FormatParser;

/** The custom syntax of a class: the nearest format or hand-written parser in its lineage. */
record SyntaxModel(TypeElement owner, @Nullable Format format, @Nullable ExecutableElement parser) {
  static SyntaxModel of(TypeElement type) {
    for (TypeElement owner : Sources.lineage(type)) {
      Format format = owner.getAnnotation(Format.class);
      ExecutableElement parser =
          Sources.methods(owner).stream()
              .filter(method -> method.getAnnotation(Parse.class) != null)
              .findFirst()
              .orElse(null);
      if (format != null && parser != null) {
        throw new DeclarationException(
            owner,
            Sources.mirror(owner, Format.class),
            "a class has a @Format or a @Parse method, not both");
      }
      if (format != null || parser != null) {
        return new SyntaxModel(owner, format, parser);
      }
    }
    return new SyntaxModel(type, null, null);
  }

  /** Parses the format and runs the check on it; a fault is reported on the annotation's line. */
  void check(List<Field> fields, Consumer<FormatCoverage> check) {
    if (format == null) {
      return;
    }
    try {
      List<FormatElement> elements = FormatParser.parse(format.value(), fields);
      checkDirectives(elements, Sources.classes(format::custom));
      check.accept(new FormatCoverage(elements, fields));
    } catch (FormatException e) {
      throw fault(String.valueOf(e.getMessage()));
    }
  }

  private void checkDirectives(List<FormatElement> elements, List<TypeElement> directives) {
    for (FormatElement element : elements) {
      if (element instanceof FormatElement.Custom custom
          && directives.stream()
              .noneMatch(type -> type.getSimpleName().contentEquals(custom.name()))) {
        throw fault("list a class named " + custom.name() + " under 'custom'");
      }
      checkDirectives(element.children(), directives);
    }
  }

  private DeclarationException fault(String message) {
    return new DeclarationException(owner, Sources.mirror(owner, Format.class), message);
  }

  /** The calls that declare this syntax to a declaration. */
  CodeBlock declaration() {
    if (format == null) {
      return parser == null
          ? CodeBlock.of("")
          : CodeBlock.of("\n.parser($T::$N)", owner, parser.getSimpleName());
    }
    CodeBlock.Builder code = CodeBlock.builder().add("\n.format($S)", format.value().strip());
    for (TypeElement directive : Sources.classes(format::custom)) {
      code.add("\n.directive($S, new $T())", directive.getSimpleName(), directive);
    }
    return code.build();
  }
}
