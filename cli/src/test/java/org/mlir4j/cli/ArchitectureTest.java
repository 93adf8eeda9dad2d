package org.mlir4j.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.jvm.JitOptions;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.mlir4j");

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
