package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.ReferenceTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.DocTreePath;
import com.sun.source.util.DocTreePathScanner;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Holds what a release needs of the exported API's Javadoc, without building its pages. */
class JavadocTest {
  private final List<String> faults = new ArrayList<>();

  @Test
  void exportedTypesHaveJavadocWhoseReferencesResolve() throws IOException {
    List<Path> sources = new ArrayList<>();
    for (ProjectModule module : ProjectModule.declared()) {
      sources.addAll(module.exportedSources());
    }
    assertThat(sources).anyMatch(source -> source.endsWith("Operation.java"));
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  null,
                  files,
                  null,
                  List.of("-proc:none"),
                  null,
                  files.getJavaFileObjectsFromPaths(sources));
      Iterable<? extends CompilationUnitTree> units = task.parse();
      // The first look-up enters the declarations, and leaves the methods' bodies alone.
      assertThat(task.getElements().getTypeElement("org.mlir4j.ir.Operation")).isNotNull();
      DocTrees trees = DocTrees.instance(task);
      for (CompilationUnitTree unit : units) {
        for (Tree type : unit.getTypeDecls()) {
          check(trees, trees.getElement(new TreePath(new TreePath(unit), type)));
        }
      }
    }
    assertThat(faults).isEmpty();
  }

  private void check(DocTrees trees, Element element) {
    if (Collections.disjoint(element.getModifiers(), Set.of(Modifier.PUBLIC, Modifier.PROTECTED))) {
      return;
    }
    DocCommentTree comment = trees.getDocCommentTree(element);
    if (comment != null) {
      new DocTreePathScanner<Void, Void>() {
        @Override
        public Void visitReference(ReferenceTree reference, Void unused) {
          if (trees.getElement(getCurrentPath()) == null) {
            faults.add(
                "%s in %s refers to the unknown %s"
                    .formatted(element, element.getEnclosingElement(), reference));
          }
          return null;
        }
      }.scan(new DocTreePath(trees.getPath(element), comment), null);
    } else if (element instanceof TypeElement) {
      faults.add(element + " has no Javadoc");
    }
    element.getEnclosedElements().forEach(member -> check(trees, member));
  }
}
