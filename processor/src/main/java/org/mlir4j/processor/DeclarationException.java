package org.mlir4j.processor;

import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** A fault in an annotated declaration, which becomes a compile error on its line. */
final class DeclarationException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Element element;
  private final transient @Nullable AnnotationMirror annotation;

  DeclarationException(Element element, String message) {
    this(element, null, message);
  }

  DeclarationException(Element element, @Nullable AnnotationMirror annotation, String message) {
    super(message);
    this.element = element;
    this.annotation = annotation;
  }

  void report(Messager messager) {
    messager.printMessage(Diagnostic.Kind.ERROR, getMessage(), element, annotation);
  }
}
