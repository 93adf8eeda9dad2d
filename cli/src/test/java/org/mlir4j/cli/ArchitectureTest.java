package org.mlir4j.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.jvm.JitOptions;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.mlir4j");

  /** The compiler lets a module use only what it requires. */
  @Test
  void aModuleUsesOnlyThoseAboveIt() throws IOException {
    List<ProjectModule> table = ProjectModule.documented();
    for (ProjectModule module : ProjectModule.declared()) {
      assertThat(table).contains(module);
      assertThat(table.subList(0, table.indexOf(module)))
          .as(module.name())
          .containsAll(module.requires());
    }
  }

  /** A compiled jar carries the runtime, and nothing else of ours. */
  @Test
  void theRuntimeUsesNoOtherModule() throws IOException {
    assertThat(new ProjectModule("runtime").requires()).isEmpty();
  }

  @Test
  void classesAreNamedForTheirJobs() {
    noClasses().should().haveNameMatching(".*Util(s|ities)?").check(CLASSES);
  }

  /** Factories are named for their ops, as {@code MemRef.getGlobal} is, and take arguments. */
  @Test
  void exportedAccessorsDoNotStartWithGet() throws IOException {
    Set<String> exported = new HashSet<>();
    for (ProjectModule module : ProjectModule.declared()) {
      exported.addAll(module.exportedPackages());
    }
    assertThat(
            CLASSES.stream()
                .filter(type ->
                    exported.contains(type.getPackageName())
                        && !type.isAssignableTo(RuntimeException.class))
                .flatMap(type -> type.getMethods().stream())
                .filter(method ->
                    method.getModifiers().contains(JavaModifier.PUBLIC)
                        && method.getRawParameterTypes().isEmpty()
                        && method.getName().matches("get[A-Z].*")))
        .isEmpty();
  }

  /** Contexts share nothing, so each can be collected. */
  @Test
  void staticFieldsAreFinalAndHoldNoContextOrIr() {
    fields().that().areStatic().should().beFinal().check(CLASSES);
    List<Class<?>> owned =
        List.of(Context.class, Operation.class, Value.class, Type.class, Attribute.class);
    assertThat(
            CLASSES.stream()
                .flatMap(type -> type.getFields().stream())
                .filter(field ->
                    field.getModifiers().contains(JavaModifier.STATIC)
                        && owned.stream().anyMatch(field.getRawType()::isAssignableTo)))
        .isEmpty();
  }

  /** An op that is defined at run time has its traits without a class. */
  @Test
  void traitsAreAskedForWithHasAndAs() {
    assertThat(
            CLASSES.stream()
                .flatMap(type -> type.getInstanceofChecks().stream())
                .filter(check ->
                    check.getRawType().isInterface()
                        && check.getRawType().isAssignableTo(Trait.class)))
        .isEmpty();
  }

  /** The runtime and {@link JitOptions} name the streams for the output of the user's program. */
  @Test
  void onlyTheCommandPrintsOrExits() {
    noClasses()
        .that()
        .resideOutsideOfPackages("org.mlir4j.cli", "org.mlir4j.runtime")
        .and()
        .doNotBelongToAnyOf(JitOptions.class)
        .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(CLASSES);
  }
}
