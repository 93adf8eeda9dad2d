package org.mlir4j.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import java.util.Locale;
import javax.lang.model.element.TypeElement;

/** The classes that generated code uses. The processor stands above their modules. */
final class Names {
  static final ClassName ATTRIBUTE = ir("", "Attribute");
  static final ClassName BUILDER = ir("", "Builder");
  static final ClassName CONTEXT = ir("", "Context");
  static final ClassName OPERATION = ir("", "Operation");
  static final ClassName OP_STATE = ir("", "OpState");
  static final ClassName TYPE = ir("", "Type");
  static final ClassName VALUE = ir("", "Value");
  static final ClassName AS = ir(".definition", "As");
  static final ClassName ATTRIBUTE_KIND = ir(".definition", "AttributeKind");
  static final ClassName ENUM_DEFINITION = ir(".definition", "EnumDefinition");
  static final ClassName FOLDER = ir(".definition", "Folder");
  static final ClassName INDEX = ir(".definition", "Index");
  static final ClassName OP_ADAPTER = ir(".definition", "OpAdapter");
  static final ClassName OP_CHECK = ir(".definition", "OpCheck");
  static final ClassName OP_DECLARATION = ir(".definition", "OpDeclaration");
  static final ClassName PARAMETRIC_DECLARATION = ir(".definition", "ParametricDeclaration");
  static final ClassName PARAMETRIC_DEFINITION = ir(".definition", "ParametricDefinition");
  static final ClassName TYPE_CONSTRAINT = ir(".definition", "TypeConstraint");
  static final ClassName TRAIT = ir(".trait", "Trait");
  static final ClassName PATTERN = ClassName.get("org.mlir4j.rewrite", "Pattern");
  static final ClassName REWRITER = ClassName.get("org.mlir4j.rewrite", "Rewriter");
  static final ClassName PASS_DEFINITION =
      ClassName.get("org.mlir4j.rewrite.pass", "PassDefinition");
  static final ClassName LOWERING = ClassName.get("org.mlir4j.rewrite.pass", "Lowering");
  static final AnnotationSpec NULLABLE =
      AnnotationSpec.builder(ClassName.get("org.jspecify.annotations", "Nullable")).build();

  private Names() {}

  static ClassName ir(String subpackage, String name) {
    return ClassName.get("org.mlir4j.ir" + subpackage, name);
  }

  /** A generated class beside a declared one. */
  static ClassName beside(TypeElement type, String suffix) {
    ClassName name = ClassName.get(type);
    return ClassName.get(name.packageName(), String.join("_", name.simpleNames()) + suffix);
  }

  /** What precedes the first dot of a full name. */
  static String dialectOf(String fullName) {
    return fullName.substring(0, fullName.indexOf('.'));
  }

  static String capitalized(String word) {
    return Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  static String decapitalized(String word) {
    return Character.toLowerCase(word.charAt(0)) + word.substring(1);
  }

  /** {@code MapAttr} gives {@code mapAttr}, and {@code DIFileAttr} gives {@code diFileAttr}. */
  static String lowerCamel(String className) {
    int end = 1;
    while (end + 1 < className.length()
        && Character.isUpperCase(className.charAt(end))
        && Character.isUpperCase(className.charAt(end + 1))) {
      end++;
    }
    return className.substring(0, end).toLowerCase(Locale.ROOT) + className.substring(end);
  }
}
