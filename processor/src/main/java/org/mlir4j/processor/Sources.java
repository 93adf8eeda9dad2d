package org.mlir4j.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.MirroredTypesException;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Questions about the code being compiled, and the way to add to it. */
final class Sources {
  private final Elements elements;
  private final Types types;
  private final Filer filer;

  Sources(ProcessingEnvironment environment) {
    elements = environment.getElementUtils();
    types = environment.getTypeUtils();
    filer = environment.getFiler();
  }

  Filer filer() {
    return filer;
  }

  void write(String packageName, TypeSpec.Builder type) {
    type.addAnnotation(
        AnnotationSpec.builder(SuppressWarnings.class)
            .addMember("value", "{$S, $S}", "all", "cast")
            .build());
    try {
      JavaFile.builder(packageName, type.build()).skipJavaLangImports(true).build().writeTo(filer);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The classes that an annotation's member names, which reflection cannot give directly. */
  static List<TypeElement> classes(Supplier<Object> member) {
    try {
      throw new IllegalStateException("expected an unloaded class, not " + member.get());
    } catch (MirroredTypesException e) {
      return e.getTypeMirrors().stream()
          .map(Sources::element)
          .filter(type -> !type.toString().equals("java.lang.Object"))
          .toList();
    }
  }

  /** As {@link #classes}, for a member that is one class, or {@code Object} for none. */
  static @Nullable TypeElement optionalClass(Supplier<Object> member) {
    List<TypeElement> found = classes(member);
    return found.isEmpty() ? null : found.getFirst();
  }

  static TypeElement element(TypeMirror type) {
    return (TypeElement) ((DeclaredType) type).asElement();
  }

  static @Nullable AnnotationMirror mirror(Element element, Class<?> annotation) {
    return element.getAnnotationMirrors().stream()
        .filter(mirror -> mirror.getAnnotationType().toString().equals(annotation.getName()))
        .findFirst()
        .orElse(null);
  }

  static boolean isNullable(TypeMirror type) {
    return type.getAnnotationMirrors().stream()
        .anyMatch(mirror -> mirror.getAnnotationType().toString().endsWith(".Nullable"));
  }

  /** What a list or set holds, or null for another type. */
  static @Nullable TypeMirror argument(TypeMirror type) {
    return type instanceof DeclaredType declared && declared.getTypeArguments().size() == 1
        ? declared.getTypeArguments().getFirst()
        : null;
  }

  boolean isA(TypeMirror type, ClassName wanted) {
    return type.getKind() == TypeKind.DECLARED
        && supertypes(element(type)).stream().anyMatch(each -> ClassName.get(each).equals(wanted));
  }

  /** The type itself, then every class and interface above it. */
  Set<TypeElement> supertypes(TypeElement type) {
    Set<TypeElement> all = new LinkedHashSet<>(List.of(type));
    for (TypeMirror parent : types.directSupertypes(type.asType())) {
      if (parent.getKind() == TypeKind.DECLARED) {
        all.addAll(supertypes(element(parent)));
      }
    }
    return all;
  }

  /** The traits and op interfaces that a class implements. */
  List<TypeElement> traits(TypeElement type) {
    return supertypes(type).stream()
        .filter(each -> each.getKind().isInterface() && isA(each.asType(), Names.TRAIT))
        .filter(each -> !ClassName.get(each).equals(Names.TRAIT))
        .toList();
  }

  /** A class and its superclasses outside the IR's own bases, the class first. */
  static List<TypeElement> lineage(TypeElement type) {
    List<TypeElement> lineage = new ArrayList<>();
    for (TypeElement each = type;
        !ClassName.get(each).packageName().equals("org.mlir4j.ir")
            && each.getSuperclass().getKind() == TypeKind.DECLARED;
        each = element(each.getSuperclass())) {
      lineage.add(each);
    }
    return lineage;
  }

  static List<ExecutableElement> methods(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements());
  }

  /** The methods of a class's lineage, inherited ones first. */
  static List<ExecutableElement> allMethods(TypeElement type) {
    return lineage(type).reversed().stream().flatMap(each -> methods(each).stream()).toList();
  }

  /** The first sentence of an element's Javadoc, as plain text. */
  String summary(Element element) {
    String doc = Objects.requireNonNullElse(elements.getDocComment(element), "");
    return doc.strip()
        .replaceAll("\\s+", " ")
        .replaceAll("\\{@\\w+ ([^}]*)}", "$1")
        .replaceFirst("(?<=\\.) .*", "");
  }
}
